"""What surrounds a card on its page: cut marks, a caption and the ruler."""

from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import HAIR, Pen
from authoring.printing.job import PrintJob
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


def draw_cut_marks(pen: Pen, page: Rect, card: Rect) -> None:
    """Draw marks in line with the card's edges: outside it, or on them if the margin is narrow."""
    safe = page.inset(EDGE + 0.1)
    for x, across in ((card.left, -1), (card.right, 1)):
        for y, down in ((card.top, -1), (card.bottom, 1)):
            if not (
                safe.left - 0.2 <= x <= safe.right + 0.2
                and safe.top - 0.2 <= y <= safe.bottom + 0.2
            ):
                continue
            far_x = min(max(x + across * _CUT_MARK, safe.left), safe.right)
            far_y = min(max(y + down * _CUT_MARK, safe.top), safe.bottom)
            near_x = x + across * (0.8 if abs(far_x - x) > 2.5 else -2)
            near_y = y + down * (0.8 if abs(far_y - y) > 2.5 else -2)
            pen.line((near_x, y), (far_x, y), weight=HAIR)
            pen.line((x, near_y), (x, far_y), weight=HAIR)


def draw_margin(pen: Pen, job: PrintJob, caption: str) -> None:
    """Draw a caption and the ruler in the card's margins, unless the card fills its paper."""
    page, card = card_page(job)
    if card.top >= EDGE + _MARGIN_LINE:
        _draw_lines(pen, page, caption, job)
    elif card.left >= EDGE + _MARGIN_LINE:
        with pen.placed(page.width, 0, turn=90):
            _draw_lines(pen, Rect(0, 0, page.height, page.width), caption, job)


def _draw_lines(pen: Pen, page: Rect, caption: str, job: PrintJob) -> None:
    left = page.width / 2 - 75
    corner = (page.width - job.puzzle_set.board.frame.card.width) / 2 + 2 * _CUT_MARK
    start = max(EDGE, min(left, corner))
    pen.text_in(
        Rect(start, EDGE + 0.05, page.width / 2 + notch_left(job) - 1 - start, _MARGIN_LINE),
        caption,
        SMALLEST,
        colour=pen.theme.muted,
    )
    foot = page.height - EDGE - 0.4
    pen.line((left, foot), (left + _RULER, foot), weight=HAIR)
    for at in range(0, _RULER + 1, 10):
        pen.line((left + at, foot), (left + at, foot - (1.4 if at % 50 else 2.6)), weight=HAIR)
    words = Rect(
        left + _RULER + 2,
        page.height - EDGE - _MARGIN_LINE - 0.3,
        page.right - EDGE - left - _RULER - 2,
        _MARGIN_LINE,
    )
    pen.text_in(words, job.label("ruler"), SMALLEST, colour=pen.theme.muted)


def notch_left(job: PrintJob) -> float:
    """The distance from the middle of the card to the left edge of the frame's notch."""
    return job.puzzle_set.board.frame.card.width / 8 - NOTCH / 2


def back_shift(job: PrintJob) -> tuple[float, float]:
    """How far the backs of the sheets are moved right and down."""
    return (0, 0) if job.options.duplex == "none" else job.options.back_offset
