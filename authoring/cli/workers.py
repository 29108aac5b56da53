"""Shares work out among processes. Only a command may: it has no threads, and owns its signals."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

_INTERRUPTS = {signal.SIGINT, signal.SIGTERM}


class Workers:
    """A `map` that uses every core, or `jobs`, but starts no process for under `least` items."""

    def __init__(self, jobs: int | None = None, least: int = 5) -> None:
        self._jobs, self._least = jobs, least

    def __call__(self, work: Callable[[T], R], items: Sequence[T]) -> Generator[R, None, None]:
        jobs = min(self._jobs or _cores(), len(items) // self._least)
        if jobs <= 1:
            yield from map(work, items)
            return
        started: list[tuple[Any, Any]] = []
        try:
            # This process takes the last share, and any whose worker could not start or has died.
            with suppress(OSError):
                for share in range(jobs - 1):
                    _start(work, items[share::jobs], started)
            for index, item in enumerate(items):
                share = index % jobs
                sent = _received(started[share][1]) if share < len(started) else []
                yield sent[0] if sent else work(item)
        finally:
            for process, _ in started:
                process.kill()
            for process, pipe in started:
                process.join()
                pipe.close()


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _start_method() -> str:
    """A fork is far quicker, but safe only on Linux, and only in a process of one thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def _start(work: Callable[[T], R], items: Sequence[T], started: list[tuple[Any, Any]]) -> None:
    import multiprocessing

    context: Any = multiprocessing.get_context(method := _start_method())
    if method == "spawn" and sys.platform != "win32":
        from multiprocessing import resource_tracker

        # Left to start with the first worker, it would let the interrupts through.
        resource_tracker.ensure_running()
    reader, writer = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(work, items, writer), daemon=True)
    with writer, _interrupts_held():
        process.start()
        started.append((process, reader))


def _received(pipe: Any) -> list[Any]:
    try:
        return [pipe.recv()]
    except (EOFError, OSError):
        return []


def _serve(work: Callable[[T], R], items: Sequence[T], pipe: Any) -> None:
    from multiprocessing import parent_process

    parent = parent_process()
    # The parent does again whatever fails here, and reports it once.
    with suppress(Exception):
        for item in items:
            if parent and parent.is_alive():
                pipe.send(work(item))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process started within is deaf to Ctrl-C from its first instant. Its parent ends it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
