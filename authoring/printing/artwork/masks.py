"""The masks that show one entry at a time. They are grey in every theme, to hide the others."""

from functools import partial

from authoring.drawing.colour import BLACK, LIGHT, PALE, WHITE
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.book import HEADING, BookPage, PagePosition, draw_heading
from authoring.printing.job import PrintJob
from authoring.puzzle.board import Rect

# The width and height of each mask's slot, by the key of its label.
Slots = dict[str, tuple[float, float]]


def mask_leaf(job: PrintJob, slots: Slots) -> list[BookPage]:
    """They are cut out, so they have both sides of a leaf to themselves."""
    front = BookPage(partial(_draw_front, job, slots), (job.label("mask"),))
    return [front, BookPage(partial(_draw_back, job))]


def _masks(position: PagePosition) -> list[Rect]:
    places = position.body.below(position.body.top + HEADING + 11).grid(1, 2)
    return [place.inset(0.2, 1.5) for place in places]


def _draw_front(job: PrintJob, slots: Slots, pen: Pen, position: PagePosition) -> None:
    box = draw_heading(pen, position.body, job.label("mask"))
    pen.text_in(box._replace(height=11), job.label("mask_help"), 9)
    for (name, (across, down)), mask in zip(slots.items(), _masks(position), strict=True):
        pen.box(mask, fill=LIGHT, stroke=BLACK, dash=1.5)
        slot = mask.inset(max(3, (mask.width - across) / 2), max(6, (mask.height - down) / 2))
        pen.box(slot, fill=WHITE, stroke=BLACK, dash=0.8)
        words = job.label("cut_out")
        pen.text_in(slot.inset(1, 0), words, SMALLEST, align=CENTRE, colour=pen.theme.muted)
        pen.text_in(
            mask.inset(2, 0.5)._replace(height=5), job.label(name), 9, font=BOLD, colour=BLACK
        )


def _draw_back(job: PrintJob, pen: Pen, position: PagePosition) -> None:
    pen.text_in(
        position.body._replace(height=10), job.label("mask_back"), 9, colour=pen.theme.muted
    )
    # A second layer of grey, since print reads through one.
    for mask in _masks(position):
        pen.box(mask, fill=PALE)
