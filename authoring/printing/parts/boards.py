"""Write-on boards: a page for each puzzle, with an empty numbered box for each letter."""

from functools import partial

from authoring.drawing.colour import WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import width
from authoring.drawing.pen import CENTRE, RIGHT, THICK, Pen
from authoring.printing.artwork.pads import draw_letters
from authoring.printing.artwork.puzzle_picture import draw_puzzle_picture
from authoring.printing.artwork.tiles import draw_largest_blanks
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.printing.ornaments import ornament
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet

_PICTURE_SHARE = 0.45
# About 250 dots an inch at that size.
_PICTURE_PIXELS = 720


def pages(job: PrintJob) -> list[Page]:
    """A sideways page for each puzzle."""
    page = sideways(job.paper)
    return [
        Page(
            page,
            partial(_draw, job, sheet, puzzle),
            (job.phrasebook.numbered("puzzle", puzzle.number),),
        )
        for sheet in job.sheets
        for puzzle in sheet.puzzles
    ]


def _draw(job: PrintJob, sheet: Sheet, puzzle: Puzzle, pen: Pen) -> None:
    theme, box = pen.theme, sideways(job.paper).inset(MARGIN)
    band = Rect(box.left, box.top + 13, box.width, 20)
    _draw_band(job, sheet, puzzle, pen, band)
    _draw_title(job, pen, box._replace(height=10.5))
    foot = box.below(box.bottom - (18 if len(puzzle.alphabet.letters) <= 29 else 27))
    room = Rect(box.left, band.bottom, box.width, foot.top - band.bottom).inset(0, 3.5)
    if puzzle.picture:
        room = _draw_picture(job, puzzle, pen, room)
    draw_largest_blanks(pen, puzzle, room, job.smallest)
    line = theme.heading if theme.outlines else theme.accent
    pen.line((box.left, foot.top), (box.right, foot.top), weight=THICK, colour=line, soft=True)
    caption = foot.below(foot.top + 0.7)._replace(height=6.2)
    pen.text_in(caption, job.label("called_letters"), max(9, job.smallest), colour=theme.muted)
    draw_letters(pen, foot.below(foot.top + 7), puzzle.alphabet, largest=12, least=job.smallest)


def _draw_picture(job: PrintJob, puzzle: Puzzle, pen: Pen, room: Rect) -> Rect:
    """Draw the puzzle's picture at the top of the room, and return what is left for the boxes."""
    height = room.height * _PICTURE_SHARE
    place = room._replace(height=height).inset(room.width / 2 - height, 0)
    draw_puzzle_picture(pen, place, job, puzzle, pixels=_PICTURE_PIXELS)
    return room.below(place.bottom + 3.5)


def _draw_band(job: PrintJob, sheet: Sheet, puzzle: Puzzle, pen: Pen, band: Rect) -> None:
    """Draw the strip with the category, the puzzle's number and its sheet's code."""
    colour, inside = pen.panel(band, pen.theme.main, radius=4), band.inset(6, 1.5)
    name = job.phrasebook.numbered("puzzle", puzzle.number)
    line = job.sheet_line(sheet)
    side = min(inside.width / 2.4, max(width(name, 16, BOLD), width(line, job.smallest)) + 0.1)
    category = inside._replace(width=inside.width - side - 5)
    pen.heading_in(category, puzzle.category, 32, colour=colour)
    upper, lower = Rect(inside.right - side, inside.top + 1, side, inside.height - 1).grid(1, 2)
    pen.text_in(upper, name, 16, font=BOLD, align=RIGHT, colour=colour)
    pen.text_in(lower, line, job.smallest, align=RIGHT, colour=colour)


def _draw_title(job: PrintJob, pen: Pen, line: Rect) -> None:
    """Draw the title, between two garlands if there is room for them."""
    title = job.title
    side = (line.width - width(title, 18, pen.theme.font_for(title))) / 2 - 6
    pen.heading_in(line, title, 18, align=CENTRE)
    if side > 30:
        for left in (line.left, line.right - side):
            ornament(pen, WHITE).garland(line._replace(left=left, width=side))
