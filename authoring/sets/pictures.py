"""Reads the pictures that a set names, and says what is wrong with one that cannot be used.

A puzzle's picture is only read when it is needed, so a missing one holds up nothing else.
"""

from functools import lru_cache
from pathlib import Path

from authoring.disk import limits
from authoring.disk.reading import read_bytes
from authoring.disk.watching import stamps
from authoring.drawing.picture import (
    LONGEST_SIDE,
    BadPictureError,
    Picture,
    check_picture,
    picture_from,
)
from authoring.problems.problem import Problem, SpinsheetError
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_problem import PuzzleProblem, Remedy, Sentence
from authoring.sets.puzzle_set import Settings

# For each flaw: the problem's code, and the key of its remedy. Its own key is `picture_FLAW`.
_FLAWS = {
    "missing": ("cannot-read", "put_picture_back"),
    "unreadable": ("cannot-read", "put_picture_back"),
    "too_large": ("over-limit", "smaller_picture"),
    "too_many_pixels": ("over-limit", "smaller_picture"),
    "heic": ("bad-picture", "export_heic"),
    "other_format": ("bad-picture", "save_as_jpeg"),
    "damaged": ("bad-picture", "copy_picture_again"),
    "unconverted": ("bad-picture", "choose_picture_again"),
}


class PictureError(SpinsheetError):
    """Raised for a picture that cannot be used.

    `cause` can be translated. No message has the file's name, which may give away an answer.
    """

    def __init__(self, cause: PuzzleProblem, puzzle: int | None = None) -> None:
        owner = f"puzzle {puzzle}" if puzzle else "the cover"
        super().__init__(
            Problem(cause.code, f"{owner}: {cause.message}", cause.help, puzzle=puzzle)
        )
        self.cause = cause


def puzzle_picture(
    settings: Settings, puzzle: Puzzle, longest_side: int = LONGEST_SIDE
) -> Picture | None:
    """Return a puzzle's picture, reduced and upright; None if it has none. Raises PictureError."""
    file = settings.picture_file_of(puzzle)
    picture = read_picture(file, longest_side) if file else None
    if isinstance(picture, PuzzleProblem):
        raise PictureError(picture, puzzle.number)
    return picture


def require_cover_picture(settings: Settings) -> None:
    """Raise PictureError if the set names a picture for its cover that cannot be used."""
    if settings.picture_file and not settings.picture:
        picture = read_picture(settings.picture_file)
        if isinstance(picture, PuzzleProblem):
            raise PictureError(picture)


def read_picture(file: Path, longest_side: int = LONGEST_SIDE) -> Picture | PuzzleProblem:
    """Return the picture in a file, reduced and upright, or else what is wrong with it."""
    return _read_picture(file.absolute(), stamps([file])[file], longest_side)


def problem_with_file(file: Path) -> PuzzleProblem | None:
    """Return what is wrong with a picture's file, if anything, without decoding it."""
    return _problem_with_file(file.absolute(), stamps([file])[file])


def problem_with_bytes(data: bytes) -> PuzzleProblem | None:
    """Return what is wrong with a picture that is about to be saved, if anything."""
    try:
        check_picture(data)
    except BadPictureError as error:
        return _problem(error.flaw)
    return None


# A file is read again only when its stamp changes: an editor checks the set on every keystroke.
@lru_cache(maxsize=128)
def _read_picture(file: Path, stamp: object, longest_side: int) -> Picture | PuzzleProblem:
    data = _bytes_of(file)
    try:
        return picture_from(data, longest_side) if isinstance(data, bytes) else data
    except BadPictureError as error:
        return _problem(error.flaw)


@lru_cache(maxsize=4096)
def _problem_with_file(file: Path, stamp: object) -> PuzzleProblem | None:
    data = _bytes_of(file)
    return problem_with_bytes(data) if isinstance(data, bytes) else data


def _bytes_of(file: Path) -> bytes | PuzzleProblem:
    """Read a picture's file, or return the reason why that failed."""
    if stamps([file])[file] is None:
        return _problem("missing")
    # Reading a pipe or a device could wait for ever.
    if not file.is_file():
        return _problem("unreadable")
    try:
        return read_bytes(file)
    except SpinsheetError as error:
        return _problem("too_large" if error.problems[0].code == "over-limit" else "unreadable")


def _problem(flaw: str) -> PuzzleProblem:
    code, remedy = _FLAWS[flaw]
    sentence = Sentence(
        f"picture_{flaw}",
        megabytes=limits.FILE_BYTES >> 20,
        megapixels=limits.PICTURE_PIXELS // 10**6,
    )
    advice = Remedy(Sentence(remedy, pixels=LONGEST_SIDE))
    return PuzzleProblem(code, sentence, advice, key="picture")
