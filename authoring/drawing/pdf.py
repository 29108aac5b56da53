"""The pen on a PDF's pages. The same drawing gives the same bytes, in any number of threads.

Operators are written straight into the page, and each text is encoded once: a chart draws the
same few numbers thousands of times, and this is several times faster than the canvas's methods.
"""

import hashlib
import math
import re
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from authoring.drawing.colour import Colour, channels
from authoring.drawing.face import REGULAR, Font, face, font_file
from authoring.drawing.fitting import POINT, is_built_in, width
from authoring.drawing.pen import HAIR, LEFT, Outline, Paint, Pen
from authoring.drawing.picture import Picture
from authoring.drawing.scripts.in_pdf import TypesetLines
from authoring.drawing.scripts.loading import typesetter
from authoring.drawing.theme import Theme
from authoring.puzzle.board import Rect

_MM = 1 / POINT
_FLIPS = {"short": "DuplexFlipShortEdge", "long": "DuplexFlipLongEdge", None: "Simplex"}
_ACCENTED = re.compile(r"(\w)([\u0300-\u036f]+)")
# All documents share a font, which has one place in its file to read from.
_FONTS = threading.Lock()


class _QuickFlate:
    """ReportLab's compression filter, at a level that takes a third of the time."""

    pdfname = "FlateDecode"

    @staticmethod
    def encode(content: str | bytes) -> bytes:
        """Compress one stream."""
        return zlib.compress(content.encode() if isinstance(content, str) else content, 3)


class _SharedFont(TTFont):
    """A font that several threads can embed at once."""

    def addObjects(self, doc: Any) -> None:
        with _FONTS:
            super().addObjects(doc)


@cache
def _register(font: Font) -> TTFont:
    # Not `asciiReadable`, which would embed every ASCII glyph, used or not.
    embedded = _SharedFont(f"Spinsheet-{font}", str(font_file(font)), asciiReadable=False)
    pdfmetrics.registerFont(embedded)
    return embedded


def _font(font: Font) -> Any:
    """Return a built-in font, registered with ReportLab by one thread at a time."""
    with _FONTS:
        return _register(font)


