"""The two lines under the board: what has just happened, and what is asked now."""

from collections.abc import Sequence
from dataclasses import replace

from authoring.game import events
from authoring.game.events import Event
from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.play.session import SessionSnapshot
from authoring.web.show.live_game import LiveGame
from authoring.web.show.words import Json

# These never begin a move: they follow from the event before them.
_FOLLOWING = (
    events.GotToken,
    events.NoTokenLeft,
    events.WentBankrupt,
    events.StakeSet,
    events.Tied,
    events.RoundStarted,
)
_ENDING = (events.Solved, events.Unsolved)


def caption(game: LiveGame, moment: SessionSnapshot, after: SessionSnapshot) -> Json:
    words = game.words
    if game.stage.holds:
        return {"news": "", "question": _under_way(game, after.events[len(moment.events) :])}
    if moment.resting:
        ending = [event for event in moment.events if isinstance(event, _ENDING)][-1]
        return {"news": "", "question": " ".join(words.narrator.tell([ending]))}
    news = [words.show("took_back")] if game.took_back else words.narrator.tell(_latest(moment))
    if moment.view.awaiting is Phase.TURN:
        news.append(words.narrator.what_is_left(moment.view.board))
    return {"news": " ".join(filter(None, news)), "question": _question(game, moment)}


def this_round(moment: SessionSnapshot) -> Sequence[Event]:
    ends = (n for n, event in enumerate(moment.events, 1) if isinstance(event, _ENDING))
    return moment.events[max(ends, default=0) :]


def last_move(moment: SessionSnapshot) -> Sequence[Event]:
    """Its events, if it was made in this round; otherwise those that open the round."""
    happened = this_round(moment)
    starts = (n for n, event in enumerate(happened) if not isinstance(event, _FOLLOWING))
    return happened[max(starts, default=0) :]


def _latest(moment: SessionSnapshot) -> list[Event]:
    # What a phone has typed is not put before the whole room.
    return [
        replace(event, guess="") if isinstance(event, events.Wrong) else event
        for event in last_move(moment)
        if not isinstance(event, events.Revealed)
    ]


def _under_way(game: LiveGame, happening: Sequence[Event]) -> str:
    match happening[0]:
        case events.Spun(player=player):
            return game.words.show("spinning", player=player)
        case events.Called(player=player, letter=said) | events.Bought(player=player, letter=said):
            return f"{player}: {said}"
        case events.Picked(player=player, letters=letters):
            return f"{player}: {' '.join(letters)}"
    return ""


def _question(game: LiveGame, moment: SessionSnapshot) -> str:
    words, view = game.words, moment.view
    if moment.paused:
        return words.game("ask_ready") if view.awaiting is Phase.BUZZ else words.show("paused")
    if moment.intent is Verb.BUY:
        return words.game("ask_vowel", price=view.rules.vowel_price)
    if moment.intent is Verb.SOLVE:
        return words.game("ask_answer", player=view.player.name)
    return words.narrator.question(view)
