"""Finds a worksheet's last filled cell before it is loaded.

Loading allocates the whole rectangle, so one stray cell in a tiny file can ask for gigabytes.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from authoring.disk import limits
from authoring.problems.problem import refusal

_XLSX_TAG = re.compile(
    rb"""<(?:\w+:)?(?:(row)|c)\b(?:[^>]*?\sr\s*=\s*["']([A-Za-z]*)(\d+))?[^>]*>"""
    rb"(\s*<(?:\w+:)?(?:v|is|f)\b)?"
)
_SHARED_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_SHARED_USE = re.compile(rb"""\st=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d{1,9})""")
_ODS_TEXTS = ("office:string-value", "table:formula")
# A text that is stored once is copied into each cell that repeats it.
_MOST_TEXT = 4 * limits.FILE_BYTES


class Merge(NamedTuple):
    """A cell that is merged down over several rows, counted from 0."""

    top: int
    bottom: int
    column: int


class Extent:
    def __init__(self, worksheet: str, path: Path) -> None:
        self._worksheet, self._path = worksheet, path
        self.rows = self.columns = 0

    def include(self, row: int, column: int) -> None:
        """A filled cell, counted from 1."""
        if row > self.rows or column > self.columns:
            self.rows, self.columns = max(self.rows, row), max(self.columns, column)
            if self.rows * self.columns > limits.WORKSHEET_CELLS:
                cell = f"{_column_name(column)}{row}"
                message = (
                    f"the cell {cell} takes the worksheet {self._worksheet} past the limit of "
                    f"{limits.WORKSHEET_CELLS:,} cells"
                )
                remedy = (
                    f"if {cell} is a stray cell, delete its row; or copy the list to a new workbook"
                )
                raise refusal("over-limit", message, remedy, self._path)


def _column_name(column: int) -> str:
    return "" if column < 1 else _column_name((column - 1) // 26) + chr(65 + (column - 1) % 26)


@lru_cache(maxsize=1024)
def _column_number(name: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(name.upper())))


def measure_xlsx(archive: ZipFile, worksheet: str, path: Path) -> None:
    extent, row, column = Extent(worksheet, path), 0, 0
    cells = archive.read(dict(xlsx_members(archive))[worksheet])
    for tag in _XLSX_TAG.finditer(cells):
        is_row, letters, digits, filled = tag.groups()
        if is_row:
            row, column = int(digits) if digits else row + 1, 0
            continue
        column = _column_number(letters[:6]) if letters else column + 1
        if filled:
            extent.include(int(digits) if digits else row, column)
    for name in archive.namelist():
        if name.lower() == "xl/sharedstrings.xml":
            sizes = [len(each) for each in _SHARED_END.split(archive.read(name))]
            if max(sizes) * extent.rows * extent.columns > _MOST_TEXT:
                used = (int(found[1]) for found in _SHARED_USE.finditer(cells))
                _limit_text(sum(sizes[n] for n in used if n < len(sizes)), path)


def _limit_text(size: int, path: Path) -> None:
    if size > _MOST_TEXT:
        message = f"the cells hold more text than the limit of {_MOST_TEXT >> 20} MB"
        raise refusal("over-limit", message, "copy only the list to a new workbook", path)


def xlsx_members(archive: ZipFile) -> Iterator[tuple[str, str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for name, value in sheet.items() if name.endswith("}id")), None)
        yield sheet.get("name", ""), posixpath.normpath(posixpath.join("/xl", targets[link]))[1:]


def measure_ods(archive: ZipFile, path: Path) -> dict[str, list[Merge]]:
    """Every worksheet, since all are loaded on opening. Rows and cells may say that they repeat.

    Gives each one's merged cells, which the loader does not.
    """
    extent, row, column, merges = Extent("", path), 0, 0, list[Merge]()
    by_worksheet = {}
    # The characters so far, and how often the row and the cell at hand stand.
    size, down, across = 0, 1, 1

    def count(characters: int) -> None:
        nonlocal size
        size += characters * down * across
        _limit_text(size, path)

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal extent, row, column, merges, down, across
        if name == "table:table":
            worksheet = attributes.get("table:name", "")
            extent, row, merges = Extent(worksheet, path), 0, []
            by_worksheet[worksheet] = merges
        elif name == "table:table-row":
            down = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            row, column = row + down, 0
        elif name in ("table:table-cell", "table:covered-table-cell"):
            if (rows := int(attributes.get("table:number-rows-spanned", 1))) > 1:
                merges.append(Merge(row - 1, row + rows - 2, column))
            across = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            column += across
            if any(key.startswith("office:") or key == "table:formula" for key in attributes):
                extent.include(row, column)
                count(sum(len(attributes.get(key, "")) for key in _ODS_TEXTS))
        elif name == "text:s":
            count(max(0, int(attributes.get("text:c", 1))))

    def end(name: str) -> None:
        nonlocal down, across
        if name in ("table:table-cell", "table:covered-table-cell"):
            across = 1
        elif name == "table:table-row":
            down = 1

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    # White space between the tags of an empty row is no text, however often the row repeats.
    parser.CharacterDataHandler = lambda text: count(len(text) * (not text.isspace()))
    parser.Parse(archive.read("content.xml"), True)
    return by_worksheet
