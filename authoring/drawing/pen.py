"""Draws on a PDF page in millimetres from its top left corner, in black, white and greys.

Operators are written straight into the page, and each text is encoded once: a chart draws the
same few numbers thousands of times, and this is several times faster than the canvas's methods.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from authoring.drawing.face import CAP_HEIGHT, font_path
from authoring.drawing.fitting import LEADING, POINT, SMALLEST, Fitted, fit, width
from authoring.puzzle.board import Rect

Point = tuple[float, float]

BLACK, DARK, MID, LIGHT, PALE, WHITE = 0.0, 0.3, 0.55, 0.78, 0.92, 1.0
HAIR, THIN, THICK = 0.12, 0.25, 0.6
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_MM = 1 / POINT


@cache
def font_name(bold: bool) -> str:
    path = font_path(bold)
    pdfmetrics.registerFont(TTFont(path.stem, str(path)))
    return path.stem


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._write = canvas.addLiteral
        self._encoded: dict[tuple[str, float, bool], str] = {}

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: float = LEFT,
        grey: float = BLACK,
    ) -> None:
        if (key := (text, size, bold)) not in self._encoded:
            words = self._canvas.beginText()
            words.setFont(font_name(bold), size)
            words.textOut(text)
            self._encoded[key] = words.getCode()
        if align:
            x -= align * width(text, size, bold)
        place = f"{x * _MM:.2f} {-baseline * _MM:.2f}"
        self._write(f"q {grey} g 1 0 0 1 {place} cm {self._encoded[key]} Q")

    def text_in(
        self,
        box: Rect,
        text: str,
        size: float,
        *,
        bold: bool = False,
        align: float = LEFT,
        grey: float = BLACK,
    ) -> None:
        """Shrunk and wrapped to fit the box, and centred in its height."""
        fitted = fit(text, box.width, box.height, size, bold) or _shortened(text, box, bold)
        step = fitted.size * LEADING * POINT
        baseline = box.centre[1] + (CAP_HEIGHT * fitted.size * POINT + step - fitted.height) / 2
        for line in fitted.lines:
            x = box.left + align * box.width
            self.text(x, baseline, line, fitted.size, bold=bold, align=align, grey=grey)
            baseline += step

    def line(
        self, *points: Point, weight: float = THIN, grey: float = BLACK, dash: float = 0
    ) -> None:
        self._paint(_path(points), None, grey, weight, dash)

    def box(
        self,
        rect: Rect,
        *,
        fill: float | None = None,
        stroke: float | None = None,
        weight: float = THIN,
        dash: float = 0,
    ) -> None:
        self._paint(_rectangle(rect), fill, stroke, weight, dash)

    def shape(
        self,
        points: Sequence[Point],
        *,
        fill: float | None = None,
        stroke: float | None = None,
        weight: float = THIN,
    ) -> None:
        self._paint(_path(points) + " h", fill, stroke, weight, 0)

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

    @contextmanager
    def placed(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw from a new origin, turned clockwise by some degrees."""
        cos, sin = (scale * each(math.radians(turn)) for each in (math.cos, math.sin))
        matrix = f"{cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f} {x * _MM:.3f} {-y * _MM:.3f}"
        self._write(f"q {matrix} cm")
        yield
        self._write("Q")

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self._write(f"q {_rectangle(rect)} W n")
        yield
        self._write("Q")

    def _paint(
        self, path: str, fill: float | None, stroke: float | None, weight: float, dash: float
    ) -> None:
        setting = "" if fill is None else f"{fill} g "
        if stroke is not None:
            setting += f"{stroke} G {weight * _MM:.2f} w "
        if dash:
            setting += f"[{dash * _MM:.2f}] 0 d "
        paint = "f" if stroke is None else "S" if fill is None else "B"
        self._write(f"q {setting}{path} {paint} Q")


def arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    """Points clockwise between two angles from three o'clock, too close to see as corners."""
    steps = math.ceil(abs(end - start) / 360 * 24 * math.sqrt(radius + 1))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def _path(points: Sequence[Point]) -> str:
    first, *rest = (f"{x * _MM:.2f} {-y * _MM:.2f}" for x, y in points)
    return f"{first} m {' l '.join(rest)} l"


def _rectangle(rect: Rect) -> str:
    left, top, across, down = rect
    return f"{left * _MM:.2f} {-(top + down) * _MM:.2f} {across * _MM:.2f} {down * _MM:.2f} re"


def _shortened(text: str, box: Rect, bold: bool) -> Fitted:
    """The last resort, for texts that `check` does not measure, such as its own warnings."""
    for length in range(len(text) - 1, 0, -1):
        if fitted := fit(text[:length] + "…", box.width, box.height, SMALLEST, bold):
            return fitted
    return Fitted(SMALLEST, ())
