"""The printed fonts, and their measurements in ems.

`check` needs these on every save. Importing ReportLab for them would add a third to its time,
and ReportLab does not give a glyph's outline box, so the few tables are read here.
"""

import struct
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from authoring.disk.templates import templates_folder

Font = str

REGULAR, BOLD, SERIF = "NotoSans-Regular", "NotoSans-Bold", "NotoSerif-BoldItalic"
CAP_HEIGHT = 0.714
_X_HEIGHT = 0.55
# The font has other scripts too, but they need shaping or right-to-left order to print properly.
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "MODIFIER", "COMBINING", "FEMININE", "MASCULINE", "MICRO")
# Phones type one of these after a heart or a star. The fonts leave them empty.
_SELECTORS = "\ufe0e\ufe0f"


def font_file(font: Font) -> Path:
    """The path of a built-in font."""
    return templates_folder() / "fonts" / f"{font}.ttf"


class Face:
    """The widths and outline boxes of a TrueType font's characters, in ems."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._tables = {
            data[at : at + 4].decode(): self._read(">I", at + 8)[0]
            for at in range(12, 12 + 16 * self._read(">H", 4)[0], 16)
        }
        self._em = self._read(">H", self._tables["head"] + 18)[0]
        self._glyphs = self._character_map()
        metrics = self._read(">H", self._tables["hhea"] + 34)[0]
        advances = self._read(f">{2 * metrics}H", self._tables["hmtx"])[::2]
        self.widths = {
            character: advances[min(glyph, metrics - 1)] / self._em
            for character, glyph in self._glyphs.items()
        }

    def ink(self, character: str) -> tuple[float, float, float, float]:
        """Return the left, bottom, right and top of a character's outline."""
        glyph = self._glyphs[character]
        if self._read(">H", self._tables["head"] + 50)[0]:
            offset = self._read(">I", self._tables["loca"] + 4 * glyph)[0]
        else:
            offset = 2 * self._read(">H", self._tables["loca"] + 2 * glyph)[0]
        left, bottom, right, top = self._read(">4h", self._tables["glyf"] + offset + 2)
        return left / self._em, bottom / self._em, right / self._em, top / self._em

    def accent_shifts(self, letter: str, accents: str) -> list[tuple[float, float]]:
        """How far right and up to move each combining accent, so that it clears this letter.

        The font draws an accent where it suits a small letter of ordinary width and height.
        """
        left, _, right, top = self.ink(letter)
        centre = (left + right) / 2 - self.widths[letter]
        shifts = []
        for accent in accents:
            accent_left, bottom, accent_right, accent_top = self.ink(accent)
            rise = max(0, top - _X_HEIGHT) if bottom > _X_HEIGHT else 0
            top = max(top, accent_top + rise)
            shifts.append((centre - (accent_left + accent_right) / 2, rise))
        return shifts

    def _read(self, layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(layout, self._data, at)

    def _character_map(self) -> dict[str, int]:
        """Read each character's glyph number from the font's Windows Unicode table."""
        cmap = self._tables["cmap"]
        entries = [
            self._read(">HHI", cmap + 4 + 8 * n) for n in range(self._read(">H", cmap + 2)[0])
        ]
        table = cmap + next(offset for *encoding, offset in entries if encoding == [3, 1])
        size = self._read(">H", table + 6)[0]
        glyphs: dict[str, int] = {}
        for at in range(table + 16, table + 16 + size, 2):
            last = self._read(">H", at - 2)[0]
            first, delta, indirect = (self._read(">H", at + n * size)[0] for n in (1, 2, 3))
            codes = range(first, last + 1)
            ids = self._read(f">{len(codes)}H", at + 3 * size + indirect) if indirect else codes
            glyphs |= {chr(c): (i + delta) & 0xFFFF for c, i in zip(codes, ids, strict=True) if i}
        return {character: glyph for character, glyph in glyphs.items() if glyph}


@cache
def face(font: Font) -> Face:
    """Load a built-in font's measurements, once."""
    return Face(font_file(font).read_bytes())


@lru_cache(maxsize=4096)
def printable(character: str) -> bool:
    """Whether a character comes out right on paper, in both weights."""
    # Both weights have all of ASCII, so a plain English text needs neither to be loaded.
    if " " <= character <= "~" or character in _SELECTORS:
        return True
    kind = unicodedata.category(character)
    if kind[0] == "C" or kind in ("Zl", "Zp"):
        return False
    if kind[0] in "LM" and not unicodedata.name(character, "").startswith(_SCRIPTS):
        return False
    return character != "\ufffd" and all(character in face(font).widths for font in (REGULAR, BOLD))
