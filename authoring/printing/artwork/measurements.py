"""A card with the name of each length that a board template gives."""

from authoring.drawing.colour import BLACK, LIGHT
from authoring.drawing.face import BOLD
from authoring.drawing.pen import CENTRE, Pen, Point
from authoring.puzzle.board import Rect


def draw_measurements(pen: Pen) -> None:
    """Draw the diagram. It is not to scale, so that every name has room."""
    card, label = Rect(0, 0, 226, 120), Rect(26, 14, 90, 11)
    pen.box(card, stroke=BLACK)
    pen.box(label, stroke=BLACK, fill=pen.theme.tint)
    for left, top in ((40, 44), (100, 44), (160, 44), (40, 88), (100, 88), (160, 88)):
        pen.box(Rect(left, top, 26, 18), stroke=BLACK)
        pen.text_in(Rect(left, top, 26, 18), "A", 24, font=BOLD, align=CENTRE, colour=LIGHT)
        pen.box(Rect(left, top + 22, 26, 6), fill=pen.theme.muted)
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


def _measure(pen: Pen, start: Point, end: Point, name: str, at: Point, align: float = 0) -> None:
    """Draw a dimension line, with its name at a point beside it."""
    colour = pen.theme.heading
    pen.line(start, end, colour=colour)
    for x, y in (start, end):
        across, down = (0, 1.2) if start[1] == end[1] else (1.2, 0)
        pen.line((x - across, y - down), (x + across, y + down), colour=colour)
    pen.text(*at, name, 9, font=BOLD, align=align, colour=colour)
