"""The chance that a person solves a board as it stands: a logistic model of what is hidden.

Every feature is zero on an open board and never grows when a letter opens, and every weight is
negative, so the chance never falls. `benchmarks/fit_solve_chance.py` gives the weights.
"""

import math
from collections import Counter
from collections.abc import Set
from functools import lru_cache
from statistics import median
from typing import NamedTuple

from authoring.languages.lexicon import Lexicon


class Features(NamedTuple):
    """What the model measures of a board."""

    # The share of the letters that is hidden, with rare letters counting for more.
    hidden: float
    # The same among letters other than the six commonest.
    uncommon_hidden: float
    # How many different consonants are hidden; fewer count in a long phrase, whose context helps.
    consonants: float
    # The most that any word is both rare and hidden.
    rare_word: float


INTERCEPT = 4.76
WEIGHTS = Features(hidden=-2.042, uncommon_hidden=-3.797, consonants=-0.342, rare_word=-0.409)

USUAL_LENGTH = 12
COMMONEST_ZIPF, UNLISTED_ZIPF, TYPICAL_ZIPF = 7.0, 1.5, 4.0


def features(text: str, called: Set[str], lexicon: Lexicon) -> Features:
    """Measure what is still hidden of a text, once these letters are called."""
    words, counts = _words(text, lexicon)
    surprise, common = surprises(lexicon), lexicon.common_letters
    hidden = {letter: times for letter, times in counts.items() if letter not in called}
    if not hidden:
        return Features(0, 0, 0, 0)
    share = sum(surprise[c] * n for c, n in hidden.items()) / sum(
        surprise[c] * n for c, n in counts.items()
    )
    uncommon = sum(times for letter, times in counts.items() if letter not in common)
    uncommon_hidden = sum(times for letter, times in hidden.items() if letter not in common)
    consonants = sum(letter not in lexicon.alphabet.vowels for letter in hidden)
    return Features(
        share,
        uncommon_hidden / uncommon if uncommon else share,
        consonants * min(1, USUAL_LENGTH / counts.total()) ** 0.5,
        max((rarity * sum(c in hidden for c in w) / len(w) for w, rarity in words), default=0),
    )


def chance(text: str, called: Set[str], lexicon: Lexicon) -> float:
    """Return the chance, from 0 to 1, that a person solves a text with these letters called."""
    values = features(text, called, lexicon)
    if not values.hidden:
        return 1.0
    odds = INTERCEPT + sum(weight * value for weight, value in zip(WEIGHTS, values, strict=True))
    return 1 / (1 + math.exp(-odds))


@lru_cache(maxsize=256)
def _words(text: str, lexicon: Lexicon) -> tuple[list[tuple[str, float]], Counter[str]]:
    """Return each word with its rarity, and how often each letter occurs."""
    folded, zipf = lexicon.alphabet.fold(lexicon.alphabet.normalise(text)), lexicon.words()
    unlisted = UNLISTED_ZIPF if zipf else TYPICAL_ZIPF
    found = lexicon.word_pattern.findall(folded)
    words = [(word, max(0, COMMONEST_ZIPF - zipf.get(word, unlisted))) for word in found]
    return words, Counter(letter for letter in folded if letter in lexicon.alphabet.letters)


@lru_cache(maxsize=8)
def surprises(lexicon: Lexicon) -> dict[str, float]:
    """Return how surprising each letter is, in bits. A digit counts as an average letter."""
    shares = letter_shares(lexicon)
    total, middling = sum(shares.values()), median(shares.values())
    return {c: math.log2(1 + total / shares.get(c, middling)) for c in lexicon.alphabet.letters}


def letter_shares(lexicon: Lexicon) -> dict[str, float]:
    """Return the frequencies of the language's own letters, without digits."""
    return {letter: lexicon.frequencies[letter] for letter in lexicon.alphabet.own_letters}
