"""xlsx, ods and xls."""

import datetime
import os
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from authoring.disk import limits
from authoring.importing.formats.extent import Extent, measure_ods, measure_xlsx
from authoring.importing.formats.lines import read_lines
from authoring.importing.names import is_column_name
from authoring.importing.table import Row, Table
from authoring.problems.problem import SpinsheetError, refusal, suggest

Worksheets = dict[str, Callable[[], list[Row]]]

_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A worksheet with no more rows than this, beside a longer one, is a note.
_NOTE_ROWS = 3


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _XLS))


def read_workbook(data: bytes, path: Path, wanted: str | None) -> Table:
    try:
        worksheets, hidden = _xls(data, path) if data.startswith(_XLS) else _zipped(data, path)
        name, rows = _choose(worksheets, hidden, wanted, path)
    except SpinsheetError:
        raise
    # Each library has errors of its own for a damaged file, and they share no base but this.
    except Exception as error:
        message = f"this cannot be read as an xlsx, xls or ods workbook ({str(error)[:80]})"
        remedy = "open it, remove any password, and save the list as xlsx or CSV"
        raise refusal("bad-list", message, remedy, path) from None
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell.strip()}
    if len(used) != 1:
        return Table(f"the worksheet {name}", rows)
    table = read_lines([row._replace(cells=[row.cells[min(used)]]) for row in rows])
    table.kind = f"the worksheet {name}, {table.kind}"
    return table


def _choose(
    worksheets: Worksheets, hidden: set[str], wanted: str | None, path: Path
) -> tuple[str, list[Row]]:
    if wanted is not None:
        numbered = {str(number): name for number, name in enumerate(worksheets, 1)}
        name = (numbered | {name.casefold(): name for name in worksheets}).get(wanted.casefold())
        if name is None:
            raise refusal(
                "cannot-tell", f"there is no worksheet {wanted}", suggest(wanted, worksheets), path
            )
        return name, worksheets[name]()
    filled = {
        name: rows for name in worksheets if name not in hidden and (rows := worksheets[name]())
    }
    headed = [
        name
        for name, rows in filled.items()
        if any(sum(map(is_column_name, r.cells)) > 1 for r in rows[:10])
    ]
    long = [name for name, rows in filled.items() if len(rows) > _NOTE_ROWS]
    likely = headed or long or list(filled)
    if len(likely) > 1:
        message = f"several worksheets could hold the puzzles: {', '.join(likely)}"
        remedy = f'choose one with --worksheet "{likely[0]}", and add the others with --append'
        raise refusal("cannot-tell", message, remedy, path)
    return (likely[0], filled[likely[0]]) if likely else ("", [])


def _rows(grid: Iterable[Sequence[object]]) -> list[Row]:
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
    if not is_xlsx:
        measure_ods(archive, path)
    book = CalamineWorkbook.from_filelike(BytesIO(data))

    def load(name: str) -> list[Row]:
        if is_xlsx:
            measure_xlsx(archive, name, path)
        sheet = book.get_sheet_by_name(name)
        grid = sheet.to_python(skip_empty_area=False)
        # A category merged down over several rows belongs to each of them.
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            for cells in grid[top + 1 : bottom + 1]:
                if left < len(cells) and any(cells):
                    cells[left] = grid[top][left]
        return _rows(grid)

    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    hidden = {each.name for each in sheets if each.visible != SheetVisibleEnum.Visible}
    return {each.name: partial(load, each.name) for each in sheets}, hidden


def _xls(data: bytes, path: Path) -> tuple[Worksheets, set[str]]:
    """With xlrd, which can keep rows ragged, so that a stray cell costs no memory."""
    import xlrd

    with Path(os.devnull).open("w") as quiet:
        book = xlrd.open_workbook(file_contents=data, ragged_rows=True, logfile=quiet)

    def value(cell: xlrd.sheet.Cell) -> object:
        if cell.ctype == xlrd.XL_CELL_DATE:
            return xlrd.xldate_as_datetime(cell.value, book.datemode)
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    def load(sheet: xlrd.sheet.Sheet) -> list[Row]:
        extent = Extent(sheet.name, path)
        for index in range(sheet.nrows):
            extent.include(index + 1, sheet.row_len(index))
        return _rows([value(cell) for cell in row] for row in sheet.get_rows())

    sheets = book.sheets()
    return {s.name: partial(load, s) for s in sheets}, {s.name for s in sheets if s.visibility}
