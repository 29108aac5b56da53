"""The way that a program which may start processes lends them to long work."""

from collections.abc import Callable, Generator, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")
R = TypeVar("R")


class Executor(Protocol):
    """Like `map`, but it may share the items out among processes."""

    def __call__(self, work: Callable[[T], R], items: Sequence[T]) -> Generator[R, None, None]:
        """Yield the results in order."""
