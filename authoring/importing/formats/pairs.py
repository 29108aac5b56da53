"""Plain lines that give each text a category: beside it, or on a line of its own."""

import re

from authoring.disk import limits
from authoring.importing.names import (
    category_rank,
    familiar,
    is_category,
    is_column_name,
    like_categories,
    text_rank,
)
from authoring.importing.table import Row, Table

_COLON = re.compile(r"(.+?): +(.*)")
# These have the category in front, unless the other side plainly holds it.
_PREFIXES = {
    "`Category: text` lines": _COLON,
    "`[Category] text` lines": re.compile(r"\[(.+?)\]:? *(.+)"),
}
# These part a line whatever stands on their two sides.
_PLAIN_SPLITS = {
    "lines parted by a dash": re.compile(r"(.+?) [-–—=] (.*)"),
    "aligned columns": re.compile(r"(.+?) {2,}(.*)"),
}
# These also occur inside texts, so one side must look like categories.
_FAINT_SPLITS = {
    "`text (Category)` lines": re.compile(r"(.+) *[(\[](.+?)[)\]]"),
    **{f"lines parted by {mark}": re.compile(rf"(.+?) *{mark} *(.+)") for mark in ":=#~"},
}
_MOSTLY = 0.75
# A longer line is refused later, and would only keep these patterns busy.
_LONGEST = 2 * limits.VALUE_LENGTH + 10


def split_lines(rows: list[Row], *, sure: bool = False) -> Table | None:
    """With `sure`, only if the lines plainly hold categories."""
    texts = [row.cells[0] for row in rows]
    for kind, pattern in (_PREFIXES | _PLAIN_SPLITS | _FAINT_SPLITS).items():
        found = [pattern.fullmatch(text) if len(text) < _LONGEST else None for text in texts]
        sides = [[each[side].strip() for each in found if each] for side in (1, 2)]
        mostly = len(sides[0]) >= _MOSTLY * len(rows) > 0
        side = _category_side(*sides, sure=sure) if mostly else None
        if side is None and kind in _PREFIXES and not sure:
            # Among whole lines, a prefix must be familiar: Alien in Alien: Covenant is no category.
            found = [each if each and (mostly or is_category(each[1])) else None for each in found]
            side = 1 if any(found) else None
        if side:
            pairs = [
                row._replace(cells=[each[side], each[3 - side]] if each else ["", *row.cells])
                for row, each in zip(rows, found, strict=True)
            ]
            return Table(kind, pairs, names=["category", "text"])
        if kind in _PLAIN_SPLITS and mostly and len(rows) > 1 and not sure:
            pairs = [
                row._replace(cells=list(each.groups())) if each else row
                for row, each in zip(rows, found, strict=True)
            ]
            return Table(kind, pairs)
    return None


def _category_side(firsts: list[str], seconds: list[str], *, sure: bool) -> int | None:
    if category_rank(firsts[0]) is not None or category_rank(seconds[0]) is not None:
        return None  # A header, which the columns will make sense of.
    repeats_more = len(set(seconds)) <= len(set(firsts))
    if repeats_more and familiar(seconds) >= 0.5 and familiar(seconds) > familiar(firsts):
        return 2
    return 1 if familiar(firsts) >= 0.5 or (like_categories(firsts) and not sure) else None


def labelled_lines(rows: list[Row]) -> Table | None:
    """`Category: Place`, then `Answer: Paris`, for each puzzle."""
    found = [_COLON.fullmatch(row.cells[0].strip()) for row in rows]
    pairs = [(each[1].capitalize(), each[2]) for each in found if each]
    names = list(dict.fromkeys(name for name, _ in pairs))
    if len(pairs) < len(rows) or not 1 < len(names) < 10 or not all(map(is_column_name, names)):
        return None
    if not any(text_rank(name) is not None for name in names):
        return None
    records: list[tuple[Row, dict[str, str]]] = []
    for row, (name, value) in zip(rows, pairs, strict=True):
        if not records or name in records[-1][1]:
            records.append((row, {}))
        records[-1][1][name] = value
    cut = [row._replace(cells=[values.get(name, "") for name in names]) for row, values in records]
    return Table("`Name: value` lines", cut, names=names)


def alternate_lines(rows: list[Row]) -> Table | None:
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
