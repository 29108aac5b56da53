"""Warnings about puzzles that can be played, but would play badly."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from authoring.puzzle.language import Language
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.maker import PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.repeats import repeats

Advice = Iterator[tuple[Puzzle, PuzzleProblem]]

_MOST_DIGITS = 2
# Shorter words, and these, tell a player nothing.
_SHORTEST_TELLING_WORD = 4
_FILLER = {"WHAT", "WITH", "THAT", "THIS", "YOUR", "FROM"}


def digits_show(puzzles: Sequence[Puzzle]) -> Advice:
    for puzzle in puzzles:
        if (digits := sum(map(str.isdigit, puzzle.text))) > _MOST_DIGITS:
            message = f"its {digits} digits show from the start, since only letters are hidden"
            yield puzzle, PuzzleProblem("digits-show", message, "write the number in words")


def category_gives_away(puzzles: Sequence[Puzzle]) -> Advice:
    for puzzle in puzzles:
        telling = _telling_words(puzzle.category, puzzle.language)
        for word in puzzle.language.words(puzzle.text):
            if word in telling:
                message = f"the category gives away the word {word}"
                yield (
                    puzzle,
                    PuzzleProblem("category-gives-away", message, "choose a wider category", word),
                )
                break


@lru_cache(maxsize=1024)
def _telling_words(category: str, language: Language) -> frozenset[str]:
    words = language.words(category)
    shortest = _SHORTEST_TELLING_WORD - (len(words) == 1)
    stems = [w.removesuffix("S") for w in words if len(w) >= shortest and w not in _FILLER]
    return frozenset(stem + ending for stem in stems for ending in ("", "S") if len(stem) > 2)


ADVISERS: tuple[Callable[[Sequence[Puzzle]], Advice], ...] = (
    repeats,
    digits_show,
    category_gives_away,
)


def short_sheet(puzzle_set: PuzzleSet, total: int) -> PuzzleProblem | None:
    """Nothing is amiss if the games have been shortened to match."""
    on_last, rounds = total % 4, puzzle_set.rules.rounds
    if not on_last or rounds <= on_last or total % rounds == 0:
        return None
    remedy = (
        f"add {4 - on_last} more, or set a shorter game instead: "
        f"`rules: {{extends: classic, rounds: {on_last}}}`"
    )
    return PuzzleProblem(
        "short-sheet", f"the last sheet has only {on_last} of its 4 puzzles", remedy
    )
