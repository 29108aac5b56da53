"""The wheel, drawn from the rules template. The middle of its first wedge is at the top."""

import math

from authoring.drawing.colour import BLACK, WHITE, Colour, mix
from authoring.drawing.face import BOLD, CAP_HEIGHT
from authoring.drawing.fitting import LEADING, POINT, fit, width
from authoring.drawing.pen import CENTRE, RIGHT, THICK, Pen, Point, arc, polar
from authoring.drawing.theme import Theme
from authoring.game.rules import BANKRUPT, Wheel
from authoring.printing.game_contents import wedge_name
from authoring.printing.ornaments import draw_emblem
from authoring.puzzle.board import Rect
from authoring.sets.puzzle_set import PuzzleSet

# Shares of the radius.
FACE, _WORDS_END, _HUB = 0.92, 0.885, 0.16


def wedge_colours(theme: Theme, wheel: Wheel) -> list[Colour]:
    """Each wedge's colour. Bankrupt is dark, and other wedges without an amount are white."""
    places = list(range(len(wheel)))
    if len(wheel) % len(theme.palette) == 1:
        places[-1] += len(theme.palette) // 2
    return [
        theme.nth(place) if isinstance(wedge, int) else theme.text if wedge == BANKRUPT else WHITE
        for place, wedge in zip(places, wheel, strict=True)
    ]


def draw_wheel(
    pen: Pen, centre: Point, radius: float, puzzle_set: PuzzleSet, number: int, least: float = 0
) -> None:
    """Draw the wheel of a wheel round, without any words that would be smaller than `least`."""
    theme, wheel = pen.theme, puzzle_set.rules.wheel(number)
    angle = 360 / len(wheel)
    rim = draw_rim(pen, centre, radius)
    faces = zip(
        wheel, puzzle_set.rules.wheel_labels(number), wedge_colours(theme, wheel), strict=True
    )
    for index, (wedge, label, colour) in enumerate(faces):
        with pen.placed(*centre, turn=index * angle - 90):
            outline = [(0, 0), *arc((0, 0), radius * FACE, -angle / 2, angle / 2)]
            pen.shape(outline, fill=theme.fill(colour), stroke=rim, weight=radius / 220)
            if least <= radius:
                name, ink = wedge_name(puzzle_set, wedge), theme.on(theme.fill(colour))
                _draw_words(pen, radius, angle, name, label, ink, least)
    draw_hub(pen, centre, radius, len(wheel))


def _rim_colours(theme: Theme) -> tuple[Colour, Colour]:
    """The colour of a wheel's rim and hub, and that of their trim."""
    rim = theme.heading if theme.on(theme.main) == theme.text else mix(theme.main, BLACK, 0.3)
    return rim, theme.text if theme.outlines else theme.accent


def draw_rim(pen: Pen, centre: Point, radius: float) -> Colour:
    """Draw the disc that the wedges lie on, and return the colour for the lines between them."""
    theme, (rim, trim) = pen.theme, _rim_colours(pen.theme)
    pen.circle(centre, radius * 0.99, fill=theme.fill(rim))
    pen.circle(centre, radius * 0.99, stroke=trim, weight=radius / (150 if theme.outlines else 55))
    return rim


def draw_hub(pen: Pen, centre: Point, radius: float, wedges: int) -> None:
    """Draw the hub, and the pegs on the rim, over a wheel with this many wedges."""
    theme, (rim, trim) = pen.theme, _rim_colours(pen.theme)
    angle = 360 / wedges
    pegs = wedges * max(1, 24 // wedges)
    for index in range(pegs):
        place = polar(centre, radius * 0.953, angle / 2 - 90 + index * 360 / pegs)
        pen.circle(place, radius / 62, fill=trim)
    pen.circle(centre, radius * _HUB, fill=theme.fill(rim), stroke=trim, weight=radius / 70)
    if not theme.outlines:
        draw_emblem(pen, centre, radius * _HUB * 0.72, trim)


def _draw_words(
    pen: Pen, radius: float, angle: float, name: str, label: str, ink: Colour, least: float
) -> None:
    """Write on a wedge that points to the right. A short number stands upright at the rim."""
    is_amount = any(map(str.isdigit, name))
    upright = len(name) <= 2 and name.isdigit()
    split = 0.72 if len(name) <= 6 else 0.64
    words = [(label, 0.3, split - 0.03)] if label else []
    if not upright:
        words.append((name, split if label else 0.52 if len(name) <= 7 else 0.36, _WORDS_END))
    for text, start, end in words:
        box = _room(radius, angle, start, end)
        if text == name and is_amount:
            if width(text, least, BOLD) <= box.width and least * LEADING * POINT <= box.height:
                pen.line_in(box, text, radius / 3.5, font=BOLD, align=RIGHT, colour=ink)
        elif not least or fit(text, box.width, box.height, least, BOLD):
            pen.text_in(box, text, radius / 3.5, font=BOLD, align=RIGHT, colour=ink)
    if upright:
        box = _room(radius, angle, 0.7, _WORDS_END)
        size = min(radius / 2.3, box.height * 0.9 / width("00", 1, BOLD))
        if size >= least:
            with pen.placed(box.right - size * POINT * CAP_HEIGHT - radius / 60, 0, turn=90):
                pen.text(0, 0, name, size, font=BOLD, align=CENTRE, colour=ink)
                # Half of the table sees each of these upside down.
                if name in ("6", "9"):
                    y, half = size / 22, size / 11
                    pen.line((-half, y), (half, y), colour=ink, weight=size / 40)


def _room(radius: float, angle: float, start: float, end: float) -> Rect:
    """The box for text between two shares of the radius, as high as the wedge is wide there."""
    wide = 2 * math.tan(math.radians(min(angle, 90) / 2))
    height = radius * min(0.2, wide * (start + 0.06))
    return Rect(radius * start, -height / 2, radius * (end - start), height)


def draw_pointer(pen: Pen, centre: Point, radius: float) -> None:
    """Draw the arrow at the top of a wheel."""
    x, top, size = centre[0], centre[1] - radius, radius / 14
    corners = (x - size, top - size), (x + size, top - size), (x, top + size * 1.25)
    theme = pen.theme
    pen.shape(corners, fill=theme.fill(theme.accent), stroke=theme.text, weight=THICK / 2)
