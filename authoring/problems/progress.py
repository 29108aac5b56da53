"""Lets long work report its progress, and be cancelled wherever it does.

The listener and the reasons to stop belong to the thread or asyncio task that started the work.
"""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Self, TypeVar

T = TypeVar("T")

# Called with the task and the share done; with None when the task ends.
Listener = Callable[[str, float | None], None]

_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)
_reasons_to_stop: ContextVar[tuple[Callable[[], bool], ...]] = ContextVar("stop", default=())
_INTERVAL = 0.1


class Cancelled(BaseException):
    """Raised in work that has been cancelled.

    Like Ctrl-C it is not an Exception, so that no reader mistakes it for a damaged file.
    """


@contextmanager
def reported_to(listener: Listener) -> Iterator[None]:
    """Send the progress of the work inside the block to a listener."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def cancelled_when(is_cancelled: Callable[[], bool]) -> Iterator[None]:
    """Make the work inside the block raise Cancelled once `is_cancelled` returns True."""
    token = _reasons_to_stop.set((*_reasons_to_stop.get(), is_cancelled))
    try:
        yield
    finally:
        _reasons_to_stop.reset(token)


def stop_if_cancelled() -> None:
    """Raise Cancelled if the work has been cancelled. For work with no progress to report."""
    if any(is_cancelled() for is_cancelled in _reasons_to_stop.get()):
        raise Cancelled


class Progress:
    """Reports one task's progress, as a context manager."""

    def __init__(self, task: str, total: int) -> None:
        self._task, self._total = task, total
        self._listener = _listener.get()
        self._reasons_to_stop = _reasons_to_stop.get()
        self._due = 0.0

    def __enter__(self) -> Self:
        self.reach(0)
        return self

    def __exit__(self, *_: object) -> None:
        if self._listener:
            self._listener(self._task, None)

    def reach(self, done: int) -> None:
        """Report how many steps are done, at most ten times a second. May raise Cancelled."""
        for is_cancelled in self._reasons_to_stop:
            if is_cancelled():
                raise Cancelled
        if self._listener and (now := time.monotonic()) >= self._due:
            self._due = now + _INTERVAL
            self._listener(self._task, done / max(self._total, 1))


def tracked(items: Collection[T], task: str) -> Iterator[T]:
    """Yield the items, and report each as one step of a task."""
    with Progress(task, len(items)) as progress:
        for done, item in enumerate(items):
            progress.reach(done)
            yield item
