"""Draws in millimetres from the top left corner. A PDF's page or an SVG picture is behind it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from authoring.drawing.face import CAP_HEIGHT
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, Fitted, fit
from authoring.puzzle.board import Rect

Point = tuple[float, float]
# A point to start at, then points to draw lines to, or the six numbers of a Bézier curve.
Outline = Sequence[tuple[float, ...]]

BLACK, DARK, MID, LIGHT, PALE, WHITE = 0.0, 0.3, 0.55, 0.78, 0.92, 1.0
HAIR, THIN, THICK = 0.12, 0.25, 0.6
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Paint(NamedTuple):
    fill: float | None
    stroke: float | None
    weight: float
    dash: float = 0


class Pen(ABC):
    @abstractmethod
    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: float = LEFT,
        colour: float = BLACK,
    ) -> None: ...

    @abstractmethod
    def placed(
        self, x: float, y: float, *, turn: float = 0, scale: float = 1
    ) -> AbstractContextManager[None]:
        """Draw from a new origin, turned clockwise by some degrees."""

    @abstractmethod
    def clipped(self, rect: Rect) -> AbstractContextManager[None]: ...

    @abstractmethod
    def _outline(self, outline: Outline, closed: bool, paint: Paint) -> None: ...

    @abstractmethod
    def _rectangle(self, rect: Rect, paint: Paint) -> None: ...

    def text_in(
        self,
        box: Rect,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: float = LEFT,
        colour: float = BLACK,
    ) -> None:
        """Shrunk and wrapped to fit the box, and centred in its height."""
        fitted = fit(text, box.width, box.height, size, bold) or _shortened(text, box, bold)
        step = fitted.size * LEADING * POINT
        baseline = box.centre[1] + (CAP_HEIGHT * fitted.size * POINT + step - fitted.height) / 2
        for line in fitted.lines:
            x = box.left + align * box.width
            self.text(x, baseline, line, fitted.size, bold=bold, align=align, colour=colour)
            baseline += step

    def line(
        self, *points: Point, weight: float = THIN, colour: float = BLACK, dash: float = 0
    ) -> None:
        self._outline(points, False, Paint(None, colour, weight, dash))

    def box(
        self,
        rect: Rect,
        *,
        fill: float | None = None,
        stroke: float | None = None,
        weight: float = THIN,
        dash: float = 0,
    ) -> None:
        self._rectangle(rect, Paint(fill, stroke, weight, dash))

    def shape(
        self,
        outline: Outline,
        *,
        fill: float | None = None,
        stroke: float | None = None,
        weight: float = THIN,
    ) -> None:
        self._outline(outline, True, Paint(fill, stroke, weight))

    def circle(
        self,
        centre: Point,
        radius: float,
        *,
        fill: float | None = None,
        stroke: float | None = None,
        weight: float = THIN,
    ) -> None:
        self.shape(arc(centre, radius, 0, 360)[:-1], fill=fill, stroke=stroke, weight=weight)


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points clockwise between two angles from three o'clock, too close to see as corners."""
    steps = math.ceil(abs(end - start) / 360 * 24 * math.sqrt(radius + 1))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def _shortened(text: str, box: Rect, bold: bool) -> Fitted:
    """The last resort, for texts that `check` does not measure, such as its own warnings."""
    for length in range(len(text) - 1, 0, -1):
        if fitted := fit(text[:length] + "…", box.width, box.height, SMALLEST, bold):
            return fitted
    return Fitted(SMALLEST, ())
