"""Which entries become puzzles on a board, and why each of the others is set aside."""

from collections.abc import Sequence
from typing import NamedTuple

from authoring.checks.puzzle import PuzzleMaker
from authoring.checks.repeats import solution_key
from authoring.checks.shapes import control_in
from authoring.files.progress import tracked
from authoring.importers.entries import Entry
from authoring.puzzle.puzzle import Puzzle

NUMBER_OR_DATE = "a number or a date, with no letter to call"


class Aside(NamedTuple):
    entry: Entry
    reason: str
    # Whether the board's size is all that is wrong.
    misfit: bool = False


def sort_out(
    entries: Sequence[Entry],
    maker: PuzzleMaker,
    category: str,
    earlier: Sequence[Puzzle],
    last_number: int,
) -> tuple[list[Puzzle], list[Aside]]:
    """Every puzzle is made with the last number, whose label has the least room for a category."""
    seen = {solution_key(puzzle): f"puzzle {puzzle.number}" for puzzle in earlier}
    kept, aside = [], []
    for entry in tracked(entries, "Importing"):
        note = "".join(" " if control_in(character) else character for character in entry.note)
        made = maker.make(last_number, entry.category or category, entry.written, note)
        if not isinstance(made, Puzzle):
            reason = NUMBER_OR_DATE if made[0].code == "nothing-to-call" else made[0].message
            if made[0].code == "not-in-language":
                reason += f"; {made[0].help.partition(':')[0]}"
            aside.append(
                Aside(entry, reason, all(f.code in ("word-too-long", "does-not-fit") for f in made))
            )
        elif (key := solution_key(made)) in seen:
            aside.append(Aside(entry, f"repeats {seen[key]}"))
        else:
            seen[key] = f"line {entry.line}" if entry.line else "an earlier one"
            kept.append(made)
    return kept, aside
