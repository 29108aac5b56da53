"""A table's rows as would-be puzzles."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from authoring.importing.cleaning import cleaned, is_error
from authoring.importing.columns import Columns, Roles
from authoring.importing.export import ROW_BREAK, is_exported, unguarded
from authoring.importing.header import is_comment, is_heading
from authoring.importing.markers import heading_in, marker_of
from authoring.importing.names import category_rank, is_column_name
from authoring.importing.table import Overrides, Row, Table, sample_of
from authoring.puzzle.puzzle import Draft, Written

# A word's class or its plural, as vocabulary lists give them.
_ASIDE = re.compile(r"(.+) \(([^()]{1,16})\)")


class Entry(NamedTuple):
    line: int | None
    category: str
    written: Written
    note: str = ""
    # Why the row is not even a would-be puzzle.
    skipped: str = ""
    hint: str = ""
    open: str = ""

    @property
    def text(self) -> str:
        return self.written if isinstance(self.written, str) else " / ".join(self.written)

    @property
    def as_typed(self) -> str:
        note = self.note and f" ({self.note})"
        return ": ".join(filter(None, (self.category, self.text))) + note

    def draft(self, category: str) -> Draft:
        """With this category if it has none."""
        return Draft(self.category or category, self.written, self.note, self.hint, self.open)


def entries(table: Table, columns: Columns, roles: Roles, overrides: Overrides) -> Iterator[Entry]:
    own_csv, rows = is_exported(columns.names), columns.rows
    above, heading = list(columns.above), ""
    # In a table with no column of categories, a lone cell may name the rows below it.
    has_headings = roles.category is None and roles.hint is not None
    if has_headings and above and _names_a_group(above[-1], rows):
        heading = heading_in(above.pop().filled[0])
    for row in sorted(table.passed_over + above, key=lambda row: row.line or 0):
        yield _skipped(row, "a title or an empty heading" if any(row.cells) else "no text")
    clean = unguarded if own_csv else cleaned
    by_hand = columns.names.index("rows") if "rows" in columns.names else None
    opened = columns.names.index("open") if "open" in columns.names else None
    opened = opened if own_csv or table.exact else None
    may_repeat_header = overrides.header is not False and not own_csv
    text_of, hint_of = (_reader(table, columns, each) for each in (roles.text, (roles.hint,)))
    run_down = runs_down(columns, roles)
    for row, below in zip(rows, [*rows[1:], Row(None, [])], strict=True):
        text, category, hint = text_of(row), row.cell(roles.category), hint_of(row)
        if table.prefixed and len(row.cells) == 1:
            text, category, hint = row.cell(0), "", ""
        written: Written = clean(text)
        if by_hand is not None and row.cell(by_hand) and (own_csv or not text):
            written = tuple(unguarded(row.cells[by_hand]).split(ROW_BREAK))
        opens = len(below.filled) > 1 or (is_comment(below) and not is_comment(row))
        if has_headings and not (text and hint) and opens and is_heading(row):
            heading = heading_in(row.filled[0])
        elif columns.width > 1 and is_comment(row):
            yield _skipped(row, "a comment")
        elif not written and category and text_of(below) and not below.cell(roles.category):
            heading = category
        elif not written:
            yield _skipped(row, "no text")
        elif is_error(text):
            yield _skipped(row, "a spreadsheet's error")
        elif may_repeat_header and (row.cells == columns.names or _is_header(text, category)):
            yield _skipped(row, "another header")
        else:
            if category:
                heading = category if run_down else ""
            note = row.cell(roles.note) or row.remark.strip()
            if hint and not (note or own_csv or table.exact) and (aside := _ASIDE.fullmatch(text)):
                written, note = clean(aside[1]), aside[2]
            category = "" if is_error(category) else category or row.heading or heading
            hint = "" if is_error(hint) else hint
            yield Entry(
                row.line,
                clean(category),
                written,
                note and clean(note),
                hint=hint and clean(hint),
                open=row.cell(opened),
            )


def runs_down(columns: Columns, roles: Roles) -> bool:
    """Whether each category is written only beside the first of its puzzles."""
    if roles.category is None or (columns.rows[1:] and columns.rows[1].cell(roles.category)):
        return False
    categories = [row.cell(roles.category) for row in columns.rows]
    starts = [index for index, category in enumerate(categories) if category]
    return (
        1 < len(set(categories) - {""}) == len(starts) < len(categories) / 2
        and starts[0] == 0
        and all(categories[index + 1 : index + 2] == [""] for index in starts)
    )


def _names_a_group(row: Row, rows: Sequence[Row]) -> bool:
    """A lone heading is the list's title, unless it is marked as only a category is."""
    return is_heading(row) and (row.filled[0].startswith("[") or any(map(is_heading, rows)))


def _reader(table: Table, columns: Columns, wanted: Sequence[int | None]) -> Callable[[Row], str]:
    """What a row has in some columns, without a number or label that every cell starts with."""
    first, *more = wanted
    if first is None:
        return lambda _: ""
    if more:
        # Cells past the usual width belong to the last column only if none of them is wanted too.
        inner = replace(table, separator="")
        parts = [_reader(table if n == wanted[-1] else inner, columns, [n]) for n in wanted]
        # An elided article, as in l'école, takes no space.
        return lambda row: re.sub(r"(?<=['’])\0", "", "\0".join(p(row) for p in parts)).replace(
            "\0", " "
        )
    sample = sample_of(columns.rows, 500)
    width = len(columns.names) or Counter(len(row.cells) for row in sample).most_common(1)[0][0]
    is_last = bool(table.separator) and first == width - 1
    unmarked = table.exact or is_exported(columns.names) or columns.width == 1
    marker = None if unmarked else marker_of([row.cell(first) for row in sample])

    def read(row: Row) -> str:
        text = row.cell(first)
        if is_last and len(row.cells) > width and any(map(str.strip, row.cells[width:])):
            text = table.separator.join(row.cells[first:]).strip()
        return text[found.end() :] if marker and (found := marker.match(text)) else text

    return read


def _skipped(row: Row, reason: str) -> Entry:
    return Entry(row.line, "", cleaned(", ".join(filter(str.strip, row.cells))), skipped=reason)


def _is_header(text: str, category: str) -> bool:
    """Lists that were pasted together, or copied from a web page, repeat their header."""
    bare = re.sub(r"</?\w*>?|^\w+>", "", category) if "<" in category else category
    return bool(bare) and category_rank(bare) == 0 and (bare != category or is_column_name(text))
