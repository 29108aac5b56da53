"""Waits for virus scanners, search indexers and OneDrive, which briefly hold a changed file."""

import errno
from collections.abc import Callable
from time import sleep
from typing import TypeVar

T = TypeVar("T")

# 1.6 s in all: a program that holds a file for longer has it open for the user.
_TRIES, _PAUSE = 80, 0.02


def retry_if_locked(step: Callable[..., T], *arguments: object) -> T:
    """Call `step`, and try again for a while if another program is holding the file.

    Windows reports such a file as one that we have no permission for.
    """
    for _ in range(_TRIES):
        try:
            return step(*arguments)
        except OSError as error:
            if not isinstance(error, PermissionError) and error.errno != errno.EBUSY:
                raise
        sleep(_PAUSE)
    return step(*arguments)
