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
        return all(self[n] <= other[n] and other[n + 2] <= self[n + 2] for n in (0, 1))

    def meets(self, other):
        return all(self[n] < other[n + 2] and other[n] < self[n + 2] for n in (0, 1))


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

    def _box(self, thing):
        left, bottom, right, top = (length / MM for length in thing.get_bounds())
        return Box(left, self.box.bottom - top, right, self.box.bottom - bottom)

    @cached_property
    def texts(self):
        """In the order that they were drawn."""
        found = []
        for thing in self.pdfium.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=self._characters):
            a, b, _, _, _, y = thing.get_matrix().get()
            size, angle = thing.get_font_size() * math.hypot(a, b), math.degrees(math.atan2(b, a))
            baseline = self.box.bottom - y / MM
            text = " ".join(thing.extract().replace("\ufffe", "-").replace("\x02", "-").split())
            found.append(Text(text, self._box(thing), size, round(angle) % 360, baseline))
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
        found = []
        for thing in self.pdfium.get_objects([raw.FPDF_PAGEOBJ_PATH]):
            filled, colour = ctypes.c_int(), [ctypes.c_uint() for _ in "rgba"]
            raw.FPDFPath_GetDrawMode(thing, filled, ctypes.c_int())
            raw.FPDFPageObj_GetFillColor(thing, *colour)
            grey = round(sum(w * c.value for w, c in zip((0.3, 0.59, 0.11), colour, strict=False)))
            found.append((self._box(thing), grey if filled.value else None))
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
