"""Orders a list's puzzles as `arrange` does, but by category alone."""

from collections import defaultdict, deque
from collections.abc import Sequence

from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.rating.arranging import arranged_order


def mixed(puzzles: Sequence[Puzzle], started: Sequence[Puzzle] = ()) -> list[Puzzle]:
    """Return the puzzles in an order that gives each sheet different categories.

    `started` are already on the sheet that the first of these will fill up. Each category's
    puzzles keep the list's order, which may go from easy to hard.
    """
    groups: dict[str, deque[Puzzle]] = defaultdict(deque)
    for puzzle in puzzles:
        groups[puzzle.category.casefold()].append(puzzle)
    if len(groups) < 2:
        return list(puzzles)
    first, taken = [], [puzzle.category.casefold() for puzzle in started]
    for _ in range(min(-len(started) % PUZZLES_PER_SHEET, len(puzzles))):
        category = min(filter(groups.get, groups), key=lambda c: (taken.count(c), -len(groups[c])))
        taken.append(category)
        first.append(groups[category].popleft())
    rest = [category for category, group in groups.items() for _ in group]
    return first + [groups[rest[place]].popleft() for place in arranged_order(rest, after=taken)]
