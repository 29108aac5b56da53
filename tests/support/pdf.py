"""Reads a PDF back with PDFium, in millimetres from each page's top left corner."""

import ctypes
import math
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

MM = 72 / 25.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, right, down):
        return Box(self.left + right, self.top + down, self.right + right, self.bottom + down)

    def turned_in(self, page):
        return Box(*(page[2 + n % 2] - self[(n + 2) % 4] for n in range(4)))

    def holds(self, other):
        left, top, right, bottom = other
        return (
            self.left <= left and right <= self.right and self.top <= top and bottom <= self.bottom
        )

    def meets(self, other):
        left, top, right, bottom = other
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom


class Text(NamedTuple):
    text: str
    ink: Box
    size: float
    angle: int
    baseline: float


class Page:
    def __init__(self, page):
        self.pdfium = page
        self.box = Box(0, 0, *(length / MM for length in page.get_size()))

    @cached_property
    def _characters(self):
        return self.pdfium.get_textpage()

    def _things(self, kind):
        """Each with its box. A page has thousands, and pypdfium2's own classes are slow."""
        page, height = self.pdfium.raw, self.box.bottom
        left, bottom, right, top = bounds = [ctypes.c_float() for _ in range(4)]
        for index in range(raw.FPDFPage_CountObjects(page)):
            thing = raw.FPDFPage_GetObject(page, index)
            if raw.FPDFPageObj_GetType(thing) == kind:
                assert raw.FPDFPageObj_GetBounds(thing, *bounds)
                upper, lower = height - top.value / MM, height - bottom.value / MM
                yield thing, Box(left.value / MM, upper, right.value / MM, lower)

    @cached_property
    def texts(self):
        """In the order that they were drawn."""
        found, characters = [], self._characters.raw
        matrix, font_size, buffer = raw.FS_MATRIX(), ctypes.c_float(), (raw.FPDF_WCHAR * 2048)()
        for thing, box in self._things(raw.FPDF_PAGEOBJ_TEXT):
            raw.FPDFPageObj_GetMatrix(thing, matrix)
            raw.FPDFTextObj_GetFontSize(thing, font_size)
            length = raw.FPDFTextObj_GetText(thing, characters, buffer, ctypes.sizeof(buffer))
            assert 2 <= length <= ctypes.sizeof(buffer)
            text = ctypes.string_at(buffer, length - 2).decode("utf-16-le")
            text = " ".join(text.replace("\ufffe", "-").replace("\x02", "-").split())
            size = font_size.value * math.hypot(matrix.a, matrix.b)
            angle = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
            found.append(Text(text, box, size, angle, self.box.bottom - matrix.f / MM))
        return found

    @property
    def text(self):
        return " ".join(each.text for each in self.texts)

    def text_in(self, box):
        """Much quicker than `texts`, for long books, but muddles what is upside down."""
        if self.upside_down:
            return " ".join(each.text for each in self.texts if box.holds(each.ink))
        height = self.box.bottom
        bounds = box.left, height - box.bottom, box.right, height - box.top
        return " ".join(self._characters.get_text_bounded(*(x * MM for x in bounds)).split())

    @cached_property
    def upside_down(self):
        return abs(raw.FPDFText_GetCharAngle(self._characters, 0) - math.pi) < 0.1

    @cached_property
    def shapes(self):
        """Each path's box, and the grey that fills it, from 0 to 255, or None."""
        found, filled, stroked = [], ctypes.c_int(), ctypes.c_int()
        red, green, blue, _ = colour = [ctypes.c_uint() for _ in "rgba"]
        for thing, box in self._things(raw.FPDF_PAGEOBJ_PATH):
            raw.FPDFPath_GetDrawMode(thing, filled, stroked)
            raw.FPDFPageObj_GetFillColor(thing, *colour)
            grey = round(0.3 * red.value + 0.59 * green.value + 0.11 * blue.value)
            found.append((box, grey if filled.value else None))
        return found

    def picture(self, dots_a_mm):
        return self.pdfium.render(scale=dots_a_mm / MM, grayscale=True).to_pil().convert("L")


def _document(path):
    # From bytes, since Windows cannot replace a file that is open.
    return pdfium.PdfDocument(Path(path).read_bytes())


def pages_of(path):
    return [Page(page) for page in _document(path)]


def text_of(path):
    return " ".join(page.text_in(page.box) for page in pages_of(path))


def bookmarks_of(path):
    return [bookmark.get_title() for bookmark in _document(path).get_toc()]


def metadata_of(path):
    return _document(path).get_metadata_dict()
