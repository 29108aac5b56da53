"""A puzzle a line: with headings, numbers or bullets, and categories beside or between them."""

import re
from collections import Counter

from authoring.importers.names import is_category, is_column_name
from authoring.importers.table import Row, Table

_RULE = re.compile(r"[-=*_~#—– ]{3,}")
_HEADING = re.compile(
    r"\[([^\[\]]+)\]:?|#+ +(.+?)[ #]*|[-=*~]{2,} *(.+?) *:?[-=*~]{2,}:?|(?i:category): +(.+)|([^:]+):"
)
_BULLET = re.compile(r"[-*•·–—+▪◦] +|[•▪◦]")
_NUMBER = re.compile(r"\(?\d+(?:[.):]+(?!\d) *| +- +|\t)")
_SPLITS = {
    "`Category: text` lines": ": +",
    "lines parted by a dash": " [-–—=] ",
    "aligned columns": " {2,}",
}


def read_lines(rows: list[Row], *, whole: bool = False) -> Table:
    """Each row has one cell. With `whole`, each is taken for a puzzle just as it stands."""
    if whole:
        return Table("a puzzle a line", rows)
    rows, titles = _under_headings(rows)
    rows = _without_markers(rows)
    if any(row.heading for row in rows):
        return Table("a puzzle a line, under category headings", rows, passed_over=titles)
    table = _split(rows) or _alternating(rows) or Table("a puzzle a line", rows)
    table.passed_over += titles
    return table


def _under_headings(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows that are puzzles, and the headings that have none under them."""
    texts = [row.cells[0].strip() for row in rows]
    marked = {
        n: next(filter(None, m.groups()))
        for n, t in enumerate(texts)
        if (m := _HEADING.fullmatch(t))
    }
    rules = {n for n, text in enumerate(texts) if _RULE.fullmatch(text)}
    headings = {n: name for n, name in marked.items() if n not in rules} or _unmarked(rows, rules)
    # A lone heading at the very top that is no well-known category is the list's title.
    lone_title = list(headings) == [0] and texts[0][0] != "[" and not is_category(headings[0])
    puzzles, heading = [], ""
    for index, row in enumerate(rows):
        if index in headings:
            heading = "" if lone_title else headings[index]
        elif index not in rules:
            puzzles.append(row._replace(heading=heading))
    used = {row.heading for row in puzzles}
    return puzzles, [rows[n] for n, name in headings.items() if name not in used]


def _unmarked(rows: list[Row], rules: set[int]) -> dict[int, str]:
    """Headings that only their place shows: underlined, above a list, or opening a paragraph."""
    texts, last = [row.cells[0] for row in rows], len(rows) - 1

    def gap_before(n: int) -> bool:
        return n == 0 or (rows[n].line or 0) - (rows[n - 1].line or 0) > 1

    def is_item(n: int) -> bool:
        return texts[n][0].isspace() or bool(_BULLET.match(texts[n]) or _NUMBER.match(texts[n]))

    plain = [n for n in range(last + 1) if n not in rules and not is_item(n)]
    openers = [n for n in plain if n < last and gap_before(n) and not gap_before(n + 1)]
    underlined = [n for n in openers if n + 1 in rules]
    above_items = plain if all(n < last and (is_item(n + 1) or n == 0) for n in plain) else []
    capitals = [n for n in plain if texts[n].isupper()]
    stand_out = len(openers) > 1 and (
        capitals == openers or sum(is_category(texts[n]) for n in openers) > len(openers) / 2
    )
    found = (
        underlined or (above_items if len(plain) <= last else []) or (openers if stand_out else [])
    )
    return {n: texts[n].strip() for n in found}


def _without_markers(rows: list[Row]) -> list[Row]:
    """A marker counts as one only where most lines have it, so 3. ADVENT can be a puzzle."""
    texts = [row.cells[0].strip() for row in rows]
    counted = [re.match(r"(\d+) +", text) for text in texts]
    if len(texts) > 2 and all(m and int(m[1][:9]) == n for n, m in enumerate(counted, 1)):
        marker = re.compile(r"\d+ +(?:- +)?")
    else:
        marker = re.compile(f"{_BULLET.pattern}|{_NUMBER.pattern}")
    found = [marker.match(text) for text in texts]
    if sum(map(bool, found)) > len(texts) / 2:
        texts = [text[m.end() :] if m else text for text, m in zip(texts, found, strict=True)]
    return [row._replace(cells=[text]) for row, text in zip(rows, texts, strict=True)]


def _split(rows: list[Row]) -> Table | None:
    for kind, pattern in _SPLITS.items():
        halves = [re.split(pattern, row.cells[0], maxsplit=1) for row in rows]
        firsts = Counter(pair[0] for pair in halves if len(pair) == 2)
        mostly = firsts.total() >= 0.75 * len(rows) > 0
        if pattern.startswith(":"):
            # Among whole lines, only a familiar prefix is a category: not the one in Alien: Covenant.
            known = {first for first in firsts if mostly or is_category(first)}
            cells = [
                p if len(p) == 2 and p[0] in known else ["", r.cells[0]]
                for r, p in zip(rows, halves, strict=True)
            ]
            if known:
                cut = [row._replace(cells=pair) for row, pair in zip(rows, cells, strict=True)]
                return Table(kind, cut, names=["category", "text"])
        elif mostly and len(rows) > 1:
            return Table(
                kind, [row._replace(cells=pair) for row, pair in zip(rows, halves, strict=True)]
            )
    return None


def _alternating(rows: list[Row]) -> Table | None:
    """A text and its category on lines of their own, in either order."""
    texts = [row.cells[0] for row in rows]
    odd, even = texts[::2], texts[1::2]
    if len(even) < 2 or (is_column_name(texts[0]) and not is_category(texts[0])):
        return None
    fewer, more = sorted(
        (odd, even), key=lambda half: (len(set(half)), -sum(map(is_category, half)))
    )
    repeats = (
        len(even) > 2
        and len(set(fewer)) <= 0.6 * len(set(more))
        and not set(odd) & set(even) >= set(fewer)
    )
    if not (repeats or all(map(is_category, fewer))):
        return None
    pairs = [row._replace(cells=texts[2 * n : 2 * n + 2]) for n, row in enumerate(rows[::2])]
    return Table("text and category on alternate lines", pairs)
