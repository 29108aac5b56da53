"""What can wait in an open set's queue."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from authoring.actions.editing.rows import RowEdit
from authoring.actions.editing.snapshot import SetChange
from authoring.problems.problem import Problem
from authoring.web.editor.protocol.header import Redo, ResolveConflict, RestoreLastGood, Undo
from authoring.web.editor.protocol.source import ReplaceSource


class Change(NamedTuple):
    """A change to a setting or to the whole set, and who to tell if nothing comes of it."""

    make: SetChange
    on_error: Callable[[Sequence[Problem]], None]
    on_no_change: Callable[[], None] | None = None
    # Changes to the same subject, one after another, are one step to undo.
    subject: str | None = None
    # Whether it shows its progress, and can be cancelled.
    is_long: bool = False


# A step that is not an edit of a row.
SetStep = Change | ReplaceSource | Undo | Redo | RestoreLastGood | ResolveConflict
Step = RowEdit | SetStep
