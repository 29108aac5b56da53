"""A puzzle a line: under headings, and behind numbers or bullets."""

import re

from authoring.importing.formats.pairs import alternate_lines, labelled_lines, split_lines
from authoring.importing.names import is_category
from authoring.importing.table import Row, Table

_RULE = re.compile(r"[-=*_~#—– ]{3,}")
_HEADING = re.compile(
    r"\[([^\[\]]+)\]:?"
    r"|#+ ++(.*[^ #])[ #]*"
    r"|[-=*~]{2,} *(.+?) *:?[-=*~]{2,}:?"
    r"|(?i:category): +(.+)"
    r"|([^:]+):"
)
_BULLET = re.compile(r"[-*•·–—+▪◦] +|[•▪◦]")
_IN_QUOTES = re.compile('["“„«]([^"“”„«»]+)["”“»],?')
_NUMBER = re.compile(r"\(?\d+(?:[.):]+(?!\d) *| +- +|\t)")


def read_lines(rows: list[Row], *, whole: bool = False) -> Table:
    """Each row has one cell. With `whole`, each is taken for a puzzle just as it stands."""
    rows = [row for row in rows if row.filled]
    if whole:
        return Table("a puzzle a line", rows)
    if table := labelled_lines(rows):
        return table
    rows, titles = _under_headings(rows)
    rows = _without_markers(rows)
    if any(row.heading for row in rows):
        table = split_lines(rows, sure=True) or Table("a puzzle a line, under headings", rows)
    else:
        table = split_lines(rows) or alternate_lines(rows) or Table("a puzzle a line", rows)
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
    # Headings that all stand at the very top, and end in no well-known category, are a title.
    last = len(headings) - 1
    on_top = last in headings and max(headings) == last
    only_a_title = on_top and texts[last][0] != "[" and not is_category(headings[last])
    puzzles, heading = [], ""
    for index, row in enumerate(rows):
        if index in headings:
            heading = "" if only_a_title else headings[index]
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
    quoted = [_IN_QUOTES.fullmatch(text) for text in texts]
    if len(texts) > 1 and all(quoted):
        texts = [found[1] for found in quoted if found]
    return [row._replace(cells=[text]) for row, text in zip(rows, texts, strict=True)]
