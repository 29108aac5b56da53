"""Play money."""

import math

from authoring.drawing.colour import MID, WHITE, Colour, as_dark_as, mix
from authoring.drawing.face import BOLD
from authoring.drawing.fitting import width
from authoring.drawing.pen import CENTRE, HAIR, Pen
from authoring.game.rules import Rules, amounts
from authoring.printing.job import PrintJob
from authoring.printing.ornaments import draw_emblem
from authoring.puzzle.board import Rect

_WAVES = 9


def denominations(rules: Rules) -> list[int]:
    """Choose the notes: the smallest divides every amount, and the largest covers a good turn."""
    wedges = [amount for wheel in rules.wheels for amount in amounts(wheel)]
    prizes = [round_.amount for round_ in rules.schedule]
    step = math.gcd(*wedges, *prizes, rules.vowel_price, rules.minimum_win)
    round_notes = [first * 10**power for power in range(11) for first in (1, 5)]
    notes = [max(note for note in round_notes if step % note == 0)]
    while notes[-1] < max(2 * max(*wedges, rules.minimum_win), max(prizes) / 5):
        notes.append(round_notes[round_notes.index(notes[-1]) + 1])
    return notes


def draw_notes(pen: Pen, box: Rect, amount: int, colour: Colour, job: PrintJob) -> None:
    """Fill a box with notes of one amount."""
    for note in box.grid(int(box.width // 60), int(box.height // 30.5)):
        pen.box(note, stroke=MID, weight=HAIR, dash=1)
        _draw_note(pen, note.inset(1.8), job.puzzle_set.rules.money(amount), colour, job)


def _draw_note(pen: Pen, note: Rect, value: str, colour: Colour, job: PrintJob) -> None:
    theme, dark = pen.theme, as_dark_as(colour, 0.36)
    paper = theme.fill(mix(colour, WHITE, 0.68))
    pen.box(note, fill=paper, stroke=dark, weight=0.25 if theme.outlines else 0.5, radius=1.5)
    face = note.inset(11 if len(value) < 9 else 3.5, 5.4)
    for y in (note.top + 2.9, note.bottom - 2.9):
        _draw_braid(pen, note.left + 2.5, note.right - 2.5, y, dark)
    if face.left > note.left + 10:
        for x in (note.left + 5.8, note.right - 5.8):
            seal = theme.fill(colour)
            pen.circle((x, note.centre[1]), 4, fill=seal, stroke=dark)
            draw_emblem(pen, (x, note.centre[1]), 2.9, theme.on(seal) if seal != WHITE else dark)
    if not theme.outlines:
        pen.box(face, fill=WHITE, stroke=dark, radius=3.5)
    title, words = job.puzzle_set.title, face.inset(1.5, 0.5)
    if title and width(title, job.smallest) <= words.width and job.smallest < 11:
        line = words.below(words.bottom - job.smallest * 0.6)
        pen.text_in(line, title, job.smallest, align=CENTRE, colour=theme.muted)
        words = words._replace(top=words.top + 0.8, height=words.height - line.height)
    pen.line_in(words, value, 22 if theme.outlines else 25, font=BOLD, align=CENTRE)


def _draw_braid(pen: Pen, left: float, right: float, y: float, colour: Colour) -> None:
    """Draw crossing waves, like the engraving on a banknote."""
    step = (right - left) / _WAVES
    for swing in (2.3,) if pen.theme.outlines else (4.6, -4.6, 2.3, -2.3):
        starts = (left + n * step for n in range(_WAVES))
        waves = [
            (x + step / 3, y + swing, x + step * 2 / 3, y - swing, x + step, y) for x in starts
        ]
        pen.line((left, y), *waves, colour=colour, weight=HAIR * 1.2)
