"""Long work says how far it has come. Whoever wants to show that sets the listener."""

import time
from collections.abc import Callable, Collection, Iterator
from contextvars import ContextVar
from typing import Self, TypeVar

T = TypeVar("T")

# Called with the task and the share done; with None when the task ends.
listener: ContextVar[Callable[[str, float | None], None] | None] = ContextVar(
    "listener", default=None
)
_INTERVAL = 0.1


class Progress:
    def __init__(self, task: str, total: int) -> None:
        self._task, self._total = task, total
        self._tell = listener.get()
        self._due = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._tell:
            self._tell(self._task, None)

    def reach(self, done: int) -> None:
        if self._tell and (now := time.monotonic()) >= self._due:
            self._due = now + _INTERVAL
            self._tell(self._task, done / max(self._total, 1))


def tracked(items: Collection[T], task: str) -> Iterator[T]:
    with Progress(task, len(items)) as progress:
        for done, item in enumerate(items):
            progress.reach(done)
            yield item
