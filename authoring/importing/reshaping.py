"""Tables that do not have a row for each puzzle and a column for its text are given that shape."""

import re
from collections.abc import Callable, Sequence

from authoring.disk import limits
from authoring.importing.header import is_heading
from authoring.importing.language import languages_of_sides
from authoring.importing.looks import Looks, is_wordy
from authoring.importing.markers import heading_in
from authoring.importing.names import (
    category_rank,
    is_board_row,
    is_category,
    is_column_name,
    is_topic,
    like_categories,
    text_rank,
)
from authoring.importing.table import Cut, Overrides, Row, Table, only

# A lone row with more words in cells of their own than this is a whole list.
MOST_CELLS_OF_ONE_PUZZLE = 4
_SAMPLE = 300
_WIDEST_ROW = 16
_BETWEEN_ITEMS = re.compile(r"[,;] *")
_BY_COLUMN = Overrides(text_column="all")
_BY_ROW = Overrides(text_column="all", category_column="1")
_BY_CELL = Overrides(text_column="all", header=False)
# For a shape that nothing speaks for, but that a user may still choose.
_POSSIBLE = 0.05


def shapes(table: Table, overrides: Overrides) -> list[Cut]:
    rows = [row for row in table.rows if any(map(str.strip, row.cells))]
    if table.names:
        titles, head, body = [], Row(None, table.names), rows
    elif (top := next((n for n, row in enumerate(rows) if len(row.filled) > 1), None)) is None:
        return only(table)
    else:
        titles, head, body = rows[:top], rows[top], rows[top + 1 :]
    data = body if table.names else [head, *body]

    def shape(
        kind: str, make: Callable[[], list[Row]], *names: str, above: int | None = None
    ) -> Callable[[], Table]:
        passed = table.passed_over + titles[:above]
        return lambda: Table(f"{table.kind}, {kind}", make(), ["text", *names], passed_over=passed)

    by_column = shape("a column for each category", lambda: _by_column(head, body))
    by_row = shape("a row for each category", lambda: _by_row(data))
    kind = "a puzzle in each cell" if body else "all on one line"
    # The heading of the first group stands among the titles.
    grouped = bool(titles) and is_heading(titles[-1]) and any(map(is_heading, body))
    groups = titles[-1:] * grouped + data
    by_cell = shape(kind, lambda: _by_cell(groups, grouped=grouped), above=len(titles) - grouped)
    if (overrides.text_column or "").lower() == "all":
        if overrides.category_column == "1":
            return [Cut(1, by_row)]
        return [Cut(1, by_cell if overrides.header is False else by_column)]
    if overrides.text_column is None and sum(map(is_board_row, head.filled)) > 1:
        others = [name for name in head.cells if not is_board_row(name)]
        kind = "a column for each row of the board"
        return [Cut(1, shape(kind, lambda: _rows_joined(head, body), *others))]
    if overrides.text_column or overrides.category_column or overrides.hint_column:
        return only(table)
    headed = not table.names and sum(map(is_column_name, head.filled)) > 1
    cuts = [Cut(0 if headed else _along_rows(data[:_SAMPLE]), by_row, _BY_ROW)]
    if overrides.header is not False and body and table.names != ["category", "text"]:
        cuts.append(Cut(_down_columns(head, body[:_SAMPLE]), by_column, _BY_COLUMN))
    if not (table.names or headed or overrides.header):
        cuts.append(Cut(_all_alike(data[:_SAMPLE], grouped=grouped), by_cell, _BY_CELL))
        if _are_board_rows(data[:_SAMPLE]):
            columns = range(1, max(len(row.cells) for row in data) + 1)
            picks = Overrides(text_column="+".join(map(str, columns)), header=False)
            kind = "the cells of each row joined"
            cuts.append(Cut(0.6, shape(kind, lambda: _joined(rows), above=0), picks))
    best = max(cuts, key=lambda cut: cut.score)
    rivals = [c._replace(score=min(c.score, _POSSIBLE)) for c in cuts if c.score and c is not best]
    return [Cut(1 - best.score, lambda: table), *[best] * bool(best.score), *rivals]


def _down_columns(head: Row, body: Sequence[Row]) -> float:
    """How likely it is that each column is a category, with its name on top."""
    names = head.filled
    columns = [[row.cell(n) for row in body] for n in range(len(head.cells)) if head.cell(n)]
    filled = [list(filter(None, cells)) for cells in columns]
    if len(names) < 2 or any(category_rank(name) is not None for name in names):
        return 0
    if any(cells and like_categories(cells) for cells in filled):
        return 0
    # Phrase beside one other column is the name of the texts.
    known = [name for name in names if is_category(name) and (names[2:] or text_rank(name) is None)]
    if len(known) > max(1, len(names) / 2):
        return 0.95
    if any(map(is_column_name, names)) or not all(is_wordy(cells, 1) for cells in filled):
        return 0
    topics_below = max(Looks(cells).topical for cells in filled)
    topics = [name for name in names if is_topic(name) and name[0].isupper()]
    if len(topics) > max(1, len(names) / 2) and topics_below < 0.4:
        return _POSSIBLE if len(filled) == 2 and languages_of_sides(*filled) else 0.9
    gapless = all(all(cells[: len(own)]) for cells, own in zip(columns, filled, strict=True))
    uneven = len(set(map(len, filled))) > 1
    return 0.5 if gapless and uneven and _are_alike(filled) else _POSSIBLE


