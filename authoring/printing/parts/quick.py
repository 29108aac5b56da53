"""The quick game: a page with the wheel and the rules, then boards and a table for each sheet."""

from functools import partial

from authoring.drawing.fitting import POINT, type_sizes, width
from authoring.drawing.pen import RIGHT, Pen, Point
from authoring.printing.artwork.headings import (
    draw_hints,
    draw_puzzle_heading,
    draw_sheet_heading,
)
from authoring.printing.artwork.strips import KeyTable, draw_largest_table, draw_strip, strip_height
from authoring.printing.artwork.tiles import draw_largest_blanks
from authoring.printing.full_page import full_page
from authoring.printing.job import Page, PrintJob
from authoring.printing.lookup_help import LookupHelp, accent_help, help_page
from authoring.printing.lookup_keys import sheet_keys
from authoring.printing.quick_opening import opening_pages
from authoring.printing.quick_rules import LIVES
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.puzzle.sheet import Sheet

_WIDEST_BOX = 15.0


def pages(job: PrintJob) -> list[Page]:
    """The first page, and two pages for each sheet. Large print needs more."""
    result, per_page = opening_pages(job), _boards_per_page(job)
    if job.is_large_print:
        result.append(help_page(job, job.label("quick_table"), [job.label("quick_table_help")]))
    for sheet in job.sheets:
        for start in range(0, len(sheet.puzzles), per_page):
            bookmark = "" if start else job.phrasebook.numbered("sheet", sheet.number)
            result.append(full_page(job, partial(_draw_boards_page, job, sheet, start), bookmark))
        result.append(full_page(job, partial(_draw_table_page, job, sheet)))
    return result


def _boards_per_page(job: PrintJob) -> int:
    """In large print, four boards would leave no room to write beside the boxes' numbers."""
    return 2 if job.is_large_print else PUZZLES_PER_SHEET


def _draw_boards_page(job: PrintJob, sheet: Sheet, start: int, pen: Pen, page: Rect) -> None:
    """Draw a sheet's write-on boards from the index `start`, each above its strip."""
    box = draw_sheet_heading(pen, page, job, sheet, job.label("puzzles"))
    strips = sheet_keys(sheet).strips
    places = box.inset(0, -1.2).below(box.top - 0.7).grid(1, _boards_per_page(job))
    for puzzle, place in zip(sheet.puzzles[start:], places, strict=False):
        _draw_board(job, pen, puzzle, strips[puzzle.number], place.inset(0, 1.2))


def _draw_board(job: PrintJob, pen: Pen, puzzle: Puzzle, keys: dict[str, int], panel: Rect) -> None:
    """Draw one puzzle in a frame: its heading, its boxes and its strip."""
    theme, inside = pen.theme, panel.inset(2.2, 2)
    pen.box(panel, stroke=theme.heading, weight=0.35, radius=3.5)
    size = max(11, job.smallest)
    heading = inside._replace(height=1.65 * size * POINT)
    words = _draw_lives(job, pen, heading) if job.options.players == 1 else heading
    draw_puzzle_heading(pen, words, job, puzzle, size)
    for strip_size in type_sizes(size):
        height = strip_height(puzzle.alphabet, inside.width, strip_size)
        if height <= inside.height * 0.32:
            break
    strip = inside.below(inside.bottom - height)
    room = Rect(inside.left, heading.bottom, inside.width, strip.top - heading.bottom)
    draw_largest_blanks(pen, puzzle, room.inset(0, 1), job.smallest, _WIDEST_BOX)
    draw_strip(pen, strip, puzzle.alphabet, keys, puzzle.open, strip_size)


def _draw_lives(job: PrintJob, pen: Pen, line: Rect) -> Rect:
    """Draw a lone player's lives at the end of a line, and return the rest of the line."""
    row = line._replace(left=line.right - LIVES * 5.5, width=LIVES * 5.5)
    word = job.label("quick_lives")
    across = min(30, width(word, job.smallest) + 0.1)
    caption = line._replace(left=row.left - across - 1, width=across)
    pen.text_in(caption, word, job.smallest, align=RIGHT, colour=pen.theme.muted)
    for cell in row.grid(LIVES, 1):
        _draw_heart(pen, cell.centre)
    return line._replace(width=caption.left - line.left - 3)


def _draw_heart(pen: Pen, centre: Point) -> None:
    with pen.placed(*centre):
        outline = [(0, 2.1), (-4.2, -0.9, -1.4, -3.4, 0, -1), (1.4, -3.4, 4.2, -0.9, 0, 2.1)]
        pen.shape(outline, stroke=pen.theme.heading, weight=0.3)


def _draw_table_page(job: PrintJob, sheet: Sheet, pen: Pen, page: Rect) -> None:
    """Draw how to look up a letter and check an answer, and then the table itself."""
    keys, label = sheet_keys(sheet), job.label
    box = draw_sheet_heading(pen, page, job, sheet, label("quick_table"))
    box = draw_hints(pen, box, job, sheet)
    if job.is_large_print:
        draw_largest_table(pen, box, keys.table)
        return
    sentences = [label("quick_table_help"), *accent_help(job, [keys])]
    for size in type_sizes(14):
        help_ = LookupHelp(job, box, sentences, min(size, 10))
        table, table_box = KeyTable(keys.table, box.width, size), box.below(help_.bottom + 2)
        if table.least_height <= table_box.height:
            break
    help_.draw(pen)
    table.draw(pen, table_box)
