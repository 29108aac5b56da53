"""Gives a set's file another name or place, together with its backup and its PDFs."""

import os
from contextlib import suppress
from pathlib import Path

from authoring.actions.editing.backup import backup_path, remove_backup
from authoring.actions.editing.files import USUAL_NAME
from authoring.actions.output_folder import output_folder
from authoring.disk.locking import write_lock
from authoring.disk.retry import retry_if_locked
from authoring.disk.writing import refuse_to_overwrite
from authoring.problems.problem import refusal


def move_set(old: Path, new: Path) -> None:
    """Moves a set without replacing another. Raises SpinsheetError.

    Its pictures and templates stay where they are, since other sets may use them too.
    """
    with write_lock(old):
        refuse_to_overwrite(new, "choose another name")
        try:
            new.parent.mkdir(parents=True, exist_ok=True)
            retry_if_locked(old.rename, new)
        except OSError as error:
            message = f"the file cannot be moved: {error.strerror}"
            raise refusal("cannot-write", message, "close it in other programs", old) from None
    remove_backup(new)
    _move_if_possible(backup_path(old), backup_path(new))
    # The usual set's output folder also contains those of all the others.
    if USUAL_NAME not in (old.name, new.name):
        _move_if_possible(old.parent / output_folder(old), new.parent / output_folder(new))


def _move_if_possible(old: Path, new: Path) -> None:
    if os.path.lexists(old) and not os.path.lexists(new) and not old.parent.is_symlink():
        with suppress(OSError):
            new.parent.mkdir(exist_ok=True)
            retry_if_locked(old.rename, new)
