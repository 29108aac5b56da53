"""How long a move may take, and how fast a game goes by itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from authoring.game.events import Event
from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.game.view import View


class Pace(NamedTuple):
    """In seconds. The defaults are for a front end that shows nothing slowly."""

    # Before a bot's move.
    bot: float = 0
    # Between a toss-up's windows. None leaves it to the people who can still buzz.
    window: float | None = None
    # With a finished round on show. None waits for `go_on`.
    rest: float | None = 0
    # How long a move's events take to show, before which no clock starts.
    showing: Callable[[Sequence[Event]], float] = lambda events: 0
    # Whether moves come as finished lines, with no keystrokes to start the clock again.
    whole_lines: bool = False


class Countdown(NamedTuple):
    seconds: int
    # It stands still while the game is paused, or a move is being shown.
    left: float
    running: bool


def seconds_for(view: View, intent: Verb | None, *, whole_lines: bool = False) -> int | None:
    """The time for the move that is awaited. On a turn it starts once the player has chosen."""
    letter, solve = view.rules.letter_seconds, view.rules.solve_seconds
    if whole_lines and Verb.SOLVE in view.legal:
        # Nothing is known of a line until it is finished, and it may be a solution.
        return solve
    match view.awaiting:
        case Phase.CONSONANT | Phase.LETTER:
            return letter
        case Phase.ANSWER:
            return letter if view.round.kind.traits.answer_clock == "letter" else solve
        case Phase.TURN if intent in (Verb.BUY, Verb.SOLVE):
            return letter if intent is Verb.BUY else solve
    return None


class Stopwatch:
    """The time that the game has stood waiting. It is told the time, and can be held."""

    def __init__(self, now: float) -> None:
        self.held = False
        self._since, self._spent = now, 0.0

    def start(self, at: float, spent: float = 0) -> None:
        """From a time that may still be to come."""
        self._since, self._spent = at, spent

    def hurry(self, now: float) -> None:
        """What was being shown is over, sooner or later than was thought."""
        self._since = now

    def hold(self, held: bool, now: float) -> None:
        self._spent, self._since, self.held = self.spent(now), max(now, self._since), held

    def running(self, now: float) -> bool:
        return not self.held and now >= self._since

    def spent(self, now: float) -> float:
        return self._spent + (now - self._since if self.running(now) else 0)

    def when(self, seconds: float) -> float | None:
        """The time at which so much will have been spent."""
        return None if self.held else self._since + max(0, seconds - self._spent)
