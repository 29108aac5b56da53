"""Rates how hard a puzzle is, from 0 to 100, by how many letters must be called to solve it."""

import math
import random
from bisect import bisect_right
from functools import lru_cache
from itertools import islice
from statistics import fmean, pstdev
from typing import NamedTuple

from authoring.languages.lexicon import Lexicon
from authoring.puzzle.puzzle import Puzzle
from authoring.rating.calls import Caller
from authoring.rating.chance import letter_shares

# The scores of aired puzzles at these percentiles, from `benchmarks/rate_aired.py`.
PERCENTILES = (0, 1, 2, 5, 10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 98, 99, 100)
AIRED_SCORES = (
    -2.59, -1.89, -1.65, -1.28, -0.95, -0.55, -0.27, 0.0, 0.23,
    0.48, 0.74, 1.07, 1.57, 2.0, 2.55, 2.95, 4.31,
)  # fmt: skip
# A language's baseline is pairs of its everyday words: those after the little words.
_EVERYDAY_RANKS, _PAIRS = (200, 10_000), 600
# The chance of a solve was fitted to phrases. It overrates what the letters of a short text or
# a lone word give away, so such a text is drawn towards the middle.
_FULL_EVIDENCE, _MOST_FROM_A_WORD = 12, 7


class _Baseline(NamedTuple):
    """The number of calls that a language's everyday words take."""

    caller: Caller
    mean: float
    deviation: float


def difficulty(puzzle: Puzzle, lexicon: Lexicon) -> int:
    """Return a puzzle's percentile among aired puzzles. Only its text and `open` count."""
    return percentile(score(lexicon.alphabet.capitals(puzzle.solution), lexicon, puzzle.open))


def score(capitals: str, lexicon: Lexicon, open: str = "") -> float:
    """Return how many more calls a text takes than everyday words, in standard deviations."""
    caller, mean, deviation = _baseline(lexicon)
    words = caller.words(capitals)
    if not words:
        return -math.inf
    evidence = sum(word.weight * min(len(word.letters), _MOST_FROM_A_WORD) for word in words)
    return (caller.calls(words, open) - mean) / deviation * min(evidence / _FULL_EVIDENCE, 1)


def percentile(score: float) -> int:
    """Turn a score into a percentile among aired puzzles."""
    above = min(max(bisect_right(AIRED_SCORES, score), 1), len(AIRED_SCORES) - 1)
    low, high = AIRED_SCORES[above - 1 : above + 1]
    least, most = PERCENTILES[above - 1 : above + 1]
    return round(min(max(least + (most - least) * (score - low) / (high - low), 0), 100))


def scaled_by_words(lexicon: Lexicon) -> bool:
    """Tell whether the language has enough words for a baseline. If not, it is rough."""
    return len(lexicon.words()) >= _EVERYDAY_RANKS[1]


@lru_cache(maxsize=4)
def _baseline(lexicon: Lexicon) -> _Baseline:
    """Measure the calls that pairs of everyday words take."""
    caller = Caller(lexicon)
    words = _everyday_words(lexicon) if scaled_by_words(lexicon) else _made_up_words(lexicon)
    pairs = zip(words[:_PAIRS], reversed(words), strict=False)
    calls = [caller.calls(caller.words(f"{common} {rarer}")) for common, rarer in pairs]
    # With an alphabet of a letter or two, all texts are alike.
    return _Baseline(caller, fmean(calls), max(pstdev(calls), 0.1))


def _everyday_words(lexicon: Lexicon) -> list[str]:
    """Return an even sample of the language's common words."""
    first, last = _EVERYDAY_RANKS
    words = filter(str.isalpha, lexicon.words())
    return list(islice(words, first, last, (last - first) // (2 * _PAIRS)))


def _made_up_words(lexicon: Lexicon) -> list[str]:
    """Return random words with the language's letter frequencies."""
    rng, shares = random.Random(0), letter_shares(lexicon)
    letters, weights = list(shares), list(shares.values())
    return ["".join(rng.choices(letters, weights, k=4 + n % 6)) for n in range(2 * _PAIRS)]
