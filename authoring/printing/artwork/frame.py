"""Draws the kit's frame, backing and cover sheet, from the same geometry as the sheets."""

import math
import random

from authoring.drawing.colour import BLACK, WHITE, as_dark_as
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST, fit, width
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.artwork.card import NOTCH, card_page, draw_margin, edge_beside, notch_left
from authoring.printing.job import PrintJob
from authoring.printing.ornaments import draw_emblem
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import EDGE

_CUT = 0.35
# Room for the card to slide in its pocket.
_PLAY = 0.3
_BACKING = 0.4
# How far the pattern reaches past the windows, since a sheet may sit a little off.
_OVERLAP = 3.0
# As a black-and-white printer would give them, from 0 for black. Only the hue is the theme's.
_SURROUND = (0.56, 0.64, 0.72, 0.8, 0.88)
_FLAP = (0.34, 0.43, 0.52, 0.61, 0.7)


def _draw_pattern(pen: Pen, area: Rect, greys: tuple[float, ...], job: PrintJob) -> None:
    """Fill an area with a jumble of strokes, which hides any letters that show through."""
    window = job.puzzle_set.board.frame.first_window
    rng, step = random.Random(str(area)), max(2.2, min(window.width, window.height) * 0.15)
    shades = [as_dark_as(pen.theme.heading, grey) for grey in greys]
    pen.box(area, fill=shades[2])
    with pen.clipped(area):
        for cell in area.grid(math.ceil(area.width / step), math.ceil(area.height / step)):
            x, y = cell.left + rng.random() * step, cell.top + rng.random() * step
            points = [(x, y)]
            for _ in range(2):
                angle, length = rng.randrange(8) * math.pi / 4, rng.uniform(1, 2) * step
                x, y = x + length * math.cos(angle), y + length * math.sin(angle)
                points.append((x, y))
            inside = [
                (min(max(x, area.left), area.right), min(max(y, area.top), area.bottom))
                for x, y in points
            ]
            pen.line(*inside, weight=step * 0.45, colour=rng.choice(shades))


def _printed_area(job: PrintJob, card: Rect) -> Rect:
    """The part of the card that a sheet has print on, whichever way up it is."""
    board = job.puzzle_set.board
    parts = (*board.windows, *board.marks, board.frame.label.inset(1.5))
    across = min(min(part.left, card.width - part.right) for part in parts)
    down = min(min(part.top, card.height - part.bottom) for part in parts)
    return card.inset(max(0, across - _OVERLAP), max(0, down - _OVERLAP))


def _draw_title(pen: Pen, job: PrintJob) -> None:
    """Draw the title beside the turned puzzle's label, if nothing must be hidden there."""
    board, frame = job.puzzle_set.board, job.puzzle_set.board.frame
    label, left = frame.turned(frame.label), board.windows[0].left
    plate = label._replace(left=left, width=label.left - 2 * _OVERLAP - left)
    parts = (*board.windows, *board.marks, frame.label)
    near = plate.inset(-_OVERLAP)
    if plate.width < 40 or any(near.overlaps(p) or near.overlaps(frame.turned(p)) for p in parts):
        return
    words = plate.inset(9, 0)
    if (
        fitted := fit(job.title, words.width, words.height, 16, BOLD)
    ) and fitted.size >= job.smallest:
        # Not white, which on this page means "cut out".
        pen.box(plate, fill=as_dark_as(pen.theme.heading, 0.2), radius=plate.height / 2)
        pen.heading_in(words, job.title, 16, align=CENTRE, colour=WHITE)
        for x in (plate.left + 5, plate.right - 5):
            draw_emblem(pen, (x, plate.centre[1]), min(3, plate.height / 3), pen.theme.accent)


