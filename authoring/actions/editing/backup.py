"""A set's last good text, in a hidden file beside it for as long as the set is broken or empty."""

import os
from contextlib import suppress
from pathlib import Path

from authoring.actions.editing.snapshot import Snapshot
from authoring.disk.writing import write_files


def backup_path(set_path: Path) -> Path:
    """Gives the place of a set's backup."""
    return set_path.with_name(f".{set_path.name}.last-good")


def has_backup(set_path: Path) -> bool:
    """Whether a set has a last good text to go back to."""
    return os.path.isfile(backup_path(set_path))  # noqa: PTH113


def loses_puzzles(last_good: Snapshot, snapshot: Snapshot) -> bool:
    """Whether a change loses all of a set's puzzles, other than by deleting the last one."""
    if snapshot.has_readable_puzzles:
        return False
    return snapshot.is_broken or snapshot.document.root is None or len(last_good.rows) > 1


def write_backup(last_good: Snapshot) -> None:
    """Keeps this text as its set's backup. Raises SpinsheetError."""
    # Removed first, so that nothing is written through a link that has taken its place.
    remove_backup(last_good.document.path)
    write_files({backup_path(last_good.document.path): last_good.document.data})


def remove_backup(set_path: Path) -> None:
    """Deletes a set's backup, if it has one."""
    with suppress(OSError):
        backup_path(set_path).unlink()
