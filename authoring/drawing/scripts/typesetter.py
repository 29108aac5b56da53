"""What a typesetter is: it measures and draws a line that the built-in fonts cannot print."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from authoring.drawing.colour import Colour
from authoring.drawing.face import Font
from authoring.drawing.scripts.runs import SYMBOLS, script_of

# A closed path, as a pen's Outline, in ems to the right of the line's start and below its baseline.
Contour = Sequence[tuple[float, ...]]
_FONTS_TO_INSTALL = {
    "Chinese": "Noto Sans SC",
    "Japanese": "Noto Sans JP",
    "Korean": "Noto Sans KR",
    "Tibetan": "Noto Serif Tibetan",
}


class NoFontError(Exception):
    """No font on this computer has a character. The message names its script."""

    def __init__(self, character: str, remedy: str = "") -> None:
        self.character, script = character, script_of(character)
        if script == SYMBOLS:
            missing = f"the symbol {character}"
            font = "Noto Emoji" if character >= "\u2600" else "Noto Sans Math"
        else:
            missing = f"{script} script ({character})"
            font = _FONTS_TO_INSTALL.get(script, f"Noto Sans {script}")
        self.remedy = remedy or (
            f"install a font that has it, such as {font} (free at fonts.google.com), "
            "and start Spinsheet again"
        )
        super().__init__(f"Spinsheet found no font for {missing}")


class Bitmap(NamedTuple):
    """A line drawn as pixels, with its place in ems from the start of its baseline."""

    # Three bytes for each pixel's colour, and one for how opaque it is, row by row.
    colours: bytes
    opacity: bytes
    columns: int
    rows: int
    left: float
    top: float
    pixels_per_em: float


class Typesetter(Protocol):
    """Sets lines with fonts from this computer. Both methods raise NoFontError."""

    def width(self, line: str, font: Font) -> float:
        """Return a line's width in ems."""

    def draw(self, line: str, font: Font, size: float, colour: Colour) -> list[Contour] | Bitmap:
        """Return a line's outlines, or else its pixels for this type size and colour."""
