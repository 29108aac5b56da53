"""The rest of the box: assembly steps, frame, wheel, tokens, money and pads."""

from functools import partial

from authoring.drawing.colour import BLACK, LIGHT, PALE, WHITE, Colour, as_dark_as
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import CENTRE, THICK, Pen, Point, arc
from authoring.printing import game_contents
from authoring.printing.artwork.card import card_page
from authoring.printing.artwork.frame import draw_backing, draw_cover_sheet, draw_frame
from authoring.printing.book import draw_heading
from authoring.printing.frame_work import frame_work
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.printing.parts import money, pads, wheel
from authoring.printing.prose import Passage, Prose, heading, numbered
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright

_STEPS = ("kit_cut", "kit_fold", "kit_stops", "kit_glue", "kit_load", "kit_shut")
_SPACERS = 12
_TOKEN = 36.0
_DRAWINGS = 66.0


def pages(job: PrintJob) -> list[Page]:
    """The steps on plain paper, the pieces that need card, and then the pads and the money."""
    on_card = [page._replace(on_card=True) for page in _pieces(job)]
    on_paper = pads.pages(job)
    if _has_money(job):
        on_paper += money.pages(job)
    # The steps name the pages that follow them, so they must be counted first.
    first = len(_steps(job, range(10, 20))) + 1
    return [*_steps(job, range(first, first + len(on_card))), *on_card, *on_paper]


def _has_money(job: PrintJob) -> bool:
    return job.options.money and not job.puzzle_set.rules.in_points


