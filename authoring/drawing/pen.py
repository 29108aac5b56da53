"""Draws in millimetres from the top left corner. A PDF's page or an SVG picture is behind it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from authoring.drawing.colour import WHITE, Colour, contrast, mix
from authoring.drawing.face import CAP_HEIGHT, REGULAR, Font
from authoring.drawing.fitting import LEADING, POINT, squeeze, width
from authoring.drawing.picture import Picture
from authoring.drawing.scripts.direction import is_right_to_left
from authoring.drawing.theme import Theme
from authoring.puzzle.board import Rect

Point = tuple[float, float]
# A point to start at, then points to draw lines to, or the six numbers of a Bézier curve.
Outline = Sequence[tuple[float, ...]]

HAIR, THIN, THICK = 0.12, 0.25, 0.6
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
# How far from a corner the handles of a quarter circle lie, as a share of the radius.
_HANDLE = 0.4477
# A panel with less contrast to the paper than this gets an edge.
_TOO_PALE = 1.45


class Paint(NamedTuple):
    """How to fill and outline a shape."""

    fill: Colour | None
    stroke: Colour | None
    weight: float
    dash: float = 0
    # Whether a line's ends and corners are round.
    soft: bool = False


class Pen(ABC):
    """Draws text and shapes in a theme. The default colour is that of the theme's text."""

    # Whether the drawing is for a screen, where a missing picture is no reason to refuse.
    is_preview = False

    def __init__(self, theme: Theme) -> None:
        self.theme = theme

    @abstractmethod
    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        font: Font = REGULAR,
        align: float = LEFT,
        colour: Colour = "",
    ) -> None:
        """Draw one line of text. `align` says which point of it lies at `x`."""

    @abstractmethod
    def picture(self, rect: Rect, picture: Picture) -> None:
        """Draw a picture so that it fills the rectangle."""

    @abstractmethod
    def placed(
        self, x: float, y: float, *, turn: float = 0, scale: float = 1
    ) -> AbstractContextManager[None]:
        """Draw from a new origin, turned clockwise by some degrees."""

    @abstractmethod
    def clipped(self, rect: Rect) -> AbstractContextManager[None]:
        """Hide whatever is drawn outside the rectangle."""

    @abstractmethod
    def _outline(self, outline: Outline, closed: bool, paint: Paint) -> None:
        """Draw a path of lines and curves."""

    @abstractmethod
    def _rectangle(self, rect: Rect, paint: Paint) -> None:
        """Draw a rectangle with square corners."""

    def incidental(self) -> AbstractContextManager[None]:
        """Draw something whose change is no reason to print the page again."""
        return nullcontext()

    def text_in(
        self,
        box: Rect,
        text: str,
        size: float,
        *,
        font: Font = REGULAR,
        align: float = LEFT,
        colour: Colour = "",
    ) -> None:
        """Draw a text centred in a box's height. It is wrapped and shrunk to fit, and never cut."""
        fitted = squeeze(text, box.width, box.height, size, font)
        step = fitted.size * LEADING * POINT
        baseline = box.centre[1] + (CAP_HEIGHT * fitted.size * POINT + step - fitted.height) / 2
        x = box.left + align * box.width
        self.lines(
            x, baseline, step, fitted.lines, fitted.size, font=font, align=align, colour=colour
        )

    def lines(
        self,
        x: float,
        baseline: float,
        step: float,
        lines: Sequence[str],
        size: float,
        *,
        font: Font = REGULAR,
        align: float = LEFT,
        colour: Colour = "",
    ) -> None:
        """Draw a wrapped text, `step` apart. Lines from right to left are set flush right."""
        if align == LEFT and len(lines) > 1 and is_right_to_left(lines[0]):
            x, align = x + max(width(line, size, font) for line in lines), RIGHT
        for line in lines:
            self.text(x, baseline, line, size, font=font, align=align, colour=colour)
            baseline += step

    def line_in(
        self,
        box: Rect,
        text: str,
        size: float,
        *,
        font: Font = REGULAR,
        align: float = LEFT,
        colour: Colour = "",
    ) -> None:
        """Draw a text like `text_in`, but on one line, as an amount must be."""
        size = min(size, box.width / width(text, 1, font), box.height / (LEADING * POINT))
        x, baseline = box.left + align * box.width, box.centre[1] + CAP_HEIGHT * size * POINT / 2
        self.text(x, baseline, text, size, font=font, align=align, colour=colour)

    def heading_in(
        self, box: Rect, text: str, size: float, *, align: float = LEFT, colour: Colour = ""
    ) -> None:
        """Draw a text like `text_in`, in the theme's heading font."""
        font, colour = self.theme.font_for(text), colour or self.theme.heading
        self.text_in(box, text, size, font=font, align=align, colour=colour)

    def line(
        self,
        *outline: tuple[float, ...],
        weight: float = THIN,
        colour: Colour = "",
        dash: float = 0,
        soft: bool = False,
    ) -> None:
        """Draw an open path through points or curves. `soft` rounds its ends and corners."""
        self._outline(outline, False, Paint(None, colour or self.theme.text, weight, dash, soft))

    def table_lines(self, left: float, right: float, heights: Sequence[float]) -> None:
        """Draw the faint lines between a table's rows."""
        for y in heights:
            self.line((left, y), (right, y), weight=HAIR, colour=self.theme.faint)

    def box(
        self,
        rect: Rect,
        *,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        weight: float = THIN,
        dash: float = 0,
        radius: float = 0,
    ) -> None:
        """Draw a rectangle, with rounded corners if it has a radius."""
        if radius:
            self._outline(_rounded(rect, radius), True, Paint(fill, stroke, weight, dash))
        else:
            self._rectangle(rect, Paint(fill, stroke, weight, dash))

    def panel(self, rect: Rect, colour: Colour, radius: float = 1.5) -> Colour:
        """Draw a coloured box (an outline, if the theme saves ink), and return its text colour."""
        theme = self.theme
        stroke = theme.heading if theme.outlines else None
        if not stroke and contrast(colour, WHITE) < _TOO_PALE:
            stroke = mix(colour, theme.heading, 0.3)
        self.box(rect, fill=theme.fill(colour), stroke=stroke, radius=radius)
        return theme.on(theme.fill(colour))

    def shape(
        self,
        outline: Outline,
        *,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        weight: float = THIN,
    ) -> None:
        """Draw a closed path."""
        self._outline(outline, True, Paint(fill, stroke, weight, soft=True))

    def circle(
        self,
        centre: Point,
        radius: float,
        *,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        weight: float = THIN,
    ) -> None:
        """Draw a circle."""
        square = Rect(*centre, 0, 0).inset(-radius)
        self.box(square, fill=fill, stroke=stroke, weight=weight, radius=radius)


def polar(centre: Point, radius: float, angle: float) -> Point:
    """The point at this distance and angle, in degrees clockwise from three o'clock."""
    turn = math.radians(angle)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """The points of an arc between two angles, close enough to look like a curve."""
    steps = math.ceil(abs(end - start) / 360 * 24 * math.sqrt(radius + 1))
    return [polar(centre, radius, start + (end - start) * n / steps) for n in range(steps + 1)]


def _rounded(rect: Rect, radius: float) -> Outline:
    """The outline of a rectangle with rounded corners."""
    left, top, right, bottom = rect.left, rect.top, rect.right, rect.bottom
    r = min(radius, rect.width / 2, rect.height / 2)
    h = r * _HANDLE
    return (
        (right - r, top),
        (right - h, top, right, top + h, right, top + r),
        (right, bottom - r),
        (right, bottom - h, right - h, bottom, right - r, bottom),
        (left + r, bottom),
        (left + h, bottom, left, bottom - h, left, bottom - r),
        (left, top + r),
        (left, top + h, left + h, top, left + r, top),
    )
