"""Orders dealt sheets so that none has the categories of the one before, in the same order."""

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


class Card(NamedTuple):
    """All that dealing knows of a puzzle."""

    difficulty: int
    category: str
    place: int


# The cards of one sheet, and their categories in order.
Hand = list[Card]
Pattern = tuple[str, ...]


def pattern_of(hand: Sequence[Card]) -> Pattern:
    return tuple([card.category for card in hand])


def in_varied_order(hands: list[Hand], before: Pattern, dice: random.Random) -> list[Hand]:
    """A short sheet stays last. Within a sheet, only cards of equal difficulty change places."""
    short = [hand for hand in hands if len(hand) < PUZZLES_PER_SHEET]
    hands = _spread_out([hand for hand in hands if len(hand) == PUZZLES_PER_SHEET], dice)
    # Sheet N's pattern is at N + 1, between those of its neighbours.
    patterns = [before, *map(pattern_of, hands), ()]
    # With few categories, every sheet has the same ones, and only their order can differ.
    few = len({card.category for hand in hands for card in hand}) <= PUZZLES_PER_SHEET
    too_like = _SAME_ORDER if few else _SAME_CATEGORIES
    for at in tracked(range(1, len(hands) + 1), "Varying"):
        for _ in range(_TRIES):
            if _likeness(patterns[at - 1], patterns[at]) < too_like:
                break
            there = dice.randrange(len(hands)) + 1
            if _swap_if_better(patterns, at, there):
                hands[at - 1], hands[there - 1] = hands[there - 1], hands[at - 1]
    for at, hand in enumerate(hands, 1):
        if patterns[at] == patterns[at - 1] and len(set(patterns[at])) > 1:
            hand[:] = _least_like(hand, patterns[at - 1], patterns[at + 1])
            patterns[at] = pattern_of(hand)
    return hands + short


def _spread_out(hands: list[Hand], dice: random.Random) -> list[Hand]:
    """Shuffled; but if one pattern is too common for that, its sheets take every other place."""
    shuffled, groups = dice.sample(hands, len(hands)), defaultdict(list)
    for hand in shuffled:
        groups[pattern_of(hand)].append(hand)
    if all(len(group) <= len(hands) / 4 for group in groups.values()):
        return shuffled
    ranked = [hand for group in sorted(groups.values(), key=len, reverse=True) for hand in group]
    half, ordered = (len(ranked) + 1) // 2, list(ranked)
    ordered[::2], ordered[1::2] = ranked[:half], ranked[half:]
    return ordered


def _swap_if_better(patterns: list[Pattern], at: int, there: int) -> bool:
    seams = {at, at + 1, there, there + 1}
    before = sum(_likeness(patterns[seam - 1], patterns[seam]) for seam in seams)
    patterns[at], patterns[there] = patterns[there], patterns[at]
    if sum(_likeness(patterns[seam - 1], patterns[seam]) for seam in seams) < before:
        return True
    patterns[at], patterns[there] = patterns[there], patterns[at]
    return False


def _least_like(hand: Hand, *neighbours: Pattern) -> Sequence[Card]:
    rising = [card.difficulty for card in hand]
    orders = (each for each in permutations(hand) if [card.difficulty for card in each] == rising)
    return min(orders, key=lambda each: sum(_likeness(pattern_of(each), n) for n in neighbours))


def _likeness(one: Pattern, other: Pattern) -> int:
    if one == other:
        return _SAME_ORDER
    same_places: int = sum(map(eq, one, other))
    return same_places + _SAME_CATEGORIES * (set(one) == set(other))
