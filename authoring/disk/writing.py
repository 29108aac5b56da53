"""Writes each file whole or not at all, and several files together or not at all."""

import os
import re
import shutil
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from authoring.disk.locking import lock_owner, write_lock
from authoring.disk.retry import retry_if_locked
from authoring.disk.write_errors import file_behind, write_error
from authoring.problems.problem import refusal
from authoring.problems.progress import stop_if_cancelled

_SCRATCH_NAME = re.compile(r"\.spinsheet-(?:(?P<owner>\w+)-)?[0-9a-f]{12}\.(?:new|old)")
# No write takes this long, so an older scratch file is abandoned, whoever made it.
_ABANDONED_AFTER_SECONDS = 60 * 60


class _Replacement:
    """One file's new content, which waits beside it in a hidden scratch file."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.target = path, file_behind(path)
        self._data = data
        scratch = f".spinsheet-{lock_owner()}-{os.urandom(6).hex()}"
        self._new = self.target.parent / f"{scratch}.new"
        self._old = self.target.parent / f"{scratch}.old"

    def write_scratch(self) -> None:
        """Write the new content to the scratch file, all the way to the disk."""
        self.target.parent.mkdir(parents=True, exist_ok=True)
        with self._new.open("xb") as file:
            # Before the content, which may be private. Some disks have no permissions to copy.
            with suppress(OSError):
                shutil.copymode(self.target, self._new)
            file.write(self._data)
            file.flush()
            os.fsync(file.fileno())

    def move_old_aside(self) -> None:
        """Hide the file that is being replaced, if there is one."""
        with suppress(FileNotFoundError):
            retry_if_locked(self.target.replace, self._old)

    def put_in_place(self) -> None:
        """Give the scratch file the real name."""
        retry_if_locked(self._new.replace, self.target)

    def undo(self) -> None:
        """Bring back what was there before: the old file, or none."""
        with suppress(OSError):
            if self._old.exists():
                retry_if_locked(self._old.replace, self.target)
            elif not self._new.exists():
                retry_if_locked(self.target.unlink)

    def remove_scratch(self) -> None:
        """Delete whichever scratch files are left."""
        for file in (self._new, self._old):
            with suppress(OSError):
                if file.exists():
                    retry_if_locked(file.unlink)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write all the files, or raise SpinsheetError and leave them as they were.

    No reader ever gets part of a file. If the process is killed while it swaps several files,
    some may be missing, but old and new ones never lie side by side.
    """
    replacements = [_Replacement(path, data) for path, data in contents.items()]
    with write_lock(*contents) as locked:
        for folder in {replacement.target.parent for replacement in replacements}:
            _remove_abandoned_scratch(folder, locked)
        try:
            _for_each(replacements, _Replacement.write_scratch)
            stop_if_cancelled()
            if len(replacements) == 1:
                _for_each(replacements, _Replacement.put_in_place)
            else:
                _swap_together(replacements)
        finally:
            _for_each(replacements, _Replacement.remove_scratch)


def _swap_together(replacements: Sequence[_Replacement]) -> None:
    """Take all the old files away before any new one appears."""
    try:
        _for_each(replacements, _Replacement.move_old_aside)
        _for_each(replacements, _Replacement.put_in_place)
    except BaseException:
        _for_each(replacements, _Replacement.undo)
        raise


def _for_each(replacements: Sequence[_Replacement], step: Callable[[_Replacement], None]) -> None:
    """Take one step for every file, and explain an OSError with that file's name."""
    for replacement in replacements:
        try:
            step(replacement)
        except OSError as error:
            raise write_error(error, replacement.path) from None


def _remove_abandoned_scratch(folder: Path, locked: bool) -> None:
    """Delete the scratch files of writers that were killed.

    While the lock is held, none of this user's programs is writing here. Another user or computer
    may be, in a shared folder, so their files are left until they are old.
    """
    try:
        names = os.listdir(folder)  # noqa: PTH208 (a Path for every name is slow in a large folder)
    except OSError:
        return
    for scratch in filter(None, map(_SCRATCH_NAME.fullmatch, names)):
        file = folder / scratch[0]
        with suppress(OSError):
            # A file that was moved aside keeps its time of change, so its own age tells nothing.
            partner = file.with_suffix(".new")
            changed = partner.stat().st_mtime if partner.exists() else file.stat().st_ctime
            is_ours = locked and scratch["owner"] == lock_owner()
            if is_ours or time.time() - changed > _ABANDONED_AFTER_SECONDS:
                file.unlink()


def refuse_to_overwrite(path: Path, remedy: str) -> None:
    """Raise SpinsheetError, with this remedy, if the file exists."""
    if os.path.lexists(path):
        # The remedy would be no help where nothing can be written.
        file_behind(path)
        raise refusal("file-exists", "this file already exists", remedy, path)
