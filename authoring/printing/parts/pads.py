"""The pads that are written on during a game."""

from functools import partial

from authoring.drawing.pen import Pen
from authoring.printing.artwork.pads import draw_called_letters, draw_score_pads, pad_columns
from authoring.printing.book import draw_heading
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright

# Pads for up to four players stand two abreast, where each can be this wide.
_NARROWEST_PAD = 85


def pages(job: PrintJob) -> list[Page]:
    """A page of called-letter charts, and one of score pads."""
    paper = upright(job.paper)
    box = job.room(paper, MARGIN)
    return [
        job.enlarged(paper, lambda pen: draw_called_letters(pen, box, job), "called_letters"),
        job.enlarged(paper, partial(_draw_scores, job, box), "score_pad"),
    ]


def _draw_scores(job: PrintJob, box: Rect, pen: Pen) -> None:
    box = draw_heading(pen, box, job.label("score_pad"))
    abreast = 2 if pad_columns(job) <= 4 and box.width >= 2 * _NARROWEST_PAD else 1
    for place in box.below(box.top + 2).inset(-2, 0).grid(abreast, 1):
        draw_score_pads(pen, place.inset(2, 0), job)
