"""Where a show's puzzles come from: a set's file, or a ready-made set that has no file."""

from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from authoring.actions.check import load_to_play
from authoring.actions.init import ready_set
from authoring.actions.plan import fingerprint
from authoring.disk.writing import write_files
from authoring.problems.problem import SpinsheetError, refusal
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import remove_puzzles
from authoring.sets.edit.settings import remove_setting, set_setting
from authoring.sets.pictures import puzzle_picture
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.set_file import new_document, open_document
from authoring.yaml_text.document import Document

# The name that stands for a language's example set, which is not a pack.
_STARTER = "starter"
# Sharp on a projector, and quick to send to forty phones.
_PICTURE_PIXELS = 1000


class SetOnDisk(NamedTuple):
    """A set's file, by its absolute path."""

    path: Path

    @property
    def key(self) -> str:
        """The name under which this set's show is remembered."""
        return str(self.path)

    def read(self) -> PuzzleSet:
        """Read the set as it is now. Raises SpinsheetError."""
        return load_to_play(self.path)

    def document(self, folder: Path) -> Document:
        """Return the set's text. Raises SpinsheetError."""
        return open_document(self.path)


class ReadyMadeSet(NamedTuple):
    """A pack, or a language's example set."""

    language: str
    name: str

    @property
    def key(self) -> str:
        """The name under which this set's show is remembered."""
        return f"pack:{self.language}:{self.name}"

    def read(self) -> PuzzleSet:
        """Read the set. Raises SpinsheetError if there is no such one."""
        return check_document(self.document(Path()), advise=False).set_or_raise()

    def document(self, folder: Path) -> Document:
        """Return the set's text, as if it were in this folder. Raises SpinsheetError."""
        try:
            text = ready_set(self.language, None if self.name == _STARTER else self.name)
        except ValueError:
            message = "a ready-made set needs a built-in language"
            raise refusal("unknown-template", message, "give its code, such as en") from None
        return new_document(text, folder / "puzzles.yaml")


SetSource = SetOnDisk | ReadyMadeSet


def source_for_key(key: str) -> SetSource:
    """Return the source that has this `key`."""
    match key.split(":"):
        case ["pack", language, name]:
            return ReadyMadeSet(language, name)
    return SetOnDisk(Path(key))


def set_in_folder(folder: Path, name: str, named: Path | None) -> SetOnDisk | None:
    """Return the set with this file name, if it is in the folder or is the one that was `named`."""
    # Not at the top, since `present` seldom has a use for the editor's code.
    from authoring.actions.editing.files import SetFolder

    path = SetFolder(folder, named).path_of(name)
    return SetOnDisk(path.absolute()) if path else None


def save_as_new_set(source: SetSource, kept: Container[int], title: str, folder: Path) -> Path:
    """Copy a set with only the puzzles whose fingerprints are `kept`. Raises SpinsheetError.

    The copy goes beside the set, where its pictures and templates are, or else in `folder`.
    """
    from authoring.actions.editing.files import SetFolder

    document = source.document(folder)
    puzzles = check_document(document, advise=False).set_or_raise().puzzles
    dropped = [index for index, puzzle in enumerate(puzzles) if fingerprint(puzzle) not in kept]
    if len(dropped) == len(puzzles):
        raise refusal("no-such-puzzle", "these puzzles are no longer in the set", "add them again")
    for first, count in reversed(_runs(dropped)):
        document = remove_puzzles(document, first, count)
    document = set_setting(remove_setting(document, ["first_number"]), ["title"], title)
    path = SetFolder(document.path.parent).new_path(title)
    write_files({path: document.text.encode()})
    return path


def _runs(indexes: list[int]) -> list[tuple[int, int]]:
    """Return the start and the length of each run of consecutive numbers."""
    runs: list[tuple[int, int]] = []
    for index in indexes:
        if runs and sum(runs[-1]) == index:
            runs[-1] = runs[-1][0], runs[-1][1] + 1
        else:
            runs.append((index, 1))
    return runs


class PuzzlePictures:
    """Reads the picture of the puzzle that is on the board, once for each puzzle."""

    def __init__(self) -> None:
        self._puzzle: Puzzle | None = None
        self._jpeg: bytes | None = None

    def of(self, puzzle: Puzzle, *puzzle_sets: PuzzleSet) -> bytes | None:
        """Return the puzzle's picture from the first set that has one which can be read."""
        if puzzle is not self._puzzle:
            pictures = (_picture_in(puzzle_set, puzzle) for puzzle_set in puzzle_sets)
            self._puzzle, self._jpeg = puzzle, next(filter(None, pictures), None)
        return self._jpeg


def _picture_in(puzzle_set: PuzzleSet, puzzle: Puzzle) -> bytes | None:
    alike = [other for other in puzzle_set.puzzles if other.text == puzzle.text]
    # The same word may be in a set twice, with a picture for each of its meanings.
    same = min(alike, key=lambda other: other.number != puzzle.number, default=None)
    try:
        picture = puzzle_picture(puzzle_set, same, _PICTURE_PIXELS) if same else None
    except SpinsheetError:
        return None
    return picture.jpeg if picture else None
