"""A page of called-letter charts, and one of score pads."""

from functools import partial

from authoring.drawing.pen import Pen
from authoring.printing.artwork.pads import draw_called_letters, draw_score_pads, seats
from authoring.printing.book import draw_heading
from authoring.printing.job import Page, PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright

# Pads for up to four players stand two abreast, where each can be this wide.
_NARROWEST_PAD = 85


def pages(job: PrintJob) -> list[Page]:
    paper = upright(job.paper)
    box = job.room(paper, 12)
    return [
        job.enlarged(paper, lambda pen: draw_called_letters(pen, box, job), "called_letters"),
        job.enlarged(paper, partial(_draw_scores, job, box), "score_pad"),
    ]


def _draw_scores(job: PrintJob, box: Rect, pen: Pen) -> None:
    box = draw_heading(pen, box, job.label("score_pad"))
    abreast = 2 if seats(job) <= 4 and box.width >= 2 * _NARROWEST_PAD else 1
    for place in box.below(box.top + 2).inset(-2, 0).grid(abreast, 1):
        draw_score_pads(pen, place.inset(2, 0), job)
