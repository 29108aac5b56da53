"""Play money."""

import math

from authoring.drawing.pen import BLACK, CENTRE, HAIR, MID, PALE, WHITE, Pen
from authoring.game.rules import Rules, amounts
from authoring.printing.job import Job
from authoring.puzzle.board import Rect


def denominations(rules: Rules) -> list[int]:
    """The smallest note divides every amount in the game, and the largest covers a good turn."""
    wedges = [amount for wheel in rules.wheels for amount in amounts(wheel)]
    step = math.gcd(*wedges, rules.vowel_price, rules.minimum_win)
    round_notes = [first * 10**power for power in range(11) for first in (1, 5)]
    notes = [max(note for note in round_notes if step % note == 0)]
    while notes[-1] < 2 * max(*wedges, rules.minimum_win):
        notes.append(round_notes[round_notes.index(notes[-1]) + 1])
    return notes


def draw_notes(pen: Pen, box: Rect, amount: int, job: Job) -> None:
    value = job.puzzle_set.rules.money(amount)
    for note in box.grid(int(box.width // 60), int(box.height // 29)):
        pen.box(note, stroke=MID, weight=HAIR, dash=1)
        pen.box(note.inset(2), fill=PALE, stroke=BLACK)
        face = note.inset(8, 5)
        pen.box(face, fill=WHITE, stroke=BLACK, weight=HAIR)
        for x in (note.left + 5, note.right - 5):
            for y in (face.top + 1, note.centre[1], face.bottom - 1):
                pen.shape([(x - 1.3, y), (x, y - 2), (x + 1.3, y), (x, y + 2)], fill=MID)
        pen.text_in(face.inset(1.5), value, 26, bold=True, align=CENTRE)
