"""Reads Excel's workbooks, xlsx and xls."""

import datetime
import os
import posixpath
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from authoring.disk import limits
from authoring.importing.cleaning import raised
from authoring.importing.grid import Grid, Row, Source
from authoring.importing.notice import ListError, Notice, over_limit
from authoring.importing.readers.documents import parse_xml

# A text that is stored once is copied into each cell that repeats it.
_MOST_TEXT = 4 * limits.FILE_BYTES
_ROW_OR_CELL = re.compile(rb"<(?:\w+:)?(row|c)\b([^>]*)>(\s*<(?:\w+:)?(?:v|is|f)\b)?")
_PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,6})(\d+)""")
_STYLE = re.compile(rb"""\ss=["'](\d+)""")
_HIDDEN = re.compile(rb"""\shidden=["'](?:1|true)""")
_SHARED_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_SHARED_USE = re.compile(rb"""\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,9})""")
_SHIFTED_RUN = re.compile(
    rb"""(vertAlign val=["'](su\w+)["'](?:[^<]*<(?!(?:\w+:)?t\b)){1,20}[^<]*<[^>]*>)([^<&]*)"""
)
# The style of a number that is past the year 9999 if the style is a date's, and stops the loader.
_STYLE_OF_NO_DATE = re.compile(
    rb"""\ss=["']\d+["'](?=[^<>]*>(?:<(?:\w+:)?f\b[^<]*(?:</(?:\w+:)?f>)?)?"""
    rb"""<(?:\w+:)?v>-?(?:\d{7}|[\d.]+[eE]\+?\d))"""
)
# The number formats that show a number as it is: General, 0 and Text.
_PLAIN_FORMATS = (0, 1, 49)


class Extent:
    """Refuses a worksheet that is too large, before it is loaded.

    Loading fills the whole rectangle, so one stray cell in a tiny file can ask for gigabytes.
    """

    def __init__(self, worksheet: str) -> None:
        self._worksheet = worksheet
        self.rows = self.columns = self._characters = 0

    def include(self, row: int, column: int, characters: int = 0) -> None:
        """Count a filled cell, whose row and column are counted from 1."""
        self.rows, self.columns = max(self.rows, row), max(self.columns, column)
        self._characters += characters
        if self.rows * self.columns > limits.WORKSHEET_CELLS:
            cell, limit = _cell_name(row, column), f"{limits.WORKSHEET_CELLS:,}"
            what = Notice("stray_cell", cell=cell, worksheet=self._worksheet, limit=limit)
            raise ListError("over-limit", what, Notice("delete_stray_cell", cell=cell))
        if self._characters > _MOST_TEXT:
            raise over_limit("too_much_text", _MOST_TEXT >> 20)


def worksheet_grid(rows: list[Row], formatted: Mapping[tuple[int | None, str], str] = {}) -> Grid:
    """Return a worksheet's rows as a grid. One column is a list of lines, as in a text file."""
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell.strip()}
    if len(used) != 1:
        return Grid(rows, formatted=formatted)
    lines = [row.with_cells(row.cell(min(used))) for row in rows]
    return Grid(lines, is_lines=True, formatted=formatted)


def read_xlsx(archive: ZipFile, data: bytes) -> Source:
    """Return the worksheets of an xlsx file."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    parts = {name: archive.read(name) for name in archive.namelist() if "media/" not in name}
    links = {
        link.get("Id"): link.get("Target", "")
        for link in parse_xml(archive, "xl/_rels/workbook.xml.rels")
    }
    members = {
        sheet.get("name", ""): posixpath.normpath(posixpath.join("/xl", links[sheet.get("id")]))[1:]
        for sheet in parse_xml(archive, "xl/workbook.xml").iter("sheet")
    }
    styles = parse_xml(archive, "xl/styles.xml") if "xl/styles.xml" in parts else None
    formats = (
        []
        if styles is None
        else [int(xf.get("numFmtId", 0)) for xf in styles.iterfind("cellXfs/xf")]
    )
    formatting = {b"%d" % style for style, code in enumerate(formats) if code not in _PLAIN_FORMATS}
    shared = next(
        (part for name, part in parts.items() if name.lower() == "xl/sharedstrings.xml"), b""
    )
    sizes = [len(text) for text in _SHARED_END.split(shared)]
    book = CalamineWorkbook.from_filelike(_repaired(parts) or BytesIO(data))
    grids, hidden = {}, set()
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet:
            if about.visible != SheetVisibleEnum.Visible:
                hidden.add(about.name)
            hidden_rows, styled = _survey(parts[members[about.name]], about.name, sizes, formatting)
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
            merges = [
                (top, bottom, left) for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()
            ]
            grids[about.name] = _grid(
                sheet.to_python(skip_empty_area=False), merges, hidden_rows, styled
            )
    return Source(Notice("is_workbook"), grids or {"": Grid([])}, frozenset(hidden))


def _survey(
    xml: bytes, worksheet: str, sizes: Sequence[int], formatting: Container[bytes]
) -> tuple[set[int], list[tuple[int, int]]]:
    """Check a worksheet's size, and return its hidden rows and its cells with a number format."""
    extent, row, column = Extent(worksheet), 0, 0
    hidden, styled = set(), []
    for tag, attributes, filled in (match.groups() for match in _ROW_OR_CELL.finditer(xml)):
        place = _PLACE.search(attributes)
        if tag == b"row":
            row, column = int(place[2]) if place else row + 1, 0
            if _HIDDEN.search(attributes):
                hidden.add(row)
            continue
        row, column = (int(place[2]), _column_number(place[1])) if place else (row, column + 1)
        if filled and (row > extent.rows or column > extent.columns):
            extent.include(row, column)
        if (
            filled
            and formatting
            and (style := _STYLE.search(attributes))
            and style[1] in formatting
        ):
            styled.append((row, column))
    if max(sizes) * extent.rows * extent.columns > _MOST_TEXT:
        used = (int(match[1]) for match in _SHARED_USE.finditer(xml))
        extent.include(0, 0, sum(sizes[index] for index in used if index < len(sizes)))
    return hidden, styled


