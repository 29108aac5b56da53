"""Works out how many letters are called before a puzzle is solved, on average.

People call letters in a random order that favours the common ones. That is the same as giving each
letter a timer of its own, which rings sooner the commoner the letter is. At any time the letters
are then hidden independently of each other. The odds of a solve are a sum over the hidden ones, so
their mean and variance can be calculated, with no simulation.
"""

import math
from collections import defaultdict
from statistics import median
from typing import NamedTuple

from authoring.languages.lexicon import Lexicon
from authoring.rating import chance

_TIME_STEPS = 12
# People favour common letters more than text does, but put off vowels, which cost money.
_FAVOUR, _VOWEL_APPEAL = 1.5, 0.5
# Words like THE are read from their place in the phrase, so their letters count for less.
_OBVIOUS_ZIPF, _ORDINARY_ZIPF, _LEAST_WEIGHT = 7.5, 5.5, 0.3
# The mean of a logistic curve over a normal spread is a flatter logistic curve.
_FLATTENING = 0.35


class Word(NamedTuple):
    """A word of a puzzle, with what makes it hard."""

    letters: str
    rarity: float
    # How much each of its letters counts, up to 1.
    weight: float


class Caller:
    """A model of how people call the letters of one language."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._zipf = lexicon, lexicon.words()
        self._surprise = chance.surprises(lexicon)
        alphabet = lexicon.alphabet
        self._rates = {
            letter: (share * (_VOWEL_APPEAL if letter in alphabet.vowels else 1)) ** _FAVOUR
            for letter, share in chance.letter_shares(lexicon).items()
        }
        self._step = len(self._rates) / _TIME_STEPS
        times = [self._time_of((index + 0.5) * self._step) for index in range(_TIME_STEPS)]
        # Digits are called only where they are expected, so they slow no other puzzle down.
        digit = median(self._rates.values())
        self._hidden = {
            letter: [math.exp(-self._rates.get(letter, digit) * time) for time in times]
            for letter in alphabet.letters
        }

    def words(self, capitals: str) -> list[Word]:
        """Split a text into words, each with its rarity and weight."""
        words = []
        for word in self._lexicon.word_pattern.findall(self._lexicon.alphabet.fold(capitals)):
            if letters := "".join(filter(self._hidden.__contains__, word)):
                zipf = self._zipf_of(word)
                weight = (_OBVIOUS_ZIPF - zipf) / (_OBVIOUS_ZIPF - _ORDINARY_ZIPF)
                rarity = max(chance.COMMONEST_ZIPF - zipf, 0.1)
                words.append(Word(letters, rarity, min(max(weight, _LEAST_WEIGHT), 1)))
        return words

    def calls(self, words: list[Word], open: str = "") -> float:
        """Return the mean number of calls before a solve. The `open` letters cost none."""
        costs = [(self._hidden[c], cost) for c, cost in self._costs(words).items() if c not in open]
        total = 0.0
        for time in range(_TIME_STEPS):
            odds, variance = chance.INTERCEPT, 0.0
            for hidden, cost in costs:
                lost = cost * hidden[time]
                odds += lost
                variance += lost * (cost - lost)
            unsolved = 1 / (1 + math.exp(odds / math.sqrt(1 + _FLATTENING * variance)))
            total += unsolved * (self._share_not_open(time, open) if open else 1)
        return total * self._step

    def _costs(self, words: list[Word]) -> dict[str, float]:
        """Return how much each letter lowers the odds while hidden: `chance.features` as a sum."""
        counts: dict[str, float] = defaultdict(float)
        rare: dict[str, float] = defaultdict(float)
        # A soft maximum: the rarest word all but decides, yet a near tie does not tip the rating.
        influences = [word.rarity**4 for word in words]
        all_influence = sum(
            influence * len(word.letters) for word, influence in zip(words, influences, strict=True)
        )
        for (letters, rarity, weight), influence in zip(words, influences, strict=True):
            for letter in letters:
                counts[letter] += weight
                rare[letter] += rarity * influence / all_influence
        common, vowels = self._lexicon.common_letters, self._lexicon.alphabet.vowels
        surprise = sum(self._surprise[letter] * count for letter, count in counts.items())
        uncommon = sum(count for letter, count in counts.items() if letter not in common)
        context = min(1, chance.USUAL_LENGTH / sum(counts.values())) ** 0.5
        weights, costs = chance.WEIGHTS, {}
        for letter, count in counts.items():
            share = self._surprise[letter] * count / surprise
            costs[letter] = (
                weights.hidden * share
                + weights.uncommon_hidden
                * (share if letter in common else share + count)
                / (uncommon + 1)
                + (0 if letter in vowels else weights.consonants * min(count, 1) * context)
                + weights.rare_word * rare[letter]
            )
        return costs

    def _zipf_of(self, word: str) -> float:
        """Return how common a word is, on the Zipf scale."""
        if not self._zipf or word.isdecimal():
            return chance.TYPICAL_ZIPF
        if word in self._zipf:
            return self._zipf[word]
        # Word lists hold DON'T, but not DOCTOR'S or L'AMORE.
        return min(self._zipf.get(part, chance.UNLISTED_ZIPF) for part in word.split("'"))

    def _time_of(self, called: float) -> float:
        """Return the time at which this many letters have been called, on average."""
        early, late = 1e-30, 1e30
        for _ in range(32):
            time = math.sqrt(early * late)
            if sum(-math.expm1(-rate * time) for rate in self._rates.values()) < called:
                early = time
            else:
                late = time
        return late

    def _share_not_open(self, time: int, open: str) -> float:
        """Return the share of the calls at this time that are for letters not yet open."""
        due = {letter: rate * self._hidden[letter][time] for letter, rate in self._rates.items()}
        return 1 - sum(due.get(letter, 0) for letter in sorted(set(open))) / sum(due.values())
