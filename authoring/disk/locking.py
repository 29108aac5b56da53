"""Locks that keep two Spinsheet programs from changing one file at the same time.

The lock files lie in the user's state folder, since a set's own folder may be shared or synced.
The system releases a lock when its process ends, however it ends. There is nothing to lock in a
browser, nor where the state folder cannot be written; the work then goes ahead without.
"""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.problems.problem import refusal

if TYPE_CHECKING:
    from filelock import BaseFileLock

_IN_A_BROWSER = sys.platform == "emscripten"
_SECONDS_TO_WAIT = 30
_SECONDS_BETWEEN_TRIES = 0.005


@contextmanager
def write_lock(*paths: Path) -> Iterator[bool]:
    """Make other writers in these files' folders wait, for a short compare-and-save.

    It may be nested, so `write_files` can be called inside. Yields whether the lock is held.
    """
    if _IN_A_BROWSER:
        yield False
        return
    # Folders share 256 lock files, so that those do not pile up.
    names = {f"write-{_digest(_real(path).parent)[:2]}": path for path in paths}
    with ExitStack() as locks:
        held = True
        # Always in the same order, so that two writers never wait for each other.
        for name, path in sorted(names.items()):
            try:
                lock = _file_lock(name, is_singleton=True)
                locks.enter_context(lock.acquire(_SECONDS_TO_WAIT, _SECONDS_BETWEEN_TRIES))
            except TimeoutError:
                message = "another Spinsheet program is still saving, so nothing was changed"
                remedy = "wait for it to finish, or close it, and try again"
                raise refusal("cannot-write", message, remedy, path) from None
            except OSError:
                held = False
        yield held


class FileClaim:
    """Marks a file as in use, such as the saved game that is being played.

    A claim only keeps out other claims, in this process or another. It does not stop a write.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock: BaseFileLock | None = None

    def acquire(self) -> bool:
        """Claim the file without waiting. Returns False if it is claimed already."""
        if _IN_A_BROWSER or self._lock:
            return True
        try:
            lock = _file_lock(f"claim-{_digest(_real(self.path))}", thread_local=False)
            lock.acquire(blocking=False)
        except TimeoutError:
            return False
        except OSError:
            return True
        self._lock = lock
        return True

    def release(self) -> None:
        """Give the claim up, from any thread. Does nothing if it is not held."""
        if self._lock:
            self._lock.release()
            self._lock = None


def lock_owner() -> str:
    """Return a short name that is the same for all programs that share these locks."""
    if _IN_A_BROWSER:
        return "browser"
    from socket import gethostname

    return _digest(_lock_folder() / gethostname())[:8]


def _file_lock(
    name: str, *, is_singleton: bool = False, thread_local: bool = True
) -> "BaseFileLock":
    from filelock import FileLock

    folder = _lock_folder()
    folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(exist_ok=True)
    return FileLock(folder / f"{name}.lock", is_singleton=is_singleton, thread_local=thread_local)


def _lock_folder() -> Path:
    from platformdirs import user_state_path

    return user_state_path("spinsheet", appauthor=False) / "locks"


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _digest(path: Path) -> str:
    """Hash a path. Windows and macOS take names that differ only in case for the same file."""
    name = str(path) if sys.platform == "linux" else str(path).casefold()
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:24]
