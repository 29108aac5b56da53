"""Gives half of some short work to a second process. A whole pool would take too long to start."""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from authoring.cli.workers import can_fork, cores, interrupts_held
from authoring.problems.progress import reported_to

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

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
    import multiprocessing

    receiver, sender = multiprocessing.Pipe(duplex=False)
    second = multiprocessing.get_context("fork").Process(
        target=_send_results, args=(work, items[1::2], receiver, sender)
    )
    try:
        with sender, suppress(OSError), interrupts_held():
            second.start()
        own = [work(item) for item in items[::2]]
        meanwhile()
        try:
            others = receiver.recv()
        except (EOFError, OSError):
            others = [work(item) for item in items[1::2]]
        for index in range(len(items)):
            yield (others if index % 2 else own)[index // 2]
    finally:
        receiver.close()
        if second.pid:
            second.kill()


def _send_results(
    work: Callable[[T], R], items: Sequence[T], receiver: "Connection", sender: "Connection"
) -> None:
    """Do the second process's work in silence. If it fails, the first will meet the same error."""
    # Otherwise it would wait for ever to send, if the first process has been killed.
    receiver.close()
    with suppress(Exception), reported_to(lambda task, share: None):
        sender.send([work(item) for item in items])
