"""Play money."""

from functools import partial

from authoring.drawing.pen import Pen
from authoring.printing.artwork.money import denominations, draw_notes
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.puzzle.paper import upright


def pages(job: PrintJob) -> list[Page]:
    """A page of notes for each value, each in a colour of its own."""
    return [
        Page(upright(job.paper), partial(_draw, job, n, amount), () if n else (job.label("money"),))
        for n, amount in enumerate(denominations(job.puzzle_set.rules))
    ]


def _draw(job: PrintJob, index: int, amount: int, pen: Pen) -> None:
    box = upright(job.paper).inset(MARGIN)
    caption = box._replace(height=job.smallest * 0.6)
    pen.text_in(caption, job.label("money"), job.smallest, colour=pen.theme.muted)
    draw_notes(pen, box.below(caption.bottom), amount, pen.theme.nth(index), job)
