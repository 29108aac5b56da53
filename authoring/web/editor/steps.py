"""What can wait in an open set's queue."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from authoring.actions.editing.rows import RowEdit
from authoring.actions.editing.snapshot import SetChange, Snapshot
from authoring.problems.problem import Problem
from authoring.web.editor.protocol.header import PutBack, ResolveConflict, RestoreLastGood
from authoring.web.editor.protocol.source import ReplaceSource
from authoring.web.editor.watcher import OnDisk


class Change(NamedTuple):
    """A change to a setting or to the whole set, and who to tell what comes of it."""

    make: SetChange
    on_error: Callable[[Sequence[Problem]], None]
    # Is given the set before and after, which are the same object if nothing has changed.
    on_done: Callable[[Snapshot, Snapshot], None] | None = None
    # Changes to the same subject, one after another, are one step to undo.
    subject: str | None = None
    # Whether it shows its progress, and can be cancelled.
    is_long: bool = False


class HistoryStep(NamedTuple):
    """An undo or a redo."""

    back: bool
    # Is given the set before and after, unless there was nothing to undo or redo.
    on_done: Callable[[Snapshot, Snapshot], None]


class SpoilSheets(NamedTuple):
    """Says that the next step spoils printed sheets, so that undoing it brings their marks back."""

    printed_before: int


class MergeFile(NamedTuple):
    """Takes in a change that another program made while the editor had unsaved ones."""

    theirs: OnDisk


# A step that is not an edit of a row.
SetStep = (
    Change
    | ReplaceSource
    | HistoryStep
    | SpoilSheets
    | RestoreLastGood
    | MergeFile
    | ResolveConflict
    | PutBack
)
Step = RowEdit | SetStep
