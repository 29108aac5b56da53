"""From pages to the bytes of a PDF: the same bytes for the same pages."""

import hashlib
import re
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from authoring.drawing.fitting import POINT
from authoring.drawing.pen import Pen, font_name
from authoring.printing.job import Page
from authoring.problems.progress import Progress
from authoring.sets.puzzle_set import PuzzleSet

_VERSION = re.compile(rb"/Keywords \(spinsheet-([0-9a-f]+)\)")
_FLIPS = {"short": "DuplexFlipShortEdge", "long": "DuplexFlipLongEdge", None: "Simplex"}


def render(
    pages: Sequence[Page], *, name: str, title: str, version: str, flip: str | None
) -> bytes:
    file = BytesIO()
    # Without an initial font of our own, the PDF would name Helvetica and not embed it.
    font: Any = font_name(False)  # ReportLab's stubs take it for a number.
    canvas = Canvas(file, invariant=1, pdfVersion=(1, 7), initialFontName=font)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Spinsheet")
    canvas.setKeywords(f"spinsheet-{version}")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _FLIPS[flip])
    pen = Pen(canvas)
    with Progress(f"Printing {name}", len(pages)) as progress:
        for number, page in enumerate(pages):
            progress.reach(number)
            canvas.setPageSize((page.size.width / POINT, page.size.height / POINT))
            for index, bookmark in enumerate(page.bookmarks):
                canvas.bookmarkPage(key := f"{number}.{index}")
                canvas.addOutlineEntry(bookmark, key)
            with pen.placed(0, -page.size.height):
                page.draw(pen)
            canvas.showPage()
        _save(canvas)
    return file.getvalue()


def _save(canvas: Canvas) -> None:
    # ASCII85 only makes the file larger and slower to write, and the setting is global.
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas.save()
    finally:
        rl_config.useA85 = before


def version_of_set(puzzle_set: PuzzleSet) -> str:
    """Changes with anything in the set that gets printed."""
    language = puzzle_set.language
    alphabet = language.alphabet
    content = [
        (puzzle_set.title, puzzle_set.board, puzzle_set.rules),
        (alphabet.letters, alphabet.vowels, alphabet.folds, language.phrasebook.chapter("labels")),
        [(puzzle.number, puzzle.category, puzzle.rows) for puzzle in puzzle_set.puzzles],
    ]
    return hashlib.sha256(repr(content).encode()).hexdigest()[:16]


def version_of_file(path: Path) -> str | None:
    """None for a PDF that Spinsheet did not make."""
    try:
        with path.open("rb") as file:
            found = next(filter(None, map(_VERSION.search, file)), None)
    except OSError:
        return None
    return found[1].decode() if found else None
