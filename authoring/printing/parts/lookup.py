"""The look-up page: a sheet's four letter strips and their table, which give nothing away."""

from functools import partial

from authoring.drawing.fitting import POINT, SMALLEST, type_sizes
from authoring.drawing.pen import Pen
from authoring.game.rules import RoundKind
from authoring.printing.artwork.headings import (
    draw_puzzle_heading,
    draw_sheet_heading,
)
from authoring.printing.artwork.strips import KeyTable, draw_largest_table, draw_strip, strip_height
from authoring.printing.full_page import full_page
from authoring.printing.game_contents import has_round
from authoring.printing.job import Page, PrintJob
from authoring.printing.lookup_help import accent_help, draw_example, example_height, help_page
from authoring.printing.lookup_keys import SheetKeys, sheet_keys
from authoring.printing.prose import Passage, Prose
from authoring.puzzle.board import Rect
from authoring.puzzle.sheet import Sheet

# Type sizes: for the whole page, and for strips that have a page to themselves.
_LARGEST, _LARGEST_ALONE = 14.0, 18.0
_GAP = 2.0
# The height of a puzzle's heading, in ems.
_HEADING = 1.5


def pages(job: PrintJob) -> list[Page]:
    """One page for each sheet. Large print has a page of help, and two for each sheet."""
    result = []
    if job.is_large_print:
        sentences = [job.label("quick_table_help"), job.label("lookup_frame"), *_toss_up_help(job)]
        result.append(help_page(job, job.label("lookup"), sentences))
    for sheet in job.sheets:
        bookmark = job.phrasebook.numbered("sheet", sheet.number)
        if job.is_large_print:
            result.append(full_page(job, partial(_draw_strips_page, job, sheet), bookmark))
            result.append(full_page(job, partial(_draw_table_page, job, sheet)))
        else:
            result.append(full_page(job, partial(_draw, job, sheet), bookmark))
    return result


def _toss_up_help(job: PrintJob) -> list[str]:
    return [job.label("lookup_toss_up")] if has_round(job.puzzle_set, RoundKind.TOSS_UP) else []


def _help(job: PrintJob, keys: SheetKeys) -> list[Passage]:
    """What the example does not show."""
    sentences = [job.label("lookup_frame"), *accent_help(job, [keys]), job.label("lookup_check")]
    return [Passage(" ".join(sentences + _toss_up_help(job)))]


def _draw(job: PrintJob, sheet: Sheet, pen: Pen, page: Rect) -> None:
    """Draw the page in the largest type at which everything fits on it."""
    keys = sheet_keys(sheet)
    passages = _help(job, keys)
    box = draw_sheet_heading(pen, page, job, sheet, job.label("lookup"))
    for size in type_sizes(_LARGEST):
        help_size = min(size, max(SMALLEST, size - 2), SMALLEST + 1)
        example = box._replace(height=example_height(job, box.width, help_size))
        help_box = box.below(example.bottom + _GAP)
        prose = Prose(passages, help_box, help_size)
        strips_box = box.below(help_box.top + prose.used + 1)
        table_box = box.below(strips_box.top + len(sheet.puzzles) * _step(job, box, size) + 1)
        table = KeyTable(keys.table, box.width, size)
        if table.least_height <= table_box.height:
            break
    draw_example(pen, example, job, help_size)
    prose.draw(pen, help_box)
    _draw_strips(job, sheet, keys, pen, strips_box, size)
    table.draw(pen, table_box)


def _draw_strips_page(job: PrintJob, sheet: Sheet, pen: Pen, page: Rect) -> None:
    box = draw_sheet_heading(pen, page, job, sheet, job.label("lookup"))
    for size in type_sizes(_LARGEST_ALONE):
        if len(sheet.puzzles) * _step(job, box, size) <= box.height:
            break
    _draw_strips(job, sheet, sheet_keys(sheet), pen, box, size)


def _draw_table_page(job: PrintJob, sheet: Sheet, pen: Pen, page: Rect) -> None:
    box = draw_sheet_heading(pen, page, job, sheet, job.label("quick_table"))
    draw_largest_table(pen, box, sheet_keys(sheet).table)


def _step(job: PrintJob, box: Rect, size: float) -> float:
    """The distance from one puzzle's heading to the next."""
    strip = strip_height(job.puzzle_set.language.alphabet, box.width, size)
    return _HEADING * size * POINT + 0.5 + strip + _GAP


def _draw_strips(
    job: PrintJob, sheet: Sheet, keys: SheetKeys, pen: Pen, box: Rect, size: float
) -> None:
    """Draw each puzzle's heading and strip, from the top of a box."""
    alphabet = job.puzzle_set.language.alphabet
    step, height = _step(job, box, size), strip_height(alphabet, box.width, size)
    for index, puzzle in enumerate(sheet.puzzles):
        line = box._replace(top=box.top + index * step, height=_HEADING * size * POINT)
        draw_puzzle_heading(pen, line, job, puzzle, size)
        place = line._replace(top=line.bottom + 0.5, height=height)
        draw_strip(pen, place, alphabet, keys.strips[puzzle.number], puzzle.open, size)
