"""Measures, wraps and shrinks text to fit a box. Sizes are points, and lengths millimetres."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from authoring.drawing.face import BOLD, CAP_HEIGHT, REGULAR, Font, face

POINT = 25.4 / 72
SMALLEST = 8.0
LEADING = 1.2
# A card may sit this far off in its frame, and every letter must still show whole.
CLEARANCE = 1.5
# How far ordinary accents rise and tails hang, and the width of a W, in ems.
_ACCENT, _TAIL, _WIDEST = 0.96, 0.24, 1.0


class Fitted(NamedTuple):
    """A text broken into lines at a type size."""

    size: float
    lines: tuple[str, ...]

    @property
    def height(self) -> float:
        """The height of all the lines together."""
        return len(self.lines) * self.size * LEADING * POINT


@lru_cache(maxsize=20_000)
def _ems(text: str, font: Font) -> float:
    """A text's width in ems. That of a character which the font lacks is estimated, for screens."""
    widths = face(font).widths
    try:
        return sum(map(widths.__getitem__, text))
    except KeyError:
        return sum(widths[c] if c in widths else _estimated_ems(c) for c in text)


def _estimated_ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 1 if unicodedata.east_asian_width(character) in "WF" else 0.6


def width(text: str, size: float, font: Font = REGULAR) -> float:
    """The width of one line of text."""
    return _ems(text, font) * size * POINT


def wrap(text: str, across: float, size: float, font: Font = REGULAR) -> tuple[str, ...]:
    """Break a text into lines at spaces, and inside a word only if it is wider than a line."""
    if width(text, size, font) <= across:
        return (text,)
    lines = [""]
    for word in text.split(" "):
        if width(joined := f"{lines[-1]} {word}".lstrip(), size, font) <= across:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in word:
            if lines[-1] and width(lines[-1] + character, size, font) > across:
                lines.append("")
            lines[-1] += character
    return tuple(lines)


def number_lines(numbers: tuple[object, ...], across: float, size: float) -> tuple[str, ...]:
    """Break a list of numbers into lines, with wide gaps so that 3 and 8 are not read as 38."""
    lines = wrap(" ".join(map(str, numbers)), across, size)
    wide = (line.replace(" ", "  ") for line in lines)
    return tuple(w if width(w, size) <= across else x for w, x in zip(wide, lines, strict=True))


def type_sizes(largest: float) -> list[float]:
    """The type sizes to try for a page that must not overflow, from the largest to a tiny one."""
    return [halves / 2 for halves in range(int(largest * 2), 1, -1)]


@lru_cache(maxsize=4096)
def fit(text: str, across: float, down: float, size: float, font: Font = REGULAR) -> Fitted | None:
    """Fit a text at the largest size up to `size`, or return None if the smallest is too large."""
    while True:
        size = max(size, SMALLEST)
        fitted = Fitted(size, wrap(text, across, size, font))
        words_whole = " ".join(fitted.lines) == text
        inside = fitted.height <= down and all(width(x, size, font) <= across for x in fitted.lines)
        if inside and (words_whole or size == SMALLEST):
            return fitted
        if size == SMALLEST:
            return None
        size -= max(0.5, size // 20)


@lru_cache(maxsize=4096)
def squeeze(text: str, across: float, down: float, size: float, font: Font = REGULAR) -> Fitted:
    """Fit a text like `fit`, but go below the smallest size if needed, so that it is never cut."""
    if fitted := fit(text, across, down, size, font):
        return fitted
    size = SMALLEST
    while True:
        size = round(size * 0.94, 2)
        fitted = Fitted(size, wrap(text, across, size, font))
        inside = fitted.height <= down and all(width(x, size, font) <= across for x in fitted.lines)
        if inside or size < 0.5:
            return fitted


@lru_cache(maxsize=4096)
def fit_in_window(character: str, across: float, down: float) -> tuple[float, float, float] | None:
    """Place a letter in a frame's window: its size, left edge and baseline, or None if too small.

    The place is measured from the window's top left corner. All ordinary capitals share one size
    and one baseline, and a rare taller one is moved or shrunk.
    """
    left, bottom, right, top = face(BOLD).ink(character)
    # A hair more than the clearance, so that rounding never eats into it.
    margin = CLEARANCE + 0.03
    room_across, room_down = across - 2 * margin, down - 2 * margin
    em = min(
        room_across / max(_WIDEST, right - left), room_down / max(_ACCENT + _TAIL, top - bottom)
    )
    if em < SMALLEST * POINT:
        return None
    baseline = (down + CAP_HEIGHT * em) / 2
    baseline = min(max(baseline, margin + top * em), down - margin + bottom * em)
    origin = (across - face(BOLD).widths[character] * em) / 2
    origin = min(max(origin, margin - left * em), across - margin - right * em)
    return em / POINT, origin, baseline
