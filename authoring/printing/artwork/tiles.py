"""A puzzle as a grid of tiles, for the parts that need no frame."""

from collections.abc import Iterator

from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import BLACK, CENTRE, DARK, HAIR, LIGHT, Pen
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle

# Room above a tile's letter for its window number.
NUMBER_LINE = 3.5


def grid_places(rows: tuple[str, ...]) -> list[tuple[float, int]]:
    """Each window's column and row, with short rows centred."""
    widest = max(map(len, rows))
    return [
        (column + (widest - len(row)) / 2, line)
        for line, row in enumerate(rows)
        for column in range(len(row))
    ]


def tiles(
    puzzle: Puzzle, left: float, top: float, across: float, down: float
) -> Iterator[tuple[int, str, Rect]]:
    """Each window's number, character and place."""
    places = zip(puzzle.windows, grid_places(puzzle.rows), strict=True)
    for number, (character, (column, row)) in enumerate(places, 1):
        yield number, character, Rect(left + column * across, top + row * down, across, down)


def draw_solved(pen: Pen, puzzle: Puzzle, box: Rect, *, numbers: bool) -> None:
    across, down = box.width / max(map(len, puzzle.rows)), box.height / len(puzzle.rows)
    for number, character, place in tiles(puzzle, box.left, box.top, across, down):
        tile = place.inset(0.3)
        pen.box(tile, stroke=LIGHT if character == " " else BLACK, weight=HAIR)
        if character == " ":
            continue
        if numbers:
            pen.text(tile.left + 0.5, tile.top + 2.7, str(number), SMALLEST, colour=DARK)
        letter = tile.below(tile.top + (NUMBER_LINE - 0.5) * numbers)
        size = min(letter.width * 2.2, letter.height * 2.2)
        pen.text_in(letter, character, size, bold=True, align=CENTRE)
