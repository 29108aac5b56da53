"""The printed fonts, and their measurements in ems.

`check` needs these on every save. Importing ReportLab for them would add a third to its time,
and ReportLab does not give a glyph's outline box, so the few tables are read here.
"""

import struct
import unicodedata
from bisect import bisect_left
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
        self._metrics = self._read(">H", self._tables["hhea"] + 34)[0]
        self._character_map = self._windows_unicode_table()
        ranges = self._read(">H", self._character_map + 6)[0] // 2
        self._last_codes = self._read(f">{ranges}H", self._character_map + 14)
        # A set uses a few dozen of the thousands of characters, so each is looked up when needed.
        self.width = lru_cache(maxsize=4096)(self._width)

    def has(self, character: str) -> bool:
        """Whether the font can draw a character."""
        return bool(self._glyph(character))

    def _width(self, character: str) -> float:
        """Return a character's width, which is estimated if the font lacks it."""
        if glyph := self._glyph(character):
            at = self._tables["hmtx"] + 4 * min(glyph, self._metrics - 1)
            return self._read(">H", at)[0] / self._em
        if unicodedata.category(character) in ("Mn", "Cf"):
            return 0
        return 1 if unicodedata.east_asian_width(character) in "WF" else 0.6

    def ink(self, character: str) -> tuple[float, float, float, float]:
        """Return the left, bottom, right and top of a character's outline."""
        glyph = self._glyph(character)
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
        centre = (left + right) / 2 - self.width(letter)
        shifts = []
        for accent in accents:
            accent_left, bottom, accent_right, accent_top = self.ink(accent)
            rise = max(0, top - _X_HEIGHT) if bottom > _X_HEIGHT else 0
            top = max(top, accent_top + rise)
            shifts.append((centre - (accent_left + accent_right) / 2, rise))
        return shifts

    def _read(self, layout: str, at: int) -> tuple[int, ...]:
        return struct.unpack_from(layout, self._data, at)

    def _windows_unicode_table(self) -> int:
        """Find the table that gives each character's glyph."""
        cmap = self._tables["cmap"]
        entries = [
            self._read(">HHI", cmap + 4 + 8 * n) for n in range(self._read(">H", cmap + 2)[0])
        ]
        return cmap + next(offset for *encoding, offset in entries if encoding == [3, 1])

    def _glyph(self, character: str) -> int:
        """Return the number of a character's glyph, or 0 if it has none."""
        code, size = ord(character), 2 * len(self._last_codes)
        if code > self._last_codes[-1]:
            return 0
        at = self._character_map + 16 + 2 * bisect_left(self._last_codes, code)
        first, delta, indirect = (self._read(">H", at + n * size)[0] for n in (1, 2, 3))
        if code < first:
            return 0
        if indirect:
            code = self._read(">H", at + 3 * size + indirect + 2 * (code - first))[0]
        return code and (code + delta) & 0xFFFF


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
    return character != "\ufffd" and all(face(font).has(character) for font in (REGULAR, BOLD))
