"""Makes a grid of a document's paragraphs and tables, whichever program wrote it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from authoring.disk import limits
from authoring.importing.grid import LONGEST_LINE, MOST_ROWS, Grid, Row
from authoring.importing.notice import over_limit

_MOST_TAGS = 4_000_000


class Paragraph(NamedTuple):
    """A paragraph, and what its style makes of it."""

    text: str
    style: Literal["title", "heading", "item", "bold", ""] = ""


# A paragraph, or the cells of a table's row.
Block = Paragraph | list[str]


def parse_xml(archive: ZipFile, name: str) -> ElementTree.Element:
    """Parse a part of a document, and give every tag and attribute its name without a prefix."""
    data = archive.read(name)
    if b"<!ENTITY" in data:
        raise ValueError("it has XML that no office program writes")
    if data.count(b"<") > _MOST_TAGS:
        raise over_limit("too_many_cells", limits.WORKSHEET_CELLS)
    root = ElementTree.fromstring(data)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if element.keys():
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return root


def document_grid(blocks: Sequence[Block]) -> Grid:
    """Return a document's tables if they hold most of it, or else its paragraphs as lines."""
    if len(blocks) > 2 * MOST_ROWS:
        raise over_limit("too_many_puzzles", limits.PUZZLES)
    paragraphs = [block for block in blocks if isinstance(block, Paragraph) and block.text.strip()]
    table_rows = [
        block for block in blocks if isinstance(block, list) and sum(map(bool, block)) > 1
    ]
    plain = [paragraph for paragraph in paragraphs if paragraph.style in ("", "item")]
    if table_rows and 2 * len(table_rows) >= len(plain):
        return _tables(blocks)
    titles = [[paragraph.text] for paragraph in paragraphs if paragraph.style == "title"]
    bold_stands_out = sum(p.style == "bold" for p in paragraphs) <= len(paragraphs) / 2
    lines = enumerate("\n".join(_as_text(blocks, bold_stands_out)).split("\n"), 1)
    rows = [Row(number, [line]) for number, line in lines if line.strip()]
    if any(len(row.cells[0]) > LONGEST_LINE for row in rows):
        raise over_limit("too_long", limits.VALUE_LENGTH)
    return Grid(rows, notes=[Row(None, cells) for cells in titles + table_rows], is_lines=True)


def _tables(blocks: Sequence[Block]) -> Grid:
    """Join a document's tables into one grid.

    Of the paragraphs between the tables, headings are categories, and the rest are notes.
    """
    filled = [
        block for block in blocks if any(block if isinstance(block, list) else block.text.strip())
    ]
    headings = {
        index
        for index, (block, below) in enumerate(pairwise(filled))
        if isinstance(block, Paragraph) and isinstance(below, list)
        if block.style in ("heading", "bold")
    }
    grid, heading = Grid([]), ""
    for index, block in enumerate(filled):
        if isinstance(block, list):
            grid.rows.append(Row(None, block, heading))
        elif index in headings and len(headings) > 1:
            heading = block.text.strip().removesuffix(":")
        else:
            grid.notes.append(Row(None, [block.text]))
    return grid


def _as_text(blocks: Sequence[Block], bold_stands_out: bool) -> Iterator[str]:
    """Yield the paragraphs with the marks by which plain text shows its headings and lists."""
    for block in blocks:
        if isinstance(block, list):
            if sum(map(bool, block)) == 1:
                yield max(block)
        elif not block.text.strip() or block.style == "title":
            yield ""
        elif block.style == "heading" or (block.style == "bold" and bold_stands_out):
            yield f"# {' '.join(block.text.split()).removesuffix(':')}"
        else:
            yield f"• {' '.join(block.text.splitlines())}" if block.style == "item" else block.text
