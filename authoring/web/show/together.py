"""Together: a game with no teams, turns or scores, in which nobody can lose."""

from authoring.game.moves import Verb
from authoring.web.show.live_game import LiveGame


class TogetherGame(LiveGame):
    """A game whose puzzle is solved as soon as its last letter shows."""

    def due(self) -> float | None:
        """Return the time when `tick` has something to do."""
        return 0 if self._is_complete() else super().due()

    def tick(self, now: float) -> None:
        """Do what is due, which may be to celebrate a board that is full."""
        if self._is_complete():
            self._play(Verb.RIGHT, None, None, now)
        else:
            super().tick(now)

    def _undo(self, revision: int, now: float) -> None:
        super()._undo(revision, now)
        # Otherwise the full board would be solved again at once.
        if self._is_complete():
            super()._undo(self.session.revision, now)

    def _is_complete(self) -> bool:
        """Tell whether every letter shows, while the round is still to be ended."""
        state = self.transcript.state
        is_waiting = self.animation.beat or self.session.moment(0).resting
        return state.awaiting is not None and not state.hidden_windows and not is_waiting
