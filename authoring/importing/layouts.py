"""Rearranges a grid of cells as a table with a row for each puzzle, as a recipe's layout says."""

import re
from collections.abc import Sequence
from dataclasses import replace

from authoring.importing.cleaning import cleaned
from authoring.importing.grid import Grid, Row
from authoring.importing.outline import heading_in
from authoring.importing.quiz_table import with_right_answers
from authoring.importing.recipe import Recipe
from authoring.importing.vocabulary import (
    CATEGORY_KINDS,
    is_category,
    is_topic,
    kind_of,
    plain_words,
    title_signs,
)

_MOST_TITLES = 12


def table_of(grid: Grid, recipe: Recipe) -> Grid:
    """Return the table that a recipe makes of a grid, with its header as its names."""
    if recipe.layout == "category_rows":
        rows = [
            row._replace(cells=[item], heading=row.cell(0).removesuffix(":") if items else "")
            for row in grid.rows
            for items in [items_after_first(row)]
            for item in items or row.filled
        ]
        return replace(grid, rows=rows, names=[])
    table = with_header(grid, recipe.header or recipe.layout == "category_columns", recipe.columns)
    if recipe.layout == "category_columns":
        rows = [
            row._replace(cells=[row.cell(column)], heading=table.name(column))
            for column in range(table.width)
            for row in table.rows
            if row.cell(column)
        ]
        return replace(table, rows=rows, names=[])
    table = under_headings(table)
    if recipe.layout == "cells":
        full = [row for row in table.rows if not is_bingo_header(row.filled)]
        rows = [row.with_cells(cell) for row in full for cell in row.filled]
        return replace(table, rows=rows, names=[])
    return with_right_answers(_stacked(table, recipe.side_by_side or 1))


def is_bingo_header(cells: Sequence[str]) -> bool:
    """Whether a row is the B, I, N, G, O on top of a bingo card."""
    return len(cells) == 5 and "".join(cells).upper() == "BINGO"


def items_after_first(row: Row) -> list[str]:
    """Return what follows a row's first cell: more cells, or one with commas in it."""
    rest = row.with_cells(*row.cells[1:]).filled
    return list(filter(None, re.split(r"[,;] *", rest[0]))) if len(rest) == 1 else rest


def top_row(rows: Sequence[Row], named: Sequence[str] = ()) -> int:
    """Return the index of the first row after any titles, which is the header if there is one."""
    top, widest = 0, 0
    names = {name for name in named if not name.isdigit()}
    for index, row in enumerate(rows[:_MOST_TITLES]):
        kinds = [kind for cell in row.filled if (kind := kind_of(cell))]
        is_wider = len(row.filled) > widest
        # Further down, "question, Frage" is a word to learn, unless the rows above are narrower.
        is_header = len(kinds) > 1 and (is_wider or (index < 3 and "category" in kinds))
        if is_header or names.intersection(cell.casefold() for cell in row.filled):
            return index
        if widest < 2 <= len(row.filled):
            top = index
        widest = max(widest, len(row.filled))
    below = rows[top:3000] if top else []
    full = sum(len(row.filled) > 1 or _may_be_heading(row) for row in below)
    return top if full > 0.8 * len(below) else 0


def with_header(grid: Grid, has_header: bool, named: Sequence[str] = ()) -> Grid:
    """Return a grid with its titles as notes, and its header, if it has one, as its names."""
    if grid.names or not grid.rows:
        return grid
    top = top_row(grid.rows, named)
    titles, rows, names = grid.rows[:top], grid.rows[top:], list[str]()
    if has_header:
        names, rows = list(map(cleaned, rows[0].cells)), rows[1:]
    elif any(len(row.filled) > 1 for row in titles):
        return grid
    # The first group's heading stands among the titles.
    is_heading = titles and _may_be_heading(titles[-1])
    if is_heading and (titles[-1].filled[0].startswith("[") or any(map(_may_be_heading, rows))):
        rows = [titles.pop(), *rows]
    return replace(grid, rows=rows, names=names, notes=grid.notes + titles)