def draw_frame(job: PrintJob, pen: Pen) -> None:
    """Draw the frame with its flaps. The pattern also covers the turned puzzle between them."""
    board, (_, card) = job.puzzle_set.board, card_page(job)
    draw_margin(
        pen, job, f"{job.label('frame')}    ––– {job.label('cut')}    - - - {job.label('fold')}"
    )
    _draw_pattern(pen, _printed_area(job, card), _SURROUND, job)
    _draw_notch(pen, card, 0, job)
    with pen.placed(card.left, card.top):
        _draw_title(pen, job)
        pen.box(board.frame.label, fill=WHITE, stroke=BLACK, weight=_CUT)
        pen.text_in(
            board.frame.label, job.label("cut_out"), SMALLEST, align=CENTRE, colour=pen.theme.muted
        )
        for number, (window, slit) in enumerate(zip(board.windows, board.marks, strict=True), 1):
            _draw_pattern(pen, window._replace(height=slit.top - window.top), _FLAP, job)
            pen.box(slit, fill=WHITE, stroke=BLACK, weight=_CUT)
            for x in (window.left, window.right):
                pen.line((x, window.top), (x, slit.top), weight=_CUT, colour=BLACK)
            hinge = (window.left, window.top), (window.right, window.top)
            pen.line(*hinge, weight=_CUT, colour=BLACK, dash=1)
            _draw_number(pen, window, str(number))


def _draw_number(pen: Pen, window: Rect, number: str) -> None:
    """Draw a flap's number near its hinge, away from where a letter could show through."""
    size = max(SMALLEST, min(max(11, SMALLEST * pen.theme.text_scale), window.height * 0.65))
    across, down = width(number, size, BOLD) + 1.2, size * 0.43
    patch = Rect(window.centre[0] - across / 2, window.top + 0.4, across, down)
    pen.box(patch, fill=as_dark_as(pen.theme.heading, 0.2))
    pen.text_in(
        patch, number, size, font=BOLD, align=CENTRE, colour=as_dark_as(pen.theme.heading, 0.85)
    )


def draw_backing(job: PrintJob, pen: Pen) -> None:
    """Draw the dark backing that the frame is glued to."""
    _, card = card_page(job)
    draw_margin(pen, job, job.label("backing"))
    # All of it, since its edge also shows where the stops go.
    pocket = card.inset(-min(_PLAY, card.left - EDGE), -min(_PLAY, card.top - EDGE))
    pen.box(pocket, fill=as_dark_as(BLACK, _BACKING))
    # Shallow enough to keep the windows of the sheet's other side covered.
    depth = min(9, max(1, job.puzzle_set.board.frame.first_window.top - 2))
    _draw_notch(pen, card, depth, job)


def _draw_notch(pen: Pen, card: Rect, depth: float, job: PrintJob) -> None:
    """Draw the notch in the top edge, where a finger and thumb can pinch the sheet."""
    top = edge_beside(card.top) + 0.2
    notch = Rect(card.centre[0] + notch_left(job), top, NOTCH, card.top + depth - top)
    if notch.height > 3.4:
        pen.box(notch, fill=WHITE)
        sides = notch.left, notch.right
        pen.line(
            (sides[0], notch.top),
            *((x, notch.bottom) for x in sides),
            (sides[1], notch.top),
            weight=_CUT,
        )
        pen.text_in(notch, job.label("cut_out"), SMALLEST, align=CENTRE, colour=pen.theme.muted)


def draw_cover_sheet(job: PrintJob, pen: Pen) -> None:
    """Draw the cover sheet, which hides a sheet while it is loaded. Its top is the handle."""
    _, card = card_page(job)
    draw_margin(pen, job, f"{job.label('shield')}    ––– {job.label('cut')}")
    _draw_pattern(pen, _printed_area(job, card), _SURROUND, job)
    edge, top = card.inset(_CUT / 2), edge_beside(card.top) + 0.1
    corners = (
        (edge.left, top),
        (edge.left, edge.bottom),
        (edge.right, edge.bottom),
        (edge.right, top),
    )
    pen.line(*corners, weight=_CUT)
