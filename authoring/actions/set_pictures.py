"""Gives a set's own pictures to the screens that show them."""

from dataclasses import replace
from pathlib import Path

from authoring.drawing.picture import LONGEST_SIDE, Picture
from authoring.sets.paths import path_from
from authoring.sets.pictures import read_picture
from authoring.sets.puzzle_set import PuzzleSet


def picture_jpeg(set_path: Path | None, name: str, pixels: int = LONGEST_SIDE) -> bytes | None:
    """Return the picture that a set names, as an upright JPEG at most this wide and high.

    Returns None if there is no name or the picture cannot be used, since a game goes on without it.
    """
    picture = read_picture(path_from(set_path or Path(), name), pixels) if name else None
    return picture.jpeg if isinstance(picture, Picture) else None


def with_pictures_of(saved: PuzzleSet, original: PuzzleSet) -> PuzzleSet:
    """Give a saved game the pictures of the set that it came from.

    A saved game does not name a picture whose path would reveal the name of a folder.
    """
    pictured = {(p.category, p.text): p for p in original.puzzles if p.picture}
    puzzles = []
    for puzzle in saved.puzzles:
        same = pictured.get((puzzle.category, puzzle.text))
        file = original.picture_file_of(same) if same else None
        puzzles.append(replace(puzzle, picture=str(file.absolute())) if file else puzzle)
    if saved.picture is None and saved.title == original.title:
        saved = replace(saved, picture=original.picture, picture_file=original.picture_file)
    return replace(saved, puzzles=tuple(puzzles)) if pictured else saved
