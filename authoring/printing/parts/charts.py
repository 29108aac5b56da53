"""The letter charts: one for each letter, with at most four letters on a two-page spread."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from authoring.drawing.face import BOLD, CAP_HEIGHT
from authoring.drawing.fitting import POINT, SMALLEST, number_lines, width
from authoring.drawing.pen import CENTRE, RIGHT, THICK, Pen
from authoring.printing.artwork.tiles import window_names
from authoring.printing.book import BookPage, BookSize, PagePosition, draw_tab
from authoring.printing.help_pages import help_pages
from authoring.printing.job import Page, PrintJob
from authoring.printing.prose import Passage, heading
from authoring.printing.stacking import even_columns
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright

# Type size, row height and the least room for windows; the first that needs no more pages is used.
_DENSITIES = ((14.0, 8.5, 34.0), (11.0, 6.0, 30.0), (8.5, 4.5, 18.0))
# Larger type is tried only for a set of up to this many, where it could come out as short.
_MOST_LARGE = 60
_GAP, _AFTER_TIMES = 1.3, 1.8
_BETWEEN_CHARTS = 1.5
_HEAD = 11.0
# For four charts on a page, which is tried for a set of up to this many puzzles.
_COMPACT, _MOST_COMPACT = ((11.0, 6.0, 30.0), (8.5, 4.5, 18.0), (8.0, 3.9, 17.0)), 20


class _Line(NamedTuple):
    """One line of a chart's column. The later lines of a long entry have only `windows`."""

    number: str
    times: str
    windows: str


class _Block(NamedTuple):
    """As much of one letter's chart as fits on one page."""

    letter: str
    columns: list[list[_Line]]
    first: bool


