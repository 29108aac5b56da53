"""A page a puzzle, with an empty numbered box for each letter. It holds no answer."""

from functools import partial

from authoring.drawing.fitting import SMALLEST
from authoring.drawing.label import sheet_line
from authoring.drawing.pen import BLACK, CENTRE, DARK, PALE, RIGHT, THICK, Pen
from authoring.printing.artwork.pads import draw_letters
from authoring.printing.artwork.tiles import grid_places, tiles
from authoring.printing.job import Job, Page
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet

_TALLNESS = 1.45


def pages(job: Job) -> list[Page]:
    page = sideways(job.paper)
    return [
        Page(page, partial(_draw, job, sheet, puzzle), (f"{job.label('puzzle')} {puzzle.number}",))
        for sheet in job.sheets
        for puzzle in sheet.puzzles
    ]


def _draw(job: Job, sheet: Sheet, puzzle: Puzzle, pen: Pen) -> None:
    box = sideways(job.paper).inset(11)
    head, side = box._replace(height=19), 52
    pen.text_in(head._replace(width=head.width - side - 4), puzzle.category, 32, bold=True)
    corner = Rect(box.right - side, box.top + 2, side, 9)
    pen.text_in(corner, f"{job.label('puzzle')} {puzzle.number}", 16, bold=True, align=RIGHT)
    line = sheet_line(sheet.number, sheet.code, job.label("sheet"))
    pen.text_in(
        corner._replace(top=corner.bottom, height=7), line, SMALLEST, align=RIGHT, colour=DARK
    )
    foot = box.below(box.bottom - (19 if len(puzzle.alphabet.letters) <= 29 else 27))
    for y in (head.bottom, foot.top):
        pen.line((box.left, y), (box.right, y), weight=THICK)
    pen.text_in(
        foot.below(foot.top + 1)._replace(height=5), job.label("called_letters"), 9, colour=DARK
    )
    draw_letters(pen, foot.below(foot.top + 7), puzzle.alphabet, largest=12)
    _draw_boxes(
        pen, puzzle, Rect(box.left, head.bottom, box.width, foot.top - head.bottom).inset(0, 4)
    )


def _draw_boxes(pen: Pen, puzzle: Puzzle, room: Rect) -> None:
    """Only the part of the board that the puzzle uses, as large as the page allows."""
    used = [at for at, c in zip(grid_places(puzzle.rows), puzzle.windows, strict=True) if c != " "]
    (first, last), (top, bottom) = ((min(axis), max(axis) + 1) for axis in zip(*used, strict=True))
    down = min(
        room.height / (bottom - top), room.width / (last - first) * _TALLNESS, room.height * 0.6
    )
    across = min(room.width / (last - first), down)
    x, y = room.centre[0] - (first + last) / 2 * across, room.centre[1] - (top + bottom) / 2 * down
    given = puzzle.open_windows
    for number, character, place in tiles(puzzle, x, y, across, down):
        tile = place.inset(across * 0.035, down * 0.07)
        if number in given:
            pen.box(tile, fill=PALE, stroke=BLACK)
            pen.text_in(tile, character, tile.width * 1.8, bold=True, align=CENTRE)
        elif character != " ":
            pen.box(tile, stroke=BLACK, weight=THICK)
            size = min(max(SMALLEST, tile.width / 2), 16)
            pen.text(tile.left + size / 9, tile.top + size * 0.38, str(number), size, colour=DARK)
