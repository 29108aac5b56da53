"""What can wait in an open set's queue, beside edits of rows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from authoring.actions.editing.rows import RowEdit
from authoring.actions.editing.snapshot import Document, Snapshot
from authoring.problems.problem import Problem


class Change(NamedTuple):
    make: Callable[[Snapshot], Document]
    # Told the problems if it is refused, and an empty list if it changes nothing.
    in_vain: Callable[[Sequence[Problem]], None]
    # For undo: see History.
    subject: str | None = None
    # Whether it shows its progress, and can be cancelled.
    is_long: bool = False


class Retype(NamedTuple):
    text: str
    # The texts that the typist has seen. To replace any other is a conflict.
    known: Sequence[str]


class Travel(NamedTuple):
    """Undo, or redo."""

    back: bool


class Choose(NamedTuple):
    """Ends a conflict."""

    mine: bool


Step = RowEdit | Change | Retype | Travel | Choose
