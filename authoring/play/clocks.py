"""The time limits for moves, and the pace of whatever happens automatically."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from authoring.game.events import Event
from authoring.game.moves import Verb
from authoring.game.state import Phase
from authoring.game.view import View


class Pace(NamedTuple):
    """How long a screen waits, in seconds. The defaults suit one that has no animation."""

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
    # Between a race's windows. None leaves it to a host, for as long as people are in the race.
    race_window: float | None = None


class Countdown(NamedTuple):
    """A move's time limit, and how much of it is left."""

    seconds: int
    # It stands still while the game is paused, or a move is being shown.
    left: float
    running: bool


def seconds_for(view: View, intent: Verb | None, *, whole_lines: bool = False) -> int | None:
    """Return the time limit for the next move, or None if there is none.

    On a turn, the clock starts only when the player has chosen to buy or to solve.
    """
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
    """Measures how long the game has waited for a move. Callers tell it the time."""

    def __init__(self, now: float) -> None:
        self.held = False
        self._since, self._spent = now, 0.0

    def start(self, at: float, spent: float = 0) -> None:
        """Start again at this time, which may be in the future, with `spent` already used."""
        self._since, self._spent = at, spent

    def hurry(self, now: float) -> None:
        """Start counting now, because an animation has ended earlier or later than planned."""
        self._since = now

    def hold(self, held: bool, now: float) -> None:
        """Pause or continue."""
        self._spent, self._since, self.held = self.spent(now), max(now, self._since), held

    def running(self, now: float) -> bool:
        """Tell whether time is being counted."""
        return not self.held and now >= self._since

    def spent(self, now: float) -> float:
        """Return the seconds that have been counted."""
        return self._spent + (now - self._since if self.running(now) else 0)

    def when(self, seconds: float) -> float | None:
        """Return the time at which this many seconds will have been counted, or None if paused."""
        return None if self.held else self._since + max(0, seconds - self._spent)
