"""Loads the typesetter, only once a line needs it."""

from authoring.drawing.colour import Colour
from authoring.drawing.face import Font
from authoring.drawing.scripts.runs import needs_a_font
from authoring.drawing.scripts.typesetter import Contour, NoFontError, Typesetter


def typesetter() -> Typesetter:
    """Return the typesetter. The browser version puts its own in place of `shaping`."""
    try:
        from authoring.drawing.scripts import shaping
    except ImportError:
        return _NoTypesetter()
    return shaping


class _NoTypesetter:
    """Stands in on Windows on ARM, for which there is no uharfbuzz."""

    def width(self, line: str, font: Font) -> float:
        raise self._refusal(line)

    def draw(self, line: str, font: Font, size: float, colour: Colour) -> list[Contour]:
        raise self._refusal(line)

    def _refusal(self, line: str) -> NoFontError:
        character = next((c for c in line if needs_a_font(c)), line[0])
        remedy = "uharfbuzz is not installed, so print it from the browser version, spinsheet.html"
        return NoFontError(character, remedy)
