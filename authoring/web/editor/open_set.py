"""A set that pages have open. Its changes are made, checked and saved one at a time, in jobs.

Typing only joins the queue and changes `rows`, so it takes no longer in a large set.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from authoring.actions.editing.backup import has_backup
from authoring.actions.editing.changes import with_source
from authoring.actions.editing.files import SetFolder, named_files
from authoring.actions.editing.growing import grown, has_unchosen_board
from authoring.actions.editing.merging import Merge, merge_lines
from authoring.actions.editing.rows import RowEdit, subject_of, with_rows
from authoring.actions.editing.snapshot import Row, SetChange, Snapshot, snapshot_of
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import Cancelled
from authoring.web.editor.conflict import (
    Conflict,
    Overwritten,
    merged_or_conflict,
    overwritten_changes,
    resolved,
)
from authoring.web.editor.edit_queue import EditQueue
from authoring.web.editor.history import History
from authoring.web.editor.protocol.header import PutBack, ResolveConflict, RestoreLastGood
from authoring.web.editor.protocol.source import ReplaceSource
from authoring.web.editor.saver import SaveState, follow_with_backup, save
from authoring.web.editor.steps import Change, HistoryStep, MergeFile, SpoilSheets, Step
from authoring.web.editor.watcher import OnDisk, Touched, Watcher
from authoring.web.jobs import Job

T = TypeVar("T")

_RETRY_SAVE_EVERY = 2.0


class Host(Protocol):
    """What an open set needs from the editor around it."""

    def start_job(self, work: Callable[[], T], done: Callable[[Job[T], float], None]) -> Job[T]:
        """Runs long work, as `Runtime.start` does."""

    def board_may_grow(self, path: Path) -> bool:
        """Tells whether a set is one whose board follows its puzzles until one is chosen."""

    def notice_printed_sheets(self, path: Path) -> None:
        """Stops a set's board from growing if its sheets have been printed, as by `build`."""

    def swap_printed_count(self, path: Path, count: int) -> int:
        """Changes how many of a set's puzzles count as printed, and gives how many did."""

    def set_read(self, snapshot: Snapshot) -> None:
        """Is told that the set's file has been read for the first time."""

    def set_changed(self, snapshot: Snapshot) -> None:
        """Is told that the set has a new snapshot."""

    def edit_refused(self, path: Path, problems: Sequence[Problem]) -> None:
        """Is told why an edit could not be made."""


