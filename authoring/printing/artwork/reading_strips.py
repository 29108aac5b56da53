"""The strips that show one line of a chart at a time. They are grey in every theme."""

from functools import partial

from authoring.drawing.colour import BLACK, LIGHT, PALE, WHITE, Colour
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.book import HEADING, BookPage, PagePosition, draw_heading
from authoring.printing.job import PrintJob
from authoring.puzzle.board import Rect

# The width and height of each strip's slot, by the key of its label.
Slots = dict[str, tuple[float, float]]

# As dark as the greys of a strip's front and back together.
_BOTH_GREYS = "#b7b7b7"


def reading_strip_pages(job: PrintJob, slots: Slots, *, two_sided: bool) -> list[BookPage]:
    """The page to cut the strips from, and in a two-sided book the back that is cut with it."""
    grey = LIGHT if two_sided else _BOTH_GREYS
    front = BookPage(partial(_draw_front, job, slots, grey), (job.label("mask"),))
    return [front, BookPage(partial(_draw_back, job))] if two_sided else [front]


def _strips(position: PagePosition) -> list[Rect]:
    """Return the places of the two strips on their page."""
    places = position.body.below(position.body.top + HEADING + 11).grid(1, 2)
    return [place.inset(0.2, 1.5) for place in places]


def _draw_front(
    job: PrintJob, slots: Slots, grey: Colour, pen: Pen, position: PagePosition
) -> None:
    box = draw_heading(pen, position.body, job.label("mask"))
    pen.text_in(box._replace(height=11), job.label("mask_help"), 9)
    for (name, (across, down)), strip in zip(slots.items(), _strips(position), strict=True):
        pen.box(strip, fill=grey, stroke=BLACK, dash=1.5)
        slot = strip.inset(max(3, (strip.width - across) / 2), max(6, (strip.height - down) / 2))
        pen.box(slot, fill=WHITE, stroke=BLACK, dash=0.8)
        words = job.label("cut_out")
        pen.text_in(slot.inset(1, 0), words, SMALLEST, align=CENTRE, colour=pen.theme.muted)
        caption = strip.inset(2, 0.5)._replace(height=5)
        pen.text_in(caption, job.label(name), 9, font=BOLD, colour=BLACK)


def _draw_back(job: PrintJob, pen: Pen, position: PagePosition) -> None:
    caption = position.body._replace(height=10)
    pen.text_in(caption, job.label("mask_back"), 9, colour=pen.theme.muted)
    # Print can be read through a single layer of pale grey.
    for strip in _strips(position):
        pen.box(strip, fill=PALE)
