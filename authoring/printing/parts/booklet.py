"""The booklet: cover, rules, masks, charts, solutions, and called letters on the back."""

from functools import partial

from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import BLACK, CENTRE, DARK, LIGHT, PALE, THICK, WHITE, Pen
from authoring.printing.artwork.pads import draw_called_letters, pad_page
from authoring.printing.artwork.wheel import draw_wheel
from authoring.printing.book import HEADING, BookPage, BookSize, Folio, draw_heading
from authoring.printing.imposition import impose
from authoring.printing.job import Job, Page
from authoring.printing.lookup import lookup_pages
from authoring.printing.parts.charts import charts
from authoring.printing.parts.solutions import WIDTH, Solutions
from authoring.printing.prose import heading
from authoring.printing.rules import rules_passages
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways, upright


def pages(job: Job) -> list[Page]:
    if not job.folded:
        book = BookSize(upright(job.paper))
        return book.bind(_reading_order(job, book))
    paper = sideways(job.paper)
    book = BookSize(paper._replace(width=paper.width / 2))
    return impose(book.bind(_reading_order(job, book)), paper)


def _reading_order(job: Job, book: BookSize) -> list[BookPage]:
    letters, answers, pad = charts(job, book), Solutions(job, book), pad_page(job)
    opening = [*rules_passages(job), heading(job.label("looking_up"))]
    order = [BookPage(partial(_draw_cover, job), numbered=False)]
    order += lookup_pages(job, book, opening, ["marks", "letter", "solution"])
    # The masks are cut out, so they have both sides of a leaf to themselves.
    order += [pad] * (len(order) % 2)
    slots = {"charts": (letters.column_width, letters.row), "solutions": (WIDTH, answers.row)}
    order.append(BookPage(partial(_draw_masks, job, slots), (job.label("mask"),)))
    order.append(BookPage(partial(_draw_mask_back, job)))
    order += letters.pages
    order += [pad] * (1 - len(order) % 2)
    order += answers.pages
    order += [pad] * (-(len(order) + 1) % 4)
    return [*order, BookPage(partial(_draw_back, job), (job.label("called_letters"),), False)]


def _draw_cover(job: Job, pen: Pen, folio: Folio) -> None:
    box, puzzle_set = folio.page.inset(14), job.puzzle_set
    pen.box(folio.page.inset(8), stroke=BLACK, weight=THICK)
    pen.text_in(Rect(box.left, box.top + 2, box.width, 42), job.title, 32, bold=True, align=CENTRE)
    pen.text_in(Rect(box.left, box.top + 45, box.width, 10), job.label("booklet"), 11, align=CENTRE)
    x, y, radius = box.centre[0], (box.top + 58 + box.bottom - 14) / 2, 46
    draw_wheel(pen, (x, y), radius, puzzle_set.rules.wheel(1), job, ornament=True)
    pen.shape([(x - 3, y - radius - 4), (x + 3, y - radius - 4), (x, y - radius + 2.5)], fill=BLACK)
    contents = [
        _span(job, "puzzle", puzzle_set.puzzles[0].number, puzzle_set.puzzles[-1].number),
        _span(job, "sheet", puzzle_set.sheets[0].number, puzzle_set.sheets[-1].number),
    ]
    pen.text_in(box.below(box.bottom - 10), " · ".join(contents), 11, bold=True, align=CENTRE)


def _span(job: Job, noun: str, first: int, last: int) -> str:
    return (
        f"{job.label(noun)} {first}" if first == last else f"{job.label(noun + 's')} {first}–{last}"
    )


def _masks(folio: Folio) -> list[Rect]:
    places = folio.body.below(folio.body.top + HEADING + 9).grid(1, 2)
    return [place.inset(0.2, 1.5) for place in places]


def _draw_masks(job: Job, slots: dict[str, tuple[float, float]], pen: Pen, folio: Folio) -> None:
    box = draw_heading(pen, folio.body, job.label("mask"))
    pen.text_in(box._replace(height=9), job.label("mask_help"), 9)
    for (name, (across, down)), mask in zip(slots.items(), _masks(folio), strict=True):
        pen.box(mask, fill=LIGHT, stroke=BLACK, dash=1.5)
        slot = mask.inset(max(3, (mask.width - across) / 2), max(6, (mask.height - down) / 2))
        pen.box(slot, fill=WHITE, stroke=BLACK, dash=0.8)
        pen.text_in(slot.inset(1, 0), job.label("cut_out"), SMALLEST, align=CENTRE, colour=DARK)
        pen.text_in(mask.inset(2, 0.5)._replace(height=5), job.label(name), 9, bold=True)


def _draw_mask_back(job: Job, pen: Pen, folio: Folio) -> None:
    pen.text_in(folio.body._replace(height=10), job.label("mask_back"), 9, colour=DARK)
    # A second layer of grey, since print reads through one.
    for mask in _masks(folio):
        pen.box(mask, fill=PALE)


def _draw_back(job: Job, pen: Pen, folio: Folio) -> None:
    draw_called_letters(pen, folio.page.inset(12), job)
