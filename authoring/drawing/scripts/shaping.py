"""The installed program's typesetter: it shapes a line with HarfBuzz, and gives its outlines."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from authoring.drawing.colour import Colour
from authoring.drawing.face import REGULAR, Font, font_file
from authoring.drawing.scripts.breaks import clusters
from authoring.drawing.scripts.runs import BUILT_IN, Run, is_invisible, needs_a_font, runs_of
from authoring.drawing.scripts.system_fonts import SystemFont, font_with
from authoring.drawing.scripts.typesetter import Contour, NoFontError

_UNITS_PER_EM = 2048
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 700
# How much is added to the strokes of a font that has no bold weight, in ems.
_THICKENING = 0.018


class _Glyph(NamedTuple):
    """A glyph at its place in a line, in font units to the right and up."""

    font: hb.Font
    number: int
    x: float
    y: float


def width(line: str, font: Font) -> float:
    """Return a line's width in ems. Raises NoFontError."""
    return _shape(line, font)[1] / _UNITS_PER_EM


def draw(line: str, font: Font, size: float, colour: Colour) -> list[Contour]:
    """Return a line's outlines, which suit any size and colour. Raises NoFontError."""
    contours: list[Contour] = []
    for glyph in _shape(line, font)[0]:
        tracer = _Tracer(glyph.x, glyph.y)
        glyph.font.draw_glyph_with_pen(glyph.number, tracer)
        contours += tracer.contours
    return contours


@lru_cache(maxsize=256)
def _shape(line: str, font: Font) -> tuple[list[_Glyph], float]:
    """Return a line's glyphs and its width."""
    glyphs, x = [], 0.0
    for run in runs_of(line):
        pieces = list(_with_fonts(run, font))
        for text, sized in reversed(pieces) if run.is_right_to_left else pieces:
            buffer = hb.Buffer()
            buffer.add_str(text)
            buffer.direction = "rtl" if run.is_right_to_left else "ltr"
            # Or else it is the computer's language, and the same set would print differently.
            buffer.language = "und"
            buffer.guess_segment_properties()
            hb.shape(sized, buffer)
            for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
                glyphs.append(_Glyph(sized, glyph.codepoint, x + place.x_offset, place.y_offset))
                x += place.x_advance
    return glyphs, x


def _with_fonts(run: Run, font: Font) -> Iterator[tuple[str, hb.Font]]:
    """Yield a run with its font; in pieces, if no one font has all of it."""
    if run.script == BUILT_IN:
        yield run.text, _built_in(font if _has_all(font, run.text) else REGULAR)
    elif sized := _font_for(run.text, run.script, font):
        yield run.text, sized
    else:
        for cluster in clusters(run.text):
            if (sized := _font_for(cluster, run.script, font)) is None:
                raise NoFontError(next(filter(needs_a_font, cluster), cluster[0]))
            yield cluster, sized


def _has_all(font: Font, text: str) -> bool:
    return all(_built_in(font).get_nominal_glyph(ord(c)) or is_invisible(c) for c in text)


@cache
def _built_in(font: Font) -> hb.Font:
    sized = hb.Font(hb.Face(hb.Blob.from_file_path(font_file(font))))
    sized.scale = _UNITS_PER_EM, _UNITS_PER_EM
    return sized


@lru_cache(maxsize=4096)
def _font_for(text: str, script: str, font: Font) -> hb.Font | None:
    """Return a font on this computer for a text, as heavy as the built-in one that it joins."""
    weight = _REGULAR_WEIGHT if font == REGULAR else _BOLD_WEIGHT
    visible = "".join(character for character in text if not is_invisible(character))
    system_font = font_with(visible, script, weight)
    return _at_weight(system_font, weight) if system_font else None


@lru_cache(maxsize=64)
def _at_weight(system_font: SystemFont, weight: float) -> hb.Font:
    sized = hb.Font(system_font.face)
    sized.scale = _UNITS_PER_EM, _UNITS_PER_EM
    sized.set_variations({"wght": weight})
    if sized.get_style_value(hb.StyleTag.WEIGHT) < weight - 150:
        sized.synthetic_bold = _THICKENING, _THICKENING, False
    return sized


class _Tracer:
    """Collects a glyph's contours, in ems. HarfBuzz calls its methods by these names."""

    def __init__(self, x: float, y: float) -> None:
        self._x, self._y = x, y
        self.contours: list[list[tuple[float, ...]]] = []

    def _point(self, point: tuple[float, float]) -> tuple[float, float]:
        return (self._x + point[0]) / _UNITS_PER_EM, -(self._y + point[1]) / _UNITS_PER_EM

    def moveTo(self, point: tuple[float, float]) -> None:
        self.contours.append([self._point(point)])

    def lineTo(self, point: tuple[float, float]) -> None:
        self.contours[-1].append(self._point(point))

    def curveTo(self, *points: tuple[float, float]) -> None:
        self.contours[-1].append(tuple(n for point in points for n in self._point(point)))

    def qCurveTo(self, handle: tuple[float, float], end: tuple[float, float]) -> None:
        # A cubic curve is the same if its handles lie two thirds of the way to the single one.
        (handle_x, handle_y), last = self._point(handle), self._point(end)
        ends = self.contours[-1][-1][-2:], last
        handles = [n for x, y in ends for n in ((x + 2 * handle_x) / 3, (y + 2 * handle_y) / 3)]
        self.contours[-1].append((*handles, *last))

    def closePath(self) -> None:
        """Do nothing, since filling closes every contour."""