def _repaired(parts: Mapping[str, bytes]) -> BytesIO | None:
    """Return a copy with raised figures as characters and false dates as numbers, if it has any."""

    def shift(run: re.Match[bytes]) -> bytes:
        return run[1] + raised(run[3].decode(), run[2].decode()).encode()

    changed = {
        name: _SHIFTED_RUN.sub(shift, _STYLE_OF_NO_DATE.sub(b"", part))
        for name, part in parts.items()
        if "sheets/" in name or "strings" in name.lower()
    }
    if all(part == parts[name] for name, part in changed.items()):
        return None
    with ZipFile(copy := BytesIO(), "w") as archive:
        for name, part in {**parts, **changed}.items():
            archive.writestr(name, part)
    copy.seek(0)
    return copy


def read_xls(data: bytes) -> Source:
    """Return the worksheets of an xls file. With xlrd, a stray cell costs no memory."""
    import xlrd

    with Path(os.devnull).open("w") as quiet:
        options = {"file_contents": data, "ragged_rows": True, "logfile": quiet}
        try:
            # Merged cells come only with the formatting, which some programs write wrongly.
            book = xlrd.open_workbook(formatting_info=True, **options)
        except Exception:
            book = xlrd.open_workbook(**options)

    def value(sheet: Any, row: int, column: int) -> object:
        cell = sheet.cell(row, column)
        if cell.ctype == xlrd.XL_CELL_DATE:
            with suppress(OverflowError, ValueError):
                moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
                return moment.time() if cell.value < 1 else moment
        if runs := sheet.rich_text_runlist_map.get((row, column)):
            text = cell.value
            for (start, font), (end, _) in zip(runs, [*runs[1:], (len(text), 0)], strict=True):
                shift = {1: "super", 2: "sub"}.get(book.font_list[font].escapement, "")
                text = text[:start] + raised(text[start:end], shift) + text[end:]
            return text
        return "" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value

    grids = {}
    for sheet in book.sheets():
        extent, values, styled = Extent(sheet.name), [], []
        for row in range(sheet.nrows):
            filled = [column for column, cell in enumerate(sheet.row_values(row)) if cell != ""]
            if filled:
                extent.include(row + 1, filled[-1] + 1)
            values.append([value(sheet, row, n) for n in range(max(filled, default=-1) + 1)])
            for column in filled if book.formatting_info else ():
                if book.xf_list[sheet.cell_xf_index(row, column)].format_key not in (
                    *_PLAIN_FORMATS,
                    164,
                ):
                    styled.append((row + 1, column + 1))
        merges = [(top, end - 1, left) for top, end, left, _ in sheet.merged_cells]
        hidden_rows = {row + 1 for row, about in sheet.rowinfo_map.items() if about.hidden}
        grids[sheet.name] = _grid(values, merges, hidden_rows, styled)
    hidden = frozenset(sheet.name for sheet in book.sheets() if sheet.visibility)
    return Source(Notice("is_workbook"), grids or {"": Grid([])}, hidden)


def _grid(
    values: Sequence[list[Any]],
    merges: Iterable[tuple[int, int, int]],
    hidden: Container[int],
    styled: Iterable[tuple[int, int]],
) -> Grid:
    """Make a grid of a worksheet's values. A merge is its top row, bottom row and column."""
    formatted: dict[tuple[int | None, str], str] = {}
    for line, column in styled:
        for value in values[line - 1][column - 1 : column] if 0 < line <= len(values) else ():
            if not isinstance(value, str):
                formatted[line, _text(value)] = _cell_name(line, column)
    # A category that is merged down over several rows belongs to each of them.
    for top, bottom, column in merges:
        for cells in values[top + 1 : bottom + 1]:
            if column < len(values[top]) and any(cells):
                cells.extend([""] * (column + 1 - len(cells)))
                cells[column] = values[top][column]
    rows = (
        Row(line, [_text(value) for value in cells], hidden=line in hidden)
        for line, cells in enumerate(values, 1)
        if any(value != "" for value in cells)
    )
    return worksheet_grid([row for row in rows if row.filled], formatted)


def _text(value: object) -> str:
    """Return a cell's value as text, with no needless decimals, seconds or time of day."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.10g}"
    if isinstance(value, datetime.timedelta):
        return f"{value.total_seconds() // 3600:g}:{value.seconds // 60 % 60:02}"
    if isinstance(value, datetime.time):
        return str(value).removesuffix(":00")
    return str(value).removesuffix(" 00:00:00")


def _cell_name(row: int, column: int) -> str:
    letters = ""
    while column > 0:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + letter - ord("A") + 1
    return number
