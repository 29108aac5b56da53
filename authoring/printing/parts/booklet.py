"""The booklet: cover, rules, letter charts, reading strips, solutions, and called letters."""

from collections.abc import Iterator
from functools import partial
from itertools import count

from authoring.drawing.pen import Pen
from authoring.printing.artwork.cover import draw_cover
from authoring.printing.artwork.pads import draw_called_letters, score_pad_page
from authoring.printing.artwork.reading_strips import reading_strip_pages
from authoring.printing.book import BookPage, BookSize, PagePosition
from authoring.printing.help_pages import help_pages
from authoring.printing.imposition import bundles_of_pages, impose
from authoring.printing.job import Page, PrintJob
from authoring.printing.parts.charts import Charts, charts, compact_charts
from authoring.printing.parts.solutions import Solutions
from authoring.printing.prose import heading
from authoring.printing.rules import rules_passages
from authoring.puzzle.paper import sideways, upright
from authoring.sets.pictures import require_cover_picture


def pages(job: PrintJob) -> list[Page]:
    """The sides of paper to print: two pages on each if the booklet is folded, or else one."""
    paper = sideways(job.paper)
    size = paper._replace(width=paper.width / 2) if job.folded else upright(job.paper)
    book = BookSize(size, job.theme.text_scale, job.options.duplex != "none", job.folded)
    bound = book.bind(_Booklet(job, book).shortest())
    return impose(bound, paper) if job.folded else bound


class _Booklet:
    """Tries several arrangements of the charts, to find the one with the fewest pages."""

    def __init__(self, job: PrintJob, book: BookSize) -> None:
        self._job, self._book = job, book
        opening = [*rules_passages(job), heading(job.label("looking_up"))]
        self._front = help_pages(job, book, opening, ["marks", "letter", "solution"])
        self._solutions, self._pad = Solutions(job, book), score_pad_page(job)
        self._cover = BookPage(partial(_draw_cover, job), numbered=False)
        self._back = BookPage(partial(_draw_back, job), (job.label("called_letters"),), False)

    def shortest(self) -> list[BookPage]:
        """All the pages in reading order. Of equally short arrangements, the roomiest."""
        arrangements = self._two_sided() if self._book.two_sided else self._one_sided()
        return min(arrangements, key=len)

    def _strips(self, letters: Charts) -> list[BookPage]:
        slots = {"charts": letters.slot, "solutions": self._solutions.slot}
        return reading_strip_pages(self._job, slots, two_sided=self._book.two_sided)

    def _one_sided(self) -> Iterator[list[BookPage]]:
        """Yield each arrangement of the pages for a booklet that is printed on one side.

        Only one page shows at a time, so each may have four charts, and none needs a filler.
        """
        job, book = self._job, self._book
        for letters in (charts(job, book), *compact_charts(job, book)):
            start = [self._cover, *self._front, *self._strips(letters)]
            yield [*start, *letters.pages(4), *self._solutions.pages, self._back]

    def _two_sided(self) -> Iterator[list[BookPage]]:
        """Yield each arrangement of the pages for a booklet with facing pages."""
        letters = charts(self._job, self._book)
        spreads = [*self._front, *letters.pages(2)]
        if len(spreads) % 2:
            spreads.insert(len(self._front), self._pad)
        yield self._completed(spreads, self._strips(letters))
        for letters in compact_charts(self._job, self._book):
            for spreads in self._charts_facing_text(letters):
                yield self._completed(spreads, self._strips(letters))

    def _charts_facing_text(self, letters: Charts) -> Iterator[list[BookPage]]:
        """Save paper with four short charts on a page, where the facing page has none."""
        front, pad = self._front, self._pad
        for unfaced in range(len(front) // 2 * 2, -1, -2):
            spreads, blocks = front[:unfaced], list(letters.blocks)
            for text in front[unfaced:]:
                spreads += [text, letters.take_page(blocks, 4) if blocks else pad]
            # The strips go between these two pages, which have the last and shortest charts.
            last, second_last = (
                letters.take_page(blocks, 4, from_end=True) if blocks else pad for _ in range(2)
            )
            while blocks:
                spreads += [letters.take_page(blocks, 2) if blocks else pad for _ in range(2)]
            yield [*spreads, second_last, last]

    def _completed(self, spreads: list[BookPage], strips: list[BookPage]) -> list[BookPage]:
        """Add the covers, the strips and the solutions, with score pads wherever they are needed.

        No solution may show while the strips are cut out, or the paper is folded and stapled.
        """
        start = [self._cover, *spreads[:-1], *strips, spreads[-1]]
        solutions = self._solutions.pages
        if not self._job.folded:
            return [*start, *solutions, self._back]
        for total in count(-(-(len(start) + len(solutions) + 1) // 4) * 4, 4):
            exposed = _exposed_pages(total, strips_at=len(spreads))
            order = list(start)
            for index in range(0, len(solutions), 2):
                while exposed & {len(order), len(order) + 1}:
                    order += [self._pad, self._pad]
                order += solutions[index : index + 2]
            if len(order) < total:
                break
        return [*order, *[self._pad] * (total - len(order) - 1), self._back]


def _exposed_pages(total: int, strips_at: int) -> set[int]:
    """The indexes of the pages that someone sees while making up a booklet of this length.

    They are the outside and the middle of each bundle, and the strips' sheet of paper.
    """
    exposed = set()
    for bundle in bundles_of_pages(total):
        exposed |= {bundle[0], bundle[len(bundle) // 2], bundle[-1]}
        if strips_at in bundle:
            opposite = bundle[-1] - (strips_at - bundle[0])
            exposed |= {opposite - 1, opposite}
    return exposed


def _draw_cover(job: PrintJob, pen: Pen, position: PagePosition) -> None:
    if not pen.is_preview:
        require_cover_picture(job.puzzle_set)
    draw_cover(pen, position.printable.inset(0.5), job.puzzle_set, job.sheets)


def _draw_back(job: PrintJob, pen: Pen, position: PagePosition) -> None:
    draw_called_letters(pen, position.printable, job)
