"""The editor's version of a set, and the jobs that change and save it, one at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from authoring.actions.editing.backup import has_backup
from authoring.actions.editing.files import SetFolder, named_files
from authoring.actions.editing.snapshot import Row, Snapshot
from authoring.problems.problem import SpinsheetError
from authoring.problems.progress import Cancelled
from authoring.web.editor.conflict import (
    Conflict,
    Overwritten,
)
from authoring.web.editor.edit_queue import EditQueue
from authoring.web.editor.history import History
from authoring.web.editor.host import Host
from authoring.web.editor.saver import SaveState, save
from authoring.web.editor.steps import Change
from authoring.web.jobs import Job

T = TypeVar("T")

_RETRY_SAVE_EVERY = 2.0


class WorkingCopy(ABC):
    """Holds a set's present snapshot, its history, and how it stands to its file."""

    def __init__(self, path: Path, folder: SetFolder, host: Host) -> None:
        self.path, self.folder, self.host = path, folder, host
        # None until the file has been read.
        self.snapshot: Snapshot | None = None
        # The snapshot's rows, with the edits that wait.
        self.rows: list[Row] = []
        self.history = History()
        self.file = SaveState()
        # What the file has become, until the user has chosen between it and `snapshot`.
        self.conflict: Conflict | None = None
        # What an old copy has been saved over, until the user has put it back or said no.
        self.overwritten: Overwritten | None = None
        self.can_restore = False
        self.long_job: Job[Any] | None = None
        self.queue = EditQueue()
        self.last_good: Snapshot | None = None
        # The last snapshot that was in the file, which both sides of a merge have started from.
        self.base: Snapshot | None = None
        # The files that the set has named on disk, which may be outside the folder.
        self.allowed_files: set[str] = set()
        self.has_job = self.is_changing = False
        self.retry_save_at = 0.0

    @property
    def is_settled(self) -> bool:
        """Whether every change is in `snapshot`."""
        return not (self.queue or self.is_changing)

    @property
    def is_saved(self) -> bool:
        """Whether every change has been written to the file."""
        is_written = self.snapshot is None or self.snapshot.document.data == self.file.data
        return self.is_settled and is_written

    @abstractmethod
    def tick(self, now: float) -> None:
        """Starts whatever is due. It is called whenever a job has ended."""

    def start_change(
        self,
        old: Snapshot,
        make: Callable[[], Snapshot],
        subject: str | None = None,
        change: Change | None = None,
        on_done: Callable[[Snapshot, Snapshot], None] | None = None,
        *,
        is_undoable: bool = True,
    ) -> None:
        """Makes a new snapshot in a job, saves it unless there is a conflict, and shows it."""
        saved_data, last_good, may_save = self.file.data, self.last_good, not self.conflict

        def work() -> tuple[Snapshot, SaveState]:
            new = make()
            if not may_save:
                return new, SaveState(saved_data)
            return new, save(self.folder, new, saved_data, last_good)

        def done(job: Job[tuple[Snapshot, SaveState]], now: float) -> None:
            self.has_job = self.is_changing = False
            self.long_job, self.retry_save_at = None, now + _RETRY_SAVE_EVERY
            new = old
            try:
                new, self.file = job.result()
                if on_done:
                    on_done(old, new)
            except SpinsheetError as error:
                if change:
                    change.on_error(error.problems)
                else:
                    self.host.edit_refused(self.path, error.problems)
            except Cancelled:
                pass
            finally:
                if is_undoable and new.document.text != old.document.text:
                    self.history.record(old.document.text, subject)
                self.show(new)
            self.tick(now)

        self.has_job = self.is_changing = True
        job = self.host.start_job(work, done)
        self.long_job = job if change and change.is_long else None

    def work_out(self, work: Callable[[], T], use: Callable[[T], None]) -> None:
        """Does work that saves nothing in a job, while the queue waits."""

        def done(job: Job[T], now: float) -> None:
            self.has_job = self.is_changing = False
            use(job.result())
            self.tick(now)

        self.has_job = self.is_changing = True
        self.host.start_job(work, done)

    def show(self, snapshot: Snapshot) -> None:
        """Makes a snapshot the present one."""
        self.snapshot, self.rows = snapshot, self.queue.applied_to(snapshot.rows)
        self.allowed_files |= named_files(snapshot.document)
        if snapshot.document.data == self.file.data:
            self.base = snapshot
        if snapshot.has_readable_puzzles:
            self.last_good = snapshot
        self.can_restore = not snapshot.has_readable_puzzles and has_backup(self.path)
        self.host.set_changed(snapshot)
