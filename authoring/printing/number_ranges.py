"""Writes a list of numbers briefly, for sheets, puzzles and pages."""

from collections.abc import Iterable
from itertools import groupby


def number_ranges(numbers: Iterable[int], dash: str = "–") -> str:
    """Rising numbers with each run shortened: 1, 2, 3 and 7 give "1–3, 7"."""
    runs = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in pairs)
        runs.append(f"{first}{dash}{rest[-1]}" if rest else str(first))
    return ", ".join(runs)
