"""What gets written on during a game: score pads and called-letter charts."""

import math

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST, width
from authoring.drawing.pen import CENTRE, THICK, Pen
from authoring.printing import game_contents
from authoring.printing.book import BookPage, PagePosition, draw_heading
from authoring.printing.job import PrintJob
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.board import Rect

_MOST_ROUNDS = 12
_SCORE_ROW = 7.0
# On paper, whatever the type's size: enough to write a score in.
_NARROWEST_COLUMN = 12.5
_BETWEEN = 0.7


def draw_letters(
    pen: Pen, box: Rect, alphabet: Alphabet, largest: float = 16, least: float = 0
) -> None:
    """Draw the alphabet to cross off, as large as the box allows, with the vowels circled."""
    total, theme = len(alphabet.letters), pen.theme
    cell, rows = max(
        (min(box.width / math.ceil(total / rows), box.height / rows, largest), -rows)
        for rows in range(1, total + 1)
    )
    rows, columns = -rows, math.ceil(total / -rows)
    places = box.inset(0, (box.height - rows * cell) / 2).grid(columns, rows)
    for letter, place in zip(alphabet.letters, places, strict=False):
        if letter in alphabet.vowels:
            pen.circle(place.centre, cell * 0.45, fill=theme.fill(theme.tint), stroke=theme.heading)
        pen.text_in(place, letter, max(cell * 1.45, least), font=BOLD, align=CENTRE)


def pad_columns(job: PrintJob) -> int:
    """How many players a score pad has room for: by default three, or six under rules for teams."""
    return job.options.players or (6 if job.puzzle_set.rules.one_letter else 3)


def _row_names(job: PrintJob) -> list[str]:
    """The names of a score pad's rows. A game of very many rounds continues on the next pad."""
    schedule = game_contents.schedule(job.puzzle_set)
    rounds = [
        job.phrasebook.numbered("round", number)
        if game_contents.is_plain(schedule)
        else f"{number} · {game_contents.round_name(job.puzzle_set, kind, short=True)}"
        for number, (kind, _) in enumerate(schedule, 1)
    ]
    if len(rounds) > _MOST_ROUNDS:
        rounds = [job.label("round")] * _MOST_ROUNDS
    return [job.label("player"), *rounds, job.label("total")]


def draw_score_pads(pen: Pen, box: Rect, job: PrintJob) -> None:
    """Fill a box with score pads. A pad for many players is several tables, one under another."""
    names, players = _row_names(job), pad_columns(job)
    side = min(box.width * 0.36, max(16, *(width(name, 9, BOLD) + 4 for name in names)))
    most = int((box.width - side) // (_NARROWEST_COLUMN / job.theme.text_scale))
    tables = math.ceil(players / most)
    pads = max(1, int(box.height // (tables * (len(names) + _BETWEEN) * _SCORE_ROW)))
    for index, place in enumerate(box.grid(1, pads * tables)):
        columns = len(range(index % tables, players, tables))
        height = place.height * len(names) / (len(names) + _BETWEEN)
        _draw_table(pen, place._replace(height=height).inset(0.3), names, side, columns)


def _draw_table(pen: Pen, table: Rect, names: list[str], side: float, columns: int) -> None:
    theme, rows = pen.theme, table.grid(1, len(names))
    pen.box(table._replace(width=side), fill=theme.fill(theme.tint))
    for index, (name, row) in enumerate(zip(names, rows, strict=True)):
        cell = row._replace(width=side).inset(1.5, 0)
        if index in (0, len(names) - 1):
            pen.text_in(cell, name, 9, font=BOLD, colour=theme.heading)
        else:
            pen.text_in(cell, name, 9)
        if index:
            strong = index in (1, len(names) - 1)
            colour = theme.heading if strong else theme.faint
            pen.line((row.left, row.top), (row.right, row.top), colour=colour)
    for column in Rect(table.left + side, 0, table.width - side, 0).grid(columns, 1):
        pen.line((column.left, table.top), (column.left, table.bottom), colour=theme.heading)
    pen.box(table, stroke=theme.heading, weight=THICK * 0.7, radius=1)


def score_pad_page(job: PrintJob) -> BookPage:
    """A page of score pads, for a place in a book that would be empty."""

    def draw(pen: Pen, position: PagePosition) -> None:
        box = draw_heading(pen, position.body, job.label("score_pad"))
        draw_score_pads(pen, box.below(box.top + 1), job)

    return BookPage(draw)


def draw_called_letters(pen: Pen, box: Rect, job: PrintJob) -> None:
    """Draw four alphabets to cross off, one for each puzzle of a sheet."""
    rules, theme, alphabet = job.puzzle_set.rules, pen.theme, job.puzzle_set.language.alphabet
    box = draw_heading(pen, box, job.label("called_letters"))
    key = "called_help_no_buying" if rules.call_vowels else "called_help"
    pen.text_in(box._replace(height=11), job.label(key, price=rules.money(rules.vowel_price)), 9)
    for place in box.below(box.top + 11).grid(1, 4):
        chart = place.inset(0.3, 1.5)
        pen.box(chart, stroke=theme.heading, weight=THICK * 0.7, radius=2.5)
        line = chart.inset(3, 1)._replace(height=5)
        pen.text_in(line, job.phrasebook.numbered("puzzle", "______"), SMALLEST, colour=theme.muted)
        draw_letters(pen, chart.inset(2, 1).below(chart.top + 6), alphabet)
