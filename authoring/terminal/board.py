"""Draws a board as text tiles, as large as there is room for. It can be read without colour."""

from collections.abc import Container, Sequence
from functools import cache

from authoring.drawing.face import BOLD, CAP_HEIGHT, REGULAR, font_file
from authoring.puzzle.puzzle import HIDDEN
from authoring.terminal.output import Line, Piece

_OPEN, _CLOSED, _UNUSED, _NEW = "bold", "cyan", "green", "bold yellow"
# The least height of a tile with a border.
TILE_LINES = 3
# Smaller than this, a letter drawn in blocks is harder to read than the plain character.
_SMALLEST_DRAWN = 9, 7
# By whether the upper and the lower pixel are set.
_HALF_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def board_lines(
    rows: Sequence[str],
    width: int,
    height: int,
    *,
    numbers: bool = False,
    new: Container[int] = (),
) -> list[Line]:
    """Draw a board within this size. `new` has the windows that have just opened."""
    widest, shown = max(map(len, rows)), range(len(rows))
    # Empty rows at the top and the bottom go first, if that saves the tiles their borders.
    if len(rows_in_use(rows)) <= height // TILE_LINES < len(rows):
        shown = rows_in_use(rows)
    across, down = width // widest, height // len(shown)
    if across < (4 if numbers else 3) or down < TILE_LINES:
        across, down = max(1, min(across, 3)), 1
    else:
        across = min(across, 2 * down - 1)
        if across >= _SMALLEST_DRAWN[0]:
            down = min(down, across - 2)
        else:
            down = min(down, 5 if across > 6 else TILE_LINES)
    lines: list[Line] = []
    window = sum(map(len, rows[: shown.start]))
    for row in rows[shown.start : shown.stop]:
        tiles = []
        for character in row:
            window += 1
            tiles.append(
                _tile(character, across, down, str(window) if numbers else "", window in new)
            )
        indent = " " * ((widest - len(row)) * across // 2)
        lines += [[indent, *parts, indent] for parts in zip(*tiles, strict=True)]
    return lines


def rows_in_use(rows: Sequence[str]) -> range:
    """Return the indexes of the rows from the first that has text to the last."""
    used = [index for index, row in enumerate(rows) if row.strip()]
    return range(used[0], used[-1] + 1)


def _tile(character: str, across: int, down: int, number: str, new: bool) -> list[Piece]:
    """Draw one square, as a piece for each of its lines."""
    if character == " ":
        return [(("·" if y == down // 2 else "").center(across), _UNUSED) for y in range(down)]
    style = _CLOSED if character == HIDDEN else _NEW if new else _OPEN
    if down == 1:
        face = character.replace(HIDDEN, "▒")
        return [(f"[{face}]" if across == 3 else face.ljust(across), style)]
    inside, high = across - 2, down - 2
    if character == HIDDEN:
        middle = ["▒" * inside] * high
    elif across >= _SMALLEST_DRAWN[0] and down >= _SMALLEST_DRAWN[1]:
        middle = _drawn(character, inside, high)
    else:
        middle = [(character if y == high // 2 else "").center(inside) for y in range(high)]
    top = (number if len(number) <= inside else "").ljust(inside, "─")
    return [
        (text, style) for text in (f"╭{top}╮", *(f"│{m}│" for m in middle), f"╰{'─' * inside}╯")
    ]


@cache
def _drawn(character: str, across: int, down: int) -> list[str]:
    """Draw a large letter in half blocks, from the printed font, so that any alphabet works."""
    from PIL import Image, ImageDraw, ImageFont

    pixels = 2 * down
    size = min(pixels / 1.15, across * 1.2)
    font = ImageFont.truetype(font_file(BOLD if across > 12 else REGULAR), size)
    image = Image.new("1", (across, pixels))
    baseline = min(pixels - 1, round((pixels + CAP_HEIGHT * size) / 2) + 1)
    ImageDraw.Draw(image).text((across // 2 + across % 2 / 2, baseline), character, 1, font, "ms")
    return [
        "".join(
            _HALF_BLOCKS[bool(image.getpixel((x, y))), bool(image.getpixel((x, y + 1)))]
            for x in range(across)
        )
        for y in range(0, pixels, 2)
    ]


def plain_rows(rows: Sequence[str]) -> list[str]:
    """Return the rows in use as plain text, with _ for a hidden letter."""
    return [" ".join(row.strip().replace(HIDDEN, "_")) for row in rows if row.strip()]
