"""xlsx, ods and xls."""

import datetime
import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from authoring.disk import limits
from authoring.importing.formats.extent import (
    Extent,
    Merge,
    measure_ods,
    measure_xlsx,
    xlsx_members,
)
from authoring.importing.formats.lines import line_cuts
from authoring.importing.formats.packed import OLE, ZIP
from authoring.importing.names import is_column_name
from authoring.importing.table import Cut, Overrides, Row, Table, described, only
from authoring.problems.problem import SpinsheetError, refusal, suggest

Worksheets = dict[str, Callable[[], list[Row]]]

# A worksheet with no more rows than this, beside a longer one, is a note.
_NOTE_ROWS = 3
# The style of a number that is past the year 9999 if the style is a date's, and stops the loader.
_STYLE_OF_NO_DATE = re.compile(
    rb"""\ss=["']\d+["'](?=[^<>]*>(?:<(?:\w+:)?f\b[^<]*(?:</(?:\w+:)?f>)?)?<(?:\w+:)?v>-?(?:\d{7}|[\d.]+[eE]\+?\d))"""
)


def read(data: bytes, path: Path, overrides: Overrides) -> list[Cut]:
    if not data.startswith((ZIP, OLE)):
        return []
    try:
        worksheets, hidden = _xls(data, path) if data.startswith(OLE) else _zipped(data, path)
        likely = _likely(worksheets, hidden, overrides.worksheet, path)
    except SpinsheetError:
        raise
    except BaseException as error:
        # Each library has errors of its own for a damaged file, and Rust's is no Exception.
        if not isinstance(error, Exception) and type(error).__name__ != "PanicException":
            raise
        message = f"this cannot be read as an xlsx, xls or ods workbook ({str(error)[:80]})"
        remedy = "open it, remove any password, and save the list as xlsx or CSV"
        raise refusal("bad-list", message, remedy, path) from None
    cuts = {name: _cuts(name, rows, path, overrides) for name, rows in likely.items()}
    if len(cuts) == 1:
        return next(iter(cuts.values()))
    best = {name: max(each, key=lambda cut: cut.score) for name, each in cuts.items()}
    return [Cut(1 / len(best), cut.table, Overrides(worksheet=name)) for name, cut in best.items()]


def _cuts(name: str, rows: list[Row], path: Path, overrides: Overrides) -> list[Cut]:
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell.strip()}
    if len(used) != 1:
        return only(Table(f"the worksheet {name}", rows))
    lines = [Row(row.line, [row.cell(min(used))]) for row in rows]
    return described(line_cuts(lines, overrides.separator, path), f"the worksheet {name}, ")


def _likely(
    worksheets: Worksheets, hidden: set[str], wanted: str | None, path: Path
) -> dict[str, list[Row]]:
    """The worksheets that may hold the list."""
    if wanted is not None:
        numbered = {str(number): name for number, name in enumerate(worksheets, 1)}
        name = (numbered | {name.casefold(): name for name in worksheets}).get(wanted.casefold())
        if name is None:
            raise refusal(
                "cannot-tell", f"there is no worksheet {wanted}", suggest(wanted, worksheets), path
            )
        return {name: worksheets[name]()}
    filled = {
        name: rows for name in worksheets if name not in hidden and (rows := worksheets[name]())
    }
    headed = [
        name
        for name, rows in filled.items()
        if any(sum(map(is_column_name, r.cells)) > 1 for r in rows[:10])
    ]
    long = [name for name, rows in filled.items() if len(rows) > _NOTE_ROWS]
    return {name: filled[name] for name in headed or long or filled} or {"": []}


def _rows(grid: Sequence[list[Any]], merges: Iterable[Merge]) -> list[Row]:
    # A category merged down over several rows belongs to each of them.
    for top, bottom, column in merges:
        for cells in grid[top + 1 : bottom + 1]:
            if column < len(grid[top]) and any(cells):
                cells.extend([""] * (column + 1 - len(cells)))
                cells[column] = grid[top][column]
    rows = (
        Row(number, [_text(cell) for cell in cells])
        for number, cells in enumerate(grid, 1)
        if any(c != "" for c in cells)
    )
    return [row for row in rows if row.filled]


def _text(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.timedelta):
        return f"{cell.total_seconds() // 3600:g}:{cell.seconds // 60 % 60:02}"
    return str(cell).removesuffix(" 00:00:00")


def _zipped(data: bytes, path: Path) -> tuple[Worksheets, set[str]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > limits.FILE_BYTES:
        message = f"unpacked, the workbook is larger than the limit of {limits.FILE_BYTES >> 20} MB"
        raise refusal(
            "over-limit", message, "copy the list to a new workbook, or save it as CSV", path
        )
    # Also catches a member that is larger than it says.
    if damaged := archive.testzip():
        raise ValueError(f"{damaged} is damaged")
    is_xlsx = "xl/workbook.xml" in archive.namelist()
    ods_merges = {} if is_xlsx else measure_ods(archive, path)
    book = CalamineWorkbook.from_filelike(BytesIO(data))

    def load(name: str) -> list[Row]:
        source = book
        if is_xlsx:
            measure_xlsx(archive, name, path)
            if mended := _without_false_dates(archive, name):
                source = CalamineWorkbook.from_filelike(mended)
        sheet = source.get_sheet_by_name(name)
        ranges = sheet.merged_cell_ranges or ()
        merges = [Merge(top, bottom, left) for (top, left), (bottom, _) in ranges]
        return _rows(sheet.to_python(skip_empty_area=False), merges or ods_merges.get(name, []))

    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    hidden = {each.name for each in sheets if each.visible != SheetVisibleEnum.Visible}
    return {each.name: partial(load, each.name) for each in sheets}, hidden


def _without_false_dates(archive: ZipFile, worksheet: str) -> BytesIO | None:
    """A copy in which such a number, as a telephone's in a column of dates, is only a number."""
    member = dict(xlsx_members(archive))[worksheet]
    cells, changed = _STYLE_OF_NO_DATE.subn(b"", archive.read(member))
    if not changed:
        return None
    with ZipFile(copy := BytesIO(), "w") as mended:
        for name in dict.fromkeys(archive.namelist()):
            mended.writestr(name, cells if name == member else archive.read(name))
    copy.seek(0)
    return copy


def _xls(data: bytes, path: Path) -> tuple[Worksheets, set[str]]:
    """With xlrd, which can keep rows ragged, so that a stray cell costs no memory."""
    import xlrd

    with Path(os.devnull).open("w") as quiet:
        open_book = partial(xlrd.open_workbook, file_contents=data, ragged_rows=True, logfile=quiet)
        try:
            # Merged cells come only with the formatting, which some programs write wrongly.
            book = open_book(formatting_info=True)
        except Exception:
            book = open_book()

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            with suppress(OverflowError, ValueError):
                return xlrd.xldate_as_datetime(cell.value, book.datemode)
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    def load(sheet: xlrd.sheet.Sheet) -> list[Row]:
        extent, grid = Extent(sheet.name, path), []
        for index in range(sheet.nrows):
            filled = [n for n, each in enumerate(sheet.row_values(index), 1) if each != ""]
            width = max(filled, default=0)
            if width:
                extent.include(index + 1, width)
            grid.append([value(cell) for cell in sheet.row_slice(index, 0, width)])
        merges = [Merge(top, end - 1, left) for top, end, left, _ in sheet.merged_cells]
        return _rows(grid, merges)

    sheets = book.sheets()
    return {s.name: partial(load, s) for s in sheets}, {s.name for s in sheets if s.visibility}
