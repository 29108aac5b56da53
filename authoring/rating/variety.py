"""Orders sheets so that none has the same categories, in the same order, as the one before."""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import permutations
from operator import eq
from typing import NamedTuple

from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET

_TRIES = 8
_SAME_ORDER, _SAME_CATEGORIES = 100, 4


class RatedPuzzle(NamedTuple):
    """All that arranging needs to know of a puzzle. `place` is its index in the set."""

    difficulty: int
    category: str
    place: int


# The puzzles of one sheet, and their categories in order.
Group = list[RatedPuzzle]
Pattern = tuple[str, ...]


def pattern_of(sheet: Sequence[RatedPuzzle]) -> Pattern:
    """Return a sheet's categories, in order."""
    return tuple([puzzle.category for puzzle in sheet])


def in_varied_order(sheets: list[Group], before: Pattern, rng: random.Random) -> list[Group]:
    """Reorder the sheets so that neighbours differ in their categories.

    A short sheet stays last. Within a sheet, only puzzles of equal difficulty change places.
    """
    short = [sheet for sheet in sheets if len(sheet) < PUZZLES_PER_SHEET]
    sheets = _spread_out([sheet for sheet in sheets if len(sheet) == PUZZLES_PER_SHEET], rng)
    # Sheet N's pattern is at N + 1, between those of its neighbours.
    patterns = [before, *map(pattern_of, sheets), ()]
    # With few categories, every sheet has the same ones, and only their order can differ.
    few = len({puzzle.category for sheet in sheets for puzzle in sheet}) <= PUZZLES_PER_SHEET
    too_like = _SAME_ORDER if few else _SAME_CATEGORIES
    for at in tracked(range(1, len(sheets) + 1), "Varying"):
        for _ in range(_TRIES):
            if _likeness(patterns[at - 1], patterns[at]) < too_like:
                break
            there = rng.randrange(len(sheets)) + 1
            if _swap_if_better(patterns, at, there):
                sheets[at - 1], sheets[there - 1] = sheets[there - 1], sheets[at - 1]
    for at, sheet in enumerate(sheets, 1):
        if patterns[at] == patterns[at - 1] and len(set(patterns[at])) > 1:
            sheet[:] = _least_like(sheet, patterns[at - 1], patterns[at + 1])
            patterns[at] = pattern_of(sheet)
    return sheets + short


def _spread_out(sheets: list[Group], rng: random.Random) -> list[Group]:
    """Shuffle the sheets. If one pattern is very common, give it every other place instead."""
    shuffled, groups = rng.sample(sheets, len(sheets)), defaultdict(list)
    for sheet in shuffled:
        groups[pattern_of(sheet)].append(sheet)
    if all(len(group) <= len(sheets) / 4 for group in groups.values()):
        return shuffled
    ranked = [sheet for group in sorted(groups.values(), key=len, reverse=True) for sheet in group]
    half, ordered = (len(ranked) + 1) // 2, list(ranked)
    ordered[::2], ordered[1::2] = ranked[:half], ranked[half:]
    return ordered


def _swap_if_better(patterns: list[Pattern], at: int, there: int) -> bool:
    """Swap two patterns if that makes them less like their neighbours, and say if so."""
    seams = {at, at + 1, there, there + 1}
    before = sum(_likeness(patterns[seam - 1], patterns[seam]) for seam in seams)
    patterns[at], patterns[there] = patterns[there], patterns[at]
    if sum(_likeness(patterns[seam - 1], patterns[seam]) for seam in seams) < before:
        return True
    patterns[at], patterns[there] = patterns[there], patterns[at]
    return False


def _least_like(sheet: Group, *neighbours: Pattern) -> Sequence[RatedPuzzle]:
    """Order a sheet from easy to hard, in the way that is least like its neighbours."""
    rising = [puzzle.difficulty for puzzle in sheet]
    orders = (
        order for order in permutations(sheet) if [puzzle.difficulty for puzzle in order] == rising
    )
    return min(orders, key=lambda order: sum(_likeness(pattern_of(order), n) for n in neighbours))


def _likeness(one: Pattern, other: Pattern) -> int:
    """Score how alike two sheets' categories are."""
    if one == other:
        return _SAME_ORDER
    same_places: int = sum(map(eq, one, other))
    return same_places + _SAME_CATEGORIES if set(one) == set(other) else same_places
