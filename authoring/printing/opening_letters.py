"""Chooses the letters that a worksheet or a codebreaker fills in, so that it can be solved."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from authoring.languages.lexicon import Lexicon
from authoring.puzzle.puzzle import Puzzle

# A rival is a word that fits the boxes and is common, or at most ten times rarer than the answer.
_COMMON, _RARER = 3.0, 1.0
# The share of a puzzle's letters from which a pupil can work it out, with a hint and without.
_ENOUGH_WITH_HINT, _ENOUGH = 0.25, 0.55
_FEWEST_GIVEN = 3


class WorksheetOpener:
    """Opens windows of a puzzle that has no hint or picture, until no other common word fits."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    @cached_property
    def _words(self) -> dict[tuple[str, int], dict[str, float]]:
        """The common words with their Zipf values, by first letter and length."""
        words: dict[tuple[str, int], dict[str, float]] = defaultdict(dict)
        for word, zipf in self._lexicon.words().items():
            if zipf >= _COMMON:
                words[word[0], len(word)][word] = zipf
        return words

    def windows(self, puzzle: Puzzle) -> set[int]:
        """The windows to fill in, besides those that are open in any game."""
        if puzzle.hint or puzzle.picture:
            return set()
        letters, already = puzzle.alphabet.letters, set(puzzle.open_windows)
        numbered = enumerate(puzzle.alphabet.fold(puzzle.windows), 1)
        opened = set()
        for is_word, run in groupby(numbered, lambda pair: pair[1] in letters):
            if is_word:
                word = dict(run)
                first = min(word)
                known = {window - first for window in word if window in already}
                places = self._places("".join(word.values()), known)
                opened |= {first + place for place in places}
        return opened - already

    def _places(self, word: str, known: set[int]) -> set[int]:
        """Open a word's first letter and half of it, or more while other words still fit."""
        most = len(word) - max(1, len(word) // 3)
        opened = known | {0} if len(known) < most else set(known)
        alike = self._words.get((word[0], len(word)), {})
        least = alike.get(word, _COMMON) - _RARER
        rivals = [other for other, zipf in alike.items() if other != word and zipf >= least]

        def merit(place: int) -> tuple[int, int]:
            """Score a place by the words that its letter rules out, then by its gap to others."""
            ruled_out = sum(rival[place] != word[place] for rival in rivals)
            return ruled_out, min(abs(place - other) for other in opened)

        while len(opened) < most:
            rivals = [rival for rival in rivals if all(rival[n] == word[n] for n in opened)]
            if not rivals and len(opened) >= len(word) / 2:
                break
            opened.add(max((n for n in range(len(word)) if n not in opened), key=merit))
        return opened


class CodeStart(NamedTuple):
    """Where solving a page of codebreakers begins."""

    given: set[str]
    # The puzzle that the given letters help the most.
    first: Puzzle


def code_start(puzzles: Sequence[Puzzle]) -> CodeStart:
    """Choose a few letters to give, such that each solved puzzle leads into another.

    Every puzzle keeps at least one letter to find, unless its own `open` letters leave none.
    """
    tasks = [_Task.of(puzzle) for puzzle in puzzles]
    given = {letter for puzzle in puzzles for letter in puzzle.open if letter in puzzle.letters}
    letters = sorted({letter for task in tasks for letter in task.counts})
    fewest = min(_FEWEST_GIVEN, len(letters) // 3)
    while len(given) < fewest or _progress(tasks, given)[0] < len(tasks):
        options = [
            letter
            for letter in letters
            if letter not in given
            and not any(task.counts.keys() - given == {letter} for task in tasks)
        ]
        if not options:
            break
        given.add(max(options, key=lambda letter: _progress(tasks, given | {letter})))
    first = max(tasks, key=lambda task: task.readiness(given))
    return CodeStart(given, first.puzzle)


class _Task(NamedTuple):
    """A puzzle, and how often it has each of its letters."""

    puzzle: Puzzle
    counts: dict[str, int]

    @classmethod
    def of(cls, puzzle: Puzzle) -> "_Task":
        return cls(puzzle, {letter: len(windows) for letter, windows in puzzle.letters.items()})

    def readiness(self, known: set[str]) -> float:
        """How much of the puzzle these letters show, where 1 is enough to work it out."""
        shown = sum(count for letter, count in self.counts.items() if letter in known)
        enough = _ENOUGH_WITH_HINT if self.puzzle.hint or self.puzzle.picture else _ENOUGH
        return shown / sum(self.counts.values()) / enough


def _progress(tasks: Sequence[_Task], given: set[str]) -> tuple[int, float]:
    """How many puzzles follow one from another, and how near the nearest of the rest then is."""
    known, waiting = set(given), list(tasks)
    while waiting:
        best = max(waiting, key=lambda task: task.readiness(known))
        if best.readiness(known) < 1:
            return len(tasks) - len(waiting), best.readiness(known)
        known |= best.counts.keys()
        waiting.remove(best)
    return len(tasks), min(task.readiness(given) for task in tasks)
