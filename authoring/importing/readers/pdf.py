"""Reads the text of a PDF, a line at a time."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from authoring.disk import limits
from authoring.importing.grid import Grid
from authoring.importing.notice import ListError, Notice, over_limit
from authoring.importing.readers.documents import Paragraph, document_grid

_MOST_PAGES = 2000
_PAGE_NUMBER = re.compile(r"(?i)\W*(page|side|seite|página)? ?\d+( ?(/|of|av|von|de) ?\d+)?\W*")


def read_pdf(data: bytes) -> Grid:
    """Return a PDF's lines, with a tab at each wide gap, and lines in larger type as headings."""
    try:
        import pypdfium2
    except ImportError:  # The browser version has no PDFium.
        raise ListError("bad-list", Notice("pdf_not_here"), Notice("paste_the_text")) from None
    with pypdfium2.PdfDocument(data) as document:
        if len(document) > _MOST_PAGES:
            raise over_limit("too_many_pages", _MOST_PAGES)
        lines: list[tuple[str, int]] = []
        for page in document:
            lines += _lines(page.get_textpage())
            if len(lines) > 2 * limits.PUZZLES:
                raise over_limit("too_many_puzzles", limits.PUZZLES)
    if not lines:
        raise ListError("not-text", Notice("pdf_without_text"), Notice("copy_as_lines"))
    usual = Counter(height for _, height in lines).most_common(1)[0][0]
    return document_grid(
        [
            Paragraph(text, "heading" if height > 1.15 * usual and "\t" not in text else "")
            for text, height in lines
            if not _PAGE_NUMBER.fullmatch(text)
        ]
    )


def _lines(page: Any) -> Iterator[tuple[str, int]]:
    """Yield each line of a page's text, with the height of its first letter."""
    for line in re.finditer(r"\S[^\r\n]*", page.get_text_range()):
        words = list(re.finditer(r"\S+", line[0]))
        text, right, height = "", 0.0, 0.0
        for word in words:
            first, last = (
                min(line.start() + n, page.count_chars() - 1)
                for n in (word.start(), word.end() - 1)
            )
            left, bottom, _, top = page.get_charbox(first, loose=True)
            height = height or top - bottom
            if text:
                text += "\t" if left - right > 0.8 * height else " "
            text, right = text + word[0], page.get_charbox(last, loose=True)[2]
        # PDFium marks a hyphen at the end of a line in this way.
        yield text.replace("\ufffe", "-"), round(height)
