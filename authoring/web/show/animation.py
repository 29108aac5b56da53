"""Which beat of the last move is on, and the last sound that was called for."""

from collections.abc import Callable, Sequence

from authoring.game.events import Event
from authoring.game.state import Phase
from authoring.play.session import SessionSnapshot
from authoring.web.show.beats import Act, Beat, beats_for, closing_cue
from authoring.web.show.connections import Room


class Stage:
    def __init__(self, room: Room) -> None:
        self._room, self._opening_spin = room, False
        self._beats: list[Beat] = []
        self._closing_cue = ""
        self._ends = 0.0
        self.before: SessionSnapshot | None = None
        # A page plays a cue when its number changes.
        self.cue, self.cue_number = "", 0

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def holds(self) -> bool:
        return self.beat is not None and self.beat.holds

    def due(self) -> float | None:
        return self._ends if self._beats else None

    def left(self, now: float) -> float:
        return max(0, self._ends - now)

    def seconds_for(self, happened: Sequence[Event]) -> float:
        return sum(beat.seconds for beat in self._beats_for(happened))

    def put_on(
        self, before: SessionSnapshot, make_move: Callable[[], Sequence[Event]], now: float
    ) -> None:
        """The session asks `seconds_for` while the move is being made."""
        self._opening_spin = before.view.awaiting is Phase.OPENING_SPIN
        if happened := make_move():
            self.before, self._beats = before, self._beats_for(happened)
            self._closing_cue = closing_cue(happened)
            self._enter(now)

    def next_beat(self, now: float) -> None:
        del self._beats[0]
        self._enter(now)

    def cut_to(self, cue: str) -> None:
        self._beats = []
        self._call(cue)

    def shown(self, after: SessionSnapshot) -> SessionSnapshot:
        """The game as far as the room has seen it."""
        if not (self.before and self.beat and self.beat.holds):
            return after
        view = self.before.view
        if self.beat.act is not Act.SPINNING:
            view = view._replace(board=after.view.board)
        return self.before._replace(
            revision=after.revision, view=view, paused=after.paused, countdown=None, intent=None
        )

    def _beats_for(self, happened: Sequence[Event]) -> list[Beat]:
        return beats_for(happened, opening_spin=self._opening_spin, calm=self._room.calm)

    def _enter(self, now: float) -> None:
        if self.beat:
            self._ends = now + self.beat.seconds
        self._call(self.beat.cue if self.beat else self._closing_cue)

    def _call(self, cue: str) -> None:
        self.cue, self.cue_number = cue, self.cue_number + 1
