"""Arranges puzzles into sheets: above all no category twice, then equally hard, then varied.

Every step takes time in proportion to the number of puzzles.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from authoring.problems.progress import Progress, tracked
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.rating.variety import Group, Pattern, RatedPuzzle, in_varied_order, pattern_of

# A sheet with this much between its easiest puzzle and its hardest is no fair game either.
LOPSIDED = 85
# Costs are squared points away from the mean, so a lopsided sheet counts as 4 points off.
_CLOSE_ENOUGH, _LOPSIDED_COST, _SAME_PATTERN_COST = 1.0, 16, 8
_PASSES, _PARTNERS, _WORTH_ANOTHER_PASS = 12, 16, 0.97
# A small set has few good arrangements, so it gets several tries: about this many puzzles' worth.
_PUZZLES_TRIED = 200


def arranged_order(
    categories: Sequence[str],
    difficulties: Sequence[int] = (),
    *,
    seed: int = 1,
    after: Sequence[str] = (),
) -> list[int]:
    """Return the puzzles' indexes in their new order. Each sheet goes from easy to hard.

    `after` has the categories of the sheet before. With no difficulties, only categories count.
    """
    puzzles = [
        RatedPuzzle(difficulties[place] if difficulties else 0, category.casefold(), place)
        for place, category in enumerate(categories)
    ]
    if not puzzles:
        return []
    rng, before = random.Random(seed), tuple(category.casefold() for category in after)
    mean = sum(puzzle.difficulty for puzzle in puzzles) / len(puzzles)
    tries = (
        _arrange_once(puzzles, mean, before, rng) for _ in range(1 + _PUZZLES_TRIED // len(puzzles))
    )
    best = min(tries, key=lambda sheets: _cost_of_all(sheets, mean, before))
    return [puzzle.place for sheet in best for puzzle in sheet]


def _arrange_once(
    puzzles: list[RatedPuzzle], mean: float, before: Pattern, rng: random.Random
) -> list[Group]:
    """Make one random arrangement, and improve it as far as is quick."""
    sheets = _distribute(puzzles, rng)
    _shuffle(sheets, rng)
    _even_out(sheets, mean, rng)
    for sheet in sheets:
        rng.shuffle(sheet)
        sheet.sort(key=lambda puzzle: puzzle.difficulty)
    return in_varied_order(sheets, before, rng)


def _distribute(puzzles: list[RatedPuzzle], rng: random.Random) -> list[Group]:
    """Spread each category over the sheets, the largest first, so few sheets get one twice."""
    groups = defaultdict(list)
    for puzzle in rng.sample(puzzles, len(puzzles)):
        groups[puzzle.category].append(puzzle)
    ordered = (
        puzzle for group in sorted(groups.values(), key=len, reverse=True) for puzzle in group
    )
    sheets: list[Group] = [[] for _ in range(0, len(puzzles), PUZZLES_PER_SHEET)]
    places = sorted(range(len(puzzles)), key=lambda place: place % PUZZLES_PER_SHEET)
    for place, puzzle in zip(places, ordered, strict=True):
        sheets[place // PUZZLES_PER_SHEET].append(puzzle)
    return sheets


def _shuffle(sheets: list[Group], rng: random.Random) -> None:
    """Swap puzzles at random, so that the same categories do not always share a sheet."""
    for sheet in tracked(sheets, "Shuffling"):
        for at, other in enumerate(rng.choices(sheets, k=len(sheet))):
            there = int(rng.random() * len(other))
            if other is not sheet and _may_swap(sheet, sheet[at], other, other[there]):
                sheet[at], other[there] = other[there], sheet[at]


def _may_swap(sheet: Group, given: RatedPuzzle, other: Group, taken: RatedPuzzle) -> bool:
    """Tell whether a swap adds no repeated category to the two sheets."""
    if given.category == taken.category:
        return True
    here, there = [puzzle.category for puzzle in sheet], [puzzle.category for puzzle in other]
    new = here.count(taken.category) + there.count(given.category)
    return new <= here.count(given.category) + there.count(taken.category) - 2


def _even_out(sheets: list[Group], mean: float, rng: random.Random) -> None:
    """Let each sheet that is too easy or too hard make its best swap with a few others."""
    costs = [_cost([puzzle.difficulty for puzzle in sheet], mean) for sheet in sheets]
    with Progress("Evening out", _PASSES * len(sheets)) as progress:
        for done in range(_PASSES):
            before = sum(costs)
            for one in range(len(sheets)):
                if costs[one] <= _CLOSE_ENOUGH:
                    continue
                progress.reach(done * len(sheets) + one)
                for two in rng.sample(range(len(sheets)), min(_PARTNERS, len(sheets))):
                    if two != one and costs[one] > _CLOSE_ENOUGH:
                        now = costs[one], costs[two]
                        costs[one], costs[two] = _swap_best(sheets[one], sheets[two], now, mean)
            if sum(costs) >= before * _WORTH_ANOTHER_PASS:
                return


def _swap_best(
    sheet: Group, other: Group, costs: tuple[float, float], mean: float
) -> tuple[float, float]:
    """Make the swap that lowers two sheets' costs most, if any does. Returns the new costs."""
    ours, theirs = [puzzle.difficulty for puzzle in sheet], [puzzle.difficulty for puzzle in other]
    over, their_over = sum(ours) - mean * len(ours), sum(theirs) - mean * len(theirs)
    best, lowest = None, sum(costs) - 1e-9
    for at, given in enumerate(ours):
        for there, taken in enumerate(theirs):
            gain = taken - given
            # Most swaps fail on the means alone, which are quick to work out.
            off = ((over + gain) / len(ours)) ** 2 + ((their_over - gain) / len(theirs)) ** 2
            if off < lowest and _may_swap(sheet, sheet[at], other, other[there]):
                new = (
                    _cost([*ours[:at], taken, *ours[at + 1 :]], mean),
                    _cost([*theirs[:there], given, *theirs[there + 1 :]], mean),
                )
                if sum(new) < lowest:
                    best, costs, lowest = (at, there), new, sum(new)
    if best:
        at, there = best
        sheet[at], other[there] = other[there], sheet[at]
    return costs


def _cost(difficulties: Sequence[int], mean: float) -> float:
    """Score how far a sheet is from a fair game. Lower is better."""
    too_wide = max(difficulties) - min(difficulties) - LOPSIDED
    off = sum(difficulties) / len(difficulties) - mean
    return off**2 + (_LOPSIDED_COST + too_wide if too_wide >= 0 else 0)


def _cost_of_all(sheets: list[Group], mean: float, before: Pattern) -> tuple[int, float]:
    """Score an arrangement: first by its repeated categories, then by its sheets' costs."""
    patterns = [pattern_of(sheet) for sheet in sheets]
    doubled = sum(pattern.count(category) - 1 for pattern in patterns for category in pattern)
    runs = sum(one == two for one, two in pairwise([before, *patterns]))
    costs = sum(_cost([puzzle.difficulty for puzzle in sheet], mean) for sheet in sheets)
    return doubled, costs + _SAME_PATTERN_COST * runs
