"""Pages for measuring a frame of one's own, and a printer's `--back-offset`."""

from functools import partial

from authoring.drawing.colour import BLACK, MID, WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST, width
from authoring.drawing.pen import CENTRE, HAIR, RIGHT, Pen
from authoring.printing.artwork.card import back_shift, card_page, draw_cut_marks, draw_margin
from authoring.printing.artwork.measurements import draw_measurements
from authoring.printing.job import Page, PrintJob
from authoring.printing.prose import Passage, draw_prose, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways

_CELL = 10
_SCALE = 10


def pages(job: PrintJob) -> list[Page]:
    """The five pages. The target has a sheet of paper to itself, turned like the sheets."""
    paper, (page, _) = sideways(job.paper), card_page(job)
    return [
        Page(paper, partial(_draw_diagram, job, paper.inset(14)), (job.label("calibration"),)),
        Page(paper, partial(_draw_template, job, paper.inset(14)), (job.label("fill_in"),)),
        Page(page, partial(_draw_target_front, job, page), (job.label("target"),)),
        Page(page, partial(_draw_target_back, job, page)),
        Page(page, partial(_draw_grid, job)),
    ]


def _draw_diagram(job: PrintJob, box: Rect, pen: Pen) -> None:
    passages = [Passage(job.label("measure_help")), Passage(job.label("measure_pitch"))]
    draw_prose(pen, box._replace(height=50), [heading(job.label("calibration")), *passages], 10)
    with pen.placed(box.centre[0] - 125, box.top + 52):
        draw_measurements(pen)


def _draw_template(job: PrintJob, box: Rect, pen: Pen) -> None:
    """Draw a board template with blanks to fill in, beside the current values."""
    board = job.puzzle_set.board
    passages = [heading(job.label("fill_in")), Passage(job.label("fill_in_help"))]
    top = draw_prose(pen, box._replace(height=45), passages, 10).top
    blank = "_" * 9
    lines: list[tuple[int, str, list[float]]] = [
        (0, f"rows: [{blank * 3}]", list(board.rows)),
        (0, f"wrap: {board.wrap}", []),
        (0, "frame:", []),
    ]
    lines += [
        (1, f"{part}: {{{', '.join(f'{key}: {blank}' for key in sizes)}}}", list(sizes.values()))
        for part, sizes in board.frame.measurements().items()
    ]
    for index, (depth, line, present) in enumerate(lines, 1):
        baseline = top + index * 14
        pen.text(box.left + 8 * depth, baseline, line, 14)
        if present:
            values = ", ".join(f"{round(value, 2):g}" for value in present)
            pen.text(box.right, baseline, values, 10, align=RIGHT, colour=pen.theme.muted)


def _draw_target_front(job: PrintJob, page: Rect, pen: Pen) -> None:
    passages = [heading(job.label("target")), Passage(job.label("target_front"))]
    draw_prose(pen, page.inset(14)._replace(height=45), passages, 11)
    # At the very centre, which stays where it is whichever way the leaf is turned over.
    x, y = page.centre
    pen.line((x - 45, y), (x + 45, y), weight=0.4)
    pen.line((x, y - 45), (x, y + 45), weight=0.4)


def _draw_target_back(job: PrintJob, page: Rect, pen: Pen) -> None:
    box, (right, down) = page.inset(14), back_shift(job)
    passages = [heading(job.label("target")), Passage(job.label("target_back"))]
    draw_prose(pen, box._replace(height=45), passages, 11)
    pen.text(box.left, box.bottom - 1, f"--back-offset {right:g},{down:g}", 14, font=BOLD)
    with pen.placed(page.centre[0] + right, page.centre[1] + down):
        for step in range(-_SCALE, _SCALE + 1):
            reach = 26 + (2.5 if step % 5 else 6)
            pen.line((step, -26), (step, -reach), weight=HAIR * 1.5)
            pen.line((-26, step), (-reach, step), weight=HAIR * 1.5)
            if step % 5 == 0:
                name = f"{step:+}" if step else "0"
                pen.text(step * 1.12, -33.5, name, SMALLEST, align=CENTRE)
                pen.text(-33.5, step + 1, name, SMALLEST, align=RIGHT)
        pen.text(17, -27, "X", 14, font=BOLD)
        pen.text(-31, 19, "Y", 14, font=BOLD)
        pen.circle((0, 0), 3, stroke=MID)


def _draw_grid(job: PrintJob, pen: Pen) -> None:
    """Draw a card of 10 mm cells, each with its own position, to slide into a frame."""
    page, card = card_page(job)
    draw_margin(pen, job, job.label("grid_help"))
    draw_cut_marks(pen, page, card)
    with pen.placed(card.left, card.top):
        pen.box(
            Rect(0, 0, card.width, card.height).inset(HAIR / 2),
            fill=WHITE,
            stroke=BLACK,
            weight=HAIR,
        )
        for x in range(_CELL, int(card.width - 0.01) + 1, _CELL):
            pen.line((x, 0), (x, card.height), weight=HAIR)
        for y in range(_CELL, int(card.height - 0.01) + 1, _CELL):
            pen.line((0, y), (card.width, y), weight=HAIR)
        for x in range(0, int(card.width - width("000", SMALLEST, BOLD)), _CELL):
            for y in range(0, int(card.height - 7), _CELL):
                pen.text(x + 0.8, y + 3.2, str(x), SMALLEST, font=BOLD)
                pen.text(x + 0.8, y + 6.7, str(y), SMALLEST, colour=pen.theme.muted)
