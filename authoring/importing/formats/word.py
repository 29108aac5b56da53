"""Word documents: their paragraphs, lists and tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from xml.parsers import expat
from zipfile import ZipFile

from authoring.disk import limits
from authoring.importing.formats import text as plain_text
from authoring.importing.formats.lines import line_cuts
from authoring.importing.formats.packed import ZIP, members_of
from authoring.importing.table import Cut, Overrides, Row, Table, described, only, too_much
from authoring.problems.problem import SpinsheetError, refusal

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# What was moved away, and the second copy of a text box, which is there for old programs.
_UNSEEN = ("moveFrom", "Fallback", "pPrChange", "rPrChange", "tabs")
_STYLE = re.compile(rb'styleId="([^"<]*)"[^<]*<\w+:name \w+:val="([^"<]*)"')


@dataclass(slots=True)
class _Paragraph:
    parts: list[str] = field(default_factory=list)
    style: str = ""
    listed: bool = False
    bold: bool = True

    @property
    def text(self) -> str:
        return "".join(self.parts)


_Block = _Paragraph | list[str]


class _Body:
    """Gathers the paragraphs and the tables' rows as the XML goes by, with no tree built."""

    def __init__(self, styles: dict[str, str]) -> None:
        self.blocks: list[_Block] = []
        self._styles, self._open, self._unseen = styles, list[str](), 0
        self._paragraphs: list[_Paragraph] = []
        self._rows: list[list[str]] = []
        self._bold = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        self._open.append(name)
        if len(self._open) > 8 * limits.NESTING:
            raise ValueError("it is nested too deeply")
        self._unseen += name in _UNSEEN
        if self._unseen:
            return
        value = next((v for key, v in attributes.items() if key.endswith("val")), "")
        if name == "p":
            self._paragraphs.append(_Paragraph())
        elif name == "tr":
            self._rows.append([])
        elif self._rows and name in ("tc", "vMerge"):
            self._in_a_cell(name, value)
        elif self._paragraphs:
            self._in_a_paragraph(self._paragraphs[-1], name, value)

    def _in_a_cell(self, name: str, value: str) -> None:
        row, above = self._rows[-1], self.blocks[-1] if self.blocks else None
        if name == "tc":
            row.append("")
        elif value != "restart" and isinstance(above, list) and 0 < len(row) <= len(above):
            row[-1] = above[len(row) - 1]

    def _in_a_paragraph(self, paragraph: _Paragraph, name: str, value: str) -> None:
        if name == "pStyle":
            paragraph.style = self._styles.get(value, value).lower()
            paragraph.listed |= paragraph.style.startswith(("list bullet", "list number"))
        elif name == "numId":
            paragraph.listed = value != "0"
        elif name in ("r", "b"):
            self._bold = name == "b" and value not in ("0", "false")
        elif name in _CHARACTERS:
            paragraph.parts.append(_CHARACTERS[name])

    def characters(self, text: str) -> None:
        if self._open[-1] == "t" and self._paragraphs and not self._unseen:
            self._paragraphs[-1].parts.append(text)
            self._paragraphs[-1].bold &= self._bold or text.isspace()

    def end(self, _: str) -> None:
        name = self._open.pop()
        if self._unseen:
            self._unseen -= name in _UNSEEN
        elif name == "tr":
            self.blocks.append(self._rows.pop())
        elif name == "p" and self._rows and (row := self._rows[-1]):
            row[-1] = f"{row[-1]}\n{self._paragraphs.pop().text}".strip()[: limits.FILE_BYTES >> 9]
        elif name == "p":
            self.blocks.append(self._paragraphs.pop())
        if len(self.blocks) > 3 * limits.PUZZLES:
            raise OverflowError


