"""Deals puzzles so that a sheet's categories differ, as far as the list allows."""

from collections import defaultdict
from collections.abc import Sequence

from authoring.puzzle.puzzle import PUZZLES_A_SHEET, Puzzle


def mixed(puzzles: Sequence[Puzzle], started: Sequence[Puzzle] = ()) -> list[Puzzle]:
    """`started` are the puzzles already on a sheet that the first of these will fill up."""
    groups: dict[str, list[Puzzle]] = defaultdict(list)
    for puzzle in puzzles:
        groups[puzzle.category.casefold()].append(puzzle)
    first, taken = [], [puzzle.category.casefold() for puzzle in started]
    for _ in range(min(-len(started) % PUZZLES_A_SHEET, len(puzzles))):
        category = min(filter(groups.get, groups), key=lambda c: (taken.count(c), -len(groups[c])))
        taken.append(category)
        first.append(groups[category].pop(0))
    # One category after another, round the sheets, like cards round a table.
    rest = [puzzle for group in sorted(groups.values(), key=len, reverse=True) for puzzle in group]
    places = sorted(range(len(rest)), key=lambda place: place % PUZZLES_A_SHEET)
    return first + [puzzle for _, puzzle in sorted(zip(places, rest, strict=True))]
