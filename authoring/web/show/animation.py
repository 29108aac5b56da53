"""Keeps track of how far the last move has been animated."""

from collections.abc import Callable, Sequence

from authoring.game.events import Event
from authoring.game.state import Phase
from authoring.play.session import SessionSnapshot
from authoring.web.show.beats import Beat, BeatKind, Sound, beats_for, closing_sound
from authoring.web.show.connections import Connections


class Animation:
    """The beats that are left of the last move, and the latest sound."""

    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._is_opening_spin = False
        self._beats: list[Beat] = []
        self._beat_ends = 0.0
        self._closing_sound: Sound | None = None
        # The game as it was before the move.
        self.before: SessionSnapshot | None = None
        self.sound: Sound | None = None
        # A page plays the sound when this changes.
        self.sound_number = 0

    @property
    def beat(self) -> Beat | None:
        """The present beat, if there is one."""
        return self._beats[0] if self._beats else None

    @property
    def is_animating(self) -> bool:
        """Whether the wheel or the squares are moving, so that the next move must wait."""
        return self.beat is not None and self.beat.is_motion

    def due(self) -> float | None:
        """Return the time when the present beat ends."""
        return self._beat_ends if self._beats else None

    def seconds_left(self, now: float) -> float:
        """Return the seconds that are left of the present beat."""
        return max(0, self._beat_ends - now)

    def seconds_for(self, happened: Sequence[Event]) -> float:
        """Return how long these events take to animate."""
        return sum(beat.seconds for beat in self._beats_for(happened))

    def animate(
        self, before: SessionSnapshot, make_move: Callable[[], Sequence[Event]], now: float
    ) -> None:
        """Make a move, and start its animation."""
        # Set first, because the session calls `seconds_for` while it makes the move.
        self._is_opening_spin = before.view.awaiting is Phase.OPENING_SPIN
        if happened := make_move():
            self.before = before
            self._beats = self._beats_for(happened)
            self._closing_sound = closing_sound(happened)
            self._start_beat(now)

    def next_beat(self, now: float) -> None:
        """End the present beat, and start the next one."""
        del self._beats[0]
        self._start_beat(now)

    def stop(self, sound: Sound | None) -> None:
        """Drop the remaining beats, and play this sound instead."""
        self._beats = []
        self._play(sound)

    def as_shown(self, after: SessionSnapshot) -> SessionSnapshot:
        """Return the game as far as the room has seen it, which is behind during an animation."""
        if not (self.before and self.beat and self.beat.is_motion):
            return after
        view = self.before.view
        if self.beat.kind is not BeatKind.SPINNING:
            view = view._replace(board=after.view.board)
        return self.before._replace(
            revision=after.revision, view=view, paused=after.paused, countdown=None, intent=None
        )

    def _beats_for(self, happened: Sequence[Event]) -> list[Beat]:
        reduced_motion = self._connections.board_has_reduced_motion
        return beats_for(
            happened, opening_spin=self._is_opening_spin, reduced_motion=reduced_motion
        )

    def _start_beat(self, now: float) -> None:
        if self.beat:
            self._beat_ends = now + self.beat.seconds
            self._play(self.beat.sound)
        else:
            self._play(self._closing_sound)

    def _play(self, sound: Sound | None) -> None:
        self.sound = sound
        self.sound_number += 1
