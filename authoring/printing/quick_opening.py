"""The quick game's first page: the title, the wheel, the rules and the score table."""

from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from authoring.drawing.colour import WHITE
from authoring.drawing.fitting import width
from authoring.drawing.pen import Pen
from authoring.game.rules import Round
from authoring.printing import game_contents
from authoring.printing.artwork.cover import draw_sign
from authoring.printing.artwork.ring_wheel import draw_ring_wheel, ring_wheels
from authoring.printing.artwork.score_table import draw_score_table, score_table_height
from authoring.printing.artwork.wheel import draw_wheel
from authoring.printing.columns import Columns, Section
from authoring.printing.full_page import full_page, page_area
from authoring.printing.job import Page, PrintJob
from authoring.printing.ornaments import draw_emblem, ornament
from authoring.printing.quick_rules import rule_sections
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET

_SIGN, _GAP = 22.0, 5.0
# The wheel's radius, which is reduced if the rules need the room. A paper clip is 33 mm long.
_RADII = (52.0, 47.0, 42.0)
# Large print may take this many more pages for the rules.
_MOST_EXTRA_PAGES = 3


class _Layout(NamedTuple):
    """The wheel's place, if the game has one, and the rules with the columns of each page."""

    stage: Rect | None
    rules: Columns
    columns_by_page: list[range]


def opening_pages(job: PrintJob) -> list[Page]:
    """The first page, and in large print those on which its rules continue."""
    job = _as_played(job)
    sections = rule_sections(job)
    radii = _RADII if game_contents.wheels_in_play(job.puzzle_set) else (None,)
    extra_pages = range(_MOST_EXTRA_PAGES + 1 if job.is_large_print else 1)
    for extra, radius in product(extra_pages, radii):
        layout = _lay_out(job, sections, radius, extra)
        if layout.rules.size >= job.smallest:
            break
    return [
        full_page(job, partial(_draw_first_page, job, layout), job.label("rules")),
        *(full_page(job, partial(_draw_rules, layout, page)) for page in range(1, extra + 1)),
    ]


def _as_played(job: PrintJob) -> PrintJob:
    """The job with just the rounds that its puzzles allow. Alone, each is an ordinary round."""
    rules = job.puzzle_set.rules
    if job.options.players == 1 and not game_contents.is_plain(rules.schedule):
        rules = replace(rules, schedule=(Round(),) * PUZZLES_PER_SHEET)
    rules = replace(rules, schedule=tuple(rules.schedule_for(len(job.puzzles))))
    # Rules that repeat would otherwise count a round for every puzzle of the whole set.
    puzzles = tuple(job.puzzles) if rules.repeat else job.puzzle_set.puzzles
    return replace(job, puzzle_set=replace(job.puzzle_set, rules=rules, puzzles=puzzles))


def _lay_out(job: PrintJob, sections: list[Section], radius: float | None, extra: int) -> _Layout:
    """Flow the rules around a wheel of this radius, and then through `extra` more pages."""
    page = page_area(job)
    body = page._replace(height=page.height - score_table_height(job) - 3)
    body = body.below(page.top + _SIGN + _GAP)
    if radius is None:
        stage, first, largest = None, [body], job.smallest + 6
    else:
        stage = body._replace(width=2 * radius + 2, height=2 * radius + 2)
        beside = stage._replace(left=stage.right + _GAP, width=body.width - stage.width - _GAP)
        first, largest = [beside, *_halves(body.below(stage.bottom + 3))], job.smallest + 3
    columns = first + _halves(page) * extra
    later = [range(start, start + 2) for start in range(len(first), len(columns), 2)]
    rules = Columns(sections, columns, largest, job.smallest)
    return _Layout(stage, rules, [range(len(first)), *later])


def _halves(box: Rect) -> list[Rect]:
    return [half.inset(_GAP / 2, 0) for half in box.inset(-_GAP / 2, 0).grid(2, 1)]


def _draw_first_page(job: PrintJob, layout: _Layout, pen: Pen, page: Rect) -> None:
    _draw_title(job, pen, page._replace(height=_SIGN))
    draw_score_table(pen, page.below(page.bottom - score_table_height(job)), job)
    if layout.stage:
        _draw_wheel(job, pen, layout.stage)
    _draw_rules(layout, 0, pen, page)


def _draw_rules(layout: _Layout, index: int, pen: Pen, page: Rect) -> None:
    layout.rules.draw(pen, layout.columns_by_page[index])


def _draw_title(job: PrintJob, pen: Pen, line: Rect) -> None:
    """Draw the title on the cover's sign, between two garlands."""
    words = width(job.title, 26, pen.theme.font_for(job.title))
    sign = line.inset(max(0, line.width - max(words + 24, line.width * 0.55)) / 2, 0)
    draw_sign(pen, sign, job.title, 26)
    side = sign.left - line.left - 3
    if side > 20:
        for left in (line.left, line.right - side):
            ornament(pen, WHITE).garland(Rect(left, line.centre[1] - 6, side, 12))


def _draw_wheel(job: PrintJob, pen: Pen, stage: Rect) -> None:
    """Draw the wheel on a pale backdrop, with a dot for the pencil."""
    theme, centre, radius = pen.theme, stage.centre, stage.width / 2 - 1
    if not theme.outlines:
        pen.box(stage, fill=theme.tint, radius=5)
        corners = stage.inset(8)
        for x, y in product((corners.left, corners.right), (corners.top, corners.bottom)):
            draw_emblem(pen, (x, y), 4, theme.accent)
    if ring_wheels(job.puzzle_set):
        draw_ring_wheel(pen, centre, radius, job.puzzle_set)
    else:
        draw_wheel(pen, centre, radius, job.puzzle_set, 1)
    pen.circle(centre, 1.1, fill=theme.text, stroke=WHITE)
