"""The booklet: cover, rules, masks, charts, solutions, and called letters on the back."""

from collections.abc import Iterator
from functools import partial

from authoring.drawing.pen import Pen
from authoring.printing.artwork.cover import draw_cover
from authoring.printing.artwork.masks import mask_leaf
from authoring.printing.artwork.pads import draw_called_letters, score_pad_page
from authoring.printing.book import BookPage, BookSize, PagePosition
from authoring.printing.help_pages import help_pages
from authoring.printing.imposition import impose
from authoring.printing.job import Page, PrintJob
from authoring.printing.parts.charts import Charts, charts, compact_charts
from authoring.printing.parts.solutions import Solutions
from authoring.printing.prose import heading
from authoring.printing.rules import rules_passages
from authoring.puzzle.paper import sideways, upright


def pages(job: PrintJob) -> list[Page]:
    paper = sideways(job.paper)
    size = paper._replace(width=paper.width / 2) if job.folded else upright(job.paper)
    book = BookSize(size, job.theme.text_scale)
    bound = book.bind(_reading_order(job, book))
    return impose(bound, paper) if job.folded else bound


def _reading_order(job: PrintJob, book: BookSize) -> list[BookPage]:
    opening = [*rules_passages(job), heading(job.label("looking_up"))]
    front = help_pages(job, book, opening, ["marks", "letter", "solution"])
    answers, pad = Solutions(job, book), score_pad_page(job)
    cover = BookPage(
        lambda pen, position: draw_cover(job.puzzle_set, pen, position.page), numbered=False
    )
    back = BookPage(partial(_draw_back, job), (job.label("called_letters"),), False)

    def whole(openings: list[BookPage]) -> list[BookPage]:
        order = [cover, *openings, *answers.pages]
        return [*order, *[pad] * (-(len(order) + 1) % (4 if job.folded else 2)), back]

    def masks(letters: Charts) -> list[BookPage]:
        return mask_leaf(job, {"charts": letters.slot, "solutions": answers.slot})

    letters = charts(job, book)
    roomy = [*front, *[pad] * (1 - len(front) % 2), *masks(letters), *letters.pages]
    ways = [roomy + [pad] * (len(roomy) % 2)]
    for letters in compact_charts(job, book):
        ways += _side_by_side(front, letters, masks(letters), pad)
    return min(map(whole, ways), key=len)


def _side_by_side(
    front: list[BookPage], letters: Charts, masks: list[BookPage], pad: BookPage
) -> Iterator[list[BookPage]]:
    """Ways to save leaves: four short charts stand on one page, and face a page of words."""
    for apart in range(len(front) // 2 * 2, -1, -2):
        order, rest = front[:apart], list(letters.blocks)
        for words in front[apart:]:
            order += [words, letters.take_page(rest, 4) if rest else pad]
        # The masks face the last charts, which are the shortest, and never a solution.
        last = [letters.take_page(rest, 4, from_end=True) if rest else pad for _ in masks]
        while rest:
            order += [letters.take_page(rest, 2) if rest else pad for _ in ("left", "right")]
        yield [*order, last[1], *masks, last[0]]


def _draw_back(job: PrintJob, pen: Pen, position: PagePosition) -> None:
    draw_called_letters(pen, position.page.inset(12), job)
