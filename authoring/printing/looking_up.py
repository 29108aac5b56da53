"""How to look things up, the hints, and the codes that tie these pages to the sheets."""

from functools import partial

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import width
from authoring.drawing.pen import RIGHT, Pen
from authoring.printing.book import BookPage, BookSize, Folio
from authoring.printing.job import PrintJob
from authoring.printing.prose import Passage, Prose, bulleted, heading
from authoring.printing.toss_ups import toss_up_passages
from authoring.puzzle.sheet import Sheet

_ROW, _SIZE = 5.0, 9.0


def _help(job: PrintJob, topic: str) -> list[str]:
    puzzles, alphabet = job.puzzle_set.puzzles, job.puzzle_set.language.alphabet
    if topic == "marks" and (alphabet.calls_digits or any(puzzle.open for puzzle in puzzles)):
        return [job.label("look_up_marks_open")]
    said = [job.label(f"look_up_{topic}")]
    if topic == "letter":
        characters = {character for puzzle in puzzles for character in puzzle.text}
        if accented := [each for each in characters if alphabet.fold(each) != each]:
            said.append(job.label("look_up_accent", letter=min(accented)))
    return said


def _hints(job: PrintJob) -> list[Passage]:
    hints = [Passage(each.hint, f"{each.number}:") for each in job.puzzle_set.puzzles if each.hint]
    return [heading(job.label("hints")), *hints] if hints else []


def lookup_pages(
    job: PrintJob, book: BookSize, opening: list[Passage], topics: list[str]
) -> list[BookPage]:
    """The opening passages, help on the topics, and then every sheet's code."""
    passages = [
        *opening,
        *bulleted(text for topic in topics for text in _help(job, topic)),
        *(toss_up_passages(job) + _hints(job) if "letter" in topics else ()),
        heading(job.label("codes")),
        Passage(job.label("codes_help")),
    ]
    sheets = job.puzzle_set.sheets
    number_width = width(str(sheets[-1].number), _SIZE)
    columns = int(book.body.width // (number_width + 22))

    # The first codes stand with their heading.
    prose = Prose(passages, book.body, room_after=min(8, -(-len(sheets) // columns)) * _ROW)

    def draw_codes(
        under: BookPage | None, top: float, its: tuple[Sheet, ...], pen: Pen, folio: Folio
    ) -> None:
        if under:
            under.draw(pen, folio)
        rows = -(-len(its) // columns)
        for index, sheet in enumerate(its):
            x = folio.body.left + index // rows * folio.body.width / columns + number_width
            baseline = folio.body.top + top + (index % rows + 0.8) * _ROW
            pen.text(x, baseline, str(sheet.number), _SIZE, align=RIGHT, colour=pen.theme.muted)
            pen.text(x + 2.5, baseline, sheet.code, _SIZE, font=BOLD)

    *pages, last = prose.book_pages()
    first = max(0, int((book.body.height - prose.used) // _ROW)) * columns
    pages.append(last._replace(draw=partial(draw_codes, last, prose.used, sheets[:first])))
    each = int(book.body.height // _ROW) * columns
    starts = range(first, len(sheets), each)
    return pages + [BookPage(partial(draw_codes, None, 0, sheets[at : at + each])) for at in starts]
