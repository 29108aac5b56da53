"""Warns about puzzles that can be played, but would play badly."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

from authoring.game.rules import RoundKind
from authoring.languages.lexicon import Lexicon
from authoring.problems.problem import SpinsheetError
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.sets.check.puzzle_builder import HIDE_DIGITS
from authoring.sets.check.repeats import repeats
from authoring.sets.puzzle_problem import PuzzleProblem, Remedy, Sentence, advise
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import rules_named

Advice = Iterator[tuple[Puzzle, PuzzleProblem]]

_MOST_DIGITS = 2
# Shorter words tell a player nothing.
_SHORTEST_TELLING_WORD = 4


def digits_show(puzzle_set: PuzzleSet) -> Advice:
    """Warn about puzzles in which many digits are shown from the start."""
    if puzzle_set.language.alphabet.calls_digits:
        return
    for puzzle in puzzle_set.puzzles:
        if (digits := sum(map(str.isdigit, puzzle.text))) > _MOST_DIGITS:
            sentence = Sentence("digits_show", count=digits)
            yield puzzle, PuzzleProblem("digits-show", sentence, HIDE_DIGITS)


def category_gives_away(puzzle_set: PuzzleSet) -> Advice:
    """Warn about puzzles whose category contains a word of the answer."""
    for puzzle in puzzle_set.puzzles:
        telling = _telling_words(puzzle.category, puzzle_set.language.lexicon)
        for word in puzzle.alphabet.words(puzzle.text):
            if word in telling:
                sentence = Sentence("category_gives_away", word=word)
                remedy = advise("wider_category")
                yield puzzle, PuzzleProblem("category-gives-away", sentence, remedy, word)
                break


@lru_cache(maxsize=1024)
def _telling_words(category: str, lexicon: Lexicon) -> frozenset[str]:
    """Return a category's words that would give something away, singular and plural."""
    words, plural = lexicon.alphabet.words(category), lexicon.plural_ending
    # A category of one short word, such as Cat, still tells a lot.
    shortest = _SHORTEST_TELLING_WORD - 1 if len(words) == 1 else _SHORTEST_TELLING_WORD
    stems = [
        w.removesuffix(plural) for w in words if len(w) >= shortest and w not in lexicon.filler
    ]
    return frozenset(stem + ending for stem in stems for ending in ("", plural) if len(stem) > 2)


def hint_gives_away(puzzle_set: PuzzleSet) -> Advice:
    """Warn about puzzles whose hint contains the answer."""
    for puzzle in puzzle_set.puzzles:
        if puzzle.hint and holds_answer(puzzle.hint, puzzle):
            sentence, remedy = Sentence("hint_gives_away"), advise("other_words")
            yield puzzle, PuzzleProblem("hint-gives-away", sentence, remedy, key="hint")


def holds_answer(hint: str, puzzle: Puzzle) -> bool:
    """Whether a hint contains the answer as whole words. A hint for ART may say PARTY."""
    said, answer = (" ".join(puzzle.alphabet.words(text)) for text in (hint, puzzle.solution))
    return f" {answer} " in f" {said} "


ADVISERS: tuple[Callable[[PuzzleSet], Advice], ...] = (
    repeats,
    digits_show,
    category_gives_away,
    hint_gives_away,
)


def short_sheet(puzzle_set: PuzzleSet, total: int) -> PuzzleProblem | None:
    """Warn if the last sheet is not full, unless the games are short enough to suit it."""
    on_last, rounds = total % PUZZLES_PER_SHEET, puzzle_set.rules.rounds
    if not on_last or rounds <= on_last or total % rounds == 0:
        return None
    missing = PUZZLES_PER_SHEET - on_last
    in_yaml = f"add {missing} more, or take {on_last} out"
    # A game starts at the top of a sheet, so shorter games would skip puzzles on the full sheets.
    if total < PUZZLES_PER_SHEET:
        in_yaml = f"add {missing} more"
        # `rounds` would drop a schedule.
        if all(planned.kind is RoundKind.ROUND for planned in puzzle_set.rules.schedule):
            in_yaml += f", or play a shorter game: {_shorter_game(puzzle_set, total)}"
    remedy = Remedy(Sentence("add_puzzles", count=missing), in_yaml)
    return PuzzleProblem("short-sheet", Sentence("short_sheet", count=on_last), remedy)


def _shorter_game(puzzle_set: PuzzleSet, rounds: int) -> str:
    """Say what to type for fewer rounds, in a way that keeps the set's other rules."""
    for name in built_in_names("rules"):
        # Built-in rules with a bonus round may not suit a very small alphabet.
        with suppress(SpinsheetError):
            if puzzle_set.rules == rules_named(name, puzzle_set.language):
                return f"`rules: {{extends: {name}, rounds: {rounds}}}`"
    return f"in your rules, set `rounds: {rounds}`"
