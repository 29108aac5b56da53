"""The kit's frame, its backing and its shield, from the same geometry as the sheets."""

import math
import random

from authoring.drawing.fitting import SMALLEST, width
from authoring.drawing.pen import BLACK, CENTRE, DARK, LIGHT, WHITE, Pen
from authoring.printing.artwork.card import card_page, draw_margin
from authoring.printing.job import Job
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import EDGE

_CUT = 0.35
# Room for the card to slide in its pocket.
_PLAY = 0.3
_BACKING = 0.4
_SURROUND = (0.56, 0.64, 0.72, 0.8, 0.88)
_FLAP = (0.34, 0.43, 0.52, 0.61, 0.7)


def _draw_pattern(pen: Pen, area: Rect, greys: tuple[float, ...], job: Job) -> None:
    """A jumble of strokes like those of letters, among which real ones showing through are lost."""
    window = job.puzzle_set.board.frame.first_window
    dice, step = random.Random(str(area)), max(2.2, min(window.width, window.height) * 0.15)
    pen.box(area, fill=greys[2])
    with pen.clipped(area):
        for cell in area.grid(math.ceil(area.width / step), math.ceil(area.height / step)):
            x, y = cell.left + dice.random() * step, cell.top + dice.random() * step
            points = [(x, y)]
            for _ in range(2):
                angle, length = dice.randrange(8) * math.pi / 4, dice.uniform(1, 2) * step
                x, y = x + length * math.cos(angle), y + length * math.sin(angle)
                points.append((x, y))
            inside = [
                (min(max(x, area.left), area.right), min(max(y, area.top), area.bottom))
                for x, y in points
            ]
            pen.line(*inside, weight=step * 0.45, colour=dice.choice(greys))


def draw_frame(job: Job, pen: Pen) -> None:
    """Patterned all over, since the turned puzzle lies between the flaps."""
    board, (_, card) = job.puzzle_set.board, card_page(job)
    draw_margin(
        pen, job, f"{job.label('frame')}    ––– {job.label('cut')}    - - - {job.label('fold')}"
    )
    _draw_pattern(pen, card, _SURROUND, job)
    _draw_notch(pen, card, 0, job)
    with pen.placed(card.left, card.top):
        pen.box(board.frame.label, fill=WHITE, stroke=BLACK, weight=_CUT)
        pen.text_in(board.frame.label, job.label("cut_out"), SMALLEST, align=CENTRE, colour=DARK)
        for number, (window, slit) in enumerate(zip(board.windows, board.marks, strict=True), 1):
            _draw_pattern(pen, window._replace(height=slit.top - window.top), _FLAP, job)
            pen.box(slit, fill=WHITE, stroke=BLACK, weight=_CUT)
            for x in (window.left, window.right):
                pen.line((x, window.top), (x, slit.top), weight=_CUT)
            pen.line((window.left, window.top), (window.right, window.top), weight=_CUT, dash=1)
            _draw_number(pen, window, str(number))


def _draw_number(pen: Pen, window: Rect, number: str) -> None:
    """On a plain patch near the hinge, clear of the middle, where a letter could show through."""
    size = max(SMALLEST, min(11, window.height * 0.65))
    across, down = width(number, size, True) + 1.2, size * 0.43
    patch = Rect(window.centre[0] - across / 2, window.top + 0.4, across, down)
    pen.box(patch, fill=DARK - 0.1)
    pen.text_in(patch, number, size, bold=True, align=CENTRE, colour=LIGHT + 0.07)


def draw_backing(job: Job, pen: Pen) -> None:
    _, card = card_page(job)
    draw_margin(pen, job, job.label("backing"))
    pen.box(card.inset(-min(_PLAY, card.left - EDGE), -min(_PLAY, card.top - EDGE)), fill=_BACKING)
    # Shallow enough to keep the windows of the sheet's other side covered.
    depth = min(9, max(1, job.puzzle_set.board.frame.first_window.top - 2))
    _draw_notch(pen, card, depth, job)


def _draw_notch(pen: Pen, card: Rect, depth: float, job: Job) -> None:
    """Open to the paper's top edge, for a finger and thumb to pinch the shield or the sheet."""
    notch = Rect(
        card.centre[0] + card.width / 8 - 15, EDGE + 0.2, 30, card.top + depth - EDGE - 0.2
    )
    if notch.height > 3.4:
        pen.box(notch, fill=WHITE)
        sides = notch.left, notch.right
        pen.line(
            (sides[0], notch.top),
            *((x, notch.bottom) for x in sides),
            (sides[1], notch.top),
            weight=_CUT,
        )
        pen.text_in(notch, job.label("cut_out"), SMALLEST, align=CENTRE, colour=DARK)


def draw_shield(job: Job, pen: Pen) -> None:
    """As wide as the card. The paper above it is the handle."""
    _, card = card_page(job)
    draw_margin(pen, job, f"{job.label('shield')}    ––– {job.label('cut')}")
    _draw_pattern(pen, card, _SURROUND, job)
    edge, top = card.inset(_CUT / 2), EDGE + 0.1
    corners = (
        (edge.left, top),
        (edge.left, edge.bottom),
        (edge.right, edge.bottom),
        (edge.right, top),
    )
    pen.line(*corners, weight=_CUT)
