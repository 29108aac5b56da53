"""Puts a typeset line in a PDF: its shapes, and over them invisible text to search and copy."""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

from authoring.drawing.scripts.runs import in_visual_order
from authoring.drawing.scripts.typesetter import Bitmap, Contour

# The invisible font's glyphs are one em wide, and a PDF's simple font has at most 256.
_CODES = 256
_EMPTY_GLYPH = "1000 0 0 -200 1000 800 d1"
# Accents and tails reach outside a line's own box, but not by this many ems.
_REACH = 3
_LINE, _CURVE = "%.3f %.3f l", "%.3f %.3f %.3f %.3f %.3f %.3f c"


class TypesetLines:
    """The typeset lines of one PDF. Each is stored once, however often it is shown."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._numbers: dict[str, int] = {}

    def add_form(self, name: str, drawing: list[Contour] | Bitmap, width: float) -> None:
        """Store a line as a form that is one unit to the em, and starts at the origin."""
        entries: dict[str, object] = {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": pdfdoc.PDFArray([-_REACH, -_REACH, width + _REACH, _REACH]),
            "Resources": pdfdoc.PDFDictionary({}),
        }
        if isinstance(drawing, Bitmap):
            images = pdfdoc.PDFDictionary({"Line": self._image(drawing)})
            entries["Resources"] = pdfdoc.PDFDictionary({"XObject": images})
            across, down = (n / drawing.pixels_per_em for n in (drawing.columns, drawing.rows))
            place = f"{drawing.left:.4f} {-drawing.top - down:.4f}"
            content = f"{across:.4f} 0 0 {down:.4f} {place} cm /Line Do"
        else:
            paths = " ".join(map(_path, drawing))
            content = f"1 0 0 -1 0 0 cm {paths} f"
        self._document.addForm(name, pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content))

    def _image(self, bitmap: Bitmap) -> object:
        def stream(pixels: bytes, space: str, **more: object) -> object:
            about = {"Type": "/XObject", "Subtype": "/Image", "Filter": "/FlateDecode"}
            size = {"Width": bitmap.columns, "Height": bitmap.rows, "BitsPerComponent": 8}
            entries = pdfdoc.PDFDictionary({**about, **size, "ColorSpace": space, **more})
            return self._document.Reference(pdfdoc.PDFStream(entries, zlib.compress(pixels)))

        return stream(bitmap.colours, "/DeviceRGB", SMask=stream(bitmap.opacity, "/DeviceGray"))

    def invisible_text(self, line: str, size: float, width: float) -> str:
        """Return the operators that spread a line's characters over its width in ems, unseen."""
        text = in_visual_order(line)
        if not text:
            return ""
        operators, current = [f"3 Tr {100 * width / len(text):.2f} Tz"], None
        for character in text:
            font, code = divmod(self._numbers.setdefault(character, len(self._numbers)), _CODES)
            if font == current:
                operators[-1] = f"{operators[-1].removesuffix('> Tj')}{code:02x}> Tj"
            else:
                operators.append(f"/Unseen{font} {size:.3f} Tf <{code:02x}> Tj")
            current = font
        return " ".join(operators)

    def add_fonts(self) -> None:
        """Add the fonts of the invisible text, once all of it is known."""
        characters = list(self._numbers)
        fonts = self._document.idToObject[pdfdoc.BasicFonts].dict
        for number, start in enumerate(range(0, len(characters), _CODES)):
            fonts[f"Unseen{number}"] = self._font(characters[start : start + _CODES])

    def _font(self, characters: list[str]) -> object:
        """Add a font whose glyphs are all empty, but which says what character each one is."""
        reference, codes = self._document.Reference, range(len(characters))
        empty = reference(pdfdoc.PDFStream(content=_EMPTY_GLYPH))
        glyph_names = pdfdoc.PDFArray([0, *(f"/g{code}" for code in codes)])
        entries = {
            "Type": "/Font",
            "Subtype": "/Type3",
            "FontBBox": pdfdoc.PDFArray([0, -200, 1000, 800]),
            "FontMatrix": pdfdoc.PDFArray([0.001, 0, 0, 0.001, 0, 0]),
            "CharProcs": pdfdoc.PDFDictionary({f"g{code}": empty for code in codes}),
            "Encoding": pdfdoc.PDFDictionary({"Differences": glyph_names}),
            "FirstChar": 0,
            "LastChar": codes[-1],
            "Widths": pdfdoc.PDFArray([1000 for _ in codes]),
            "ToUnicode": reference(pdfdoc.PDFStream(content=_unicode_map(characters))),
        }
        return reference(pdfdoc.PDFDictionary(entries))


def _unicode_map(characters: list[str]) -> str:
    """Return the CMap that gives the character for each code."""
    entries = (
        f"1 beginbfchar <{code:02x}> <{character.encode('utf-16-be').hex()}> endbfchar"
        for code, character in enumerate(characters)
    )
    return "\n".join(
        (
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CMapName /Unseen def /CMapType 2 def",
            "1 begincodespacerange <00> <ff> endcodespacerange",
            *entries,
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        )
    )


def _path(contour: Contour) -> str:
    """Return the operators that trace a contour."""
    (x, y), *rest = contour
    steps = [f"{x:.3f} {y:.3f} m"]
    steps += [(_LINE if len(step) == 2 else _CURVE) % step for step in rest]
    return " ".join(steps)
