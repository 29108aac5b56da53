"""Saves an open set, and never over a change that was made elsewhere."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from authoring.actions.editing.backup import loses_puzzles, remove_backup, write_backup
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.snapshot import Snapshot
from authoring.problems.problem import Problem, SpinsheetError


class SaveState(NamedTuple):
    """What is known about a set's file."""

    # What it contained when it was last read or written. None if there was no file.
    data: bytes | None = None
    # Why it cannot be read or written.
    io_problems: Sequence[Problem] = ()


def save(
    folder: SetFolder, snapshot: Snapshot, over: bytes | None, last_good: Snapshot | None
) -> SaveState:
    """Writes a snapshot if its file still has the bytes `over`, and gives the file's new state.

    If the puzzles of `last_good` would be lost, nothing is written until they have a backup.
    """
    if snapshot.document.data == over:
        return SaveState(over)
    try:
        if last_good and loses_puzzles(last_good, snapshot):
            write_backup(last_good)
        folder.save(snapshot.document, over)
    except SpinsheetError as error:
        # A change from elsewhere is no failure: the watcher finds it, and it becomes a conflict.
        problems = [problem for problem in error.problems if problem.code != "file-changed"]
        return SaveState(over, problems)
    if snapshot.has_readable_puzzles:
        remove_backup(snapshot.document.path)
    return SaveState(snapshot.document.data)


def follow_with_backup(on_disk: Snapshot, last_good: Snapshot | None) -> None:
    """Makes or removes the set's backup, as far as possible, after another program has saved it."""
    if on_disk.has_readable_puzzles:
        remove_backup(on_disk.document.path)
    elif last_good and loses_puzzles(last_good, on_disk):
        with suppress(SpinsheetError):
            write_backup(last_good)