def _pieces(job: PrintJob) -> list[Page]:
    """The frame, the backing, the cover sheet, the spacers, the tokens and the wheels."""
    paper, (frame_page, _) = upright(job.paper), card_page(job)
    box, puzzle_set = paper.inset(MARGIN), job.puzzle_set
    layers = {"frame": draw_frame, "backing": draw_backing, "shield": draw_cover_sheet}
    pieces = [
        Page(frame_page, partial(draw, job), (job.label(key),)) for key, draw in layers.items()
    ]
    # The spacers share the first page of tokens.
    tokens_left, first = game_contents.tokens(puzzle_set), True
    while tokens_left or first:
        room = box.height - (85 if first else 15)
        tokens = min(tokens_left, int(box.width // _TOKEN) * int(room // _TOKEN))
        bookmarks = (job.label("stops"),) if first else ()
        pieces.append(Page(paper, partial(_draw_pieces, job, box, tokens, first), bookmarks))
        tokens_left, first = tokens_left - tokens, False
    if game_contents.wheels_in_play(puzzle_set):
        pieces += wheel.pages(job)
    return pieces


def _steps(job: PrintJob, pages_on_card: range) -> list[Page]:
    """What is needed and the assembly steps, followed by two drawings."""
    puzzle_set, paper = job.puzzle_set, upright(job.paper)
    box, keys = paper.inset(18), list(_STEPS)
    if game_contents.wheels_in_play(puzzle_set):
        has_both = game_contents.tokens(puzzle_set) and _has_money(job)
        reworded = job.phrasebook.is_reworded("kit_wheel", "kit_spin")
        keys.append("kit_wheel" if has_both or reworded else "kit_spin")
    work = job.label("kit_work", **frame_work(puzzle_set.board)._asdict())
    passages = [
        heading(job.label("kit")),
        Passage(f"{work} {job.label('kit_needs')}"),
        Passage(job.label("kit_paper", first=pages_on_card[0], last=pages_on_card[-1])),
        *numbered(map(job.label, keys)),
    ]
    prose = Prose(passages, box, max(11, job.smallest))
    texts, beneath = len(prose.boxes), prose.used + _DRAWINGS <= box.height
    total = texts if beneath else texts + 1

    def draw(index: int, pen: Pen) -> None:
        if index < texts:
            prose.draw(pen, box, index)
        if index == total - 1:
            top = box.top + (prose.used if beneath else 0) + 8
            flap, pocket = Rect(box.left, top, box.width, _DRAWINGS - 8).grid(2, 1)
            _draw_flap(pen, job, flap)
            _draw_pocket(pen, job, pocket)

    return [Page(paper, partial(draw, n), () if n else (job.label("kit"),)) for n in range(total)]


def _caption(pen: Pen, start: Point, box: Rect, text: str) -> None:
    """Draw a text in a box, with a line that points to `start`."""
    pen.line(start, (box.left - 1.5, start[1]), colour=pen.theme.muted)
    pen.circle(start, 0.6, fill=BLACK)
    pen.text_in(
        box._replace(top=start[1] - 6, height=12), text, max(10, SMALLEST * pen.theme.text_scale)
    )


def _draw_flap(pen: Pen, job: PrintJob, box: Rect) -> None:
    """Draw one flap, enlarged, to show where to cut and fold."""
    flap = Rect(box.left + 10, box.top + 8, 32, 30)
    words = Rect(box.left + 56, 0, box.width - 58, 0)
    slit = Rect(flap.left, flap.bottom, flap.width, 8)
    pen.box(
        Rect(box.left + 2, box.top, 48, 54),
        fill=pen.theme.fill(as_dark_as(pen.theme.heading, 0.8)),
        stroke=LIGHT,
    )
    pen.box(slit, fill=WHITE, stroke=BLACK, weight=THICK)
    for x in (flap.left, flap.right):
        pen.line((x, flap.top), (x, flap.bottom), weight=THICK)
    pen.line((flap.left, flap.top), (flap.right, flap.top), weight=THICK, dash=1.6)
    pen.text_in(flap, "1", 20, font=BOLD, align=CENTRE)
    _caption(pen, (flap.right - 4, flap.top), words, job.label("fold"))
    _caption(pen, (flap.right, flap.centre[1]), words, job.label("cut"))
    _caption(pen, (slit.right - 4, slit.centre[1]), words, job.label("cut_out"))


def _draw_pocket(pen: Pen, job: PrintJob, box: Rect) -> None:
    """Draw the frame's layers, lifted apart and seen at a slant."""
    words = Rect(box.left + 58, 0, box.width - 54, 0)

    def slanted(top: float, part: Rect, fill: Colour) -> None:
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
    slanted(tops[3], whole.inset(0.08, 0.12), pen.theme.muted)
    for part in (
        Rect(0, 0.12, 0.08, 0.7),
        Rect(0.92, 0.12, 0.08, 0.7),
        Rect(0.12, 0.88, 0.76, 0.12),
    ):
        slanted(tops[2], part, PALE)
    slanted(tops[1], whole.inset(0.08, 0.12), WHITE)
    slanted(tops[0], whole, as_dark_as(pen.theme.heading, 0.8))
    for top, name in zip(tops, ("frame", "sheet", "stops", "backing"), strict=True):
        _caption(
            pen, (box.left + (45 if name == "sheet" else 48.3), top + 7), words, job.label(name)
        )


def _draw_pieces(job: PrintJob, box: Rect, tokens: int, with_spacers: bool, pen: Pen) -> None:
    """Draw a page of tokens, under the spacers if it is the first."""
    if with_spacers:
        box = draw_heading(pen, box, job.label("stops"))
        length = min(
            80,
            job.puzzle_set.board.frame.card.height / 2.2,
            job.puzzle_set.board.frame.card.width / 2.2,
        )
        for spacer in Rect(box.left + 0.2, box.top + 3, 2 * length, 3 * _SPACERS).grid(
            2, _SPACERS // 2
        ):
            pen.box(spacer, stroke=BLACK)
        box = box.below(box.top + 3 * _SPACERS + 14)
    if not tokens:
        return
    box = draw_heading(pen, box, job.label("tokens"))
    columns = int(box.width // _TOKEN)
    rows = -(-tokens // columns)
    for index, place in enumerate(box._replace(height=rows * _TOKEN).grid(columns, rows)[:tokens]):
        _draw_token(pen, place.centre, pen.theme.nth(2 * index), job.label("free_spin"))


def _draw_token(pen: Pen, centre: Point, colour: Colour, name: str) -> None:
    """Draw a token like a casino chip."""
    theme = pen.theme
    pen.circle(centre, 16.5, fill=theme.fill(colour))
    for angle in range(0, 360, 45):
        notch = [*arc(centre, 16.5, angle - 8, angle + 8), *arc(centre, 13.6, angle + 8, angle - 8)]
        pen.shape(
            notch, fill=theme.fill(theme.accent), stroke=theme.text if theme.outlines else None
        )
    pen.circle(centre, 16.5, stroke=theme.text)
    pen.circle(centre, 13.6, fill=WHITE, stroke=theme.text if theme.outlines else None)
    pen.text_in(Rect(*centre, 0, 0).inset(-11.3, -7.2), name, 15, font=BOLD, align=CENTRE)
