"""The changes that wait to be made to an open set, and when the next one is due."""

from collections import deque
from collections.abc import Sequence

from authoring.actions.editing.rows import RowEdit, Write
from authoring.actions.editing.snapshot import Row
from authoring.web.editor.steps import SetStep, Step

# Typing is saved at a pause of this many seconds, and at the latest after the longest wait.
TYPING_PAUSE = 0.35
_LONGEST_WAIT = 2.0


class EditQueue:
    """Keeps steps in the order that they came in. It is false while it is empty."""

    def __init__(self) -> None:
        self.due = 0.0
        self._latest_due = 0.0
        self._steps: deque[Step] = deque()

    def __bool__(self) -> bool:
        return bool(self._steps)

    def add(self, step: Step, now: float, delay: float) -> None:
        """Adds a step. The queue then waits `delay` seconds for more, but never for long."""
        if not self._steps:
            self._latest_due = now + _LONGEST_WAIT
        self._steps.append(step)
        self.due = min(now + delay, self._latest_due)

    def take(self) -> list[RowEdit] | SetStep:
        """Removes and gives one step to undo: all the typing in one row, or one other step."""
        first = self._steps.popleft()
        if not isinstance(first, RowEdit):
            return first
        edits = [first]
        while self._steps and isinstance(first, Write):
            following = self._steps[0]
            if not isinstance(following, Write) or following.row_id != first.row_id:
                break
            edits.append(following)
            self._steps.popleft()
        return edits

    def applied_to(self, rows: Sequence[Row]) -> list[Row]:
        """Gives the rows as they will be after the row edits that wait."""
        edited = list(rows)
        for step in self._steps:
            if isinstance(step, RowEdit):
                step.apply(edited)
        return edited