class PdfPen(Pen):
    """Draws the pages of one PDF."""

    def __init__(self, theme: Theme, *, title: str = "", flip: str | None = None) -> None:
        """Start a PDF. `flip` is the edge that a two-sided printer is asked to flip on."""
        super().__init__(theme)
        # Without an initial font of our own, the PDF would name Helvetica and not embed it.
        font = _font(REGULAR).fontName
        canvas: Any = Canvas(
            "", invariant=1, pdfVersion=(1, 7), initialFontName=font, pageCompression=0
        )
        # `pageCompression` would add ASCII85, which only a global setting can turn off.
        canvas._doc.defaultStreamFilters = [_QuickFlate]
        canvas.setTitle(title)
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator("Spinsheet")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("Duplex", _FLIPS[flip])
        self._canvas = canvas
        self._typeset_lines = TypesetLines(canvas._doc)
        self.page_checksums: list[str] = []
        # The current page's operators. A text's codes depend on the pages before it, so the
        # checksum is taken of `_drawn`, which has the text itself in their place.
        self._operators: list[str] = []
        self._drawn: list[str] = []
        self._encoded: dict[tuple[str, float, Font, Colour], tuple[str, str, str, float]] = {}

    @contextmanager
    def page(self, size: Rect, bookmarks: Sequence[str] = ()) -> Iterator[None]:
        """Add a page with whatever is drawn in this block, and record its checksum."""
        canvas = self._canvas
        canvas.setPageSize((size.width / POINT, size.height / POINT))
        for index, bookmark in enumerate(bookmarks):
            canvas.bookmarkPage(key := f"{canvas.getPageNumber()}.{index}")
            canvas.addOutlineEntry(bookmark, key)
        with self.placed(0, -size.height):
            yield
        self._flush()
        canvas.showPage()
        drawn = f"{size.width:.1f} {size.height:.1f} {' '.join(self._drawn)}"
        self.page_checksums.append(f"{zlib.crc32(drawn.encode()):08x}")
        self._drawn.clear()

    def finish(self, *, keywords: str = "", note: str = "") -> bytes:
        """Return the PDF. The note is a line that is stored uncompressed, and never shown."""
        self._typeset_lines.add_fonts()
        self._canvas.setKeywords(keywords)
        if note:
            self._canvas._doc.Reference(pdfdoc.PDFStream(content=f"{note}\n", filters=[]))
        data: bytes = self._canvas.getpdfdata()
        return data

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
        if (encoded := self._encoded.get(key := (text, size, font, colour))) is None:
            if not is_built_in(text):
                self._typeset(
                    x - align * width(text, size, font), baseline, text, size, font, colour
                )
                return
            ink, shown = _ink(colour or self.theme.text), self._encode(text, size, font)
            plain = f"{ink} {font} {size:.2f} {text}"
            encoded = self._encoded[key] = (
                f"{ink} BT",
                f"Td {shown} ET",
                plain,
                width(text, size, font),
            )
        start, end, plain, across = encoded
        left, top = _points(x - align * across), _points(-baseline)
        self._operators += start, left, top, end
        self._drawn += left, top, plain

    def _typeset(
        self, left: float, baseline: float, text: str, size: float, font: Font, colour: Colour
    ) -> None:
        """Draw a line with this computer's fonts. Raises NoFontError."""
        colour, ems = colour or self.theme.text, typesetter().width(text, font)
        name = "line" + hashlib.sha256(f"{font} {size} {colour} {text}".encode()).hexdigest()[:16]
        if not self._canvas._doc.hasForm(name):
            self._typeset_lines.add_form(name, typesetter().draw(text, font, size, colour), ems)
        place = f"{_points(left)} {_points(-baseline)}"
        unseen = self._typeset_lines.invisible_text(text, size, ems)
        self._operators.append(f"q {_ink(colour)} BT {place} Td {unseen} ET")
        self._write(f"{size:.3f} 0 0 {size:.3f} {place} cm")
        self._show_form(name)

    def _show_form(self, name: str) -> None:
        """Show a stored picture or line, and end the `q` that has placed it."""
        self._drawn.append(name)
        self._flush()
        self._canvas.doForm(name)
        self._write("Q")

    def _encode(self, text: str, size: float, font: Font) -> str:
        """The operators that show a text in a built-in font."""
        if text.isascii() or not _ACCENTED.search(text):
            return self._show(text, size, font)
        operators = []
        # The split gives plain text, a letter and its accents in turn, and plain text last.
        *pieces, last = _ACCENTED.split(text)
        for plain, letter, accents in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
            operators.append(self._show(plain + letter, size, font))
            shifts = face(font).accent_shifts(letter, accents)
            for accent, (right, up) in zip(accents, shifts, strict=True):
                # TJ moves left by thousandths of an em, and Ts raises the baseline.
                there, back = f"[{-1000 * right:.0f}] TJ", f"[{1000 * right:.0f}] TJ"
                shown = self._show(accent, size, font)
                operators.append(f"{there} {up * size:.2f} Ts {shown} 0 Ts {back}")
        return " ".join([*operators, self._show(last, size, font)])

    def _show(self, text: str, size: float, font: Font) -> str:
        """The operators that show characters one after another, as the font has them."""
        embedded, document = _font(font), self._canvas._doc
        return " ".join(
            f"{embedded.getSubsetInternalName(subset, document)} {size:.3f} Tf <{codes.hex()}> Tj"
            for subset, codes in embedded.splitString(text, document)
        )

    def picture(self, rect: Rect, picture: Picture) -> None:
        # The JPEG goes in as it is: `drawImage` would need Pillow, or a file.
        name, document = f"picture{zlib.crc32(picture.jpeg)}", self._canvas._doc
        if not document.hasForm(name):
            colours = "DeviceGray" if picture.grey else "DeviceRGB"
            about = {"Type": "/XObject", "Subtype": "/Image", "Filter": "/DCTDecode"}
            size = {"Width": picture.width, "Height": picture.height, "BitsPerComponent": 8}
            entries = pdfdoc.PDFDictionary({**about, **size, "ColorSpace": f"/{colours}"})
            document.addForm(name, pdfdoc.PDFStream(entries, picture.jpeg))
        place = f"{rect.left * _MM:.2f} {-rect.bottom * _MM:.2f}"
        self._write(f"q {rect.width * _MM:.2f} 0 0 {rect.height * _MM:.2f} {place} cm")
        self._show_form(name)

    @contextmanager
    def placed(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        cos, sin = (scale * function(math.radians(turn)) for function in (math.cos, math.sin))
        matrix = f"{cos:.6f} {-sin:.6f} {sin:.6f} {cos:.6f} {x * _MM:.3f} {-y * _MM:.3f}"
        self._write(f"q {matrix} cm")
        yield
        self._write("Q")

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        self._write(f"q {_rectangle(rect)} W n")
        yield
        self._write("Q")

    def table_lines(self, left: float, right: float, heights: Sequence[float]) -> None:
        # As one path, since the charts have thousands.
        if heights:
            start, end = _points(left), _points(right)
            path = " ".join([f"{start} {y} m {end} {y} l" for y in (_points(-h) for h in heights)])
            self._paint(path, Paint(None, self.theme.faint, HAIR))

    @contextmanager
    def incidental(self) -> Iterator[None]:
        before = len(self._drawn)
        yield
        del self._drawn[before:]

    def _write(self, operators: str) -> None:
        self._operators.append(operators)
        self._drawn.append(operators)

    def _flush(self) -> None:
        """Hand the operators that were written so far to the canvas."""
        self._canvas.addLiteral(" ".join(self._operators))
        self._operators.clear()

    def _outline(self, outline: Outline, closed: bool, paint: Paint) -> None:
        self._paint(f"{_path(outline)} h" if closed else _path(outline), paint)

    def _rectangle(self, rect: Rect, paint: Paint) -> None:
        self._paint(_rectangle(rect), paint)

    def _paint(self, path: str, paint: Paint) -> None:
        setting, operator = _paint_operators(paint)
        self._write(f"q {setting}{path} {operator} Q")


@lru_cache(maxsize=1024)
def _paint_operators(paint: Paint) -> tuple[str, str]:
    """The PDF operators that go before a path to set its paint, and the one that paints it."""
    fill, stroke, weight, dash, soft = paint
    setting = "" if fill is None else f"{_ink(fill)} "
    if stroke is not None:
        setting += f"{_ink(stroke).upper()} {weight * _MM:.2f} w "
        if soft:
            setting += "1 J 1 j "
    if dash:
        setting += f"[{dash * _MM:.2f}] 0 d "
    return setting, "f" if stroke is None else "S" if fill is None else "B"


@lru_cache(maxsize=1024)
def _ink(colour: Colour) -> str:
    """The operator that sets a fill colour. A grey is set as grey, to use only black ink."""
    shares = [f"{share:.3f}" for share in channels(colour)]
    return f"{shares[0]} g" if len(set(shares)) == 1 else f"{' '.join(shares)} rg"


@lru_cache(maxsize=4096)
def _points(millimetres: float) -> str:
    """Format a length in points. It is cached because a table repeats a few lengths very often."""
    # No minus before a zero, since the cache takes 0.0 and -0.0 for one number.
    return f"{millimetres * _MM:z.2f}"


def _path(outline: Outline) -> str:
    """The PDF operators that trace an outline."""
    (x, y), *rest = outline
    steps = [f"{_points(x)} {_points(-y)} m"]
    for step in rest:
        if len(step) == 2:
            steps.append(f"{_points(step[0])} {_points(-step[1])} l")
        else:
            steps += [f"{step[at] * _MM:.2f} {-step[at + 1] * _MM:.2f}" for at in (0, 2, 4)]
            steps.append("c")
    return " ".join(steps)


@lru_cache(maxsize=1024)
def _rectangle(rect: Rect) -> str:
    """The operator that traces a rectangle. It is cached because every card has the same marks."""
    left, top, across, down = rect
    return f"{_points(left)} {_points(-top - down)} {_points(across)} {_points(down)} re"
