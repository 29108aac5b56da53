"""Finds puzzles that repeat an earlier one, exactly or nearly, in linear time."""

from collections.abc import Iterator
from os.path import commonprefix

from authoring.problems.progress import tracked
from authoring.puzzle.answer import letters_and_digits
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.puzzle_problem import PuzzleProblem, Sentence, advise
from authoring.sets.puzzle_set import PuzzleSet

# Below this many letters, one letter or one small word makes quite another puzzle.
_SHORTEST_SIMILAR = 9
_LONGEST_SMALL_WORD = 3
# How many earlier puzzles with the same half each puzzle is compared with.
_COMPARED = 4


def solution_key(puzzle: Puzzle) -> str:
    """Return a text that is equal for puzzles with the same solution."""
    return letters_and_digits(puzzle.text.replace("&", puzzle.alphabet.and_word), puzzle.alphabet)


def repeats(puzzle_set: PuzzleSet) -> Iterator[tuple[Puzzle, PuzzleProblem]]:
    """Warn about each puzzle that is the same as an earlier one, or nearly the same."""
    solutions: dict[str, Puzzle] = {}
    similar = _SimilarPuzzles()
    for puzzle in tracked(puzzle_set.puzzles, "Comparing"):
        key = solution_key(puzzle)
        if (first := solutions.setdefault(key, puzzle)) is not puzzle:
            sentence = Sentence("repeated", number=first.number)
            yield puzzle, PuzzleProblem("repeated-puzzle", sentence, advise("replace_one"))
        elif len(key) >= _SHORTEST_SIMILAR and (twin := similar.add(key, puzzle)):
            sentence = Sentence("similar", number=twin.number, text=twin.text)
            yield puzzle, PuzzleProblem("similar-puzzle", sentence, advise("replace_one"))


class _SimilarPuzzles:
    """Finds the same words in another order, one small word more or less, or one letter off."""

    def __init__(self) -> None:
        # Keyed by hashes, which take a fraction of the memory of the texts they stand for.
        self._whole: dict[int, Puzzle] = {}
        self._without_one_word: dict[int, Puzzle] = {}
        self._halves: dict[int, tuple[tuple[str, Puzzle], ...]] = {}

    def add(self, key: str, puzzle: Puzzle) -> Puzzle | None:
        """Remember a puzzle, and return an earlier one that is nearly the same, if any."""
        by_words, by_letters = self._by_words(puzzle), self._by_letters(key, puzzle)
        return by_words or by_letters

    def _by_words(self, puzzle: Puzzle) -> Puzzle | None:
        """Find an earlier puzzle with the same words, give or take one small word."""
        if any(map(str.isdigit, puzzle.text)):
            return None
        words = sorted(puzzle.alphabet.words(puzzle.text))
        whole = hash(tuple(words))
        twin = self._whole.get(whole) or self._without_one_word.get(whole)
        for index, word in enumerate(words):
            if len(word) <= _LONGEST_SMALL_WORD:
                shorter = hash((*words[:index], *words[index + 1 :]))
                twin = twin or self._whole.get(shorter)
                self._without_one_word[shorter] = puzzle
        self._whole[whole] = puzzle
        return twin

    def _by_letters(self, key: str, puzzle: Puzzle) -> Puzzle | None:
        """Find an earlier puzzle that differs by one letter.

        One edit leaves either the first or the last half of a text as it was.
        """
        twin, entry = None, ((key, puzzle),)
        for length in (len(key), len(key) - 1):
            for half in (
                hash((length, key[: length // 2])),
                hash((-length, key[-(length // 2) :])),
            ):
                earlier = self._halves.get(half, ())
                for other, other_puzzle in earlier:
                    if twin is None and _one_edit_apart(key, other):
                        twin = other_puzzle
                self._halves[half] = earlier[1 - _COMPARED :] + entry
        return twin


def _one_edit_apart(one: str, other: str) -> bool:
    """Whether changing, adding or removing one letter turns one text into the other."""
    if one[-1] != other[-1] and one[:-2] != other[: len(one) - 2]:
        return False
    at = len(commonprefix([one, other]))  # noqa: RUF071 (these are not paths)
    return one[at + 1 :] in (other[at + 1 :], other[at:]) or one[at:] == other[at + 1 :]
