"""Reads what LibreOffice shows of its documents (odt) and its workbooks (ods)."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from authoring.importing.cleaning import raised
from authoring.importing.grid import LONGEST_LINE, Grid, Row, Source
from authoring.importing.notice import Notice
from authoring.importing.readers.documents import Block, Paragraph, document_grid, parse_xml
from authoring.importing.readers.workbook import Extent, worksheet_grid

_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_NOT_SHOWN = ("annotation", "note", "tracked-changes", "ruby-text", "placeholder", "frame")


def read_odt(archive: ZipFile) -> Grid:
    """Return the list in an odt file."""
    root = parse_xml(archive, "content.xml")
    return document_grid(list(_Content(root).blocks(root.findall("body")[0])))


def read_ods(archive: ZipFile) -> Source:
    """Return the worksheets of an ods file."""
    root = parse_xml(archive, "content.xml")
    content = _Content(root)
    tables = {table.get("name", ""): table for table in root.iterfind("body/spreadsheet/table")}
    grids = {name: worksheet_grid(list(content.rows(table))) for name, table in tables.items()}
    hidden = [name for name, table in tables.items() if content.style(table, "display") == "false"]
    return Source(Notice("is_workbook"), grids or {"": Grid([])}, frozenset(hidden))


class _Content:
    """Reads the text of an OpenDocument file's elements, with the help of its styles."""

    def __init__(self, root: Element) -> None:
        self._styles = {
            style.get("name"): {key: value for part in style.iter() for key, value in part.items()}
            for style in root.iterfind("automatic-styles/style")
        }

    def style(self, element: Element, key: str) -> str:
        """Return one property of an element's style."""
        return self._styles.get(element.get("style-name"), {}).get(key, "")

    def blocks(self, parent: Element) -> Iterator[Block]:
        """Yield the paragraphs and table rows under an element."""
        for child in parent:
            if child.tag == "table":
                yield from (row.cells for row in self.rows(child))
            elif child.tag in ("p", "h"):
                yield self._paragraph(child, is_item=parent.tag == "list-item")
            elif child.tag not in _NOT_SHOWN:
                yield from self.blocks(child)

    def rows(self, table: Element) -> Iterator[Row]:
        """Yield the filled rows. Rows and cells may say that they repeat, or are merged down."""
        extent, line = Extent(table.get("name", "")), 0
        merged: dict[int, tuple[int, str]] = {}
        for row in table.iter("table-row"):
            times, column = max(1, int(row.get("number-rows-repeated", 1))), 0
            cells: list[str] = []
            for cell in row:
                across = max(1, int(cell.get("number-columns-repeated", 1)))
                text = "\n".join(self._text(p) for p in self._paragraphs(cell)).strip()
                if (down := int(cell.get("number-rows-spanned", 1))) > 1:
                    merged[column] = line + down, text
                elif column in merged and line < merged[column][0]:
                    text = merged[column][1]
                if text:
                    extent.include(line + times, column + across, len(text) * times * across)
                    cells += [""] * (column - len(cells)) + [text] * across
                column += across
            is_hidden = row.get("visibility", "visible") != "visible"
            if cells:
                yield from (Row(line + n + 1, cells, hidden=is_hidden) for n in range(times))
            line += times

    def _paragraphs(self, parent: Element) -> Iterator[Element]:
        for child in parent:
            if child.tag in ("p", "h"):
                yield child
            elif child.tag not in _NOT_SHOWN:
                yield from self._paragraphs(child)

    def _paragraph(self, element: Element, *, is_item: bool) -> Paragraph:
        text = self._text(element)
        name = self.style(element, "parent-style-name") or element.get("style-name", "")
        if name in ("Title", "Subtitle"):
            return Paragraph(text, "title")
        if element.tag == "h" or is_item:
            return Paragraph(text, "heading" if element.tag == "h" else "item")
        whole = element[0] if len(element) == 1 and self._text(element[0]) == text else element
        return Paragraph(text, "bold" if self.style(whole, "font-weight") == "bold" else "")

    def _text(self, element: Element) -> str:
        if element.tag == "s":
            return " " * min(int(element.get("c", 1)), LONGEST_LINE // 500)
        if element.tag in _NOT_SHOWN or self.style(element, "display") == "none":
            return ""
        inner = "".join(self._text(child) + (child.tail or "") for child in element)
        text = _CHARACTERS.get(element.tag) or (element.text or "") + inner
        # The position is "super", "sub", or a percentage of the line's height.
        position = self.style(element, "text-position").partition(" ")[0]
        if position in ("", "0%"):
            return text
        return raised(text, "sub" if position.startswith(("sub", "-")) else "super")
