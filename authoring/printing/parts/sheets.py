"""The puzzle sheets: two sides, two puzzles a side, everything placed by the board template."""

from functools import partial

from authoring.drawing.fitting import CLEARANCE, SMALLEST, fit_in_window
from authoring.drawing.label import CATEGORY_SIZE, NUMBER_SIZE, label_parts, sheet_line
from authoring.drawing.pen import BLACK, DARK, HAIR, MID, RIGHT, Pen
from authoring.printing.artwork.card import back_shift, card_page, draw_cut_marks, draw_margin
from authoring.printing.job import Job, Page
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet, with_decoys

_HATCH = 2.0


def pages(job: Job) -> list[Page]:
    page, _ = card_page(job)
    return [
        Page(
            page,
            partial(_draw_side, job, sheet, back),
            () if back else (f"{job.label('sheet')} {sheet.number}",),
        )
        for sheet in job.sheets
        for back in (False, True)
    ]


def _draw_side(job: Job, sheet: Sheet, back: bool, pen: Pen) -> None:
    page, card = card_page(job)
    draw_margin(
        pen, job, f"{job.label('sheet')} {sheet.number} · {job.label('back' if back else 'front')}"
    )
    right, down = back_shift(job) if back else (0, 0)
    card = card._replace(left=card.left + right, top=card.top + down)
    draw_cut_marks(pen, page, card)
    line = sheet_line(sheet.number, sheet.code, job.label("sheet"))
    corners = (card.left, card.top, 0), (card.right, card.bottom, 180)
    for position, (x, y, turn) in enumerate(corners, 2 * back):
        puzzle = sheet.puzzles[position] if position < len(sheet.puzzles) else None
        with pen.placed(x, y, turn=turn):
            _draw_label(pen, job, puzzle, line)
            if puzzle:
                _draw_windows(pen, job, puzzle)


def _draw_label(pen: Pen, job: Job, puzzle: Puzzle | None, line: str) -> None:
    label = job.puzzle_set.board.frame.label
    pen.box(label, stroke=MID, weight=HAIR)
    if puzzle is None:
        pen.text_in(label.inset(CLEARANCE + 0.1, 0), job.label("no_puzzle"), 11, colour=DARK)
        return
    parts = label_parts(label, puzzle.number, job.label("sheet"))
    pen.text_in(parts.number, str(puzzle.number), NUMBER_SIZE, bold=True, colour=DARK)
    pen.line(*((parts.divider, y) for y in (label.top, label.bottom)), weight=HAIR, colour=MID)
    pen.text_in(parts.category, puzzle.category, CATEGORY_SIZE, bold=True)
    pen.text_in(parts.sheet, line, SMALLEST, align=RIGHT, colour=DARK)


def _draw_windows(pen: Pen, job: Job, puzzle: Puzzle) -> None:
    board, given = job.puzzle_set.board, puzzle.open_windows
    frequencies = job.puzzle_set.language.lexicon.frequencies
    printed = with_decoys(puzzle, frequencies) if job.options.decoys else puzzle.windows
    places = zip(puzzle.windows, printed, board.windows, board.marks, strict=True)
    for number, (real, character, window, mark) in enumerate(places, 1):
        if character != " " and (spot := fit_in_window(character, window.width, window.height)):
            size, across, baseline = spot
            pen.text(window.left + across, window.top + baseline, character, size, bold=True)
        if number in given:
            _draw_hatched(pen, mark)
        elif real != " ":
            pen.box(mark, fill=BLACK)


def _draw_hatched(pen: Pen, mark: Rect) -> None:
    with pen.clipped(mark):
        for step in range(1, int((mark.width + mark.height) / _HATCH) + 1):
            reach = step * _HATCH
            low = mark.left + max(0, reach - mark.height), mark.top + min(reach, mark.height)
            high = mark.left + min(reach, mark.width), mark.top + max(0, reach - mark.width)
            pen.line(low, high, weight=_HATCH / 3.5)
        pen.box(mark, stroke=BLACK, weight=0.6)
