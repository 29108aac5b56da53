"""Long work, which says how far it has come and can be cancelled."""

import os
from collections.abc import Callable
from typing import Generic, TypeVar

from authoring.problems.progress import Cancelled, cancelled_when, reported_to, stop_if_cancelled

T = TypeVar("T")


class Job(Generic[T]):
    """Some work that runs in the background, with its progress and at last its result."""

    def __init__(self, work: Callable[[], T]) -> None:
        # It cannot be guessed, so only a page that is shown a job can cancel it.
        self.id = os.urandom(8).hex()
        # Until its `done` is called.
        self.running = True
        self.task = ""
        self.share: float | None = None
        self._work = work
        self._cancelled = False
        self._error: BaseException = RuntimeError("the job has not ended")
        self._results: list[T] = []

    def cancel(self) -> None:
        """Ask the work to stop at its next step. If it has none left, it gives its result."""
        self._cancelled = True

    def result(self) -> T:
        """Return the work's result, or raise what it raised: Cancelled if it was stopped."""
        if not self._results:
            raise self._error
        return self._results[0]

    def as_json(self) -> dict[str, object]:
        return {"id": self.id, "task": self.task, "share": self.share}

    def run(self, progressed: Callable[[], None]) -> None:
        """Do the work, and call `progressed` as it gets on. Only the runtime calls this."""

        def note_progress(task: str, share: float | None) -> None:
            if share is not None:
                self.task, self.share = task, round(share, 2)
                progressed()

        try:
            with cancelled_when(lambda: self._cancelled), reported_to(note_progress):
                stop_if_cancelled()
                self._results.append(self._work())
        except (Exception, Cancelled) as error:
            self._error = error
