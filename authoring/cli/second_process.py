"""Gives half of some short work to a second process. A whole pool would take too long to start."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import BinaryIO, NoReturn, TypeVar

from authoring.cli.workers import can_fork, cores, interrupts_held
from authoring.problems.progress import reported_to

T = TypeVar("T")
R = TypeVar("R")


def in_two_processes(
    work: Callable[[T], R], items: Sequence[T], meanwhile: Callable[[], object] = lambda: None
) -> Generator[R, None, None]:
    """Yield the results in order. A second process is given every other item.

    This process calls `meanwhile` before it waits, and does whatever the second one could not.
    """
    if len(items) < 2 or cores() < 2 or not can_fork():
        yield from map(work, items)
        return
    with _forked(lambda: [work(item) for item in items[1::2]]) as wait_for_others:
        own = [work(item) for item in items[::2]]
        meanwhile()
        others = wait_for_others()
    for index in range(len(items)):
        yield (others if index % 2 else own)[index // 2]


@contextmanager
def _forked(work: Callable[[], R]) -> Iterator[Callable[[], R]]:
    """Start work in a copy of this process, and give a function that waits for its result."""
    assert sys.platform == "linux"
    reading_end, writing_end = os.pipe()
    child = None

    def wait() -> R:
        try:
            result: R = pickle.load(reader)
        except (EOFError, pickle.UnpicklingError):
            # If the work has an error, it is now raised here.
            return work()
        return result

    with os.fdopen(reading_end, "rb") as reader:
        try:
            with os.fdopen(writing_end, "wb") as writer, suppress(OSError), interrupts_held():
                if (child := os.fork()) == 0:
                    _send_and_exit(work, reader, writer)
            yield wait
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


def _send_and_exit(work: Callable[[], object], reader: BinaryIO, writer: BinaryIO) -> NoReturn:
    """Do the second process's work in silence, and end that process whatever happens."""
    try:
        # Otherwise it would wait for ever to write, if its parent has been killed.
        reader.close()
        with reported_to(lambda task, share: None):
            pickle.dump(work(), writer)
        writer.flush()
    finally:
        os._exit(0)
