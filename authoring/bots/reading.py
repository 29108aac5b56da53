"""Works out the likely letters and solutions of a board, for someone who knows `size` words."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from authoring.game.view import BoardView
from authoring.languages.lexicon import Lexicon
from authoring.languages.patterns import vocabulary
from authoring.puzzle.puzzle import HIDDEN

_CANDIDATES = 30
# Puzzles use rare words more than running text does, so frequencies are flattened.
_FLATTENING = 0.75
# The Zipf value of "some word that I do not know", before the open letters make it rarer.
_UNKNOWN_ZIPF = 7.0
_RAREST_UNKNOWN = 1.0
_OPTIONS = 4


class _Word(NamedTuple):
    """What can be guessed about one partly hidden word."""

    # The known words that fit, with the chance of each, likeliest first.
    candidates: list[tuple[str, float]]
    # For each letter that may still be hidden: the chance that it is not in this word.
    lacks: dict[str, float]


class Guess(NamedTuple):
    """A solution, and the chance that it is right."""

    text: str
    chance: float


@lru_cache(maxsize=4096)
def letter_chances(board: BoardView, lexicon: Lexicon, size: int) -> dict[str, float]:
    """Return the chance that each letter is hidden on the board, the likeliest first."""
    ruled_out = _ruled_out(board)
    lacks = {letter: 1.0 for letter in board.alphabet.letters if letter not in ruled_out}
    for pattern in lexicon.word_pattern.findall(_shown(board)):
        if HIDDEN in pattern:
            for letter, chance in _read_word(pattern, ruled_out, lexicon, size).lacks.items():
                lacks[letter] *= chance
    return {letter: 1 - lacks[letter] for letter in sorted(lacks, key=lacks.__getitem__)}


def guesses(board: BoardView, lexicon: Lexicon, size: int) -> Iterator[Guess]:
    """Yield the likeliest solution, and then those that differ from it in one word."""
    shown, ruled_out = _shown(board), _ruled_out(board)
    patterns = lexicon.word_pattern.findall(shown)
    options = [_options(pattern, ruled_out, lexicon, size) for pattern in patterns]
    best = [choices[0] for choices in options]
    others = [
        [*best[:at], option, *best[at + 1 :]]
        for at, choices in enumerate(options)
        for option in choices[1:]
    ]
    for words in [best, *sorted(others, key=lambda words: -math.prod(c for _, c in words))]:
        between = lexicon.word_pattern.split(shown)
        text = "".join(gap + word for gap, (word, _) in zip(between, words, strict=False))
        yield Guess(text + between[-1], math.prod(chance for _, chance in words))


def _shown(board: BoardView) -> str:
    """Return the board as one line, with accents removed."""
    return " ".join(board.alphabet.fold(" ".join(board.rows)).split())


def _ruled_out(board: BoardView) -> frozenset[str]:
    """Return the letters that cannot be hidden anywhere on the board."""
    alphabet = board.alphabet
    return board.called.union(
        "" if board.consonants_left else alphabet.consonants,
        "" if board.vowels_left else alphabet.vowels,
    )


@lru_cache(maxsize=8192)
def _read_word(pattern: str, ruled_out: frozenset[str], lexicon: Lexicon, size: int) -> _Word:
    """Find the known words that fit a pattern, allowing for one that is not known."""
    known, shares = vocabulary(lexicon, size), lexicon.frequencies
    words = known.fitting(pattern, ruled_out, _CANDIDATES)
    if not words and "'" in pattern:
        return _read_halves(pattern, ruled_out, lexicon, size)
    left = {letter: share for letter, share in shares.items() if letter not in ruled_out}
    every, rest = sum(shares.values()), sum(left.values())
    fits = sum(math.log10(shares.get(character, rest) / every) for character in pattern)
    weights = [10 ** (_FLATTENING * known.zipf[word]) for word in words]
    unknown = 10 ** (_FLATTENING * max(_UNKNOWN_ZIPF + fits, _RAREST_UNKNOWN))
    total = sum(weights) + unknown
    holding: dict[str, float] = defaultdict(float)
    for word, weight in zip(words, weights, strict=True):
        for letter in set(word):
            holding[letter] += weight
    hidden = pattern.count(HIDDEN)
    lacks = {
        letter: 1 - (holding[letter] + unknown * (1 - (1 - share / rest) ** hidden)) / total
        for letter, share in left.items()
    }
    return _Word(
        [(word, weight / total) for word, weight in zip(words, weights, strict=True)], lacks
    )


def _read_halves(pattern: str, ruled_out: frozenset[str], lexicon: Lexicon, size: int) -> _Word:
    """Read each side of an apostrophe, since word lists have DON'T but not DOCTOR'S."""
    one, other = (
        _read_word(half, ruled_out, lexicon, size) if HIDDEN in half else _Word([(half, 1)], {})
        for half in pattern.split("'")
    )
    pairs = [
        (f"{a}'{b}", p * q)
        for a, p in one.candidates[:_OPTIONS]
        for b, q in other.candidates[:_OPTIONS]
    ]
    lacks = {c: one.lacks.get(c, 1) * other.lacks.get(c, 1) for c in one.lacks or other.lacks}
    return _Word(sorted(pairs, key=lambda pair: -pair[1]), lacks)


def _options(
    pattern: str, ruled_out: frozenset[str], lexicon: Lexicon, size: int
) -> list[tuple[str, float]]:
    """Return guesses for one word, with their chances: known words first, then wild ones.

    There is always at least one, and none is obscene.
    """
    if HIDDEN not in pattern:
        return [(pattern, 1.0)]
    word = _read_word(pattern, ruled_out, lexicon, size)
    letters = sorted(word.lacks, key=word.lacks.__getitem__)[:_OPTIONS]
    wild = [(pattern.replace(HIDDEN, letter), 0.0) for letter in letters]
    decent = [
        option for option in word.candidates[:_OPTIONS] + wild if not lexicon.is_obscene(option[0])
    ]
    return decent or [(re.sub(".", "X", pattern), 0.0)]
