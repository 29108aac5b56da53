"""Deals puzzles into sheets: first no category twice, then even in difficulty, then varied.

Every step takes time in proportion to the number of puzzles.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from authoring.problems.progress import Progress, tracked
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.rating.variety import Card, Hand, Pattern, in_varied_order, pattern_of

# A sheet with this much between its easiest puzzle and its hardest is no fair game either.
LOPSIDED = 85
# Costs are squared points away from the mean, so a lopsided sheet is as bad as one 4 points off.
_CLOSE_ENOUGH, _LOPSIDED_COST, _SAME_PATTERN_COST = 1.0, 16, 8
_PASSES, _PARTNERS, _WORTH_ANOTHER_PASS = 12, 16, 0.97
# A small set has few good deals, so it gets several tries: about this many puzzles' worth.
_PUZZLES_TRIED = 200


def dealt(
    categories: Sequence[str],
    difficulties: Sequence[int] = (),
    *,
    seed: int = 1,
    after: Sequence[str] = (),
) -> list[int]:
    """The puzzles' places in the lists, in their new order. Each sheet goes from easy to hard.

    `after` has the categories of the sheet before. With no difficulties, only categories count.
    """
    cards = [
        Card(difficulties[place] if difficulties else 0, category.casefold(), place)
        for place, category in enumerate(categories)
    ]
    if not cards:
        return []
    dice, before = random.Random(seed), tuple(category.casefold() for category in after)
    mean = sum(card.difficulty for card in cards) / len(cards)
    tries = (_deal(cards, mean, before, dice) for _ in range(1 + _PUZZLES_TRIED // len(cards)))
    best = min(tries, key=lambda hands: _cost_of_all(hands, mean, before))
    return [card.place for hand in best for card in hand]


def _deal(cards: list[Card], mean: float, before: Pattern, dice: random.Random) -> list[Hand]:
    hands = _round_the_table(cards, dice)
    _stir(hands, dice)
    _even_out(hands, mean, dice)
    for hand in hands:
        dice.shuffle(hand)
        hand.sort(key=lambda card: card.difficulty)
    return in_varied_order(hands, before, dice)


def _round_the_table(cards: list[Card], dice: random.Random) -> list[Hand]:
    """One category after another, the largest first, which doubles as few as can be."""
    groups = defaultdict(list)
    for card in dice.sample(cards, len(cards)):
        groups[card.category].append(card)
    pack = (card for group in sorted(groups.values(), key=len, reverse=True) for card in group)
    hands: list[Hand] = [[] for _ in range(0, len(cards), PUZZLES_PER_SHEET)]
    places = sorted(range(len(cards)), key=lambda place: place % PUZZLES_PER_SHEET)
    for place, card in zip(places, pack, strict=True):
        hands[place // PUZZLES_PER_SHEET].append(card)
    return hands


def _stir(hands: list[Hand], dice: random.Random) -> None:
    """Or the same few categories would always meet."""
    for hand in tracked(hands, "Dealing"):
        for at, other in enumerate(dice.choices(hands, k=len(hand))):
            there = int(dice.random() * len(other))
            if other is not hand and _may_swap(hand, hand[at], other, other[there]):
                hand[at], other[there] = other[there], hand[at]


def _may_swap(hand: Hand, given: Card, other: Hand, taken: Card) -> bool:
    """Whether no more puzzles would share a sheet with one of their own category."""
    if given.category == taken.category:
        return True
    here, there = [card.category for card in hand], [card.category for card in other]
    new = here.count(taken.category) + there.count(given.category)
    return new <= here.count(given.category) + there.count(taken.category) - 2


def _even_out(hands: list[Hand], mean: float, dice: random.Random) -> None:
    """Each sheet that is off makes the best swap that it can with each of a few others."""
    costs = [_cost([card.difficulty for card in hand], mean) for hand in hands]
    with Progress("Evening out", _PASSES * len(hands)) as progress:
        for done in range(_PASSES):
            before = sum(costs)
            for one in range(len(hands)):
                if costs[one] <= _CLOSE_ENOUGH:
                    continue
                progress.reach(done * len(hands) + one)
                for two in dice.sample(range(len(hands)), min(_PARTNERS, len(hands))):
                    if two != one and costs[one] > _CLOSE_ENOUGH:
                        now = costs[one], costs[two]
                        costs[one], costs[two] = _swap_best(hands[one], hands[two], now, mean)
            if sum(costs) >= before * _WORTH_ANOTHER_PASS:
                return


def _swap_best(
    hand: Hand, other: Hand, costs: tuple[float, float], mean: float
) -> tuple[float, float]:
    """Makes the swap that lowers the two sheets' costs most, if any does. Gives the new costs."""
    ours, theirs = [card.difficulty for card in hand], [card.difficulty for card in other]
    over, their_over = sum(ours) - mean * len(ours), sum(theirs) - mean * len(theirs)
    best, lowest = None, sum(costs) - 1e-9
    for at, given in enumerate(ours):
        for there, taken in enumerate(theirs):
            gain = taken - given
            # Most swaps fail on the means alone, which are quick to work out.
            off = ((over + gain) / len(ours)) ** 2 + ((their_over - gain) / len(theirs)) ** 2
            if off < lowest and _may_swap(hand, hand[at], other, other[there]):
                new = (
                    _cost([*ours[:at], taken, *ours[at + 1 :]], mean),
                    _cost([*theirs[:there], given, *theirs[there + 1 :]], mean),
                )
                if sum(new) < lowest:
                    best, costs, lowest = (at, there), new, sum(new)
    if best:
        at, there = best
        hand[at], other[there] = other[there], hand[at]
    return costs


def _cost(difficulties: Sequence[int], mean: float) -> float:
    too_wide = max(difficulties) - min(difficulties) - LOPSIDED
    off = sum(difficulties) / len(difficulties) - mean
    return off**2 + (_LOPSIDED_COST + too_wide if too_wide >= 0 else 0)


def _cost_of_all(hands: list[Hand], mean: float, before: Pattern) -> tuple[int, float]:
    patterns = [pattern_of(hand) for hand in hands]
    doubled = sum(pattern.count(each) - 1 for pattern in patterns for each in pattern)
    runs = sum(one == two for one, two in pairwise([before, *patterns]))
    costs = sum(_cost([card.difficulty for card in hand], mean) for hand in hands)
    return doubled, costs + _SAME_PATTERN_COST * runs
