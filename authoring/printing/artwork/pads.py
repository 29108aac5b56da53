"""What gets written on during a game: score pads and called-letter charts."""

import math

from authoring.drawing.pen import BLACK, CENTRE, DARK, HAIR, MID, PALE, Pen
from authoring.printing.book import BookPage, Folio, draw_heading
from authoring.printing.job import Job
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.board import Rect

_PLAYERS = 3
_MOST_ROUNDS = 12
_SCORE_ROW = 7.0


def draw_letters(pen: Pen, box: Rect, alphabet: Alphabet, largest: float = 16) -> float:
    """The alphabet to cross off, as large as the box allows. Gives the height used."""
    total = len(alphabet.letters)
    cell, rows = max(
        (min(box.width / math.ceil(total / rows), box.height / rows, largest), -rows)
        for rows in range(1, total + 1)
    )
    rows, columns = -rows, math.ceil(total / -rows)
    places = box._replace(height=rows * cell).grid(columns, rows)
    for letter, place in zip(alphabet.letters, places, strict=False):
        if letter in alphabet.vowels:
            pen.circle(place.centre, cell * 0.45, stroke=DARK)
        pen.text_in(place, letter, cell * 1.35, bold=True, align=CENTRE)
    return rows * cell


def draw_score_pads(pen: Pen, box: Rect, job: Job) -> None:
    """As many as the box holds. A game of very many rounds goes on in the next pad."""
    rounds = job.puzzle_set.rules.rounds
    numbers = range(1, rounds + 1) if rounds <= _MOST_ROUNDS else [""] * _MOST_ROUNDS
    names = [
        job.label("player"),
        *(f"{job.label('round')} {n}" for n in numbers),
        job.label("total"),
    ]
    pads = max(1, int(box.height // ((len(names) + 0.7) * _SCORE_ROW)))
    for place in box.grid(1, pads):
        table = place._replace(height=place.height - 0.7 * _SCORE_ROW).inset(0.2)
        rows = table.grid(1, len(names))
        pen.box(table.grid(_PLAYERS + 1, 1)[0], fill=PALE)
        for name, row in zip(names, rows, strict=True):
            cells = row.grid(_PLAYERS + 1, 1)
            pen.text_in(cells[0].inset(1.5, 0), name, 9, bold=name in (names[0], names[-1]))
            for cell in cells:
                pen.box(cell, stroke=MID, weight=HAIR)
        for row in (table, rows[0], rows[-1]):
            pen.box(row, stroke=BLACK)


def pad_page(job: Job) -> BookPage:
    """For a page that would stand empty."""

    def draw(pen: Pen, folio: Folio) -> None:
        box = draw_heading(pen, folio.body, job.label("score_pad"))
        draw_score_pads(pen, box.below(box.top + 1), job)

    return BookPage(draw)


def draw_called_letters(pen: Pen, box: Rect, job: Job) -> None:
    """A chart for each of a sheet's four puzzles."""
    rules = job.puzzle_set.rules
    box = draw_heading(pen, box, job.label("called_letters"))
    pen.text_in(
        box._replace(height=8), job.label("called_help", price=rules.money(rules.vowel_price)), 9
    )
    for place in box.below(box.top + 8).grid(1, 4):
        pen.box(chart := place.inset(0.2, 1.5), stroke=MID)
        pen.text_in(
            chart.inset(2.5, 1)._replace(height=5), f"{job.label('puzzle')} ______", 8, colour=DARK
        )
        draw_letters(pen, chart.inset(2, 1).below(chart.top + 6), job.puzzle_set.language.alphabet)
