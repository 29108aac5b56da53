"""A set that pages have open. Its changes are made, checked and saved one at a time, in jobs.

Typing only joins the queue and changes `rows`, so it takes no longer in a large set.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from authoring.actions.editing.changes import with_source
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.growing import grown, has_unchosen_board
from authoring.actions.editing.merging import merge_lines
from authoring.actions.editing.rows import RowEdit, subject_of, with_rows
from authoring.actions.editing.snapshot import SetChange, Snapshot, snapshot_of
from authoring.web.editor.conflict import (
    Conflict,
    resolved,
)
from authoring.web.editor.file_follower import FileFollower
from authoring.web.editor.host import Host
from authoring.web.editor.protocol.header import PutBack, ResolveConflict, RestoreLastGood
from authoring.web.editor.protocol.source import ReplaceSource
from authoring.web.editor.saver import save
from authoring.web.editor.steps import Change, HistoryStep, MergeFile, SpoilSheets, Step
from authoring.web.editor.watcher import OnDisk
from authoring.web.editor.working_copy import WorkingCopy


class OpenSet(WorkingCopy):
    """Takes the steps in a set's queue, and follows its file while the queue is empty."""

    def __init__(self, path: Path, folder: SetFolder, host: Host) -> None:
        super().__init__(path, folder, host)
        self._follower = FileFollower(self)
        self._when_settled: list[Callable[[], None]] = []

    @property
    def board_grows(self) -> bool:
        """Whether the board follows the puzzles, since none has been chosen or printed for."""
        if self.snapshot is None or not self.host.board_may_grow(self.path):
            return False
        return has_unchosen_board(self.snapshot)

    def add(self, step: Step, now: float, delay: float = 0) -> None:
        """Queues a step. An edit of a row shows in `rows` at once."""
        self.queue.add(step, now, delay)
        if isinstance(step, RowEdit):
            step.apply(self.rows)
        self.tick(now)

    def note_spoiling(self, printed_before: int) -> None:
        """Notes that the next step spoils printed sheets, so that undo brings their marks back."""
        self.queue.add(SpoilSheets(printed_before), self.queue.due, 0)

    def hurry(self, now: float, then: Callable[[], None] | None = None) -> None:
        """Makes the changes that wait without any delay, and calls `then` when they are made."""
        if then:
            self._when_settled.append(then)
        self.queue.due = now
        self.tick(now)

    def due(self) -> float | None:
        """Gives the time at which `tick` is next wanted."""
        if self.has_job:
            return None
        return self.queue.due if self.queue and self.snapshot else self._follower.due

    def tick(self, now: float) -> None:
        """Starts the next change or the next look at the disk, if one is due."""
        while not self.has_job and self.snapshot and self.queue and now >= self.queue.due:
            self._take_step(self.snapshot)
        while self.is_settled and self._when_settled:
            self._when_settled.pop(0)()
        if not self.has_job and now >= self._follower.due and not (self.queue and self.snapshot):
            self._follower.poll_disk(now)

    def save_at_once(self) -> None:
        """Saves the typing that waits, without a job, since the server is stopping."""
        if self.snapshot and not (self.is_saved or self.conflict or self.is_changing):
            new = self._growing(self.snapshot, partial(with_rows, self.snapshot, self.rows))()
            save(self.folder, new, self.file.data, self.last_good)

    def _take_step(self, old: Snapshot) -> None:
        """Starts on the first step in the queue."""
        match step := self.queue.take():
            case list():
                rows = list(old.rows)
                for edit in step:
                    edit.apply(rows)
                make = self._growing(old, lambda: with_rows(old, rows))
                self.start_change(old, make, subject_of(step[0]))
            case Change():
                make = self._growing(old, lambda: self._changed(old, step.make))
                self.start_change(old, make, step.subject, step, step.on_done)
            case ReplaceSource():
                self._replace_source(old, step)
            case HistoryStep():
                self._step_in_history(old, step)
            case SpoilSheets():
                self.history.printed_count = step.printed_before
            case RestoreLastGood() if self.can_restore:
                self.start_change(old, lambda: self._restored(old))
            case MergeFile():
                self._follower.start_merge(old, step.theirs)
            case ResolveConflict() if self.conflict:
                self._follower.resolve_conflict(old, self.conflict.theirs, keep_mine=step.keep_mine)
            case PutBack() if self.overwritten:
                (old_copy, mine), self.overwritten = self.overwritten, None
                if step.wanted:
                    merge = partial(resolved, old_copy, mine, old, keep_mine=True)
                    self.start_change(old, lambda: merge().snapshot)

    def _growing(self, old: Snapshot, make: Callable[[], Snapshot]) -> Callable[[], Snapshot]:
        """Gives the work of making a change, and of then fitting a growing board to the puzzles."""
        self.host.notice_printed_sheets(self.path)
        if self.host.board_may_grow(self.path):
            return lambda: grown(old, make())
        return make

    def _replace_source(self, old: Snapshot, step: ReplaceSource) -> None:
        """Takes a text that was typed, together with any change that its page has not seen."""
        present, typed = old.document.text, step.text
        if present != typed and present not in step.seen and not self.conflict:
            merged = merge_lines(step.seen[0], typed, present) if step.seen else None
            if merged is None:
                self.conflict, self.base = Conflict(OnDisk(self.file.data, old)), None
            else:
                typed = merged
        self.start_change(old, lambda: self._with_text(old, typed), "text")

    def _step_in_history(self, old: Snapshot, step: HistoryStep) -> None:
        """Undoes or redoes a step, with what it did to the marks on printed sheets."""
        if (other := self.history.next_version(back=step.back)) is None:
            return
        present = other._replace(text=old.document.text)
        if other.printed_count is not None:
            count = self.host.swap_printed_count(self.path, other.printed_count)
            present = present._replace(printed_count=count)
        self.history.step(present, back=step.back)
        make = partial(self._with_text, old, other.text)
        self.start_change(old, make, on_done=step.on_done, is_undoable=False)

    def _changed(self, old: Snapshot, change: SetChange) -> Snapshot:
        return self.folder.changed(old, change, self.allowed_files)

    def _with_text(self, old: Snapshot, text: str) -> Snapshot:
        return self._changed(old, partial(with_source, text=text))

    def _restored(self, old: Snapshot) -> Snapshot:
        return snapshot_of(self.folder.read_backup(self.path), old)
