"""Pages that are designed for A4 and Letter, and enlarged to fill larger paper."""

from collections.abc import Callable

from authoring.drawing.pen import Pen
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright


def page_area(job: PrintJob) -> Rect:
    """The area inside the margins of an upright page, before it is enlarged."""
    return Rect(*(length / _scale(job) for length in upright(job.paper).inset(MARGIN)))


def full_page(job: PrintJob, draw: Callable[[Pen, Rect], None], bookmark: str = "") -> Page:
    """An upright page. `draw` is given the `page_area`."""

    def draw_enlarged(pen: Pen) -> None:
        with pen.placed(0, 0, scale=_scale(job)):
            draw(pen, page_area(job))

    return Page(upright(job.paper), draw_enlarged, (bookmark,) if bookmark else ())


def _scale(job: PrintJob) -> float:
    paper = upright(job.paper)
    return min(paper.width / upright("a4").width, paper.height / upright("letter").height)
