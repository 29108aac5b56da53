"""A table's rows as would-be puzzles, with their text cleaned of what files do to it."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from authoring.importing.columns import Columns
from authoring.importing.export import COLUMNS, ROW_BREAK, unguarded
from authoring.importing.names import category_rank, is_column_name
from authoring.importing.table import Overrides, Row, Table
from authoring.puzzle.puzzle import Written
from authoring.sets.shapes import tidy

_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,8});")
# Bold and italics from a web page or a chat. Other words in brackets, like <LIVE>, are text.
_EMPHASIS = re.compile(r"<(b|i|u|em|strong)>(.*?)</\1>|^\*\*([^*]+)\*\*$", re.IGNORECASE)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")


class Entry(NamedTuple):
    line: int | None
    category: str
    written: Written
    note: str = ""
    # Why the row is not even a would-be puzzle.
    skipped: str = ""

    @property
    def as_typed(self) -> str:
        text = self.written if isinstance(self.written, str) else " / ".join(self.written)
        return ": ".join(filter(None, (self.category, text))) + (
            f" ({self.note})" if self.note else ""
        )


def is_own_csv(columns: Columns) -> bool:
    return columns.names == COLUMNS


def entries(table: Table, columns: Columns, overrides: Overrides) -> Iterator[Entry]:
    may_repeat_header = overrides.header is not False and not is_own_csv(columns)
    for row in sorted(table.passed_over + columns.above, key=lambda row: row.line or 0):
        yield _skipped(row, "a title or an empty heading" if any(row.cells) else "no text")
    clean = unguarded if is_own_csv(columns) else _cleaned
    by_hand = columns.names.index("rows") if "rows" in columns.names else None
    width = (
        len(columns.names) or Counter(len(row.cells) for row in columns.rows).most_common(1)[0][0]
    )
    heading = ""
    for row, below in zip(columns.rows, [*columns.rows[1:], Row(None, [])], strict=True):
        text, category = row.cell(columns.text), row.cell(columns.category)
        if table.separator and columns.text == width - 1 and any(map(str.strip, row.cells[width:])):
            text = table.separator.join(row.cells[columns.text :]).strip()
        written: Written = clean(text)
        if by_hand is not None and row.cell(by_hand) and (is_own_csv(columns) or not text):
            written = tuple(unguarded(row.cells[by_hand]).split(ROW_BREAK))
        if (
            not written
            and category
            and below.cell(columns.text)
            and not below.cell(columns.category)
        ):
            heading = category
        elif not written:
            yield _skipped(row, "no text")
        elif may_repeat_header and _is_header(text, category):
            yield _skipped(row, "another header")
        else:
            if category:
                heading = category if columns.categories_run_down else ""
            note = row.cell(columns.note) or row.remark.strip()
            yield Entry(row.line, clean(category or row.heading or heading), written, clean(note))


def _skipped(row: Row, reason: str) -> Entry:
    return Entry(row.line, "", _cleaned(", ".join(filter(str.strip, row.cells))), skipped=reason)


def _is_header(text: str, category: str) -> bool:
    """Lists that were pasted together, or copied from a web page, repeat their header."""
    bare = re.sub(r"</?\w*>?|^\w+>", "", category) if "<" in category else category
    return category_rank(bare) == 0 and (bare != category or is_column_name(text))


def _cleaned(text: str) -> str:
    while "&" in text and (plain := _ENTITY.sub(_character, text)) != text:
        text = plain
    text = _EMPHASIS.sub(r"\2\3", text)
    return tidy(unguarded(_INVISIBLE.sub("", text)))


def _character(entity: re.Match[str]) -> str:
    """Lists in capitals have &AMP; and &EACUTE; too."""
    spellings = (html.unescape(each) for each in (entity[0], entity[0].lower(), entity[0].title()))
    return next((text for text in spellings if len(text) == 1), entity[0])
