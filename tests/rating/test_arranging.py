import random
from collections import Counter
from itertools import pairwise
from statistics import fmean

import pytest

from authoring.rating.arranging import LOPSIDED, arranged_order


def sheets_of(values, order):
    return [[values[place] for place in order[at : at + 4]] for at in range(0, len(order), 4)]


@pytest.mark.parametrize("seed", range(40))
def test_any_set_is_dealt_whole_and_doubles_a_category_only_where_it_must(seed):
    dice = random.Random(seed)
    total = dice.choice([1, 2, 3, 5, 8, 14, 23, 48, 101])
    categories = dice.choices("ABCDEFG", [dice.random() ** 2 for _ in range(7)], k=total)
    difficulties = [dice.randrange(101) for _ in categories]
    order = arranged_order(categories, difficulties, seed=seed)
    assert sorted(order) == list(range(total))
    assert all(sheet == sorted(sheet) for sheet in sheets_of(difficulties, order))
    # A category can stand once on each full sheet, and a few of them on the short one too.
    full, short = divmod(total, 4)
    counts = Counter(categories).values()
    most = sum(min(n, full) for n in counts) + min(short, sum(n > full for n in counts))
    assert sum(len(set(sheet)) for sheet in sheets_of(categories, order)) == most


@pytest.mark.parametrize(("total", "kinds"), [(16, 8), (48, 4), (48, 12), (50, 6), (1000, 9)])
def test_sheets_are_even_and_varied(total, kinds):
    dice = random.Random(total)
    categories = [str(n % kinds) for n in range(total)]
    difficulties = [dice.randrange(101) for _ in categories]
    order = arranged_order(categories, difficulties)
    sheets = sheets_of(difficulties, order)
    assert max(map(fmean, sheets)) - min(map(fmean, sheets)) <= 6
    assert sum(sheet[-1] - sheet[0] >= LOPSIDED for sheet in sheets) <= len(sheets) / 20
    assert all(one != other for one, other in pairwise(sheets_of(categories, order)))


@pytest.mark.parametrize("kinds", ["ABCD", "AABB", "AAAB"])
@pytest.mark.parametrize("sheets", [1, 2, 3, 80])
def test_categories_alone_never_give_two_sheets_in_a_row_one_pattern(kinds, sheets):
    categories = kinds * sheets
    patterns = [list(kinds), *sheets_of(categories, arranged_order(categories, after=kinds))]
    assert all(one != other for one, other in pairwise(patterns))
    assert all(sorted(pattern) == list(kinds) for pattern in patterns)
