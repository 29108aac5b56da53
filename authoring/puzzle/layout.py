"""Lays a text out in a board's rows. The result is part of the file format, so never change it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

_FORCED_BREAK = re.compile(r"(?<= )/|/(?= )")
# In `Grand~ / parenthood`, the ~ is a hyphen on the board, but no part of the word.
WORD_SPLIT = "~ / "
_WORD_SPLIT = re.compile(r"(?<=[^\s/~-])~(?: +/ *|/ +)(?=[^\s/])")
_PIECE = re.compile(r"[^ \n-]*-|[^ \n-]+")
# Turns all but spaces, breaks and hyphens into x, several times as fast as a pattern would.
_SHAPE = bytes(byte if byte in b" \n-" else ord("x") for byte in range(256))

Span = tuple[int, int]
Cost = tuple[int, ...]


class _Wrap(NamedTuple):
    """The preferences by which one of the possible layouts is chosen."""

    rows_wanted: Callable[[int], int]  # given the number of words
    first_row: Callable[[int, int], int]  # given the rows used and the rows there are
    unevenness: Callable[[int], int]  # of one row, given its length


WRAPS = {
    "balanced": _Wrap(
        rows_wanted=lambda words: 1,
        first_row=lambda used, rows: (rows - used) // 2,
        unevenness=lambda length: length * length,
    ),
    "fill": _Wrap(
        rows_wanted=lambda words: 2 if words == 2 else 1,
        first_row=lambda used, rows: 1 if used <= 2 else 0,
        unevenness=lambda length: 0,
    ),
}


def split_at_breaks(text: str) -> list[str]:
    """Split a normalised text at its forced breaks: the slashes with a space beside them."""
    parts = _FORCED_BREAK.split(_WORD_SPLIT.sub("- / ", text)) if "/" in text else [text]
    return [part.strip(" ") for part in parts if part.strip(" ")]


def with_whole_words(text: str) -> str:
    """Return a text in which each word that is split with a ~ is whole again."""
    return _WORD_SPLIT.sub("", text)


def pieces(text: str) -> list[str]:
    """Return the runs of characters that must stay on one row: words, cut after each hyphen."""
    return _PIECE.findall(text)


def place(parts: list[str], widths: tuple[int, ...], wrap: str) -> tuple[str, ...] | None:
    """Return the board's rows, each padded to its full width; None if the text cannot fit."""
    text = "\n".join(parts)
    # Texts with the same word lengths lie alike, so large sets reuse most searches.
    spots = _place_shape(text.encode("ascii", "replace").translate(_SHAPE).decode(), widths, wrap)
    if spots is None:
        return None
    return tuple(
        (" " * indent + text[start:end]).ljust(width)
        for (indent, start, end), width in zip(spots, widths, strict=True)
    )


def left_over(parts: list[str], widths: tuple[int, ...]) -> str:
    """Return the end of a text that has no room, even when every row is packed full."""
    text = "\n".join(parts)
    spans = [piece.span() for piece in _PIECE.finditer(text)]
    first = 0
    for width in widths:
        first = max(_row_ends(text, spans, first, width), default=first)
    return text[spans[first][0] :].replace("\n", " ") if first < len(spans) else ""


@lru_cache(maxsize=50_000)
def _place_shape(
    shape: str, widths: tuple[int, ...], wrap: str
) -> tuple[tuple[int, int, int], ...] | None:
    """Return each row's indent, start and end, for a text whose letters are all x."""
    style = WRAPS[wrap]
    spans = [piece.span() for piece in _PIECE.finditer(shape)]
    wanted = style.rows_wanted(len(shape.split()))
    options = [
        (hyphens, abs(len(lines) - wanted), len(lines), off_place, top, lines)
        for top in range(len(widths))
        for hyphens, lines in _best_breaks(shape, spans, widths[top:], style)
        for off_place in [abs(top - style.first_row(len(lines), len(widths)))]
    ]
    if not options:
        return None
    *_, top, lines = min(options)
    spots = [(0, 0, 0)] * len(widths)
    for row, (line, indent) in enumerate(zip(lines, _indents(lines, widths, top), strict=True)):
        spots[top + row] = (indent, *line)
    return tuple(spots)


def _best_breaks(
    text: str, spans: list[Span], widths: tuple[int, ...], style: _Wrap
) -> Iterator[tuple[int, tuple[Span, ...]]]:
    """Yield the best layout for each number of rows: its breaks at hyphens, and its lines."""
    # By pieces placed so far. A cost is (hyphen breaks, unevenness, minus each row's length).
    reached: dict[int, tuple[Cost, tuple[Span, ...]]] = {0: ((0, 0), ())}
    for width in widths:
        further: dict[int, tuple[Cost, tuple[Span, ...]]] = {}
        for first, (cost, lines) in reached.items():
            for after in _row_ends(text, spans, first, width):
                start, end = spans[first][0], spans[after - 1][1]
                at_hyphen = after < len(spans) and spans[after][0] == end
                uneven = cost[1] + style.unevenness(end - start)
                new = (cost[0] + at_hyphen, uneven, *cost[2:], start - end)
                if after not in further or new < further[after][0]:
                    further[after] = new, (*lines, (start, end))
        if done := further.pop(len(spans), None):
            yield done[0][0], done[1]
        reached = further


def _row_ends(text: str, spans: list[Span], first: int, width: int) -> Iterator[int]:
    """Yield each piece at which the next row could start, if this one starts at `first`."""
    for last in range(first, len(spans)):
        end = spans[last][1]
        if end - spans[first][0] > width:
            return
        yield last + 1
        if text[end : end + 1] == "\n":
            return


def _indents(lines: tuple[Span, ...], widths: tuple[int, ...], top: int) -> list[int]:
    """Return the indents that centre the lines as a block, with one left edge if possible."""
    widest = max(widths)
    lengths = [end - start for start, end in lines]
    used = widths[top : top + len(lines)]
    earliest = [(widest - width) // 2 for width in used]
    latest = [e + width - n for e, width, n in zip(earliest, used, lengths, strict=True)]
    edge = (widest - max(lengths)) // 2
    if max(earliest) <= min(latest):
        edge = min(max(edge, max(earliest)), min(latest))
    return [min(max(edge, low), high) - low for low, high in zip(earliest, latest, strict=True)]
