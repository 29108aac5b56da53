"""Splits the animation of a move into beats, each with a length and a sound.

The beats are timed here and not in a page, so that no screen in the room runs ahead of the board.
"""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from authoring.game import events
from authoring.game.events import Event

_SPIN_SECONDS = 4.2
_OPENING_SPIN_SECONDS = 2.2
_LANDED_SECONDS = 1.4
_PRIZE_SECONDS = 5
# Squares light up one step apart, but closer together if they would take longer than the limit.
_STEP_SECONDS = 0.4
_ALL_STEPS_SECONDS = 1.6
_TURN_SECONDS = 0.5
_SWEEP_SECONDS = 0.8


class Sound(StrEnum):
    """A sound that the board plays. static/show/sounds.js makes each of them."""

    ROUND = "round"
    MONEY = "money"
    # These four have the names of their wedges.
    FREE_SPIN = "free-spin"
    LOSE_TURN = "lose-turn"
    BANKRUPT = "bankrupt"
    PRIZE = "prize"
    LETTERS = "letters"
    FOUND = "found"
    MISS = "miss"
    REVEAL = "reveal"
    BUZZ = "buzz"
    WRONG = "wrong"
    PASS = "pass"
    SWEEP = "sweep"
    SOLVED = "solved"
    UNSOLVED = "unsolved"
    FINALE = "finale"


class BeatKind(Enum):
    """What the board does during a beat."""

    SPINNING = auto()
    LANDED = auto()
    PRIZE = auto()
    LETTERS = auto()
    SOLUTION = auto()


class Beat(NamedTuple):
    """One step in the animation of a move."""

    kind: BeatKind
    seconds: float
    sound: Sound | None

    @property
    def is_motion(self) -> bool:
        """Whether something moves. Until it stops, the pages do not show the move's result."""
        return self.kind not in (BeatKind.LANDED, BeatKind.PRIZE)


_CLOSING_SOUNDS: dict[type, Sound] = {
    events.RoundStarted: Sound.ROUND,
    events.Repeated: Sound.MISS,
    events.UnboughtVowel: Sound.MISS,
    events.Wrong: Sound.WRONG,
    events.Passed: Sound.PASS,
    events.UsedToken: Sound.FREE_SPIN,
    events.Revealed: Sound.REVEAL,
    events.Buzzed: Sound.BUZZ,
    events.GuessedRight: Sound.FOUND,
    events.RaceEnded: Sound.SOLVED,
    events.Solved: Sound.SOLVED,
    events.Unsolved: Sound.UNSOLVED,
}


def beats_for(happened: Sequence[Event], *, opening_spin: bool, reduced_motion: bool) -> list[Beat]:
    """Return the beats for a move's events. Reduced motion leaves only time to read the wheel."""
    spin_seconds = _OPENING_SPIN_SECONDS if opening_spin else _SPIN_SECONDS
    beats: list[Beat] = []
    for event in happened:
        match event:
            case events.Spun(wedge=wedge):
                sound = Sound.MONEY if isinstance(wedge, int) else Sound(wedge)
                beats.append(Beat(BeatKind.SPINNING, spin_seconds, None))
                beats.append(Beat(BeatKind.LANDED, _LANDED_SECONDS, sound))
            case events.Called() | events.Bought() | events.Picked() if event.count:
                _, last_turn = letter_times(event.count)[-1]
                beats.append(Beat(BeatKind.LETTERS, last_turn + _TURN_SECONDS, Sound.LETTERS))
            case events.WonPrize():
                beats.append(Beat(BeatKind.PRIZE, _PRIZE_SECONDS, Sound.SOLVED))
            case _ if isinstance(event, events.RoundEnding):
                beats.append(Beat(BeatKind.SOLUTION, _SWEEP_SECONDS + _TURN_SECONDS, Sound.SWEEP))
    if reduced_motion:
        return [beat for beat in beats if not beat.is_motion]
    return beats


def letter_times(count: int) -> list[tuple[float, float]]:
    """Return when each square of a called letter lights up, and when it turns. All light first."""
    step = min(_STEP_SECONDS, _ALL_STEPS_SECONDS / count)
    first_turn = count * step + _STEP_SECONDS / 2
    return [(index * step, first_turn + index * step * 0.7) for index in range(count)]


def solution_times(count: int) -> list[tuple[float, float]]:
    """Return when each square lights up and turns as the answer is shown, in one sweep."""
    starts = [index * _SWEEP_SECONDS / count for index in range(count)]
    return [(start, start) for start in starts]


def closing_sound(happened: Sequence[Event]) -> Sound | None:
    """Return the sound for the end of a move's animation: that of its last event that has one."""
    for event in reversed(happened):
        match event:
            case events.Called() | events.Bought() | events.Picked():
                return Sound.FOUND if event.count else Sound.MISS
            case events.RoundStarted() if not isinstance(happened[0], events.Spun):
                continue
            case _ if type(event) in _CLOSING_SOUNDS:
                return _CLOSING_SOUNDS[type(event)]
    return None