def _along_rows(rows: Sequence[Row]) -> float:
    """How likely it is that each row is a category, with its puzzles after it."""
    firsts, items = [row.cell(0) for row in rows], [_items(row) for row in rows]
    every = [item for each in items for item in each]
    several = sum(len(each) > 1 for each in items) >= 0.75 * len(rows)
    if not several or len(set(firsts)) < len(firsts) or not is_wordy(firsts, len(rows)):
        return 0
    if (
        like_categories(every)
        or Looks(every).words > 4
        or not all(is_wordy([i], 0) for i in every[:4])
    ):
        return 0
    if Looks(firsts).topical < 0.5 or Looks(every).topical > 0.5:
        # Words that belong to it, or words that mean the same?
        in_one_cell = all(len(row.filled) == 2 for row in rows) and min(map(len, items)) > 2
        return 0.5 if in_one_cell and len(rows) > 1 and Looks(every).words < 2 else _POSSIBLE
    if len(every) >= 2.5 * len(rows):
        # One line may as well be a phrase with commas in it.
        return 0.9 if len(rows) > 1 or len(every) > 3 else _POSSIBLE
    two = [[each[n] for each in items if each[n:]] for n in (0, 1)]
    return 0.5 if len(rows) > 1 and _are_alike(two) else _POSSIBLE


def _all_alike(rows: Sequence[Row], *, grouped: bool) -> float:
    """How likely it is that every cell is a puzzle."""
    if len(rows) == 1:
        words = [cell for cell in rows[0].filled if any(map(str.isalpha, cell))]
        named = any(map(is_category, words[:2])) or 0 in map(category_rank, words)
        return 0.92 if len(words) > MOST_CELLS_OF_ONE_PUZZLE and not named else _POSSIBLE
    rows = [row for row in rows if not (grouped and is_heading(row))]
    width = max(len(row.cells) for row in rows)
    columns = [cells for n in range(width) if (cells := [r.cell(n) for r in rows if r.cell(n)])]
    if any(like_categories(cells) or not is_wordy(cells, 0) for cells in columns):
        return 0
    if len(columns) < 3 or not _are_alike(columns) or Looks(columns[0]).topical > 0.5:
        return _POSSIBLE
    # Rows of a table are of one length, and it has few columns of words.
    ragged = len({len(row.filled) for row in rows}) > 1
    return 0.9 if grouped + ragged + (len(columns) > 4) > 1 else 0.55


def _are_board_rows(rows: Sequence[Row]) -> bool:
    """Whether the separator may only show where a phrase breaks on the board."""
    cells, counts = [cell for row in rows for cell in row.filled], {len(r.filled) for r in rows}
    return (
        len(counts) > 2
        and min(counts) == 1
        and max(counts) <= limits.BOARD_ROWS
        and sum(len(cell) <= _WIDEST_ROW for cell in cells) > 0.95 * len(cells)
        and sum(" " in cell for cell in cells) > 0.2 * len(cells)
        and not any(is_heading(row) for row in rows[:1])
        and not any(like_categories([r.cell(n) for r in rows if r.cell(n)]) for n in (0, 1))
    )


def _joined(rows: Sequence[Row]) -> list[Row]:
    return [row._replace(cells=[" ".join(row.filled)]) for row in rows]


def _are_alike(columns: Sequence[Sequence[str]]) -> bool:
    words = [Looks(cells).words for cells in columns]
    return max(words) < 2 * min(words) + 0.1


def _items(row: Row) -> list[str]:
    """What follows the first cell: more cells, or one with commas in it."""
    rest = [cell.strip() for cell in row.cells[1:] if cell.strip()]
    return list(filter(None, _BETWEEN_ITEMS.split(rest[0]))) if len(rest) == 1 else rest


def _by_row(rows: Sequence[Row]) -> list[Row]:
    return [
        Row(row.line, [item], row.cell(0).removesuffix(":") if _items(row) else "")
        for row in rows
        for item in _items(row) or row.filled
    ]


def _by_cell(rows: Sequence[Row], *, grouped: bool) -> list[Row]:
    cells, heading = [], ""
    for row in rows:
        if grouped and is_heading(row):
            heading = heading_in(row.filled[0])
        else:
            cells += [Row(row.line, [cell], heading or row.heading) for cell in row.filled]
    return cells


def _by_column(head: Row, body: Sequence[Row]) -> list[Row]:
    width = max((len(row.cells) for row in body), default=0)
    return [
        Row(row.line, [row.cell(column)], head.cell(column))
        for column in range(width)
        for row in body
        if row.cell(column)
    ]


def _rows_joined(head: Row, body: Sequence[Row]) -> list[Row]:
    parts = [n for n in range(len(head.cells)) if is_board_row(head.cell(n))]
    others = [n for n in range(len(head.cells)) if n not in parts]
    return [
        row._replace(cells=[" / ".join(filter(None, map(row.cell, parts))), *map(row.cell, others)])
        for row in body
    ]