class Charts:
    """Every letter's chart, laid out at one type size and row height."""

    def __init__(
        self, job: PrintJob, book: BookSize, size: float, row: float, least_room: float
    ) -> None:
        self._job, self._body, self._size, self.row = job, book.body, size, row
        self._charts = job.letter_charts
        most = max(len(entry.windows) for chart in self._charts.values() for entry in chart)
        self._number_width = width(str(job.puzzles[-1].number), size, BOLD) + 2
        self._windows_left = (
            self._number_width + _GAP + _AFTER_TIMES + width(f"{max(most, 9)}×", size)
        )
        self._columns = max(1, int(self._body.width // (self._windows_left + least_room + _GAP)))
        self.column_width = self._body.width / self._columns
        self._wrap = cache(self._wrap_windows)
        self.slot = self.column_width, row
        self.blocks = list(self._blocks())

    def pages(self, most: int) -> list[BookPage]:
        """All the charts in order, with up to this many on a page."""
        pages, rest = [], list(self.blocks)
        while rest:
            pages.append(self.take_page(rest, most))
        return pages

    def take_page(self, rest: list[_Block], most: int, *, from_end: bool = False) -> BookPage:
        """Remove up to `most` blocks from the list, as many as fit, and return their page."""
        end = -1 if from_end else 0
        blocks = [rest.pop(end)]
        while rest and len(blocks) < most and self._fit([*blocks, rest[end]]):
            blocks.append(rest.pop(end))
        blocks = blocks[::-1] if from_end else blocks
        letters = tuple(block.letter for block in blocks if block.first)
        return BookPage(partial(self._draw, blocks), letters, shows_answers=True)

    def _wrap_windows(self, windows: tuple[object, ...]) -> tuple[str, ...]:
        room = self.column_width - self._windows_left - _GAP / 2
        return number_lines(windows, room, self._size)

    def _blocks(self) -> Iterator[_Block]:
        """Split each letter's chart into even columns, and those into pages."""
        most_rows = int((self._body.height - _HEAD) // self.row)
        puzzles = self._job.puzzles
        absences = [[_Line(str(puzzle.number), "", "")] for puzzle in puzzles]
        for letter, chart in self._charts.items():
            entries: list[list[_Line]] = []
            for puzzle, (number, windows), absent in zip(puzzles, chart, absences, strict=True):
                if windows:
                    entries += self._lines(number, window_names(puzzle, windows, letter), most_rows)
                else:
                    entries.append(absent)
            columns = even_columns(entries, self._columns, most_rows)
            for at in range(0, len(columns), self._columns):
                yield _Block(letter, columns[at : at + self._columns], at == 0)

    def _lines(self, puzzle: int, windows: tuple[object, ...], most_rows: int) -> list[list[_Line]]:
        """One puzzle's entry: in one piece, unless it is taller than a column."""
        number, times, texts = str(puzzle), f"{len(windows)}×", self._wrap(windows)
        if len(texts) == 1:
            return [[_Line(number, times, texts[0])]]
        return [
            [
                _Line(number, "…" if at else times, texts[at]),
                *(_Line("", "", text) for text in texts[at + 1 : at + most_rows]),
            ]
            for at in range(0, len(texts), most_rows)
        ]

    def _height(self, block: _Block) -> float:
        return _HEAD + max(map(len, block.columns)) * self.row

    def _fit(self, blocks: list[_Block]) -> bool:
        """Whether these blocks fit on one page together."""
        gaps = _BETWEEN_CHARTS * (len(blocks) - 1)
        return sum(map(self._height, blocks)) + gaps <= self._body.height

    def _draw(self, blocks: list[_Block], pen: Pen, position: PagePosition) -> None:
        body, letters = position.body, self._job.puzzle_set.language.alphabet.letters
        top, places = body.top, body.grid(1, max(2, len(blocks)))
        for index, (block, place) in enumerate(zip(blocks, places, strict=False)):
            # Each starts at its share of the page if it can, so that the eye knows where to look.
            below = sum(self._height(later) + _BETWEEN_CHARTS for later in blocks[index:])
            top = max(top, min(place.top, body.bottom + _BETWEEN_CHARTS - below))
            self._draw_head(pen, body.below(top), block, letters.index(block.letter))
            for column, lines in enumerate(block.columns):
                self._draw_column(pen, body.left + column * self.column_width, top + _HEAD, lines)
            top += self._height(block) + _BETWEEN_CHARTS
        for letter in dict.fromkeys(block.letter for block in blocks):
            draw_tab(pen, position, letter, letters.index(letter), len(letters))

    def _draw_head(self, pen: Pen, box: Rect, block: _Block, index: int) -> None:
        """Draw the letter on a tile in the colour of its tab, and the key to the columns."""
        theme, tile = pen.theme, box._replace(width=11, height=_HEAD - 1.6)
        colour = theme.nth(index)
        line, y = theme.heading if theme.outlines else theme.accent, tile.bottom - 0.3
        pen.line((tile.right - 1.5, y), (box.right, y), weight=THICK, colour=line, soft=True)
        pen.text_in(tile, block.letter, 21, font=BOLD, align=CENTRE, colour=pen.panel(tile, colour))
        key = Rect(tile.right + 3, tile.top + 1.5, box.width - tile.width - 3, tile.height - 2.2)
        pen.text_in(key, self._key(block), SMALLEST, align=RIGHT, colour=theme.muted)

    def _key(self, block: _Block) -> str:
        """What the columns mean, after the range of puzzles if the block has only some."""
        key = self._job.label("chart_key")
        numbers = [line.number for column in block.columns for line in column if line.number]
        whole = len(numbers) == len(self._job.puzzles)
        return key if whole else f"{numbers[0]}–{numbers[-1]}: {key}"

    def _draw_column(self, pen: Pen, left: float, top: float, lines: list[_Line]) -> None:
        size, absent = self._size, self._job.label("absent")
        muted = pen.theme.muted
        right = left + self.column_width - _GAP / 2
        times_left, windows_left = left + self._number_width + _GAP, left + self._windows_left
        absent_fits = width(absent, size) <= right - times_left
        pen.box(Rect(left, top, self._number_width, len(lines) * self.row), fill=pen.theme.tint)
        tops = [top + index * self.row for index in range(len(lines))]
        pen.table_lines(
            left, right, [y for y, line in zip(tops, lines, strict=True) if line.number][1:]
        )
        number_right, times_right = times_left - _GAP - 1, windows_left - _AFTER_TIMES
        to_baseline = (self.row + CAP_HEIGHT * size * POINT) / 2
        for y, (number, times, windows) in zip(tops, lines, strict=True):
            baseline = y + to_baseline
            if number:
                pen.text(number_right, baseline, number, size, font=BOLD, align=RIGHT)
            if times:
                pen.text(times_right, baseline, times, size, align=RIGHT, colour=muted)
            if windows:
                pen.text(windows_left, baseline, windows, size)
            elif absent_fits:
                pen.text(times_left, baseline, absent, size, colour=muted)
            else:
                pen.text_in(
                    Rect(times_left, y, right - times_left, self.row), absent, size, colour=muted
                )


def charts(job: PrintJob, book: BookSize) -> Charts:
    """Lay out the charts in the largest type that needs no extra pages."""
    tried = _DENSITIES if len(job.puzzles) <= _MOST_LARGE else _DENSITIES[-1:]
    layouts = [Charts(job, book, *density) for density in tried]
    return min(layouts, key=lambda layout: len(layout.pages(2)))


def compact_charts(job: PrintJob, book: BookSize) -> list[Charts]:
    """Tighter layouts to try with four charts on a page. There are none for a large set."""
    few = len(job.puzzles) <= _MOST_COMPACT
    return [Charts(job, book, *density) for density in _COMPACT] if few else []


def pages(job: PrintJob) -> list[Page]:
    """The help pages and the charts, on full pages."""
    book = BookSize(upright(job.paper), job.theme.text_scale, two_sided=False)
    opening = [heading(job.label("charts")), Passage(job.title)]
    return book.bind(
        help_pages(job, book, opening, ["letter", "marks"]) + charts(job, book).pages(2)
    )
