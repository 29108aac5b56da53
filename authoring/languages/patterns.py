"""Finds the words that fit a partly revealed word. A set of words is an integer, a bit each."""

from collections import defaultdict
from functools import lru_cache
from itertools import islice

from authoring.languages.lexicon import Lexicon
from authoring.puzzle.puzzle import HIDDEN


class _WordsOfOneLength:
    """An index of the words of one length, with the commonest at the highest bit."""

    def __init__(self, words: list[str], alphabet: str) -> None:
        self.words = words
        self._alphabet = alphabet
        self._length = len(words[0])
        # One byte a letter, so that a column reads as a binary number.
        codes = {ord(letter): code for code, letter in enumerate(alphabet)}
        self._bytes = "".join(words).translate(codes).encode("latin-1")
        self._having: dict[tuple[int, str], int] = {}
        self._holding: dict[str, int] = {}

    def having(self, position: int, letter: str) -> int:
        """Return the set of words that have this letter at this position."""
        if (position, letter) not in self._having:
            code = self._alphabet.index(letter)
            digits = b"0" * code + b"1" + b"0" * (255 - code)
            column = self._bytes[position :: self._length]
            self._having[position, letter] = int(column.translate(digits), 2)
        return self._having[position, letter]

    def holding(self, letter: str) -> int:
        """Return the set of words that have this letter anywhere."""
        if letter not in self._holding:
            bits = 0
            for position in range(self._length):
                bits |= self.having(position, letter)
            self._holding[letter] = bits
        return self._holding[letter]

    def fitting(self, pattern: str, called: frozenset[str]) -> int:
        """Return the set of words that fit a pattern, given the letters already called."""
        bits = (1 << len(self.words)) - 1
        hidden = [at for at, character in enumerate(pattern) if character == HIDDEN]
        for at, character in enumerate(pattern):
            if character != HIDDEN:
                bits &= self.having(at, character)
        # A called letter is open wherever it stands, so it is in no hidden window.
        excluded = 0
        for letter in (*called, "'"):
            if letter not in pattern:
                excluded |= self.holding(letter)
            else:
                for at in hidden:
                    excluded |= self.having(at, letter)
        return bits & ~excluded


class Vocabulary:
    """A language's commonest words, which can be searched by pattern."""

    def __init__(self, lexicon: Lexicon, size: int) -> None:
        self.zipf = lexicon.words()
        self._alphabet = lexicon.alphabet.letters + "'"
        self._by_length: dict[int, list[str]] = defaultdict(list)
        for word in islice(self.zipf, size):
            self._by_length[len(word)].append(word)
        self._indexes: dict[int, _WordsOfOneLength] = {}

    def fitting(self, pattern: str, called: frozenset[str], most: int) -> list[str]:
        """Return the commonest words that fit a folded pattern, at most `most` of them."""
        length = len(pattern)
        if length not in self._by_length:
            return []
        if length not in self._indexes:
            self._indexes[length] = _WordsOfOneLength(self._by_length[length], self._alphabet)
        indexed = self._indexes[length]
        bits, words = indexed.fitting(pattern, called), list[str]()
        while bits and len(words) < most:
            from_end = bits.bit_length()
            bits ^= 1 << (from_end - 1)
            words.append(indexed.words[-from_end])
        return words


@lru_cache(maxsize=6)
def vocabulary(lexicon: Lexicon, size: int) -> Vocabulary:
    """Return the `size` commonest words of a language, cached."""
    return Vocabulary(lexicon, size)
