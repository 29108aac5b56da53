"""Pages that are designed for A4 and Letter, and enlarged to fill larger paper."""

from collections.abc import Callable

from authoring.drawing.pen import Pen
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright


def full_page(job: PrintJob, draw: Callable[[Pen, Rect], None], bookmark: str = "") -> Page:
    """An upright page. `draw` is given the area inside the margins, before it is enlarged."""
    paper = upright(job.paper)
    scale = min(paper.width / upright("a4").width, paper.height / upright("letter").height)

    def draw_enlarged(pen: Pen) -> None:
        with pen.placed(0, 0, scale=scale):
            draw(pen, Rect(*(length / scale for length in paper.inset(MARGIN))))

    return Page(paper, draw_enlarged, (bookmark,) if bookmark else ())
