"""The two lines under the board: what has just happened, and what is asked now."""

from collections.abc import Sequence
from dataclasses import replace

from authoring.game import events
from authoring.game.events import Event, RoundEnding
from authoring.game.moves import Verb
from authoring.game.rules import RoundKind
from authoring.game.state import Phase
from authoring.play.session import SessionSnapshot
from authoring.web.show.live_game import LiveGame
from authoring.web.show.together import TogetherGame
from authoring.web.show.views.types import Caption
from authoring.web.show.words import Words

# These never begin a move: they follow from the event before them.
_CONSEQUENCES = (
    events.GotToken,
    events.NoTokenLeft,
    events.WonPrize,
    events.NoPrizeLeft,
    events.WentBankrupt,
    events.StakeSet,
    events.Tied,
    events.RoundStarted,
)


def caption(game: LiveGame, shown: SessionSnapshot, now: float) -> Caption:
    """Return the caption. During an animation it names the move, and not yet its result."""
    words, view = game.words, shown.view
    if game.animation.is_animating:
        first_unseen = game.session.moment(now).events[len(shown.events)]
        return {"news": "", "question": _move_being_animated(words, first_unseen)}
    if shown.resting:
        return _ending(game, shown)
    if game.undone:
        news = [_what_was_undone(game, game.undone.events[0])]
    elif isinstance(game, TogetherGame):
        news = [_letter_news(words, event) for event in events_of_last_move(shown)]
    elif view.awaiting is Phase.RACE:
        news = [_race_tally(words, len(view.players) - len(view.contenders), len(view.players))]
    else:
        news = words.narrator.tell(_news(shown))
    if view.awaiting is Phase.TURN:
        news.append(words.narrator.what_is_left(view.board))
    return {"news": " ".join(filter(None, news)), "question": _question(words, shown)}


def race_caption(words: Words, shown: SessionSnapshot, seat: int, won: int | None) -> Caption:
    """Return what one player is told during a race. `won` is what a right answer has earned."""
    if won is not None:
        return {
            "news": "",
            "question": words.show("you_are_right", money=words.narrator.money(won)),
        }
    if seat in shown.view.locked_out:
        return {"news": "", "question": words.show("you_are_wrong")}
    return {"news": "", "question": _question(words, shown)}


def right_answers(shown: SessionSnapshot) -> dict[str, int]:
    """Return what each player has earned who is right in the race that is on the board."""
    if shown.resting:
        players, answers = shown.view.players, shown.outcomes[-1].answers
        return {players[answer.seat].name: answer.money for answer in answers if answer.right}
    right = (e for e in events_of_this_round(shown) if isinstance(e, events.GuessedRight))
    return {event.player: event.money for event in right}


def events_of_this_round(snapshot: SessionSnapshot) -> Sequence[Event]:
    """Return the events since the end of the round before."""
    for index in reversed(range(len(snapshot.events))):
        if isinstance(snapshot.events[index], RoundEnding):
            since = snapshot.events[index + 1 :]
            return [event for event in since if not isinstance(event, events.AllBanked)]
    return snapshot.events


def events_of_last_move(snapshot: SessionSnapshot) -> Sequence[Event]:
    """Return the events of this round's last move, or those that opened the round."""
    happened = events_of_this_round(snapshot)
    for index in reversed(range(len(happened))):
        if not isinstance(happened[index], _CONSEQUENCES):
            return happened[index:]
    return happened


def _ending(game: LiveGame, shown: SessionSnapshot) -> Caption:
    """Return the caption for a round that has just ended."""
    words, solution = game.words, shown.outcomes[-1].puzzle.solution
    if isinstance(game, TogetherGame):
        return {"news": "", "question": solution}
    if shown.view.round.kind is RoundKind.RACE:
        count, total = len(right_answers(shown)), len(shown.view.players)
        return {"news": words.show("got_it", number=count, total=total), "question": solution}
    ending = next(event for event in reversed(shown.events) if isinstance(event, RoundEnding))
    has_all_banked = shown.view.rules.all_bank and shown.view.round.kind.traits.is_wheel_round
    news = words.narrator.tell([events.AllBanked()] if has_all_banked else [])
    return {"news": " ".join(news), "question": " ".join(words.narrator.tell([ending]))}


def _race_tally(words: Words, count: int, total: int) -> str:
    return words.show("got_it", number=count, total=total) if count else ""


def _letter_news(words: Words, event: Event) -> str:
    """Return the sentence for a letter that was called in Together, where nobody has a name."""
    if not isinstance(event, events.Called):
        return ""
    phrase = "letter_found" if event.count else "letter_missing"
    return words.show(phrase, letter=event.letter, count=event.count)


def _what_was_undone(game: LiveGame, event: Event) -> str:
    """Say which move was taken back, without an answer or a guess."""
    words = game.words
    match event:
        case events.Called() if isinstance(game, TogetherGame):
            what = event.letter
        case events.Revealed():
            what = words.show("open_letter")
        case events.Solved() if event.player:
            what = words.show("solves_it", player=event.player)
        case _ if isinstance(event, RoundEnding):
            what = words.show("show_to_all")
        case events.Wrong():
            what = " ".join(words.narrator.tell([replace(event, guess="")]))
        case _:
            what = " ".join(words.narrator.tell([event]))
    return words.show("undone", what=what) if what else words.show("took_back")


def _news(shown: SessionSnapshot) -> list[Event]:
    """Return the last move's events, without a wrong answer's text, which could be anything."""
    return [
        replace(event, guess="") if isinstance(event, events.Wrong) else event
        for event in events_of_last_move(shown)
        if not isinstance(event, events.Revealed)
    ]


def _move_being_animated(words: Words, first_event: Event) -> str:
    match first_event:
        case events.Spun():
            return words.show("spinning", player=first_event.player)
        case events.Called() | events.Bought():
            return ": ".join(filter(None, (first_event.player, first_event.letter)))
        case events.Picked():
            return f"{first_event.player}: {' '.join(first_event.letters)}"
    return ""


def _question(words: Words, shown: SessionSnapshot) -> str:
    view = shown.view
    if shown.paused:
        return words.game("ask_ready") if view.awaiting is Phase.BUZZ else words.show("paused")
    if view.round.kind is RoundKind.TABLE:
        return words.show("choose_a_letter")
    if shown.intent is Verb.BUY:
        return words.game("ask_vowel", price=view.rules.vowel_price)
    if shown.intent is Verb.SOLVE:
        return words.game("ask_answer", player=view.player.name)
    return words.narrator.question(view)
