"""From an original card and a ruler to a board template, and a target for --back-offset."""

from functools import partial

from authoring.drawing.fitting import SMALLEST, width
from authoring.drawing.pen import BLACK, CENTRE, DARK, HAIR, LIGHT, MID, RIGHT, WHITE, Pen, Point
from authoring.printing.artwork.card import back_shift, card_page, draw_cut_marks, draw_margin
from authoring.printing.job import Job, Page
from authoring.printing.prose import Passage, draw_prose, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways

_CELL = 10
_SCALE = 10


def pages(job: Job) -> list[Page]:
    """The target has a leaf to itself, and lies the same way on the paper as the sheets."""
    paper, (page, _) = sideways(job.paper), card_page(job)
    return [
        Page(paper, partial(_draw_diagram, job, paper.inset(14)), (job.label("calibration"),)),
        Page(paper, partial(_draw_template, job, paper.inset(14)), (job.label("fill_in"),)),
        Page(page, partial(_draw_target_front, job, page), (job.label("target"),)),
        Page(page, partial(_draw_target_back, job, page)),
        Page(page, partial(_draw_grid, job)),
    ]


def _measure(pen: Pen, start: Point, end: Point, name: str, at: Point, align: float = 0) -> None:
    pen.line(start, end)
    for x, y in (start, end):
        across, down = (0, 1.2) if start[1] == end[1] else (1.2, 0)
        pen.line((x - across, y - down), (x + across, y + down))
    pen.text(*at, name, 9, bold=True, align=align)


def _draw_diagram(job: Job, box: Rect, pen: Pen) -> None:
    """Not to scale: the parts are drawn large and far apart, so that every name has room."""
    passages = [Passage(job.label("measure_help")), Passage(job.label("measure_pitch"))]
    draw_prose(pen, box._replace(height=50), [heading(job.label("calibration")), *passages], 10)
    with pen.placed(box.centre[0] - 125, box.top + 52):
        card, label = Rect(0, 0, 226, 120), Rect(26, 14, 90, 11)
        pen.box(card, stroke=BLACK)
        pen.box(label, stroke=BLACK, fill=LIGHT)
        for left, top in ((40, 44), (100, 44), (160, 44), (40, 88), (100, 88), (160, 88)):
            pen.box(Rect(left, top, 26, 18), stroke=BLACK)
            pen.text_in(Rect(left, top, 26, 18), "A", 24, bold=True, align=CENTRE, colour=LIGHT)
            pen.box(Rect(left, top + 22, 26, 6), fill=DARK)
        _measure(pen, (0, 124), (226, 124), "card.width", (113, 128), CENTRE)
        _measure(pen, (229, 0), (229, 120), "card.height", (231, 61))
        _measure(pen, (0, 21), (26, 21), "label.left", (13, 19), CENTRE)
        _measure(pen, (34, 0), (34, 14), "label.top", (36, 6))
        _measure(pen, (26, 28), (116, 28), "label.width", (71, 32.5), CENTRE)
        _measure(pen, (119, 14), (119, 25), "label.height", (121, 20.5))
        _measure(pen, (0, 55), (40, 55), "first_window.left", (20, 53), CENTRE)
        _measure(pen, (173, 0), (173, 44), "first_window.top", (175, 22))
        _measure(pen, (40, 41), (100, 41), "pitch.across", (83, 45.5), CENTRE)
        _measure(pen, (129, 44), (129, 88), "pitch.down", (131, 67))
        _measure(pen, (160, 85), (186, 85), "window.width", (173, 82.5), CENTRE)
        _measure(pen, (189, 44), (189, 62), "window.height", (191, 54))
        _measure(pen, (69, 106), (69, 110), "mark.gap", (71, 109))
        _measure(pen, (189, 110), (189, 116), "mark.height", (191, 114))


def _draw_template(job: Job, box: Rect, pen: Pen) -> None:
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
            pen.text(box.right, baseline, values, 10, align=RIGHT, colour=DARK)


def _draw_target_front(job: Job, page: Rect, pen: Pen) -> None:
    passages = [heading(job.label("target")), Passage(job.label("target_front"))]
    draw_prose(pen, page.inset(14)._replace(height=45), passages, 11)
    # At the very centre, which stays where it is whichever way the leaf is turned over.
    x, y = page.centre
    pen.line((x - 45, y), (x + 45, y), weight=0.4)
    pen.line((x, y - 45), (x, y + 45), weight=0.4)


def _draw_target_back(job: Job, page: Rect, pen: Pen) -> None:
    box, (right, down) = page.inset(14), back_shift(job)
    passages = [heading(job.label("target")), Passage(job.label("target_back"))]
    draw_prose(pen, box._replace(height=45), passages, 11)
    pen.text(box.left, box.bottom, f"--back-offset {right:g},{down:g}", 14, bold=True)
    with pen.placed(page.centre[0] + right, page.centre[1] + down):
        for step in range(-_SCALE, _SCALE + 1):
            reach = 26 + (2.5 if step % 5 else 6)
            pen.line((step, -26), (step, -reach), weight=HAIR * 1.5)
            pen.line((-26, step), (-reach, step), weight=HAIR * 1.5)
            if step % 5 == 0:
                name = f"{step:+}" if step else "0"
                pen.text(step * 1.12, -33.5, name, SMALLEST, align=CENTRE)
                pen.text(-33.5, step + 1, name, SMALLEST, align=RIGHT)
        pen.text(17, -27, "X", 14, bold=True)
        pen.text(-31, 19, "Y", 14, bold=True)
        pen.circle((0, 0), 3, stroke=MID)


def _draw_grid(job: Job, pen: Pen) -> None:
    (page, card), size = card_page(job), SMALLEST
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
        for x in range(0, int(card.width - width("000", size, True)), _CELL):
            for y in range(0, int(card.height - 7), _CELL):
                pen.text(x + 0.8, y + 3.2, str(x), size, bold=True)
                pen.text(x + 0.8, y + 6.7, str(y), size, colour=DARK)
