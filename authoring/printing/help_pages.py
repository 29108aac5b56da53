"""The first pages of a book: how to look things up, the hints, and the sheets' codes."""

from collections.abc import Sequence
from functools import partial

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import width
from authoring.drawing.pen import RIGHT, Pen
from authoring.printing.book import BookPage, BookSize, PagePosition
from authoring.printing.job import PrintJob
from authoring.printing.prose import Passage, Prose, bulleted, heading
from authoring.printing.toss_ups import toss_up_passages
from authoring.puzzle.sheet import Sheet

_ROW, _SIZE = 5.0, 9.0


def _help(job: PrintJob, topic: str) -> list[str]:
    """The paragraphs that explain one topic: "marks", "letter" or "solution"."""
    puzzles, alphabet = job.puzzles, job.puzzle_set.language.alphabet
    if topic == "marks" and not job.for_frame:
        return []
    if topic == "marks" and (alphabet.calls_digits or any(puzzle.open for puzzle in puzzles)):
        return [job.label("look_up_marks_open")]
    paragraphs = [job.label(f"look_up_{topic}")]
    if topic == "letter":
        characters = {character for puzzle in puzzles for character in puzzle.text}
        if accented := [c for c in characters if alphabet.fold(c) != c]:
            paragraphs.append(job.label("look_up_accent", letter=min(accented)))
    return paragraphs


def _hints(job: PrintJob) -> list[Passage]:
    hints = [Passage(p.hint, f"{p.number}:", spoils=True) for p in job.puzzles if p.hint]
    return [heading(job.label("hints")), *hints] if hints else []


def help_pages(
    job: PrintJob, book: BookSize, opening: list[Passage], topics: list[str]
) -> list[BookPage]:
    """Lay out the opening passages, help on the topics, and then every sheet's code."""
    passages = [
        *opening,
        *bulleted(text for topic in topics for text in _help(job, topic)),
        *(toss_up_passages(job) + _hints(job) if "letter" in topics else ()),
        heading(job.label("codes")),
        Passage(job.label("codes_help")),
    ]
    sheets = job.sheets
    number_width = width(str(sheets[-1].number), _SIZE)
    columns = int(book.body.width // (number_width + 22))

    # The first codes stand with their heading.
    prose = Prose(passages, book.body, room_after=min(8, -(-len(sheets) // columns)) * _ROW)

    def draw_codes(
        under: BookPage | None,
        top: float,
        listed: Sequence[Sheet],
        pen: Pen,
        position: PagePosition,
    ) -> None:
        if under:
            under.draw(pen, position)
        rows = -(-len(listed) // columns)
        for index, sheet in enumerate(listed):
            x = position.body.left + index // rows * position.body.width / columns + number_width
            baseline = position.body.top + top + (index % rows + 0.8) * _ROW
            pen.text(x, baseline, str(sheet.number), _SIZE, align=RIGHT, colour=pen.theme.muted)
            pen.text(x + 2.5, baseline, sheet.code, _SIZE, font=BOLD)

    *pages, last = prose.book_pages()
    first = max(0, int((book.body.height - prose.used) // _ROW)) * columns
    pages.append(last._replace(draw=partial(draw_codes, last, prose.used, sheets[:first])))
    per_page = int(book.body.height // _ROW) * columns
    starts = range(first, len(sheets), per_page)
    return pages + [
        BookPage(partial(draw_codes, None, 0, sheets[at : at + per_page])) for at in starts
    ]