def under_headings(table: Grid) -> Grid:
    """Take the headings and comments that stand alone between fuller rows out of a table."""
    if table.is_exact or not any(row.cells[1:] and row.filled[1:] for row in table.rows):
        return table
    table = _without_footer(table)
    if not any(map(_may_be_heading, table.rows)):
        return table
    rows, notes, heading = [], list(table.notes), ""
    for index, row in enumerate(table.rows):
        if not _may_be_heading(row):
            rows.append(row._replace(heading=heading) if heading else row)
            continue
        text, below = row.filled[0], table.rows[index + 1 : index + 2]
        is_remark = text.startswith(("# ", "//")) and not is_topic(text) and title_signs(text) < 2
        is_set_off = index == 0 or row.is_apart_from(table.rows[index - 1]) or is_category(text)
        is_marked = heading_in(text) or title_signs(text) > 1
        if is_remark:
            notes.append(row)
        elif below and (is_marked or is_set_off or "".join(below[0].filled)[:1].islower()):
            heading = heading_in(text) or text
        else:
            rows.append(row._replace(heading=heading or row.heading))
    return replace(table, rows=rows, notes=notes)


def _without_footer(table: Grid) -> Grid:
    """Take a last line that stands apart below a table of three or more columns for a note."""
    *rows, last = table.rows
    is_below_table = len(rows) > 2 and all(len(row.filled) > 2 for row in rows[-3:])
    if is_below_table and len(last.filled) == 1 and last.is_apart_from(rows[-1]):
        return replace(table, rows=rows, notes=[*table.notes, last])
    return table


def _may_be_heading(row: Row) -> bool:
    if row.cell(0) and row.cell(1):
        return False
    filled = row.filled
    if len(filled) != 1:
        return False
    text = filled[0]
    is_name = (is_topic(text) or title_signs(text) > 1) and not text.islower()
    return is_name or text.startswith("// ") or bool(heading_in(text))


def filled_columns(table: Grid) -> list[int]:
    """Return the columns that have a name or a filled cell."""
    filled = {column for column, name in enumerate(table.names) if name}
    for row in table.rows:
        if len(filled) == table.width:
            break
        filled.update(column for column, cell in enumerate(row.cells) if cell.strip())
    return sorted(filled)


def lists_under(header: Sequence[str]) -> list[list[int]]:
    """Return the columns of each list under a header such as "Word, Hint, Word, Hint"."""
    places: dict[tuple[str, ...], list[int]] = {}
    for column, name in enumerate(header):
        if words := plain_words(name):
            places.setdefault(words, []).append(column)
    times = max(map(len, places.values()), default=0)
    repeated = [columns for columns in places.values() if len(columns) == times]
    rare = [columns[0] for columns in places.values() if len(columns) < times]
    others = {column: kind_of(header[column]) for column in rare}
    # "Line 1, Line 2" and "Answer 1, Answer 2" are the parts of one puzzle.
    is_numbered = len(repeated) == 1 and len({header[column] for column in repeated[0]}) > 1
    if times < 2 or is_numbered or set(others.values()) - {"other", "note", *CATEGORY_KINDS}:
        return []
    shared = [column for column, kind in others.items() if kind in CATEGORY_KINDS]
    return [[*columns, *shared] for columns in zip(*repeated, strict=True)]


def _stacked(table: Grid, count: int) -> Grid:
    """Put lists that stand side by side under each other."""
    if count < 2:
        return table
    lists = lists_under(table.names)
    if len(lists) != count:
        columns = filled_columns(table)
        size = max(1, -(-len(columns) // count))
        lists = [columns[start : start + size] for start in range(0, len(columns), size)] or [[0]]
    names = [table.name(column) for column in lists[0]] if table.names else []
    stacks: list[list[Row]] = [[] for _ in lists]
    for row in table.rows:
        # A document has its header on each page, and not always above the same columns.
        if names and names[0] in row.cells and len(again := lists_under(row.cells)) == len(lists):
            lists = again
            continue
        for stack, columns in zip(stacks, lists, strict=True):
            stack.append(row.with_cells(*map(row.cell, columns)))
    return replace(
        table, rows=[row for stack in stacks for row in stack if row.filled], names=names
    )
