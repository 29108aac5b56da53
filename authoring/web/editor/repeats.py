"""Keeps track of which puzzles of the open sets are also in the folder's other sets."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from authoring.actions.editing import shelf
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.snapshot import Snapshot, quick_snapshot
from authoring.actions.folder_repeats import FolderRepeats
from authoring.problems.problem import SpinsheetError
from authoring.puzzle.puzzle import Written
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.web.editor.hiding import facts_for
from authoring.web.editor.host import Host
from authoring.web.editor.remembered import Remembered
from authoring.web.jobs import Job


@dataclass
class _Findings:
    """What is known about one set."""

    # For each of the folder's other sets, whether it is hidden. None until they have been listed.
    others: dict[str, bool] | None = None
    compared: set[Written] = field(default_factory=set)
    # It is replaced when it changes, never changed, so that a view can tell.
    warnings: Mapping[Written, PuzzleProblem] = field(default_factory=dict)


class RepeatFinder:
    """Compares each text once, in one job at a time, so that neither typing nor saving waits."""

    def __init__(self, host: Host, folder: SetFolder, remembered: Remembered) -> None:
        self._host, self._folder, self._remembered = host, folder, remembered
        self._repeats = FolderRepeats()
        self._findings: dict[Path, _Findings] = {}
        self._waiting: dict[Path, Snapshot] = {}
        self._has_job = False

    def warnings(self, snapshot: Snapshot) -> Mapping[Written, PuzzleProblem]:
        """Gives the warnings that have been found for a set so far, by the puzzle's text."""
        findings = self._findings.get(snapshot.document.path)
        is_ignored = "repeat-elsewhere" in snapshot.checked.ignored
        return findings.warnings if findings and not is_ignored else {}

    def forget(self) -> None:
        """Makes every set be compared again, since the folder's sets may have changed."""
        self._findings = {}

    def compare(self, snapshot: Snapshot) -> None:
        """Starts comparing those of a set's puzzles that have not been compared yet."""
        path = snapshot.document.path
        findings = self._findings.setdefault(path, _Findings())
        if findings.others == {} or not (snapshot.settings and snapshot.has_spelling_and_ratings):
            return
        if self._has_job:
            self._waiting[path] = snapshot
            return
        puzzles = [new for new in snapshot.settings.puzzles if new.written not in findings.compared]

        def work() -> tuple[dict[str, bool], dict[int, PuzzleProblem]]:
            others = findings.others
            if others is None:
                names = [summary.name for summary in self._folder.sets()]
                others = {name: self._is_hidden(name) for name in names if name != path.name}
            paths = [self._folder.path / name for name in others]
            hidden = [name for name, is_hidden in others.items() if is_hidden]
            return others, self._repeats.find(snapshot.checked, paths, hidden, puzzles)

        def done(job: Job[tuple[dict[str, bool], dict[int, PuzzleProblem]]], now: float) -> None:
            self._has_job = False
            findings.others, found = job.result()
            findings.compared.update(puzzle.written for puzzle in puzzles)
            if found:
                texts = {puzzle.number: puzzle.written for puzzle in puzzles}
                new = {texts[number]: warning for number, warning in found.items()}
                findings.warnings = {**findings.warnings, **new}
            while self._waiting and not self._has_job:
                self.compare(self._waiting.popitem()[1])

        if puzzles:
            self._has_job = True
            self._host.start_job(work, done)

    def _is_hidden(self, name: str) -> bool:
        """Whether a set is hidden, or would be if it were opened, as a pack is."""
        if name in self._remembered.names():
            return self._remembered.about(name).hidden
        try:
            snapshot = quick_snapshot(shelf.read_set(self._folder, name))
        except SpinsheetError:
            return True
        return facts_for(self._remembered, snapshot).hidden