class OpenSet:
    """Ties together one set's queue, history, saving and watching."""

    def __init__(self, path: Path, folder: SetFolder, host: Host) -> None:
        self.path, self._folder, self._host = path, folder, host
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
        self._queue = EditQueue()
        self._watcher = Watcher(path, folder)
        self._last_good: Snapshot | None = None
        # The last snapshot that was in the file, which both sides of a merge have started from.
        self._base: Snapshot | None = None
        # The files that the set has named on disk, which may be outside the folder.
        self._allowed_files: set[str] = set()
        self._when_settled: list[Callable[[], None]] = []
        self._has_job = self._is_changing = False
        self._retry_save_at = 0.0

    @property
    def is_settled(self) -> bool:
        """Whether every change is in `snapshot`."""
        return not (self._queue or self._is_changing)

    @property
    def is_saved(self) -> bool:
        """Whether every change has been written to the file."""
        is_written = self.snapshot is None or self.snapshot.document.data == self.file.data
        return self.is_settled and is_written

    @property
    def board_grows(self) -> bool:
        """Whether the board follows the puzzles, since none has been chosen or printed for."""
        if self.snapshot is None or not self._host.board_may_grow(self.path):
            return False
        return has_unchosen_board(self.snapshot)

    def add(self, step: Step, now: float, delay: float = 0) -> None:
        """Queues a step. An edit of a row shows in `rows` at once."""
        self._queue.add(step, now, delay)
        if isinstance(step, RowEdit):
            step.apply(self.rows)
        self.tick(now)

    def note_spoiling(self, printed_before: int) -> None:
        """Notes that the next step spoils printed sheets, so that undo brings their marks back."""
        self._queue.add(SpoilSheets(printed_before), self._queue.due, 0)

    def hurry(self, now: float, then: Callable[[], None] | None = None) -> None:
        """Makes the changes that wait without any delay, and calls `then` when they are made."""
        if then:
            self._when_settled.append(then)
        self._queue.due = now
        self.tick(now)

    def due(self) -> float | None:
        """Gives the time at which `tick` is next wanted."""
        if self._has_job:
            return None
        return self._queue.due if self._queue and self.snapshot else self._watcher.due

    def tick(self, now: float) -> None:
        """Starts the next change or the next look at the disk, if one is due."""
        while not self._has_job and self.snapshot and self._queue and now >= self._queue.due:
            self._take_step(self.snapshot)
        while self.is_settled and self._when_settled:
            self._when_settled.pop(0)()
        if not self._has_job and now >= self._watcher.due and not (self._queue and self.snapshot):
            self._poll_disk(now)

    def save_at_once(self) -> None:
        """Saves the typing that waits, without a job, since the server is stopping."""
        if self.snapshot and not (self.is_saved or self.conflict or self._is_changing):
            new = self._growing(self.snapshot, partial(with_rows, self.snapshot, self.rows))()
            save(self._folder, new, self.file.data, self._last_good)

    def _take_step(self, old: Snapshot) -> None:
        """Starts on the first step in the queue."""
        match step := self._queue.take():
            case list():
                rows = list(old.rows)
                for edit in step:
                    edit.apply(rows)
                make = self._growing(old, lambda: with_rows(old, rows))
                self._start_change(old, make, subject_of(step[0]))
            case Change():
                make = self._growing(old, lambda: self._changed(old, step.make))
                self._start_change(old, make, step.subject, step, step.on_done)
            case ReplaceSource():
                self._replace_source(old, step)
            case HistoryStep():
                self._step_in_history(old, step)
            case SpoilSheets():
                self.history.printed_count = step.printed_before
            case RestoreLastGood() if self.can_restore:
                self._start_change(old, lambda: self._restored(old))
            case MergeFile():
                self._start_merge(old, step.theirs)
            case ResolveConflict() if self.conflict:
                self._resolve_conflict(old, self.conflict.theirs, keep_mine=step.keep_mine)
            case PutBack() if self.overwritten:
                (old_copy, mine), self.overwritten = self.overwritten, None
                if step.wanted:
                    merge = partial(resolved, old_copy, mine, old, keep_mine=True)
                    self._start_change(old, lambda: merge().snapshot)

    def _growing(self, old: Snapshot, make: Callable[[], Snapshot]) -> Callable[[], Snapshot]:
        """Gives the work of making a change, and of then fitting a growing board to the puzzles."""
        self._host.notice_printed_sheets(self.path)
        if self._host.board_may_grow(self.path):
            return lambda: grown(old, make())
        return make

    def _replace_source(self, old: Snapshot, step: ReplaceSource) -> None:
        """Takes a text that was typed, together with any change that its page has not seen."""
        present, typed = old.document.text, step.text
        if present != typed and present not in step.seen and not self.conflict:
            merged = merge_lines(step.seen[0], typed, present) if step.seen else None
            if merged is None:
                self.conflict, self._base = Conflict(OnDisk(self.file.data, old)), None
            else:
                typed = merged
        self._start_change(old, lambda: self._with_text(old, typed), "text")

    def _step_in_history(self, old: Snapshot, step: HistoryStep) -> None:
        """Undoes or redoes a step, with what it did to the marks on printed sheets."""
        if (other := self.history.next_version(back=step.back)) is None:
            return
        present = other._replace(text=old.document.text)
        if other.printed_count is not None:
            count = self._host.swap_printed_count(self.path, other.printed_count)
            present = present._replace(printed_count=count)
        self.history.step(present, back=step.back)
        make = partial(self._with_text, old, other.text)
        self._start_change(old, make, on_done=step.on_done, is_undoable=False)

    def _start_merge(self, mine: Snapshot, theirs: OnDisk) -> None:
        """Merges the file with the editor's version and saves that, or else asks the user."""

        def use(result: Merge | Conflict) -> None:
            if isinstance(result, Conflict):
                self.conflict = result
            else:
                self._go_on_with(result.snapshot, over=result.theirs, other=result.theirs)

        self._work_out(partial(merged_or_conflict, self._base, mine, theirs), use)

    def _resolve_conflict(self, mine: Snapshot, theirs: OnDisk, *, keep_mine: bool) -> None:
        """Goes on with one side wherever the two clash. Undo brings back the other."""
        if theirs.snapshot is None:
            if keep_mine:
                self._go_on_with(mine, over=None, other=None)
            return
        resolve = partial(resolved, self._base, mine, theirs.snapshot)

        def use(both: tuple[Merge, Merge]) -> None:
            chosen, other = both
            self._go_on_with(chosen.snapshot, over=chosen.theirs, other=other.snapshot)

        self._work_out(
            lambda: (resolve(keep_mine=keep_mine), resolve(keep_mine=not keep_mine)), use
        )

    def _work_out(self, work: Callable[[], T], use: Callable[[T], None]) -> None:
        """Does work that saves nothing in a job, while the queue waits."""

        def done(job: Job[T], now: float) -> None:
            self._has_job = self._is_changing = False
            use(job.result())
            self.tick(now)

        self._has_job = self._is_changing = True
        self._host.start_job(work, done)

    def _go_on_with(self, new: Snapshot, over: Snapshot | None, other: Snapshot | None) -> None:
        """Saves a version over the file as it was found. Undo leads to `other`."""
        self.conflict, self._base = None, over
        self.file = SaveState(over.document.data if over else None)
        if other and other.document.text != new.document.text:
            self.history.record(other.document.text)
        self._show(new)
        self._start_change(new, lambda: new)

    def _changed(self, old: Snapshot, change: SetChange) -> Snapshot:
        return self._folder.changed(old, change, self._allowed_files)

    def _with_text(self, old: Snapshot, text: str) -> Snapshot:
        return self._changed(old, partial(with_source, text=text))

    def _restored(self, old: Snapshot) -> Snapshot:
        return snapshot_of(self._folder.read_backup(self.path), old)

    def _start_change(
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
        saved_data, last_good, may_save = self.file.data, self._last_good, not self.conflict

        def work() -> tuple[Snapshot, SaveState]:
            new = make()
            if not may_save:
                return new, SaveState(saved_data)
            return new, save(self._folder, new, saved_data, last_good)

        def done(job: Job[tuple[Snapshot, SaveState]], now: float) -> None:
            self._has_job = self._is_changing = False
            self.long_job, self._retry_save_at = None, now + _RETRY_SAVE_EVERY
            new = old
            try:
                new, self.file = job.result()
                if on_done:
                    on_done(old, new)
            except SpinsheetError as error:
                if change:
                    change.on_error(error.problems)
                else:
                    self._host.edit_refused(self.path, error.problems)
            except Cancelled:
                pass
            finally:
                if is_undoable and new.document.text != old.document.text:
                    self.history.record(old.document.text, subject)
                self._show(new)
            self.tick(now)

        self._has_job = self._is_changing = True
        job = self._host.start_job(work, done)
        self.long_job = job if change and change.is_long else None

    def _show(self, snapshot: Snapshot) -> None:
        """Makes a snapshot the present one."""
        self.snapshot, self.rows = snapshot, self._queue.applied_to(snapshot.rows)
        self._allowed_files |= named_files(snapshot.document)
        if snapshot.document.data == self.file.data:
            self._base = snapshot
        if snapshot.has_readable_puzzles:
            self._last_good = snapshot
        self.can_restore = not snapshot.has_readable_puzzles and has_backup(self.path)
        self._host.set_changed(snapshot)

    def _adopt(self, on_disk: Snapshot) -> None:
        """Shows the file's version instead of the editor's, as a step that can be undone."""
        if self.snapshot and self.snapshot.document.text != on_disk.document.text:
            self.history.record(self.snapshot.document.text, is_own=False)
        self.file, self.conflict = SaveState(on_disk.document.data), None
        follow_with_backup(on_disk, self._last_good)
        self._show(on_disk)
        if not on_disk.has_spelling_and_ratings:
            self._host.set_read(on_disk)
            self._start_change(
                on_disk, partial(snapshot_of, on_disk.document, on_disk, on_disk.rows)
            )
            # The text stays the same, so the pages need not say "Saving".
            self._is_changing = False

    def _poll_disk(self, now: float) -> None:
        """Reads the file again if it has been touched, or else retries a save that has failed."""
        old = self.snapshot
        touched = self._watcher.poll(old, now)
        if touched is not Touched.NOTHING:
            self._start_reading(unless=self.file.data if touched is Touched.SET else None)
        elif old and not (self.is_saved or self.conflict) and now >= self._retry_save_at:
            self._watcher.forget_set()
            self._start_change(old, lambda: old)

    def _start_reading(self, unless: bytes | None) -> None:
        """Reads the file in a job, and finds out whether it is an old copy of the set."""
        old, base = self.snapshot, self._base
        earlier_texts = [version.text for version in self.history.past if version.is_own]

        def work() -> tuple[OnDisk | None, Overwritten | None]:
            theirs = self._watcher.read(old, unless)
            if base and theirs and theirs.snapshot:
                return theirs, overwritten_changes(earlier_texts, base, theirs.snapshot)
            return theirs, None

        self._has_job = True
        self._host.start_job(work, self._handle_reading)

    def _handle_reading(
        self, job: Job[tuple[OnDisk | None, Overwritten | None]], now: float
    ) -> None:
        """Acts on what the watcher has found in the file."""
        self._has_job = False
        try:
            theirs, overwritten = job.result()
        except SpinsheetError as error:
            self.file = SaveState(self.file.data, error.problems)
            return
        self.overwritten = overwritten or self.overwritten
        if theirs is None:
            self._file_is_as_saved()
        elif theirs.snapshot is None:
            if self.snapshot is None or self.file.data is not None:
                self.conflict = Conflict(theirs)
        else:
            self._allowed_files |= named_files(theirs.snapshot.document)
            if self.snapshot is None or self.is_saved:
                self._adopt(theirs.snapshot)
            # Otherwise only a template has changed, and it is read with the next change.
            elif theirs.data != self.file.data:
                self._queue.add(MergeFile(theirs), now, 0)
        self.tick(now)

    def _file_is_as_saved(self) -> None:
        """Ends a conflict or a failure to read, now that the file is as the editor left it."""
        if self.conflict and self.conflict.theirs.data != self.file.data:
            self.conflict = None
        if self.is_saved:
            self.file = SaveState(self.file.data)
