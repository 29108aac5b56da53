"""The look-up page: a sheet's four letter strips and their table, which give nothing away."""

from functools import partial

from authoring.drawing.fitting import POINT, SMALLEST, type_sizes
from authoring.drawing.pen import Pen
from authoring.game.rules import RoundKind
from authoring.printing.artwork.headings import (
    draw_puzzle_heading,
    draw_sheet_heading,
)
from authoring.printing.artwork.strips import KeyTable, draw_strip, strip_height
from authoring.printing.full_page import full_page
from authoring.printing.game_contents import has_round
from authoring.printing.job import Page, PrintJob
from authoring.printing.lookup_help import accent_help, draw_example, example_height
from authoring.printing.lookup_keys import SheetKeys, sheet_keys
from authoring.printing.prose import Passage, Prose
from authoring.puzzle.board import Rect
from authoring.puzzle.sheet import Sheet

_LARGEST = 14.0
_GAP = 2.0
# The height of a puzzle's heading, in ems.
_HEADING = 1.5


def pages(job: PrintJob) -> list[Page]:
    """One page for each sheet."""
    word = job.label("sheet")
    return [
        full_page(job, partial(_draw, job, sheet), f"{word} {sheet.number}") for sheet in job.sheets
    ]


def _help(job: PrintJob, keys: SheetKeys) -> list[Passage]:
    """What the example does not show."""
    sentences = [job.label("lookup_frame"), *accent_help(job, keys), job.label("lookup_check")]
    if has_round(job.puzzle_set, RoundKind.TOSS_UP):
        sentences.append(job.label("lookup_toss_up"))
    return [Passage(" ".join(sentences))]


def _draw(job: PrintJob, sheet: Sheet, pen: Pen, page: Rect) -> None:
    """Draw the page in the largest type at which everything fits on it."""
    keys, alphabet = sheet_keys(sheet), job.puzzle_set.language.alphabet
    box = draw_sheet_heading(pen, page, job, sheet, job.label("lookup"))
    for size in type_sizes(_LARGEST):
        help_size = min(size, max(SMALLEST, size - 2), job.smallest + 1)
        example = box._replace(height=example_height(job, box.width, help_size))
        help_box = box.below(example.bottom + _GAP)
        prose = Prose(_help(job, keys), help_box, help_size)
        heading, strip = _HEADING * size * POINT, strip_height(alphabet, box.width, size)
        strips_top, step = help_box.top + prose.used + 1, heading + 0.5 + strip + _GAP
        table_box = box.below(strips_top + len(sheet.puzzles) * step + 1)
        table = KeyTable(keys.table, box.width, size)
        if table.least_height <= table_box.height:
            break
    draw_example(pen, example, job, help_size)
    prose.draw(pen, help_box)
    for index, puzzle in enumerate(sheet.puzzles):
        line = Rect(box.left, strips_top + index * step, box.width, heading)
        draw_puzzle_heading(pen, line, job, puzzle, size)
        place = line._replace(top=line.bottom + 0.5, height=strip)
        draw_strip(pen, place, alphabet, keys.strips[puzzle.number], puzzle.open, size)
    table.draw(pen, table_box)
