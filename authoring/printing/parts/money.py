"""A page of notes for each value, each in a colour of its own."""

from functools import partial

from authoring.drawing.pen import Pen
from authoring.printing.artwork.money import denominations, draw_notes
from authoring.printing.job import Page, PrintJob
from authoring.puzzle.paper import upright


def pages(job: PrintJob) -> list[Page]:
    return [
        Page(upright(job.paper), partial(_draw, job, n, amount), () if n else (job.label("money"),))
        for n, amount in enumerate(denominations(job.puzzle_set.rules))
    ]


def _draw(job: PrintJob, index: int, amount: int, pen: Pen) -> None:
    box = upright(job.paper).inset(12)
    pen.text(box.left, box.top, job.label("money"), job.smallest, colour=pen.theme.muted)
    draw_notes(pen, box.below(box.top + 2.5), amount, pen.theme.nth(index), job)
