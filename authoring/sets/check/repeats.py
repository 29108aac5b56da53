"""Finds puzzles that repeat an earlier one, exactly or nearly, in linear time."""

from collections.abc import Iterator
from os.path import commonprefix
from typing import NamedTuple

from authoring.problems.progress import tracked
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.answer import letters_and_digits
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_problem import PuzzleProblem, Sentence, advise
from authoring.sets.puzzle_set import PuzzleSet

# Below this many letters, one letter or one small word makes quite another puzzle.
_SHORTEST_SIMILAR = 9
_LONGEST_SMALL_WORD = 3
# How many earlier puzzles with the same half each puzzle is compared with.
_COMPARED = 4


class Repeat(NamedTuple):
    """The puzzle that a text repeats, and whether it does so exactly."""

    puzzle: Puzzle
    is_exact: bool


def repeats(puzzle_set: PuzzleSet) -> Iterator[tuple[Puzzle, PuzzleProblem]]:
    """Warn about each puzzle that is the same as an earlier one, or nearly the same."""
    index = RepeatIndex(puzzle_set.language.alphabet)
    for puzzle in tracked(puzzle_set.puzzles, "Comparing"):
        if (repeat := index.add(puzzle.text, puzzle)) is None:
            continue
        earlier = repeat.puzzle
        if repeat.is_exact:
            code, sentence = "repeated-puzzle", Sentence("repeated", number=earlier.number)
        else:
            code = "similar-puzzle"
            sentence = Sentence("similar", number=earlier.number, text=earlier.text)
        yield puzzle, PuzzleProblem(code, sentence, advise("replace_one"))


class RepeatIndex:
    """Remembers puzzles, and finds the one that a text repeats.

    A near repeat has the same words in another order, one small word more or less, or one
    letter off.
    """

    def __init__(self, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self._solutions: dict[str, Puzzle] = {}
        # Keyed by hashes, which take a fraction of the memory of the texts they stand for.
        self._whole: dict[int, Puzzle] = {}
        self._without_one_word: dict[int, Puzzle] = {}
        self._halves: dict[int, tuple[tuple[str, Puzzle], ...]] = {}

    def add(self, text: str, puzzle: Puzzle) -> Repeat | None:
        """Remember a puzzle under a text, and return the earlier one that it repeats, if any."""
        return self._look_up(text, puzzle)

    def find(self, text: str) -> Repeat | None:
        """Return the puzzle that a text repeats, if any."""
        return self._look_up(text, None)

    def _look_up(self, text: str, new: Puzzle | None) -> Repeat | None:
        """Find a repeat, and remember the `new` puzzle on the way, which saves a second pass."""
        key = _key(text, self._alphabet)
        if key in self._solutions:
            return Repeat(self._solutions[key], is_exact=True)
        if new:
            self._solutions[key] = new
        if len(key) < _SHORTEST_SIMILAR:
            return None
        by_words, by_letters = self._by_words(text, new), self._by_letters(key, new)
        twin = by_words or by_letters
        return Repeat(twin, is_exact=False) if twin else None

    def _by_words(self, text: str, new: Puzzle | None) -> Puzzle | None:
        """Find a puzzle with the same words, give or take one small word."""
        if any(map(str.isdigit, text)):
            return None
        words = sorted(self._alphabet.words(text))
        whole = hash(tuple(words))
        twin = self._whole.get(whole) or self._without_one_word.get(whole)
        for index, word in enumerate(words):
            if len(word) <= _LONGEST_SMALL_WORD:
                shorter = hash((*words[:index], *words[index + 1 :]))
                twin = twin or self._whole.get(shorter)
                if new:
                    self._without_one_word[shorter] = new
        if new:
            self._whole[whole] = new
        return twin

    def _by_letters(self, key: str, new: Puzzle | None) -> Puzzle | None:
        """Find a puzzle that differs by one letter.

        One edit leaves either the first or the last half of a text as it was.
        """
        twin, entry = None, ((key, new),) if new else ()
        for length in (len(key), len(key) - 1):
            for half in (
                hash((length, key[: length // 2])),
                hash((-length, key[-(length // 2) :])),
            ):
                earlier = self._halves.get(half, ())
                for other, other_puzzle in earlier:
                    if twin is None and _one_edit_apart(key, other):
                        twin = other_puzzle
                if entry:
                    self._halves[half] = earlier[1 - _COMPARED :] + entry
        return twin


def _key(text: str, alphabet: Alphabet) -> str:
    """Return a text's folded letters and digits, with an & written as a word."""
    return letters_and_digits(text.replace("&", alphabet.and_word), alphabet)


def _one_edit_apart(one: str, other: str) -> bool:
    """Whether changing, adding or removing one letter turns one text into the other."""
    if one[-1] != other[-1] and one[:-2] != other[: len(one) - 2]:
        return False
    at = len(commonprefix([one, other]))  # noqa: RUF071 (these are not paths)
    return one[at + 1 :] in (other[at + 1 :], other[at:]) or one[at:] == other[at + 1 :]
