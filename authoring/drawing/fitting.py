"""Measures, wraps and shrinks text to fit a box. Sizes are points, and lengths millimetres."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from authoring.drawing.face import BOLD, CAP_HEIGHT, REGULAR, Font, face, printable
from authoring.drawing.scripts.breaks import clusters, unbreakable_pieces
from authoring.drawing.scripts.direction import with_direction_kept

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


def is_built_in(text: str) -> bool:
    """Whether the built-in fonts can print all of a text."""
    return text.isascii() or all(map(printable, text))


@lru_cache(maxsize=20_000)
def _ems(text: str, font: Font, estimated: bool) -> float:
    """A text's width in ems. That of a character which no font has is estimated, for screens."""
    if not (estimated or is_built_in(text)):
        from authoring.drawing.scripts.loading import typesetter
        from authoring.drawing.scripts.typesetter import NoFontError

        with suppress(NoFontError):
            return typesetter().width(text, font)
    return sum(map(face(font).width, text))


def width(text: str, size: float, font: Font = REGULAR, *, estimated: bool = False) -> float:
    """The width of one line of text. If `estimated`, this computer's fonts play no part in it."""
    return _ems(text, font, estimated) * size * POINT


def wrap(
    text: str, across: float, size: float, font: Font = REGULAR, *, estimated: bool = False
) -> tuple[str, ...]:
    """Break a text into lines between words, and inside a word only if it is wider than a line."""

    def fits(line: str) -> bool:
        return _ems(line, font, estimated) * size * POINT <= across

    if fits(text):
        return (text,)
    lines = [""]
    for gap, word in _words(text):
        if fits(joined := f"{lines[-1]}{gap}{word}".lstrip()):
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        for character in [word] if fits(word) else clusters(word):
            if lines[-1] and not fits(lines[-1] + character):
                lines.append("")
            lines[-1] += character
    return with_direction_kept(text, lines)


def _words(text: str) -> list[tuple[str, str]]:
    """Split a text wherever a line may end. Each word comes with the space before it, if any."""
    if is_built_in(text):
        return [(" ", word) for word in text.split(" ")]
    return [
        ("" if index else " ", piece)
        for word in text.split(" ")
        for index, piece in enumerate(unbreakable_pieces(word))
    ]


def number_lines(numbers: tuple[object, ...], across: float, size: float) -> tuple[str, ...]:
    """Break a list of numbers into lines, with wide gaps so that 3 and 8 are not read as 38."""
    lines = wrap(" ".join(map(str, numbers)), across, size)
    wide = (line.replace(" ", "  ") for line in lines)
    return tuple(w if width(w, size) <= across else x for w, x in zip(wide, lines, strict=True))


def type_sizes(largest: float) -> list[float]:
    """The type sizes to try for a page that must not overflow, from the largest to a tiny one."""
    return [halves / 2 for halves in range(int(largest * 2), 1, -1)]


@lru_cache(maxsize=4096)
def fit(
    text: str,
    across: float,
    down: float,
    size: float,
    font: Font = REGULAR,
    *,
    estimated: bool = False,
) -> Fitted | None:
    """Fit a text at the largest size up to `size`, or return None if the smallest is too large."""

    def all_fit(texts: Iterable[str]) -> bool:
        return all(width(one, size, font, estimated=estimated) <= across for one in texts)

    while True:
        size = max(size, SMALLEST)
        fitted = Fitted(size, wrap(text, across, size, font, estimated=estimated))
        inside = fitted.height <= down and all_fit(fitted.lines)
        if inside and (size == SMALLEST or all_fit(word for _, word in _words(text))):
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
    origin = (across - face(BOLD).width(character) * em) / 2
    origin = min(max(origin, margin - left * em), across - margin - right * em)
    return em / POINT, origin, baseline
