"""The host's charts: one for each letter, and never more than two letters on a page."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from authoring.drawing.face import CAP_HEIGHT
from authoring.drawing.fitting import POINT, number_lines, width
from authoring.drawing.pen import DARK, HAIR, LIGHT, PALE, RIGHT, Pen
from authoring.printing.book import HEADING, BookPage, BookSize, Folio, draw_heading, draw_tab
from authoring.printing.job import Job, Page
from authoring.printing.lookup import lookup_pages
from authoring.printing.prose import Passage, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.chart import Entry, letter_charts
from authoring.puzzle.paper import upright

# Type size, row height and the least room for windows; the first that needs no more pages is used.
_DENSITIES = ((14.0, 8.5, 34.0), (11.0, 6.0, 30.0), (8.5, 4.5, 18.0))
_GAP, _AFTER_TIMES = 1.3, 1.8
_BETWEEN_CHARTS = 1.0


class _Line(NamedTuple):
    number: str
    times: str
    windows: str


class _Block(NamedTuple):
    """As much of one letter's chart as stands on one page."""

    letter: str
    columns: list[list[_Line]]
    first: bool


class Charts:
    def __init__(
        self, job: Job, book: BookSize, size: float, row: float, least_room: float
    ) -> None:
        self._job, self._body, self._size, self.row = job, book.body, size, row
        self._charts = letter_charts(job.puzzle_set.puzzles)
        most = max(len(entry.windows) for chart in self._charts.values() for entry in chart)
        self._number_width = width(str(job.puzzle_set.puzzles[-1].number), size, True) + 2
        self._windows_left = (
            self._number_width + _GAP + _AFTER_TIMES + width(f"{max(most, 9)}×", size)
        )
        self._columns = max(1, int(self._body.width // (self._windows_left + least_room + _GAP)))
        self.column_width = self._body.width / self._columns
        self._wrap = cache(self._wrap_windows)
        self.pages = [
            BookPage(partial(self._draw, blocks), tuple(b.letter for b in blocks if b.first))
            for blocks in self._paginate()
        ]

    def _wrap_windows(self, windows: tuple[int, ...]) -> tuple[str, ...]:
        room = self.column_width - self._windows_left - _GAP / 2
        return number_lines(windows, room, self._size)

    def _paginate(self) -> list[list[_Block]]:
        most_rows = int((self._body.height - HEADING) // self.row)
        pages: list[list[_Block]] = []
        for letter, chart in self._charts.items():
            entries = [lines for entry in chart for lines in self._lines(entry, most_rows)]
            rows = min(most_rows, -(-sum(map(len, entries)) // self._columns))
            while len(columns := _stack(entries, rows)) > self._columns and rows < most_rows:
                rows += 1
            for at in range(0, len(columns), self._columns):
                block = _Block(letter, columns[at : at + self._columns], at == 0)
                if pages and len(pages[-1]) == 1 and self._share_a_page(pages[-1][0], block):
                    pages[-1].append(block)
                else:
                    pages.append([block])
        return pages

    def _lines(self, entry: Entry, most_rows: int) -> Iterator[list[_Line]]:
        """An entry's lines stay together, unless they are more than a column holds."""
        number = str(entry.number)
        if not entry.windows:
            yield [_Line(number, "", "")]
            return
        texts = self._wrap(entry.windows)
        for at in range(0, len(texts), most_rows):
            first = _Line(number, "…" if at else f"{len(entry.windows)}×", texts[at])
            yield [first, *(_Line("", "", text) for text in texts[at + 1 : at + most_rows])]

    def _height(self, block: _Block) -> float:
        return HEADING + max(map(len, block.columns)) * self.row

    def _share_a_page(self, upper: _Block, lower: _Block) -> bool:
        return self._height(upper) + _BETWEEN_CHARTS + self._height(lower) <= self._body.height

    def _draw(self, blocks: list[_Block], pen: Pen, folio: Folio) -> None:
        body, letters = folio.body, self._job.puzzle_set.language.alphabet.letters
        top = body.top
        for block in blocks:
            # The second chart starts half-way down if it can, so that the eye knows where to look.
            if block is not blocks[0]:
                top = max(top, min(body.centre[1], body.bottom - self._height(block)))
            box = draw_heading(pen, body.below(top), block.letter, self._key(block), size=25)
            for index, lines in enumerate(block.columns):
                self._draw_column(pen, box.left + index * self.column_width, box.top, lines)
            top += self._height(block) + _BETWEEN_CHARTS
        for block in blocks:
            draw_tab(pen, folio, block.letter, letters.index(block.letter), len(letters))

    def _key(self, block: _Block) -> str:
        key = self._job.label("chart_key")
        numbers = [line.number for column in block.columns for line in column if line.number]
        whole = len(numbers) == len(self._job.puzzle_set.puzzles)
        return key if whole else f"{numbers[0]}–{numbers[-1]}: {key}"

    def _draw_column(self, pen: Pen, left: float, top: float, lines: list[_Line]) -> None:
        size, absent = self._size, self._job.label("absent")
        right = left + self.column_width - _GAP / 2
        times_left, windows_left = left + self._number_width + _GAP, left + self._windows_left
        absent_fits = width(absent, size) <= right - times_left
        pen.box(Rect(left, top, self._number_width, len(lines) * self.row), fill=PALE)
        for index, (number, times, windows) in enumerate(lines):
            y = top + index * self.row
            baseline = y + (self.row + CAP_HEIGHT * size * POINT) / 2
            if number:
                if index:
                    pen.line((left, y), (right, y), weight=HAIR, colour=LIGHT)
                pen.text(times_left - _GAP - 1, baseline, number, size, bold=True, align=RIGHT)
            if times:
                pen.text(
                    windows_left - _AFTER_TIMES, baseline, times, size, align=RIGHT, colour=DARK
                )
            if windows:
                pen.text(windows_left, baseline, windows, size)
            elif absent_fits:
                pen.text(times_left, baseline, absent, size, colour=DARK)
            else:
                pen.text_in(
                    Rect(times_left, y, right - times_left, self.row), absent, size, colour=DARK
                )


def _stack(entries: list[list[_Line]], rows: int) -> list[list[_Line]]:
    columns: list[list[_Line]] = [[]]
    for lines in entries:
        if columns[-1] and len(columns[-1]) + len(lines) > rows:
            columns.append([])
        columns[-1] += lines
    return columns


def charts(job: Job, book: BookSize) -> Charts:
    # Larger type is tried only where it could come out as short.
    tried = _DENSITIES if len(job.puzzle_set.puzzles) <= 60 else _DENSITIES[-1:]
    return min((Charts(job, book, *density) for density in tried), key=lambda c: len(c.pages))


def pages(job: Job) -> list[Page]:
    book = BookSize(upright(job.paper))
    opening = [heading(job.label("charts")), Passage(job.title)]
    return book.bind(
        lookup_pages(job, book, opening, ["letter", "marks"]) + charts(job, book).pages
    )