def read(data: bytes, path: Path, overrides: Overrides) -> list[Cut]:
    members = members_of(data)
    main = next((name for name in members if re.fullmatch(r"word/document\d?\.xml", name)), None)
    if main is None:
        # One that was cut short has lost its table of contents, but still names its parts.
        if not members and data.startswith(ZIP) and b"word/document" in data:
            raise _damaged("its end is missing or garbled", path)
        return []
    try:
        blocks = _blocks(ZipFile(BytesIO(data)), main, path)
    except SpinsheetError:
        raise
    except OverflowError:
        raise too_much(f"the list is past the limit of {limits.PUZZLES:,} puzzles", path) from None
    # ZIP and XML each have errors of many kinds for a damaged file.
    except Exception as error:
        raise _damaged(str(error)[:80], path) from None
    rows = [block for block in blocks if isinstance(block, list) and sum(map(bool, block)) > 1]
    lines = [
        b for b in blocks if isinstance(b, _Paragraph) and b.text.strip() and not _is_heading(b)
    ]
    if rows and 2 * len(rows) >= len(lines):
        return only(_table(blocks))
    return _paragraphs(blocks, path, overrides)


def _damaged(how: str, path: Path) -> SpinsheetError:
    message = f"this Word document is damaged ({how})"
    return refusal("bad-list", message, "open it in Word, and save it again", path)


def _blocks(archive: ZipFile, main: str, path: Path) -> list[_Block]:
    def content(member: str) -> bytes:
        if archive.getinfo(member).file_size > limits.FILE_BYTES:
            limit = f"the limit of {limits.FILE_BYTES >> 20} MB"
            raise too_much(f"unpacked, the document is larger than {limit}", path)
        with archive.open(member) as file:
            return file.read(limits.FILE_BYTES)

    def refuse_entities(*_: object) -> None:
        raise ValueError("it declares entities, as Word never does")

    # Word calls a style by a translated id, and by its English name.
    styles = content("word/styles.xml") if "word/styles.xml" in archive.namelist() else b""
    body = _Body({key.decode(): name.decode() for key, name in _STYLE.findall(styles)})
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = body.start, body.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = body.characters, refuse_entities
    parser.Parse(content(main), True)
    return body.blocks


def _is_heading(paragraph: _Paragraph) -> bool:
    return paragraph.style.startswith(("heading", "title", "subtitle"))


def _table(blocks: list[_Block]) -> Table:
    """Of the paragraphs between tables, the headings are categories and the rest are left out."""
    table, heading = Table("a Word document's table", []), ""
    headings = [
        block
        for block, below in pairwise(blocks)
        if isinstance(block, _Paragraph) and block.text.strip() and isinstance(below, list)
        if block.style.startswith("heading") or (block.bold and not _is_heading(block))
    ]
    several = {id(block) for block in headings} if len(headings) > 1 else set()
    for block in blocks:
        if isinstance(block, list):
            table.rows.append(Row(len(table.rows) + 1, block, heading))
        elif id(block) in several:
            heading = block.text.strip().removesuffix(":")
        elif block.text.strip():
            table.passed_over.append(Row(None, [block.text]))
    return table


def _paragraphs(blocks: list[_Block], path: Path, overrides: Overrides) -> list[Cut]:
    titles = [b for b in blocks if isinstance(b, _Paragraph) and b.style in ("title", "subtitle")]
    passed = [Row(None, [title.text]) for title in titles if title.text.strip()]
    passed += [Row(None, b) for b in blocks if isinstance(b, list) and sum(map(bool, b)) > 1]
    text = "\n".join(_as_text(blocks))
    cuts = plain_text.read(text, path, overrides) if text.strip() else line_cuts([], None, path)
    return described(cuts, "a Word document, ", passed_over=passed)


def _as_text(blocks: list[_Block]) -> Iterator[str]:
    """With the marks by which plain text shows its headings and its lists."""
    filled = [block for block in blocks if isinstance(block, _Paragraph) and block.text.strip()]
    bold_stands_out = sum(block.bold for block in filled) <= len(filled) / 2
    for block in blocks:
        if isinstance(block, list):
            if sum(map(bool, block)) == 1:
                yield max(block)
        elif not block.text.strip() or block.style in ("title", "subtitle"):
            yield ""
        elif _is_heading(block) or (block.bold and bold_stands_out and not block.listed):
            yield f"# {' '.join(block.text.split()).removesuffix(':')}"
        else:
            yield f"• {' '.join(block.text.splitlines())}" if block.listed else block.text
