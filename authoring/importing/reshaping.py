"""Tables that do not have a row for each puzzle and a column for its text are given that shape."""

from collections.abc import Sequence

from authoring.importing.names import (
    category_rank,
    is_board_row,
    is_category,
    like_categories,
    text_rank,
)
from authoring.importing.table import Overrides, Row, Table

# A lone row with more words in cells of their own than this is a whole list.
MOST_CELLS_OF_ONE_PUZZLE = 4


def reshaped(table: Table, overrides: Overrides) -> Table:
    rows = [row for row in table.rows if row.filled]
    if table.names:
        titles, head, body = [], Row(None, table.names), rows
    elif (top := next((n for n, row in enumerate(rows) if len(row.filled) > 1), None)) is None:
        return table
    else:
        titles, head, body = rows[:top], rows[top], rows[top + 1 :]
    free = (
        overrides.text_column is None
        and overrides.category_column is None
        and overrides.header is not False
    )
    if (overrides.text_column or "").lower() == "all" or (free and _heads_categories(head, body)):
        kind, names, rows = "a column for each category", ["text"], _by_category(head, body)
    elif overrides.text_column is None and sum(map(is_board_row, head.filled)) > 1:
        kind, (names, rows) = "a column for each row of the board", _rows_joined(head, body)
    elif free and not body and not table.names and _is_a_list(head):
        kind, names, rows = "all on one line", ["text"], [Row(head.line, [c]) for c in head.filled]
    else:
        return table
    return Table(f"{table.kind}, {kind}", rows, names, passed_over=table.passed_over + titles)


def _heads_categories(head: Row, body: Sequence[Row]) -> bool:
    names = head.filled
    # Phrase beside one other column is the name of the texts.
    known = [name for name in names if is_category(name) and (names[2:] or text_rank(name) is None)]
    columns = ([row.cell(n) for row in body if row.cell(n)] for n in range(len(head.cells)))
    return (
        len(known) > max(1, len(names) / 2)
        and bool(body)
        and all(category_rank(name) is None for name in names)
        and not any(cells and like_categories(cells) for cells in columns)
    )


def _by_category(head: Row, body: Sequence[Row]) -> list[Row]:
    width = max((len(row.cells) for row in body), default=0)
    return [
        Row(row.line, [row.cell(column)], head.cell(column))
        for column in range(width)
        for row in body
        if row.cell(column)
    ]


def _rows_joined(head: Row, body: Sequence[Row]) -> tuple[list[str], list[Row]]:
    parts = [n for n in range(len(head.cells)) if is_board_row(head.cell(n))]
    others = [n for n in range(len(head.cells)) if n not in parts]
    rows = [
        row._replace(cells=[" / ".join(filter(None, map(row.cell, parts))), *map(row.cell, others)])
        for row in body
    ]
    return ["text", *map(head.cell, others)], rows


def _is_a_list(row: Row) -> bool:
    words = [cell for cell in row.filled if any(map(str.isalpha, cell))]
    named = any(is_category(cell) or category_rank(cell) == 0 for cell in words)
    return len(words) > MOST_CELLS_OF_ONE_PUZZLE and not named
