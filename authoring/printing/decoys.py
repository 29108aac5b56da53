"""Fills a card's unused windows with decoy letters that spell nothing rude."""

import random
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, groupby

from authoring.languages.folders import ENGLISH, code_with_word_list, language_data
from authoring.languages.language import Language
from authoring.puzzle.board import Board
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import with_decoys

# After this many new letters, a window that still spoils a word is left empty.
_MOST_TRIES = 500


class Decoys:
    """Chooses the decoys for the cards of one board and language."""

    def __init__(self, board: Board, language: Language) -> None:
        self._language, self._per_puzzle = language, len(board.windows)
        alphabet = language.alphabet
        self._plain_capital = cache(lambda c: alphabet.fold(alphabet.capitals(c))[:1] or " ")
        self._rude_words = _rude_words(language)
        # Every line that someone might read, in both directions. The index after the last window
        # stands for the gap between two lines.
        gap = 2 * self._per_puzzle
        forwards = [window for line in _lines(board) for window in (*line, gap)]
        self._reading_order = forwards + forwards[::-1]

    def fill(self, puzzles: Sequence[Puzzle]) -> list[str]:
        """Return the letter in each window, for the one or two puzzles on a side of a card."""
        alphabet, frequencies = self._language.alphabet, self._language.lexicon.frequencies
        length = 2 * self._per_puzzle + 1
        real = "".join(puzzle.windows for puzzle in puzzles)
        letters = list("".join(with_decoys(p, frequencies) for p in puzzles).ljust(length))
        weights = [frequencies[letter] for letter in alphabet.own_letters]
        rng = random.Random(real)
        for tries in count():
            window = next(self._decoys_in_rude_words(letters, real, rng), None)
            if window is None:
                break
            (letter,) = rng.choices(alphabet.own_letters, weights)
            if letters[window].islower():
                letter = alphabet.small(letter)
            letters[window] = letter if tries < _MOST_TRIES else " "
        starts = range(0, len(real), self._per_puzzle)
        return ["".join(letters[start : start + self._per_puzzle]) for start in starts]

    def _decoys_in_rude_words(
        self, letters: list[str], real: str, rng: random.Random
    ) -> Iterator[int]:
        """Yield a decoy's window from each rude word. Words of real letters alone are skipped."""
        order = self._reading_order
        plain = list(map(self._plain_capital, letters))
        text = "".join([plain[window] for window in order])
        # Looking only for words whose first three letters occur is far quicker than a regex.
        triples = zip(text, text[1:], text[2:], strict=False)
        for triple in sorted(self._rude_words.keys() & triples):
            for word in self._rude_words[triple]:
                start = -1
                while (start := text.find(word, start + 1)) >= 0:
                    decoys = [w for w in order[start : start + len(word)] if real[w] == " "]
                    if decoys:
                        yield rng.choice(decoys)


def _rude_words(language: Language) -> dict[tuple[str, ...], list[str]]:
    """The obscenities of the language and of English, by their first three letters."""
    codes = {ENGLISH, language.code, code_with_word_list(language.lexicon.word_list)}
    listed = " ".join(language_data(code, "lexicon").get("obscenities", "") for code in codes)
    # A star stands for more letters, and on a card every word may have those around it.
    words = sorted(set(language.alphabet.fold(listed.replace("*", "")).split()))
    return {start: list(group) for start, group in groupby(words, lambda word: tuple(word[:3]))}


def _lines(board: Board) -> Iterator[list[int]]:
    """Yield the windows of each row and column. The turned puzzle's come after the other's.

    A column is read both for one puzzle and down the whole card, where their rows alternate.
    """
    upright = list(board.windows)
    centres = [window.centre for window in upright + list(map(board.frame.turned, upright))]
    first, second = range(len(upright)), range(len(upright), len(centres))
    yield from (list(first), list(second))
    for windows in (first, second, range(len(centres))):
        columns: list[list[int]] = []
        for window in sorted(windows, key=lambda index: centres[index][0]):
            across = centres[window][0]
            if not columns or across - centres[columns[-1][0]][0] > board.frame.across / 3:
                columns.append([])
            columns[-1].append(window)
        for column in columns:
            yield sorted(column, key=lambda index: centres[index][1])
