"""Rules that find which of a workbook's worksheets hold the list."""

import re
from dataclasses import replace

from authoring.importing.columns import Column
from authoring.importing.grid import Grid, Row, Source
from authoring.importing.layouts import top_row
from authoring.importing.notice import ListError, Notice
from authoring.importing.recipe import ALL, Choice, Recipe
from authoring.importing.vocabulary import kind_of

_UNNAMED = re.compile(r"(?i)(sheet|tabelle|ark|feuil|hoja|foglio|blad|planilha|лист) ?\d*")


def worksheet_choices(source: Source, asked: Recipe) -> list[Choice]:
    """Return the only worksheet with a list; or else all of one shape, and each by itself."""
    names = list(source.grids)
    if names == [""]:
        return [Choice(Recipe(), "")]
    if asked.worksheet is not None:
        known = {ALL: ALL} | {str(number): name for number, name in enumerate(names, 1)}
        known |= {name.casefold(): name for name in names}
        if asked.worksheet.casefold() not in known:
            what = Notice("no_such_worksheet", name=asked.worksheet)
            raise ListError("cannot-tell", what, Notice("name_a_worksheet", names=", ".join(names)))
        return [Choice(Recipe(worksheet=known[asked.worksheet.casefold()]), "you_said")]
    lists = lists_in(source)
    together = [ALL] if len(_of_one_shape(source)) > 1 else []
    return [Choice(Recipe(worksheet=name), "only_list") for name in together + lists]


def lists_in(source: Source) -> list[str]:
    """Return the visible worksheets that hold a list, and not only a note or instructions."""
    grids = source.grids
    visible = [name for name in grids if grids[name].rows and name not in source.hidden_worksheets]
    lists = [name for name in visible if len(grids[name].rows) > 3 or len(_header(grids[name])) > 1]
    if any(len(_header(grids[name])) > 1 for name in lists):
        lists = [name for name in lists if not _is_prose(grids[name])]
    return lists or visible or list(grids)[:1]


def grid_of(source: Source, worksheet: str | None) -> Grid:
    """Return a worksheet; or for "all", those of one shape, each under its own name."""
    if worksheet != ALL or ALL in source.grids:
        return source.grids.get(worksheet or "") or source.grids[""]
    names = _of_one_shape(source)
    rows, notes = list[Row](), list[Row]()
    formatted: dict[tuple[int | None, str], str] = {}
    for name in names:
        grid = source.grids[name]
        # Only the first keeps its titles and its header.
        start = top_row(grid.rows) if rows else 0
        notes += grid.rows[:start]
        if rows and _header(grid):
            start += 1
        heading = "" if _UNNAMED.fullmatch(name) else name
        rows += [row._replace(heading=heading) for row in grid.rows[start:]]
        formatted.update(grid.formatted)
    return replace(source.grids[names[0]], rows=rows, notes=notes, formatted=formatted)


def _header(grid: Grid) -> tuple[str, ...]:
    """Return the names in a worksheet's top row, if they are usual names for columns."""
    names = grid.rows[top_row(grid.rows)].filled
    is_known = sum(bool(kind_of(name)) for name in names) >= min(2, len(names))
    return tuple(map(str.casefold, names)) if is_known else ()


def _is_prose(grid: Grid) -> bool:
    return grid.is_lines and Column(row.cell(0) for row in grid.rows).words > 5


def _of_one_shape(source: Source) -> list[str]:
    """Return the largest group of worksheets with the same header, or else the same width."""
    groups: dict[object, list[str]] = {}
    for name in lists_in(source):
        if rows := source.grids[name].rows:
            shape = _header(source.grids[name]) or len(rows[top_row(rows)].filled)
            groups.setdefault(shape, []).append(name)
    return max(groups.values(), key=len, default=list(source.grids)[:1])
