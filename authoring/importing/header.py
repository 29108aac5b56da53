"""Which row of a table, if any, names its columns."""

import re
from collections import Counter
from collections.abc import Sequence

from authoring.importing.names import (
    category_rank,
    is_category,
    is_column_name,
    is_definition,
    is_side,
    is_topic,
    text_rank,
)
from authoring.importing.table import Overrides, Row

_COMMENT = re.compile(r"(?:#+|//|==+)(?: |$)")
_WITHIN = 12
_SAMPLE = 3000


def find_header(rows: Sequence[Row], overrides: Overrides) -> tuple[int, float]:
    """The first row after any titles, and how likely it is to be a header."""
    first = count_titles(rows)
    if overrides.header is False or not rows:
        return 0, 0
    if (named := _named_row(rows, overrides)) is not None:
        return named, 1
    if overrides.header or _stands_out(rows[first:_SAMPLE]):
        return first, 1
    signs = _signs(rows[first], rows[first + 1 : _SAMPLE])
    return first, 1 if signs >= 1.5 else 0.5 if signs >= 1 else 0


def count_titles(rows: Sequence[Row]) -> int:
    """How many rows at the top have one cell, in a table whose other rows nearly all have more."""
    first = next((n for n, row in enumerate(rows[:_WITHIN]) if len(row.filled) > 1), 0)
    below = rows[first:_SAMPLE] if first else []
    # Headings further down are no reason to take the first one for a puzzle.
    full = sum(len(row.filled) > 1 or is_heading(row) or is_comment(row) for row in below)
    return first if full > 0.8 * len(below) else 0


def is_heading(row: Row) -> bool:
    """Whether a row among fuller ones looks like the name of those below it."""
    text, *more = row.filled or [""]
    marked = text.startswith(("[", "# ", "## ", "### ")) or text.endswith(":")
    return not more and (marked or (is_topic(text) and not text.islower()))


def is_comment(row: Row) -> bool:
    """Whether a row among fuller ones is a remark, or a heading in Markdown's way."""
    return len(row.cells) == 1 and bool(_COMMENT.match(row.cells[0]))


def _named_row(rows: Sequence[Row], overrides: Overrides) -> int | None:
    columns = overrides.text_column, overrides.category_column, overrides.hint_column
    asked = {part.casefold() for name in columns if name for part in (name, *name.split("+"))}
    asked = {name for name in asked if not name.isdigit()} - {"all", "none"}
    if len(rows) > 1 and all(len(row.filled) == 1 for row in rows[:_SAMPLE]):
        name = rows[0].filled[0]
        if text_rank(name) is not None or category_rank(name) == 0:
            return 0
    widest_above = 0
    for index, row in enumerate(rows[:_WITHIN]):
        cells = row.filled
        if asked & {text.casefold() for text in cells}:
            return index
        if len(cells) > 1 and _is_header(cells, on_top=len(cells) > widest_above):
            return index
        widest_above = max(widest_above, len(cells))
    return None


def _is_header(cells: list[str], *, on_top: bool) -> bool:
    """Below rows that are just as full, a row must be plainer to be a header and not a puzzle."""
    known = [text for text in cells if is_column_name(text)]
    says_category = any(category_rank(text) == 0 for text in cells)
    # Phrase heads a column of texts, but is also the commonest category.
    unlike_a_puzzle = [text for text in known if not is_category(text)]
    if on_top:
        sides = sum(map(is_side, cells))
        flash_cards = sides > 1 or (sides and any(map(is_definition, cells)))
        return says_category or bool(flash_cards) or (len(known) > 1 and bool(unlike_a_puzzle))
    return len(known) > 1 if says_category else len(unlike_a_puzzle) > 1


def _stands_out(rows: Sequence[Row]) -> bool:
    """A header in words that we do not know, over a column of figures or of capitals."""
    named = any(text_rank(name) is not None and not is_category(name) for name in rows[0].cells)
    for column, name in enumerate(rows[0].cells):
        below = [row.cell(column) for row in rows[1:]]
        figures = len(below) + named > 1 and all(c and not any(map(str.isalpha, c)) for c in below)
        capitals = len(below) > 5 and len(rows[0].filled) > 1 and all(map(str.isupper, below))
        small_word = name.strip().isalpha() and not name.isupper()
        if (figures and any(map(str.isalpha, name))) or (capitals and small_word):
            return True
    return False


def _signs(top: Row, rows: Sequence[Row]) -> float:
    """Points for each way in which a row of short names differs from the rows under it."""
    names = top.filled
    if (
        len(names) < 2
        or len(rows) < 2
        or any(name.count(" ") > 2 or name[-1].isdigit() for name in names)
    ):
        return 0
    columns = {
        top.cell(n): below
        for n in range(len(top.cells))
        if top.cell(n) and (below := [row.cell(n) for row in rows if row.cell(n)])
    }
    if not columns or any(name in below or is_category(name) for name, below in columns.items()):
        return 0
    # Cat and Key are names of columns, but more often puzzles.
    signs = max(
        1.5
        if text_rank(name) in (0, 2) or is_definition(name)
        else 0.9 * (category_rank(name) == 1)
        for name in names
    )
    styles = [(_style(name), set(map(_style, below))) for name, below in columns.items()]
    if len(rows) > 2 and all(own not in theirs for own, theirs in styles):
        signs += 1.5
    if len(rows) > 3 and not any(map(is_topic, names)):
        signs += 0.6 * any(min(Counter(below).values()) > 1 for below in columns.values())
        if all(" " not in name for name in names):
            signs += 0.5 * any(all(" " in cell for cell in below) for below in columns.values())
    return signs


def _style(text: str) -> tuple[bool, bool]:
    return text[0].isupper(), text.isupper()
