"""A test that shows how to put paper back in a printer that prints on one side."""

from functools import partial

from authoring.drawing.colour import BLACK
from authoring.drawing.face import BOLD
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.printing.prose import Passage, bulleted, draw_prose, heading
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import sideways


def pages(job: PrintJob) -> list[Page]:
    """The fronts and backs of two sheets of paper."""
    page = sideways(job.paper)
    return [
        Page(page, partial(_draw, job, page, n, side)) for n in (1, 2) for side in ("front", "back")
    ]


def _draw(job: PrintJob, page: Rect, leaf: int, side: str, pen: Pen) -> None:
    x, box = page.centre[0], page.inset(40, MARGIN)
    arrow = [(0, 0), (10, 10), (4, 10), (4, 18), (-4, 18), (-4, 10), (-10, 10)]
    pen.shape([(x + across, box.top + down) for across, down in arrow], fill=BLACK)
    pen.text_in(box.below(34)._replace(height=8), job.label("refeed_top"), 12, align=CENTRE)
    name = job.label("refeed_leaf", number=leaf, side=job.label(side))
    pen.text_in(box.below(52)._replace(height=35), name, 60, font=BOLD, align=CENTRE)
    checks = ("same_side", "upside_down", "order", "done")
    passages = [
        Passage(job.label("refeed_front")),
        *bulleted(job.label(f"refeed_{c}") for c in checks),
    ]
    draw_prose(pen, box.below(100), [heading(job.label("refeed")), *passages], 12)
