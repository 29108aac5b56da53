"""The puzzle sheets: two sides, two puzzles a side, everything placed by the board template."""

from functools import partial

from authoring.drawing.colour import BLACK, MID
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import CLEARANCE, SMALLEST, fit, fit_in_window, width
from authoring.drawing.label import CATEGORY_SIZE, NUMBER_SIZE, label_parts, sheet_line
from authoring.drawing.pen import HAIR, RIGHT, Pen
from authoring.printing.artwork.card import back_shift, card_page, draw_cut_marks, draw_margin
from authoring.printing.artwork.card_title import draw_card_title
from authoring.printing.decoys import Decoys
from authoring.printing.job import Page, PrintJob
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet

_HATCH = 2.0
# A sheet is the same in every theme: its letters, decoys and marks must be black alike.
_GREY = "#4d4d4d"


def pages(job: PrintJob) -> list[Page]:
    """The front and the back of each sheet."""
    page, _ = card_page(job)
    decoys = Decoys(job.puzzle_set.board, job.puzzle_set.language)
    return [
        Page(
            page,
            partial(_draw_side, job, decoys, sheet, back),
            () if back else (job.phrasebook.numbered("sheet", sheet.number),),
        )
        for sheet in job.sheets
        for back in (False, True)
    ]


def _draw_side(job: PrintJob, decoys: Decoys, sheet: Sheet, back: bool, pen: Pen) -> None:
    page, card = card_page(job)
    if job.options.duplex == "none":
        side = job.label("one_sided_card", number=2 if back else 1)
    else:
        side = job.label("back" if back else "front")
    draw_margin(pen, job, f"{job.phrasebook.numbered('sheet', sheet.number)} · {side}")
    right, down = back_shift(job) if back else (0, 0)
    card = card._replace(left=card.left + right, top=card.top + down)
    draw_cut_marks(pen, page, card)
    with pen.placed(card.left, card.top):
        draw_card_title(pen, job.puzzle_set, _GREY)
    corners = (card.left, card.top, 0), (card.right, card.bottom, 180)
    puzzles = sheet.puzzles[2:] if back else sheet.puzzles[:2]
    letters = decoys.fill(puzzles) if job.options.decoys else [p.shown_windows for p in puzzles]
    for position, (x, y, turn) in enumerate(corners):
        puzzle = puzzles[position] if position < len(puzzles) else None
        with pen.placed(x, y, turn=turn):
            _draw_label(pen, job, sheet, puzzle)
            if puzzle:
                _draw_windows(pen, job, puzzle, letters[position])


def _draw_label(pen: Pen, job: PrintJob, sheet: Sheet, puzzle: Puzzle | None) -> None:
    """Draw a puzzle's number and category and the sheet's line, or say that it has no puzzle."""
    label = job.puzzle_set.board.frame.label
    pen.box(label, stroke=MID, weight=HAIR)
    if puzzle is None:
        pen.text_in(label.inset(CLEARANCE + 0.1, 0), job.label("no_puzzle"), 11, colour=_GREY)
        return
    parts = label_parts(label, puzzle.number, job.label("sheet"))
    pen.text_in(parts.number, str(puzzle.number), NUMBER_SIZE, font=BOLD, colour=_GREY)
    pen.line(*((parts.divider, y) for y in (label.top, label.bottom)), weight=HAIR, colour=MID)
    category, line = parts.category, job.sheet_line(sheet)
    over = width(line, SMALLEST) + 0.01 - parts.sheet.width
    if over > 0.02:
        # A long word for "sheet" takes room that the category can spare, or else is left out.
        narrower = category._replace(width=category.width - over)
        if fit(puzzle.category, *narrower[2:], CATEGORY_SIZE, BOLD) == fit(
            puzzle.category, *category[2:], CATEGORY_SIZE, BOLD
        ):
            category = narrower
        else:
            line = sheet_line(str(sheet.number), sheet.code)
    pen.text_in(category, puzzle.category, CATEGORY_SIZE, font=BOLD, colour=BLACK)
    corner = Rect(category.right, label.top, parts.sheet.right - category.right, label.height)
    pen.text_in(corner, line, SMALLEST, align=RIGHT, colour=_GREY)


def _draw_windows(pen: Pen, job: PrintJob, puzzle: Puzzle, letters: str) -> None:
    """Draw the letter in each window, and the mark under each one that is in use."""
    board, given = job.puzzle_set.board, puzzle.open_windows
    places = zip(puzzle.windows, letters, board.windows, board.marks, strict=True)
    for number, (real, character, window, mark) in enumerate(places, 1):
        if character != " " and (placed := _placed_letter(character, puzzle.alphabet, window)):
            letter, size, x, baseline = placed
            pen.text(x, baseline, letter, size, font=BOLD, colour=BLACK)
        if number in given:
            _draw_hatched(pen, mark)
        elif real != " ":
            pen.box(mark, fill=BLACK)


def _placed_letter(
    character: str, alphabet: Alphabet, window: Rect
) -> tuple[str, float, float, float] | None:
    """The letter to print in a window, with its size, left edge and baseline."""
    spot = fit_in_window(character, window.width, window.height)
    if spot is None:
        # `check` has measured the capital, which a small letter may be taller than.
        character = alphabet.capitals(character)
        spot = fit_in_window(character, window.width, window.height)
    if spot is None:
        return None
    size, across, baseline = spot
    return character, size, window.left + across, window.top + baseline


def _draw_hatched(pen: Pen, mark: Rect) -> None:
    with pen.clipped(mark):
        for step in range(1, int((mark.width + mark.height) / _HATCH) + 1):
            reach = step * _HATCH
            low = mark.left + max(0, reach - mark.height), mark.top + min(reach, mark.height)
            high = mark.left + min(reach, mark.width), mark.top + max(0, reach - mark.width)
            pen.line(low, high, weight=_HATCH / 3.5, colour=BLACK)
        pen.box(mark, stroke=BLACK, weight=0.6)
