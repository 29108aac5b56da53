"""The rest of the box: assembly steps, frame, wheel, tokens, money and pads."""

from collections.abc import Callable
from functools import partial

from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import BLACK, CENTRE, DARK, LIGHT, PALE, THICK, WHITE, Pen
from authoring.game.rules import Wheel
from authoring.printing.artwork.card import card_page
from authoring.printing.artwork.frame import draw_backing, draw_frame, draw_shield
from authoring.printing.artwork.money import denominations, draw_notes
from authoring.printing.artwork.pads import draw_called_letters, draw_score_pads
from authoring.printing.artwork.wheel import draw_wheel, wheels_in_play
from authoring.printing.book import draw_heading
from authoring.printing.job import Job, Page
from authoring.printing.prose import Passage, draw_prose, heading, numbered
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright

_STEPS = ("cut", "fold", "stops", "glue", "load", "shut", "wheel")
_STOPS = 12
_TOKEN = 36.0


def pages(job: Job) -> list[Page]:
    paper, (frame_page, _) = upright(job.paper), card_page(job)
    box, rules = paper.inset(12), job.puzzle_set.rules

    def page(name: str | None, draw: Callable[[Pen], None], size: Rect = paper) -> Page:
        return Page(size, draw, (job.label(name),) if name else ())

    kit = [
        page("kit", partial(_draw_steps, job, paper.inset(18))),
        page("frame", partial(draw_frame, job), frame_page),
        page("backing", partial(draw_backing, job), frame_page),
        page("shield", partial(draw_shield, job), frame_page),
    ]
    # The stops share the first page of tokens.
    left, first = rules.tokens, True
    while left or first:
        room = box.height - (85 if first else 15)
        here = min(left, int(box.width // _TOKEN) * int(room // _TOKEN))
        kit.append(page("stops" if first else None, partial(_draw_pieces, job, box, here, first)))
        left, first = left - here, False
    for index, (rounds, wheel) in enumerate(wheels_in_play(job)):
        kit.append(page(None if index else "wheel", partial(_draw_wheel, job, box, rounds, wheel)))
    for index, amount in enumerate(denominations(rules)):
        kit.append(page(None if index else "money", partial(_draw_money, job, box, amount)))
    kit.append(page("called_letters", lambda pen: draw_called_letters(pen, box, job)))
    kit.append(page("score_pad", partial(_draw_pads, job, box)))
    return kit


def _draw_steps(job: Job, box: Rect, pen: Pen) -> None:
    steps = numbered(job.label(f"kit_{step}") for step in _STEPS)
    passages = [heading(job.label("kit")), Passage(job.label("kit_needs")), *steps]
    rest = draw_prose(pen, box._replace(height=box.height - 70), passages, 11)
    flap, pocket = Rect(box.left, rest.top + 8, box.width, 58).grid(2, 1)
    _draw_flap(pen, job, flap)
    _draw_pocket(pen, job, pocket)


def _caption(pen: Pen, start: tuple[float, float], box: Rect, text: str) -> None:
    pen.line(start, (box.left - 1.5, start[1]), colour=DARK)
    pen.circle(start, 0.6, fill=BLACK)
    pen.text_in(box._replace(top=start[1] - 3.5, height=7), text, 10)


def _draw_flap(pen: Pen, job: Job, box: Rect) -> None:
    flap, words = (
        Rect(box.left + 10, box.top + 8, 32, 30),
        Rect(box.left + 56, 0, box.width - 58, 0),
    )
    slit = Rect(flap.left, flap.bottom, flap.width, 8)
    pen.box(Rect(box.left + 2, box.top, 48, 54), fill=LIGHT)
    pen.box(slit, fill=WHITE, stroke=BLACK, weight=THICK)
    for x in (flap.left, flap.right):
        pen.line((x, flap.top), (x, flap.bottom), weight=THICK)
    pen.line((flap.left, flap.top), (flap.right, flap.top), weight=THICK, dash=1.6)
    pen.text_in(flap, "1", 20, bold=True, align=CENTRE)
    _caption(pen, (flap.right - 4, flap.top), words, job.label("fold"))
    _caption(pen, (flap.right, flap.centre[1]), words, job.label("cut"))
    _caption(pen, (slit.right - 4, slit.centre[1]), words, job.label("cut_out"))


def _draw_pocket(pen: Pen, job: Job, box: Rect) -> None:
    """The layers, lifted apart and seen at a slant."""
    words = Rect(box.left + 62, 0, box.width - 62, 0)

    def slanted(top: float, part: Rect, fill: float) -> None:
        corners = [
            (part.left, part.top),
            (part.right, part.top),
            (part.right, part.bottom),
            (part.left, part.bottom),
        ]
        points = [(box.left + 14 + 42 * x - 12 * y, top + 14 * y) for x, y in corners]
        pen.shape(points, fill=fill, stroke=BLACK)

    whole, tops = Rect(0, 0, 1, 1), [box.top + step * 13.3 for step in range(4)]
    slanted(tops[3], whole, WHITE)
    slanted(tops[3], whole.inset(0.08, 0.12), DARK)
    for part in (
        Rect(0, 0.12, 0.08, 0.7),
        Rect(0.92, 0.12, 0.08, 0.7),
        Rect(0.12, 0.88, 0.76, 0.12),
    ):
        slanted(tops[2], part, PALE)
    slanted(tops[1], whole.inset(0.08, 0.12), WHITE)
    slanted(tops[0], whole, LIGHT)
    for top, name in zip(tops, ("frame", "sheet", "stops", "backing"), strict=True):
        _caption(
            pen, (box.left + (45 if name == "sheet" else 48.3), top + 7), words, job.label(name)
        )


def _draw_pieces(job: Job, box: Rect, tokens: int, with_stops: bool, pen: Pen) -> None:
    if with_stops:
        box = draw_heading(pen, box, job.label("stops"))
        length = min(
            80,
            job.puzzle_set.board.frame.card.height / 2.2,
            job.puzzle_set.board.frame.card.width / 2.2,
        )
        for stop in Rect(box.left + 0.2, box.top + 3, 2 * length, 3 * _STOPS).grid(2, _STOPS // 2):
            pen.box(stop, fill=PALE, stroke=BLACK)
        box = box.below(box.top + 3 * _STOPS + 14)
    if not tokens:
        return
    box = draw_heading(pen, box, job.label("tokens"))
    columns = int(box.width // _TOKEN)
    rows = -(-tokens // columns)
    for place in box._replace(height=rows * _TOKEN).grid(columns, rows)[:tokens]:
        pen.circle(place.centre, 16.5, fill=PALE, stroke=BLACK)
        pen.circle(place.centre, 14, fill=WHITE, stroke=BLACK, weight=THICK)
        words = Rect(place.centre[0] - 11, place.centre[1] - 7.5, 22, 15)
        pen.text_in(words, job.label("free_spin"), 15, bold=True, align=CENTRE)


def _draw_wheel(job: Job, box: Rect, rounds: str, wheel: Wheel, pen: Pen) -> None:
    box = draw_heading(pen, box, " · ".join(filter(None, (job.label("wheel"), rounds))))
    draw_wheel(pen, box.centre, box.width / 2, wheel, job)


def _draw_money(job: Job, box: Rect, amount: int, pen: Pen) -> None:
    pen.text(box.left, box.top - 2, job.label("money"), SMALLEST, colour=DARK)
    draw_notes(pen, box, amount, job)


def _draw_pads(job: Job, box: Rect, pen: Pen) -> None:
    box = draw_heading(pen, box, job.label("score_pad"))
    for half in box.below(box.top + 2).inset(-2, 0).grid(2, 1):
        draw_score_pads(pen, half.inset(2, 0), job)
