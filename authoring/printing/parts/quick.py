"""The quick game: a page with the wheel and the rules, then boards and a table for each sheet."""

from dataclasses import replace
from functools import partial
from itertools import product

from authoring.drawing.colour import WHITE
from authoring.drawing.fitting import POINT, type_sizes, width
from authoring.drawing.pen import RIGHT, Pen, Point
from authoring.game.rules import Round
from authoring.printing import game_contents
from authoring.printing.artwork.cover import draw_sign
from authoring.printing.artwork.headings import (
    draw_hints,
    draw_puzzle_heading,
    draw_sheet_heading,
)
from authoring.printing.artwork.ring_wheel import draw_ring_wheel, ring_wheels
from authoring.printing.artwork.score_table import draw_score_table, score_table_height
from authoring.printing.artwork.strips import KeyTable, draw_strip, strip_height
from authoring.printing.artwork.tiles import draw_largest_blanks
from authoring.printing.artwork.wheel import draw_wheel
from authoring.printing.columns import Columns, Section
from authoring.printing.full_page import full_page
from authoring.printing.job import Page, PrintJob
from authoring.printing.lookup_help import accent_help, draw_example, example_height
from authoring.printing.lookup_keys import sheet_keys
from authoring.printing.ornaments import draw_emblem, ornament
from authoring.printing.prose import Passage
from authoring.printing.quick_rules import LIVES, rule_sections
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.puzzle.sheet import Sheet

_SIGN, _GAP = 22.0, 5.0
# The wheel's radius, which is reduced if the rules need the room. A paper clip is 33 mm long.
_RADII = (52.0, 47.0, 42.0)
_WIDEST_BOX = 15.0


def pages(job: PrintJob) -> list[Page]:
    """The first page, and two pages for each sheet."""
    result = [full_page(job, partial(_draw_first_page, _as_played(job)), job.label("rules"))]
    for sheet in job.sheets:
        bookmark = f"{job.label('sheet')} {sheet.number}"
        result.append(full_page(job, partial(_draw_boards_page, job, sheet), bookmark))
        result.append(full_page(job, partial(_draw_table_page, job, sheet)))
    return result


def _as_played(job: PrintJob) -> PrintJob:
    """The job with just the rounds that its puzzles allow. Alone, each is an ordinary round."""
    rules = job.puzzle_set.rules
    if job.options.players == 1 and not game_contents.is_plain(rules.schedule):
        rules = replace(rules, schedule=(Round(),) * PUZZLES_PER_SHEET)
    rules = replace(rules, schedule=tuple(rules.schedule_for(len(job.puzzles))))
    # Rules that repeat would otherwise count a round for every puzzle of the whole set.
    puzzles = tuple(job.puzzles) if rules.repeat else job.puzzle_set.puzzles
    return replace(job, puzzle_set=replace(job.puzzle_set, rules=rules, puzzles=puzzles))


def _draw_first_page(job: PrintJob, pen: Pen, page: Rect) -> None:
    """Draw the title, the wheel, the rules and the score table."""
    _draw_title(job, pen, page._replace(height=_SIGN))
    scores = page.below(page.bottom - score_table_height(job))
    body = page._replace(height=scores.top - page.top - 3).below(page.top + _SIGN + _GAP)
    sections = rule_sections(job)
    draw_score_table(pen, scores, job)
    if not game_contents.wheels_in_play(job.puzzle_set):
        Columns(sections, [body], job.smallest + 6).draw(pen)
        return
    for radius in _RADII:
        stage = body._replace(width=2 * radius + 2, height=2 * radius + 2)
        beside = stage._replace(left=stage.right + _GAP, width=body.width - stage.width - _GAP)
        halves = body.below(stage.bottom + 3).inset(-_GAP / 2, 0).grid(2, 1)
        columns = [beside, *(half.inset(_GAP / 2, 0) for half in halves)]
        rules = Columns(sections, columns, job.smallest + 3)
        if rules.size >= job.smallest:
            break
    _draw_wheel(job, pen, stage, radius)
    rules.draw(pen)


def _draw_title(job: PrintJob, pen: Pen, line: Rect) -> None:
    """Draw the title on the cover's sign, between two garlands."""
    words = width(job.title, 26, pen.theme.font_for(job.title))
    sign = line.inset(max(0, line.width - max(words + 24, line.width * 0.55)) / 2, 0)
    draw_sign(pen, sign, job.title, 26)
    side = sign.left - line.left - 3
    if side > 20:
        for left in (line.left, line.right - side):
            ornament(pen, WHITE).garland(Rect(left, line.centre[1] - 6, side, 12))


