"""Files are written whole or not at all, and several of them together or not at all."""

import os
import shutil
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from authoring.disk.retry import retry_if_locked
from authoring.disk.write_errors import explained, file_behind
from authoring.problems.problem import refusal
from authoring.problems.progress import stop_if_cancelled

# So that two threads that build into one folder do not leave some files of each.
_ONE_BATCH_AT_A_TIME = threading.Lock()


class _Change:
    """One file's new content, which waits beside it under a name that nobody else has."""

    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self._data, self._target = path, data, file_behind(path)
        scratch = f".spinsheet-{os.urandom(6).hex()}"
        self._new, self._old = (self._target.parent / f"{scratch}.{x}" for x in ("new", "old"))
        self._existed = False

    def stage(self) -> None:
        self._target.parent.mkdir(parents=True, exist_ok=True)
        with self._new.open("xb") as file:
            # Before the content, which may be private. Some disks have no permissions to copy.
            with suppress(OSError):
                shutil.copymode(self._target, self._new)
            file.write(self._data)
            file.flush()
            os.fsync(file.fileno())

    def keep_the_old(self) -> None:
        if self._target.exists():
            retry_if_locked(shutil.copy2, self._target, self._old)
            self._existed = True

    def commit(self) -> None:
        retry_if_locked(self._new.replace, self._target)

    def undo(self) -> None:
        with suppress(OSError):
            if self._new.exists():
                return
            if self._existed:
                retry_if_locked(self._old.replace, self._target)
            else:
                retry_if_locked(self._target.unlink)

    def tidy(self) -> None:
        for file in (self._new, self._old):
            with suppress(OSError):
                if file.exists():
                    retry_if_locked(file.unlink)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Whoever reads a file meanwhile, in any thread or process, gets all of one version."""
    changes = [_Change(path, data) for path, data in contents.items()]
    try:
        _each(changes, _Change.stage)
        stop_if_cancelled()
        if len(changes) == 1:
            _each(changes, _Change.commit)
        else:
            _commit_together(changes)
    finally:
        _each(changes, _Change.tidy)


def _commit_together(changes: Sequence[_Change]) -> None:
    with _ONE_BATCH_AT_A_TIME:
        _each(changes, _Change.keep_the_old)
        try:
            _each(changes, _Change.commit)
        except BaseException:
            _each(changes, _Change.undo)
            raise


def _each(changes: Sequence[_Change], step: Callable[[_Change], None]) -> None:
    for change in changes:
        try:
            step(change)
        except OSError as error:
            raise explained(error, change.path) from None


def refuse_to_overwrite(path: Path, remedy: str) -> None:
    if os.path.lexists(path):
        # The remedy would be no help where nothing can be written.
        file_behind(path)
        raise refusal("file-exists", "this file exists already", remedy, path)
