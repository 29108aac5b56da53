"""Compares the set that is being edited with the other sets in its folder."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from authoring.disk.watching import stamps
from authoring.problems.problem import SpinsheetError
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle, Written
from authoring.sets.check.elsewhere import OtherSet, repeats_elsewhere
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.whole_set import check_document
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.set_file import open_document


class FolderRepeats:
    """Finds repeats of a folder's sets. Each set is read again only after its file has changed."""

    def __init__(self) -> None:
        self._sets: dict[tuple[Path, object], tuple[OtherSet, set[Written]]] = {}

    def find(
        self,
        checked: CheckedDocument,
        paths: Sequence[Path],
        hidden: Collection[str] = (),
        only: Iterable[Puzzle] | None = None,
    ) -> dict[int, PuzzleProblem]:
        """Return the `repeat-elsewhere` warnings for a checked set, by the puzzles' numbers.

        `paths` are the folder's sets, with or without this one. `hidden` has the file names of
        those whose answers are hidden. `only` limits the work to some puzzles, such as those on
        the screen. Other versions of the same set, such as its copies, are passed over.
        """
        other_paths = [path for path in paths if path != checked.document.path]
        self._sets = {
            (path, stamp): self._sets.get((path, stamp)) or _read(path)
            for path, stamp in stamps(other_paths).items()
        }
        puzzles = checked.partial_set.puzzles if checked.partial_set else ()
        own_texts = _texts_of(puzzles)
        others = {
            path.name: other
            for (path, _), (other, texts) in self._sets.items()
            if not _are_versions(own_texts, texts)
        }
        shown = [other for name, other in others.items() if name not in hidden]
        unseen = [other for name, other in others.items() if name in hidden]
        warnings = repeats_elsewhere(checked, puzzles if only is None else only, shown, unseen)
        return {puzzle.number: warning for puzzle, warning in warnings}


def _are_versions(one: set[Written], other: set[Written]) -> bool:
    """Whether two sets share at least a sheet's worth of texts, and most of the smaller set's."""
    shared = len(one & other)
    return shared >= PUZZLES_PER_SHEET and shared > min(len(one), len(other)) / 2


def _texts_of(puzzles: Iterable[Puzzle]) -> set[Written]:
    return {puzzle.written for puzzle in puzzles}


def _read(path: Path) -> tuple[OtherSet, set[Written]]:
    """Read those puzzles of a set that have no error. A file that cannot be read has none."""
    try:
        puzzle_set = check_document(open_document(path), advise=False).partial_set
    except SpinsheetError:
        puzzle_set = None
    if puzzle_set is None:
        return OtherSet(path.name, ()), set()
    name = f"{puzzle_set.title} ({path.name})" if puzzle_set.title else path.name
    return OtherSet(name, puzzle_set.puzzles), _texts_of(puzzle_set.puzzles)