def _draw_wheel(job: PrintJob, pen: Pen, stage: Rect, radius: float) -> None:
    """Draw the wheel on a pale backdrop, with a dot for the pencil."""
    theme, centre = pen.theme, stage.centre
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


def _draw_boards_page(job: PrintJob, sheet: Sheet, pen: Pen, page: Rect) -> None:
    """Draw a sheet's write-on boards, each above its strip."""
    box = draw_sheet_heading(pen, page, job, sheet, job.label("puzzles"))
    strips = sheet_keys(sheet).strips
    places = box.inset(0, -1.2).below(box.top - 0.7).grid(1, PUZZLES_PER_SHEET)
    for puzzle, place in zip(sheet.puzzles, places, strict=False):
        _draw_board(job, pen, puzzle, strips[puzzle.number], place.inset(0, 1.2))


def _draw_board(job: PrintJob, pen: Pen, puzzle: Puzzle, keys: dict[str, int], panel: Rect) -> None:
    """Draw one puzzle in a frame: its heading, its boxes and its strip."""
    theme, inside = pen.theme, panel.inset(2.2, 2)
    pen.box(panel, stroke=theme.heading, weight=0.35, radius=3.5)
    size = max(11, job.smallest)
    heading = inside._replace(height=1.65 * size * POINT)
    words = _draw_lives(job, pen, heading) if job.options.players == 1 else heading
    draw_puzzle_heading(pen, words, job, puzzle, size)
    for strip_size in type_sizes(size):
        height = strip_height(puzzle.alphabet, inside.width, strip_size)
        if height <= inside.height * min(0.45, 0.32 * theme.text_scale):
            break
    strip = inside.below(inside.bottom - height)
    room = Rect(inside.left, heading.bottom, inside.width, strip.top - heading.bottom)
    draw_largest_blanks(pen, puzzle, room.inset(0, 1), job.smallest, _WIDEST_BOX)
    draw_strip(pen, strip, puzzle.alphabet, keys, puzzle.open, strip_size)


def _draw_lives(job: PrintJob, pen: Pen, line: Rect) -> Rect:
    """Draw a lone player's lives at the end of a line, and return the rest of the line."""
    row = line._replace(left=line.right - LIVES * 5.5, width=LIVES * 5.5)
    word = job.label("quick_lives")
    across = min(30, width(word, job.smallest) + 0.1)
    caption = line._replace(left=row.left - across - 1, width=across)
    pen.text_in(caption, word, job.smallest, align=RIGHT, colour=pen.theme.muted)
    for cell in row.grid(LIVES, 1):
        _draw_heart(pen, cell.centre)
    return line._replace(width=caption.left - line.left - 3)


def _draw_heart(pen: Pen, centre: Point) -> None:
    with pen.placed(*centre):
        outline = [(0, 2.1), (-4.2, -0.9, -1.4, -3.4, 0, -1), (1.4, -3.4, 4.2, -0.9, 0, 2.1)]
        pen.shape(outline, stroke=pen.theme.heading, weight=0.3)


def _draw_table_page(job: PrintJob, sheet: Sheet, pen: Pen, page: Rect) -> None:
    """Draw how to look up a letter and check an answer, and then the table itself."""
    keys, label = sheet_keys(sheet), job.label
    box = draw_sheet_heading(pen, page, job, sheet, label("quick_table"))
    box = draw_hints(pen, box, job, sheet)
    checking = Section(label("lookup_check_title"), [Passage(label("lookup_check"))])
    looking = " ".join([label("quick_table_help"), *accent_help(job, keys)])
    for size in type_sizes(14):
        help_size = min(size, max(10, job.smallest))
        above = Columns([Section(label("lookup_title"), [Passage(looking)])], [box], help_size)
        example = box.below(above.bottom)._replace(height=example_height(job, box.width, help_size))
        below = Columns([checking], [box.below(example.bottom + 3)], help_size)
        table, table_box = KeyTable(keys.table, box.width, size), box.below(below.bottom + 2)
        if table.least_height <= table_box.height:
            break
    above.draw(pen)
    draw_example(pen, example, job, help_size)
    below.draw(pen)
    table.draw(pen, table_box)
