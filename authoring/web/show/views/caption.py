"""The two lines under the board: what has just happened, and what is asked now."""

from collections.abc import Sequence
from dataclasses import replace

from authoring.game import events
from authoring.game.events import Event
from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.play.session import SessionSnapshot
from authoring.web.show.live_game import LiveGame
from authoring.web.show.views.types import Caption
from authoring.web.show.words import Words

# These never begin a move: they follow from the event before them.
_CONSEQUENCES = (
    events.GotToken,
    events.NoTokenLeft,
    events.WentBankrupt,
    events.StakeSet,
    events.Tied,
    events.RoundStarted,
)
_ROUND_ENDINGS = (events.Solved, events.Unsolved)


def caption(game: LiveGame, shown: SessionSnapshot, now: float) -> Caption:
    """Return the caption. During an animation it names the move, and not yet its result."""
    narrator = game.words.narrator
    if game.animation.is_animating:
        first_unseen = game.session.moment(now).events[len(shown.events)]
        return {"news": "", "question": _move_being_animated(game.words, first_unseen)}
    if shown.resting:
        endings = [event for event in shown.events if isinstance(event, _ROUND_ENDINGS)]
        return {"news": "", "question": " ".join(narrator.tell(endings[-1:]))}
    news = [game.words.show("took_back")] if game.just_undone else narrator.tell(_news(shown))
    if shown.view.awaiting is Phase.TURN:
        news.append(narrator.what_is_left(shown.view.board))
    return {"news": " ".join(filter(None, news)), "question": _question(game.words, shown)}


def events_of_this_round(snapshot: SessionSnapshot) -> Sequence[Event]:
    """Return the events since the end of the round before."""
    for index in reversed(range(len(snapshot.events))):
        if isinstance(snapshot.events[index], _ROUND_ENDINGS):
            return snapshot.events[index + 1 :]
    return snapshot.events


def events_of_last_move(snapshot: SessionSnapshot) -> Sequence[Event]:
    """Return the events of this round's last move, or those that opened the round."""
    happened = events_of_this_round(snapshot)
    for index in reversed(range(len(happened))):
        if not isinstance(happened[index], _CONSEQUENCES):
            return happened[index:]
    return happened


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
            return f"{first_event.player}: {first_event.letter}"
        case events.Picked():
            return f"{first_event.player}: {' '.join(first_event.letters)}"
    return ""


def _question(words: Words, shown: SessionSnapshot) -> str:
    view = shown.view
    if shown.paused:
        return words.game("ask_ready") if view.awaiting is Phase.BUZZ else words.show("paused")
    if shown.intent is Verb.BUY:
        return words.game("ask_vowel", price=view.rules.vowel_price)
    if shown.intent is Verb.SOLVE:
        return words.game("ask_answer", player=view.player.name)
    return words.narrator.question(view)
