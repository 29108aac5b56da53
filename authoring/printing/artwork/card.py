"""What surrounds a card on its page: cut marks, a caption and the ruler."""

from authoring.drawing.colour import BLACK
from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import HAIR, Pen
from authoring.printing.job import MARGIN, PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import EDGE, card_on, page_for

_RULER = 100
_MARGIN_LINE = 3.4
_CUT_MARK = 5.0
NOTCH = 30.0


def card_page(job: PrintJob) -> tuple[Rect, Rect]:
    """Return the page that a card is printed on, and the card's place on it."""
    card = job.puzzle_set.board.frame.card
    return page_for(card, job.paper), card_on(card, job.paper)


def edge_beside(room: float) -> float:
    """How near the paper's edge to draw, given the room between that edge and a card."""
    return MARGIN if room >= MARGIN + _MARGIN_LINE + 0.5 else EDGE


def draw_cut_marks(pen: Pen, page: Rect, card: Rect) -> None:
    """Draw two marks in line with each edge of the card, unless that edge is out of reach."""
    reach = page.inset(EDGE - 0.1)
    # It is at the paper's short edges that printers need the wide margin.
    across, down = (MARGIN, EDGE + 0.1) if page.width > page.height else (EDGE + 0.1, MARGIN)
    for y in (card.top, card.bottom):
        if reach.top <= y <= reach.bottom:
            for start, end in _mark_spans(card.left, card.right, page.width, across):
                pen.line((start, y), (end, y), weight=HAIR, colour=BLACK)
    for x in (card.left, card.right):
        if reach.left <= x <= reach.right:
            for start, end in _mark_spans(card.top, card.bottom, page.height, down):
                pen.line((x, start), (x, end), weight=HAIR, colour=BLACK)


def _mark_spans(near: float, far: float, length: float, margin: float) -> list[tuple[float, float]]:
    """Where the two cut marks of one edge start and end, along a side of the paper this long.

    A mark lies outside the card if there is room, and otherwise along the card's own edge.
    """

    def span(room: float) -> tuple[float, float]:
        if room - margin >= 2.5:
            return max(margin, room - _CUT_MARK), room - 0.8
        return margin, max(room, margin) + _CUT_MARK

    start, end = span(length - far)
    return [span(near), (length - start, length - end)]


def draw_margin(pen: Pen, job: PrintJob, caption: str) -> None:
    """Draw a caption and the ruler in the card's margins, unless the card fills its paper."""
    page, card = card_page(job)
    if card.top >= EDGE + _MARGIN_LINE:
        _draw_caption_and_ruler(pen, page, edge_beside(card.top), caption, job)
    elif card.left >= EDGE + _MARGIN_LINE:
        with pen.placed(page.width, 0, turn=90):
            turned = Rect(0, 0, page.height, page.width)
            _draw_caption_and_ruler(pen, turned, edge_beside(card.left), caption, job)


def _draw_caption_and_ruler(pen: Pen, page: Rect, edge: float, caption: str, job: PrintJob) -> None:
    """Draw the caption at the top and the ruler at the bottom, this far from the paper's edge."""
    left = page.width / 2 - 75
    corner = (page.width - job.puzzle_set.board.frame.card.width) / 2 + 2 * _CUT_MARK
    start, end = max(MARGIN, min(left, corner)), page.width / 2 + notch_left(job) - 1
    top = Rect(start, edge + 0.05, end - start, _MARGIN_LINE)
    pen.text_in(top, caption, SMALLEST, colour=pen.theme.muted)
    foot = page.height - edge - 0.4
    pen.line((left, foot), (left + _RULER, foot), weight=HAIR)
    for at in range(0, _RULER + 1, 10):
        pen.line((left + at, foot), (left + at, foot - (1.4 if at % 50 else 2.6)), weight=HAIR)
    start = left + _RULER + 2
    words = Rect(start, foot - _MARGIN_LINE + 0.1, page.right - MARGIN - start, _MARGIN_LINE)
    pen.text_in(words, job.label("ruler"), SMALLEST, colour=pen.theme.muted)


def notch_left(job: PrintJob) -> float:
    """The distance from the middle of the card to the left edge of the frame's notch."""
    return job.puzzle_set.board.frame.card.width / 8 - NOTCH / 2


def back_shift(job: PrintJob) -> tuple[float, float]:
    """How far the backs of the sheets are moved right and down."""
    return (0, 0) if job.options.duplex == "none" else job.options.back_offset
