"""Which entries become puzzles on a board, and why each of the others is set aside."""

from collections.abc import Sequence
from typing import NamedTuple

from authoring.importing.entries import Entry
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.maker import PuzzleMaker
from authoring.sets.repeats import solution_key
from authoring.sets.shapes import control_in
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named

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
        made = maker.make(last_number, Draft(entry.category or category, entry.written, note))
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


def better_board(
    kept: Sequence[Puzzle], aside: Sequence[Aside], maker: PuzzleMaker, category: str, last: int
) -> tuple[str, int] | None:
    """The built-in board that would keep the most, and how many more, if any would keep more."""
    misfits, own, gains = [each.entry for each in aside if each.misfit], maker.board, {}
    if not misfits:
        return None
    for name in built_in_names("board"):
        if (board := board_named(name)) != own:
            other = PuzzleMaker(board, maker.language)
            gains[name] = len(sort_out(misfits, other, category, kept, last)[0])
            if len(board.rows) < len(own.rows) or min(board.rows) < max(own.rows):
                remade = (other.make(last, puzzle.draft) for puzzle in kept)
                gains[name] -= sum(not isinstance(made, Puzzle) for made in remade)
    best = max(gains, key=gains.__getitem__, default=None)
    return (best, gains[best]) if best and gains[best] > 0 else None
