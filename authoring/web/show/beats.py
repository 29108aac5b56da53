"""How a move is shown: in beats, each with its length and its sound.

The beats are timed here and not in a page, so that no screen in the room runs ahead of the board.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from authoring.game import events
from authoring.game.events import Event

_SPIN, _OPENING_SPIN, _LANDED = 4.2, 2.2, 1.4
# A window lights up or turns every step, unless so many would take longer than the most.
_STEP, _MOST_STEPPING, _TURN, _SWEEP = 0.4, 1.6, 0.5, 0.8


class Act(StrEnum):
    SPINNING = auto()
    LANDED = auto()
    LETTERS = auto()
    SOLUTION = auto()


class Beat(NamedTuple):
    act: Act
    seconds: float
    cue: str

    @property
    def holds(self) -> bool:
        """Whether the scores and the words still stand as before the move."""
        return self.act is not Act.LANDED


def beats_for(happened: Sequence[Event], *, opening_spin: bool, calm: bool) -> list[Beat]:
    """A calm board has asked for no motion, and is only given time to read the wheel."""
    beats: list[Beat] = []
    for event in happened:
        match event:
            case events.Spun(wedge=wedge):
                beats += [
                    Beat(Act.SPINNING, _OPENING_SPIN if opening_spin else _SPIN, ""),
                    Beat(Act.LANDED, _LANDED, "money" if isinstance(wedge, int) else wedge),
                ]
            case events.Called() | events.Bought() | events.Picked() if event.count:
                beats.append(Beat(Act.LETTERS, letter_times(event.count)[-1][1] + _TURN, ""))
            case events.Solved() | events.Unsolved():
                beats.append(Beat(Act.SOLUTION, _SWEEP + _TURN, "sweep"))
    return [beat for beat in beats if not (calm and beat.holds)]


def letter_times(count: int) -> list[tuple[float, float]]:
    """When each window lights up, and when it turns: first all light up, and then all turn."""
    step = min(_STEP, _MOST_STEPPING / count)
    return [(n * step, count * step + _STEP / 2 + n * step * 0.7) for n in range(count)]


def solution_times(count: int) -> list[tuple[float, float]]:
    return [(n * _SWEEP / count,) * 2 for n in range(count)]


def closing_cue(happened: Sequence[Event]) -> str:
    """The sound once a move has been shown, by the last of its events that has one."""
    for event in reversed(happened):
        match event:
            case events.Called() | events.Bought() | events.Picked():
                return "found" if event.count else "miss"
            case events.RoundStarted() if not isinstance(happened[0], events.Spun):
                continue
            case _ if cue := _CUES.get(type(event)):
                return cue
    return ""


_CUES: dict[type, str] = {
    events.RoundStarted: "round",
    events.Repeated: "miss",
    events.UnboughtVowel: "miss",
    events.Wrong: "wrong",
    events.Passed: "pass",
    events.UsedToken: "free-spin",
    events.Revealed: "window",
    events.Buzzed: "buzz",
    events.Solved: "solved",
    events.Unsolved: "unsolved",
}
