"""Shares work among processes. Only a command may do so, since it owns its threads and signals."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# In a worker: the function and all the items, so that a task is only an index.
_job: tuple[Callable[[Any], Any], Sequence[Any]]


class Workers:
    """A `map` on every CPU core, or on `jobs`. Each process gets at least `least` items."""

    def __init__(self, jobs: int | None = None, least: int = 5) -> None:
        self._jobs, self._least = jobs, least

    def __call__(self, work: Callable[[T], R], items: Sequence[T]) -> Generator[R, None, None]:
        """Yield the results in order. This process does whatever the pool could not."""
        jobs = min(self._jobs or cores(), len(items) // self._least)
        done = 0
        if jobs > 1:
            from concurrent.futures import BrokenExecutor

            with suppress(BrokenExecutor, OSError), _pool(work, items, jobs) as results:
                for result in results:
                    done += 1
                    yield result
        yield from map(work, items[done:])


@contextmanager
def _pool(work: Callable[[T], R], items: Sequence[T], jobs: int) -> Iterator[Iterator[R]]:
    """Give the results from a process pool, and stop its workers at once when the block ends."""
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    # Windows allows a pool no more than 61 workers.
    with ProcessPoolExecutor(min(jobs, 61), context, _start_worker, (work, items)) as pool:
        try:
            with interrupts_held():
                futures = [pool.submit(_work_on, index) for index in range(len(items))]
            yield (future.result() for future in futures)
        finally:
            for worker in multiprocessing.active_children():
                worker.kill()


def cores() -> int:
    """Count the CPU cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def can_fork() -> bool:
    """Tell whether workers start as forks: far quicker, but safe only on Linux with one thread."""
    return sys.platform == "linux" and threading.active_count() == 1


def _start_worker(work: Callable[[Any], Any], items: Sequence[Any]) -> None:
    """Keep the work and its items in a new worker, and make it end when the command does."""
    global _job
    _job = work, items
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """End this worker when the command ends, also if that is killed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work_on(index: int) -> Any:
    """Do this worker's work on the item with this index."""
    work, items = _job
    return work(items[index])


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Make the processes that start in this block ignore Ctrl-C, so that they print nothing."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
