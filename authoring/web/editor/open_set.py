"""A set that pages have open. Its changes wait in one queue, and are made and saved in turn.

Typing only joins the queue and changes `rows`, so it takes no longer in a large set.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from authoring.actions.editing import files
from authoring.actions.editing.changes import retyped
from authoring.actions.editing.rows import RowEdit, Write, with_rows
from authoring.actions.editing.snapshot import Row, Snapshot, snapshot_of
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import Cancelled
from authoring.web.contract import Job
from authoring.web.editor.history import History
from authoring.web.editor.steps import Change, Choose, Retype, Step, Travel

Start = Callable[[Callable[[], Any], Callable[[Job[Any], float], None]], Job[Any]]

# Typing is saved at a pause, and at the latest after the longest wait.
PAUSE, _LONGEST_WAIT = 0.35, 2.0
_LOOK_EVERY, _RETRY_EVERY = 0.5, 2.0


class OnDisk(NamedTuple):
    # None if there is no file.
    data: bytes | None
    # None if it cannot be read as text, either.
    version: Snapshot | None


class OpenSet:
    def __init__(
        self, path: Path, folder: files.SetFolder, start: Start, tell: Callable[..., None]
    ) -> None:
        """`tell` gives every page of this set a notice."""
        self.path, self._folder, self._start, self._tell = path, folder, start, tell
        # None until it is read.
        self.version: Snapshot | None = None
        # The version's rows, with the edits that wait.
        self.rows: list[Row] = []
        self.history = History()
        # What the file has become, while the user has yet to choose between it and `version`.
        self.conflict: OnDisk | None = None
        # Why the file cannot be read or written.
        self.trouble: Sequence[Problem] = ()
        self.long_job: Job[Any] | None = None
        self._saved: bytes | None = None
        self._allowed_files: set[str] = set()
        self._stamps: dict[Path, Any] = {}
        self._waiting: list[Step] = []
        self._afterwards: list[Callable[[], None]] = []
        self._is_busy = self._is_changing = False
        self._start_at = self._latest_start = self._look_at = self._retry_at = 0.0

    @property
    def is_settled(self) -> bool:
        """Whether every change is in `version`."""
        return not (self._waiting or self._is_changing)

    @property
    def is_saved(self) -> bool:
        return self.is_settled and (not self.version or self.version.document.data == self._saved)

    def add(self, step: Step, now: float, delay: float = 0) -> None:
        if not self._waiting:
            self._latest_start = now + _LONGEST_WAIT
        self._waiting.append(step)
        self._start_at = min(now + delay, self._latest_start)
        if isinstance(step, RowEdit):
            step.apply(self.rows)
        self.tick(now)

    def when_settled(self, action: Callable[[], None], now: float) -> None:
        self._afterwards.append(action)
        self._start_at = now
        self.tick(now)

    def due(self) -> float | None:
        if self._is_busy:
            return None
        return self._start_at if self._waiting and self.version else self._look_at

    def tick(self, now: float) -> None:
        while not self._is_busy and self.version and self._waiting and now >= self._start_at:
            self._take_step(self.version)
        while self.is_settled and self._afterwards:
            self._afterwards.pop(0)()
        if not self._is_busy and now >= self._look_at and not (self._waiting and self.version):
            self._look(now)

    def save_at_once(self) -> None:
        """The server is stopping. What cannot be saved now, the pages still have."""
        if self.version and not (self.is_saved or self.conflict or self._is_changing):
            self._saved_version(with_rows(self.version, self.rows), self._saved)

    def _take_step(self, version: Snapshot) -> None:
        step, text = self._waiting[0], version.document.text
        if isinstance(step, RowEdit):
            return self._take_row_edits(version)
        del self._waiting[0]
        match step:
            case Change():
                self._change(lambda: self._made(step.make, version), step.subject, step)
            case Retype():
                if text not in step.known and not self.conflict:
                    self.conflict = OnDisk(self._saved, version)
                self._change(lambda: self._retyped(version, step.text), "text")
            case Travel() if (other := self.history.step(text, back=step.back)) is not None:
                self._change(lambda: self._retyped(version, other), remember=False)
            case Choose() if self.conflict:
                self._choose(version, self.conflict, mine=step.mine)
        return None

    def _take_row_edits(self, version: Snapshot) -> None:
        """Those that are one step to undo: all the typing in one row, or one other edit."""
        first, rows = self._waiting[0], list(version.rows)
        row = first.row if isinstance(first, Write) else None
        typing = takewhile(lambda s: isinstance(s, Write) and s.row == row, self._waiting)
        edits = list(typing) or [first]
        del self._waiting[: len(edits)]
        for edit in edits:
            assert isinstance(edit, RowEdit)
            edit.apply(rows)
        self._change(lambda: with_rows(version, rows), row)

    def _choose(self, version: Snapshot, theirs: OnDisk, *, mine: bool) -> None:
        """Undo brings back the side that lost."""
        if mine or theirs.version:
            self.conflict, self._saved = None, theirs.data
        if mine:
            if theirs.version:
                self.history.note(theirs.version.document.text)
            self._change(lambda: version)
        elif theirs.version:
            self._adopt(theirs.version)

    def _retyped(self, version: Snapshot, text: str) -> Snapshot:
        return self._made(lambda old: retyped(old, text), version)

    def _made(self, make: Callable[[Snapshot], files.Document], version: Snapshot) -> Snapshot:
        document = make(version)
        self._folder.keep_within(document, self._allowed_files)
        return version if document.data == version.document.data else snapshot_of(document, version)

    def _change(
        self,
        make: Callable[[], Snapshot],
        subject: str | None = None,
        change: Change | None = None,
        *,
        remember: bool = True,
    ) -> None:
        old, over, may_save = self.version, self._saved, not self.conflict
        assert old

        def work() -> tuple[Snapshot, bytes | None, Sequence[Problem]]:
            new = make()
            return new, *(self._saved_version(new, over) if may_save else (over, ()))

        def done(job: Job[Any], now: float) -> None:
            self._is_busy = self._is_changing = False
            new, self.long_job, self._retry_at = old, None, now + _RETRY_EVERY
            try:
                new, self._saved, self.trouble = job.result()
                if change and new is old:
                    change.in_vain(())
            except SpinsheetError as error:
                (change.in_vain if change else self._tell)(error.problems)
            except Cancelled:
                pass
            finally:
                if remember and new.document.text != old.document.text:
                    self.history.note(old.document.text, subject)
                self._show(new)
            self.tick(now)

        self._is_busy = self._is_changing = True
        job = self._start(work, done)
        self.long_job = job if change and change.is_long else None

    def _saved_version(
        self, version: Snapshot, over: bytes | None
    ) -> tuple[bytes | None, Sequence[Problem]]:
        """What the file holds afterwards, as far as we know, and why it is not the version."""
        try:
            if version.document.data != over:
                self._folder.expect_set_at(self.path)
                files.save(version.document, over=over)
        except SpinsheetError as error:
            # The next look finds a change from outside.
            return over, [problem for problem in error.problems if problem.code != "file-changed"]
        return version.document.data, ()

    def _show(self, version: Snapshot) -> None:
        self.version, self.rows = version, list(version.rows)
        for step in self._waiting:
            if isinstance(step, RowEdit):
                step.apply(self.rows)

    def _adopt(self, version: Snapshot) -> None:
        if self.version and self.version.document.text != version.document.text:
            self.history.note(self.version.document.text)
        self._saved, self.conflict, self.trouble = version.document.data, None, ()
        self._show(version)

    def _look(self, now: float) -> None:
        self._look_at, old = now + _LOOK_EVERY, self.version
        before = self._stamps
        self._stamps = files.stamps(old.checked.files if old else [self.path])
        changed = {path for path, stamp in self._stamps.items() if before.get(path, 0) != stamp}
        if changed:
            self._is_busy, saved = True, self._saved
            # A file that is seen for the first time has just been read with the set.
            templates = any(path in before for path in changed - {self.path})
            self._start(lambda: self._read(old, None if templates else saved), self._have_read)
        elif old and not (self.is_saved or self.conflict) and now >= self._retry_at:
            self._stamps.pop(self.path, None)
            self._change(lambda: old)

    def _read(self, old: Snapshot | None, unless: bytes | None) -> OnDisk | None:
        self._folder.expect_set_at(self.path)
        data = files.bytes_on_disk(self.path)
        if data is None:
            return OnDisk(None, None)
        if data == unless:
            return None
        # The first look is quick, so that the rows show before any word list is loaded.
        return OnDisk(
            data, snapshot_of(files.document_of(data, self.path), old, thorough=bool(old))
        )

    def _have_read(self, job: Job[OnDisk | None], now: float) -> None:
        self._is_busy = False
        try:
            found = job.result()
        except SpinsheetError as error:
            self.trouble = error.problems
            return
        if found and found.version:
            self._allowed_files |= files.named_files(found.version.document)
        if found is None:
            if self.conflict and self.conflict.data != self._saved:
                self.conflict = None
            self.trouble = () if self.is_saved else self.trouble
        elif found.version and (self.is_saved or not self.version):
            self._adopt(version := found.version)
            if not version.is_thorough:
                self._change(lambda: snapshot_of(version.document, version, version.rows))
                # It only adds spelling and difficulties, so there is nothing to save.
                self._is_changing = False
        elif found.data != self._saved or not self.version:
            self.conflict = found
        self.tick(now)
