"""What stands in for the libraries that have no build for WebAssembly. It runs inside Pyodide."""

import json
import sys
import unicodedata
from functools import lru_cache
from types import ModuleType
from typing import Any

import yaml

from authoring.drawing import scripts
from authoring.drawing.colour import Colour
from authoring.drawing.face import Font
from authoring.drawing.scripts.direction import is_right_to_left
from authoring.drawing.scripts.runs import needs_a_font
from authoring.drawing.scripts.typesetter import Bitmap, NoFontError
from authoring.languages import folders, word_bands
from one_file import pure_yaml, word_lists

# 576 dots an inch, except for very large type, whose canvas would be too wide.
_PIXELS_PER_POINT, _MOST_PIXELS_PER_EM = 8, 200


def install() -> None:
    """Puts the stand-ins in place of the libraries. Call it before anything imports them."""
    # PyYAML's parser in C.
    vars(yaml)["CBaseLoader"] = pure_yaml.Loader
    # That one is slow, so the build has parsed the built-in languages' files ahead.
    folders.read_data = lambda path: json.loads(path.with_suffix(".json").read_bytes())

    # wordfreq's files need msgpack, and would not fit.
    word_bands.list_files, word_bands.read_bands = word_lists.list_files, word_lists.read_bands

    # ReportLab imports Pillow's Image, and never uses it for us: the browser makes each picture a
    # JPEG that goes into the PDF as it is. drawing/picture.py asks for more, and gets ImportError.
    sys.modules["PIL"] = ModuleType("PIL")
    vars(sys.modules["PIL"])["Image"] = None


def install_typesetter(canvas: Any) -> None:
    """Replaces uharfbuzz, since a page cannot read the computer's fonts, but can draw with them."""
    vars(scripts)["shaping"] = CanvasTypesetter(canvas)


class CanvasTypesetter:
    """A typesetter that asks browser/typesetter.js."""

    def __init__(self, canvas: Any) -> None:
        self._canvas = canvas
        self._can_draw = lru_cache(maxsize=8192)(lambda character: canvas.canDraw(character))

    def width(self, line: str, font: Font) -> float:
        """Return a line's width in ems. Raises NoFontError."""
        for character in filter(needs_a_font, line):
            # A mark cannot be tried on its own, and comes with a letter that can.
            is_mark = unicodedata.category(character).startswith("M")
            if not (is_mark or self._can_draw(character)):
                raise NoFontError(character)
        return float(self._canvas.width(line, font, is_right_to_left(line)))

    def draw(self, line: str, font: Font, size: float, colour: Colour) -> Bitmap:
        """Return a line's pixels."""
        em = min(size * _PIXELS_PER_POINT, _MOST_PIXELS_PER_EM)
        drawn = self._canvas.draw(line, font, is_right_to_left(line), em, colour)
        colours = bytearray(drawn.colours.to_bytes())
        del colours[3::4]
        opacity = drawn.shapes.to_bytes()[3::4]
        place = drawn.left / em, drawn.top / em
        return Bitmap(bytes(colours), opacity, drawn.columns, drawn.rows, *place, em)
