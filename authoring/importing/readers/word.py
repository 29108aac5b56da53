"""Reads what a Word document shows: its paragraphs, lists and tables."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from authoring.importing.cleaning import raised
from authoring.importing.grid import Grid
from authoring.importing.readers.documents import Block, Paragraph, document_grid, parse_xml

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved text, ruby, text boxes' copies for old programs, and all properties.
_NOT_SHOWN = re.compile(r"del|moveFrom|rt|Fallback|txbxContent|.*Pr")
# How the parts of an equation are written on one line.
_EQUATIONS = {"f": "{num}/{den}", "rad": "√{e}", "d": "({e})"}


def read_docx(archive: ZipFile) -> Grid:
    """Return the list in a docx file."""
    names = archive.namelist()
    main = next(name for name in names if re.fullmatch(r"word/document\d?\.xml", name))
    styles = {}
    if "word/styles.xml" in names:
        styles = {
            s.get("styleId", ""): s for s in parse_xml(archive, "word/styles.xml").iter("style")
        }
    return document_grid(list(_Document(styles).blocks(parse_xml(archive, main))))


def _value(element: Element, path: str) -> str | None:
    """Return a property's value; "on" for one that has none, and None for one that is off."""
    child = element.find(path)
    value = None if child is None else child.get("val", "on")
    return None if value in ("0", "false", "off") else value


class _Document:
    """Reads the visible text of a Word document's elements, with the help of its styles."""

    def __init__(self, styles: dict[str, Element]) -> None:
        # Word calls a style by a translated id, and by its English name.
        self._names = {key: _value(style, "name") or key for key, style in styles.items()}
        self._hidden = {key for key, style in styles.items() if _value(style, "rPr/vanish")}

    def blocks(self, parent: Element) -> Iterator[Block]:
        """Yield the paragraphs and table rows under an element, with those of its text boxes."""
        carried = ""
        for child in parent:
            if child.tag == "p":
                paragraph = self._paragraph(child)
                # A paragraph runs on into the next where its break is deleted or hidden.
                if _value(child, "pPr/rPr/del") or _value(child, "pPr/rPr/vanish"):
                    carried += paragraph.text
                    continue
                yield paragraph._replace(text=carried + paragraph.text)
                carried = ""
                for box in child.findall(".//Choice//txbxContent") or child.iter("txbxContent"):
                    yield from self.blocks(box)
            elif child.tag == "tbl":
                yield from self._table(child)
            elif self._is_shown(child):
                yield from self.blocks(child)
        if carried:
            yield Paragraph(carried)

    def _table(self, table: Element) -> Iterator[list[str]]:
        above: list[str] = []
        for row in table.findall("tr") + table.findall("sdt/sdtContent/tr"):
            if _value(row, "trPr/del"):
                continue
            cells = [""] * min(int(_value(row, "trPr/gridBefore") or 0), 63)
            for child in row:
                for cell in [child] if child.tag == "tc" else child.findall("sdtContent/tc"):
                    blocks = self.blocks(cell) if self._is_shown(child) else ()
                    texts = (b.text if isinstance(b, Paragraph) else " ".join(b) for b in blocks)
                    is_merged = _value(cell, "tcPr/vMerge") in ("on", "continue")
                    merged = above[len(cells) : len(cells) + 1] if is_merged else []
                    cells += merged or ["\n".join(texts).strip()]
                    cells += [""] * (min(int(_value(cell, "tcPr/gridSpan") or 1), 63) - 1)
            yield cells
            above = cells

    def _paragraph(self, element: Element) -> Paragraph:
        key = _value(element, "pPr/pStyle") or ""
        style = self._names.get(key, key).lower()
        text = "" if key in self._hidden else self._text(element)
        if style in ("title", "subtitle"):
            return Paragraph(text, "title")
        if style.startswith("heading"):
            return Paragraph(text, "heading")
        if _value(element, "pPr/numPr/numId") or style.startswith(("list bullet", "list number")):
            return Paragraph(text, "item")
        runs = [run for run in element.iter("r") if (run.findtext("t") or "").strip()]
        return Paragraph(text, "bold" if all(_value(run, "rPr/b") for run in runs) else "")

    def _is_shown(self, element: Element) -> bool:
        if element.tag == "r":
            is_hidden = (
                _value(element, "rPr/vanish") or _value(element, "rPr/rStyle") in self._hidden
            )
            return not is_hidden
        is_placeholder = element.tag == "sdt" and _value(element, "sdtPr/showingPlcHdr")
        return not (is_placeholder or _NOT_SHOWN.fullmatch(element.tag))

    def _text(self, element: Element) -> str:
        if element.tag == "t":
            return element.text or ""
        if element.tag in _CHARACTERS or not self._is_shown(element):
            return _CHARACTERS.get(element.tag, "")
        parts = [(child.tag, self._text(child)) for child in element]
        if element.tag in _EQUATIONS:
            return _EQUATIONS[element.tag].format_map({"num": "", "den": "", "e": ""} | dict(parts))
        text = "".join(part for _, part in parts)
        shift = {"sup": "super", "sub": "sub"}.get(element.tag) or _value(element, "rPr/vertAlign")
        return raised(text, shift) if shift else text
