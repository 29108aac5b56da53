"""Long work says how far it has come, and can be stopped wherever it does.

Who listens and who may cancel belong to the thread or the asyncio task that started the work.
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
    """Like Ctrl-C it is no Exception, so that no reader mistakes it for a damaged file."""


@contextmanager
def reported_to(tell: Listener) -> Iterator[None]:
    token = _listener.set(tell)
    try:
        yield
    finally:
        _listener.reset(token)


@contextmanager
def cancelled_when(asked: Callable[[], bool]) -> Iterator[None]:
    """The work within raises Cancelled at its next step once `asked`, such as an Event's is_set."""
    token = _reasons_to_stop.set((*_reasons_to_stop.get(), asked))
    try:
        yield
    finally:
        _reasons_to_stop.reset(token)


def stop_if_cancelled() -> None:
    """For work that has no share to report."""
    if any(asked() for asked in _reasons_to_stop.get()):
        raise Cancelled


class Progress:
    def __init__(self, task: str, total: int) -> None:
        self._task, self._total = task, total
        self._tell = _listener.get()
        self._reasons_to_stop = _reasons_to_stop.get()
        self._due = 0.0

    def __enter__(self) -> Self:
        self.reach(0)
        return self

    def __exit__(self, *_: object) -> None:
        if self._tell:
            self._tell(self._task, None)

    def reach(self, done: int) -> None:
        for asked in self._reasons_to_stop:
            if asked():
                raise Cancelled
        if self._tell and (now := time.monotonic()) >= self._due:
            self._due = now + _INTERVAL
            self._tell(self._task, done / max(self._total, 1))


def tracked(items: Collection[T], task: str) -> Iterator[T]:
    with Progress(task, len(items)) as progress:
        for done, item in enumerate(items):
            progress.reach(done)
            yield item
