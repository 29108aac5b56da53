"""Repeats some work whenever one of its files is saved."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

_INTERVAL = 0.2


def watch(work: Callable[[], None], files: list[Path]) -> NoReturn:
    """Do the work now, and again each time one of the files changes.

    The work may change the list of files. If it adds one, it is done again at once. Polling a
    handful of files costs nothing, and unlike the system's notifications it also works for a file
    that does not exist yet, and on a network drive.
    """
    while True:
        before = stamps(files)
        work()
        # A save in the middle of the work counts too, so each file is looked at before it.
        if not before.keys() >= set(files):
            continue
        seen = {path: before[path] for path in files}
        while stamps(files) == seen:
            time.sleep(_INTERVAL)
        # Editors save in several steps.
        time.sleep(_INTERVAL)


def stamps(files: list[Path]) -> dict[Path, tuple[int, int, int] | None]:
    """Return for each file a value that changes when it is saved; None if it does not exist."""
    by_path: dict[Path, tuple[int, int, int] | None] = dict.fromkeys(files)
    for path in files:
        try:
            status = path.stat()
        except (OSError, ValueError):
            continue
        by_path[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return by_path
