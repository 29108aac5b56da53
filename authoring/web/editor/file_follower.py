"""Takes in the changes that other programs make to an open set's file."""

from functools import partial

from authoring.actions.editing.files import named_files
from authoring.actions.editing.merging import Merge
from authoring.actions.editing.snapshot import Snapshot, snapshot_of
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.conflict import (
    Conflict,
    Overwritten,
    merged_or_conflict,
    overwritten_changes,
    resolved,
)
from authoring.web.editor.saver import SaveState, follow_with_backup
from authoring.web.editor.steps import MergeFile
from authoring.web.editor.watcher import OnDisk, Touched, Watcher
from authoring.web.editor.working_copy import WorkingCopy
from authoring.web.jobs import Job


class FileFollower:
    """Watches a set's file, and adopts it, merges it, or makes it a conflict for the user."""

    def __init__(self, copy: WorkingCopy) -> None:
        self._copy = copy
        self._watcher = Watcher(copy.path, copy.folder)

    @property
    def due(self) -> float:
        """The time of the next look at the disk."""
        return self._watcher.due

    def poll_disk(self, now: float) -> None:
        """Reads the file again if it has been touched, or else retries a save that has failed."""
        old = self._copy.snapshot
        touched = self._watcher.poll(old, now)
        if touched is not Touched.NOTHING:
            self._start_reading(unless=self._copy.file.data if touched is Touched.SET else None)
        elif (
            old
            and not (self._copy.is_saved or self._copy.conflict)
            and now >= self._copy.retry_save_at
        ):
            self._watcher.forget_set()
            self._copy.start_change(old, lambda: old)

    def start_merge(self, mine: Snapshot, theirs: OnDisk) -> None:
        """Merges the file with the editor's version and saves that, or else asks the user."""

        def use(result: Merge | Conflict) -> None:
            if isinstance(result, Conflict):
                self._copy.conflict = result
            else:
                self._go_on_with(result.snapshot, over=result.theirs, other=result.theirs)

        self._copy.work_out(partial(merged_or_conflict, self._copy.base, mine, theirs), use)

    def resolve_conflict(self, mine: Snapshot, theirs: OnDisk, *, keep_mine: bool) -> None:
        """Goes on with one side wherever the two clash. Undo brings back the other."""
        if theirs.snapshot is None:
            if keep_mine:
                self._go_on_with(mine, over=None, other=None)
            return
        resolve = partial(resolved, self._copy.base, mine, theirs.snapshot)

        def use(both: tuple[Merge, Merge]) -> None:
            chosen, other = both
            self._go_on_with(chosen.snapshot, over=chosen.theirs, other=other.snapshot)

        self._copy.work_out(
            lambda: (resolve(keep_mine=keep_mine), resolve(keep_mine=not keep_mine)), use
        )

    def _go_on_with(self, new: Snapshot, over: Snapshot | None, other: Snapshot | None) -> None:
        """Saves a version over the file as it was found. Undo leads to `other`."""
        self._copy.conflict, self._copy.base = None, over
        self._copy.file = SaveState(over.document.data if over else None)
        if other and other.document.text != new.document.text:
            self._copy.history.record(other.document.text)
        self._copy.show(new)
        self._copy.start_change(new, lambda: new)

    def _adopt(self, on_disk: Snapshot) -> None:
        """Shows the file's version instead of the editor's, as a step that can be undone."""
        if self._copy.snapshot and self._copy.snapshot.document.text != on_disk.document.text:
            self._copy.history.record(self._copy.snapshot.document.text, is_own=False)
        self._copy.file, self._copy.conflict = SaveState(on_disk.document.data), None
        follow_with_backup(on_disk, self._copy.last_good)
        self._copy.show(on_disk)
        if not on_disk.has_spelling_and_ratings:
            self._copy.host.set_read(on_disk)
            self._copy.start_change(
                on_disk, partial(snapshot_of, on_disk.document, on_disk, on_disk.rows)
            )
            # The text stays the same, so the pages need not say "Saving".
            self._copy.is_changing = False

    def _start_reading(self, unless: bytes | None) -> None:
        """Reads the file in a job, and finds out whether it is an old copy of the set."""
        old, base = self._copy.snapshot, self._copy.base
        earlier_texts = [version.text for version in self._copy.history.past if version.is_own]

        def work() -> tuple[OnDisk | None, Overwritten | None]:
            theirs = self._watcher.read(old, unless)
            if base and theirs and theirs.snapshot:
                return theirs, overwritten_changes(earlier_texts, base, theirs.snapshot)
            return theirs, None

        self._copy.has_job = True
        self._copy.host.start_job(work, self._handle_reading)

    def _handle_reading(
        self, job: Job[tuple[OnDisk | None, Overwritten | None]], now: float
    ) -> None:
        """Acts on what the watcher has found in the file."""
        self._copy.has_job = False
        try:
            theirs, overwritten = job.result()
        except SpinsheetError as error:
            self._copy.file = SaveState(self._copy.file.data, error.problems)
            return
        self._copy.overwritten = overwritten or self._copy.overwritten
        if theirs is None:
            self._file_is_as_saved()
        elif theirs.snapshot is None:
            if self._copy.snapshot is None or self._copy.file.data is not None:
                self._copy.conflict = Conflict(theirs)
        else:
            self._copy.allowed_files |= named_files(theirs.snapshot.document)
            if self._copy.snapshot is None or self._copy.is_saved:
                self._adopt(theirs.snapshot)
            # Otherwise only a template has changed, and it is read with the next change.
            elif theirs.data != self._copy.file.data:
                self._copy.queue.add(MergeFile(theirs), now, 0)
        self._copy.tick(now)

    def _file_is_as_saved(self) -> None:
        """Ends a conflict or a failure to read, now that the file is as the editor left it."""
        if self._copy.conflict and self._copy.conflict.theirs.data != self._copy.file.data:
            self._copy.conflict = None
        if self._copy.is_saved:
            self._copy.file = SaveState(self._copy.file.data)
