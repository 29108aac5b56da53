"""Lays puzzles out on their board: those of a set, or one phrase that is being tried out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from authoring.disk import limits
from authoring.importing.export import as_csv, as_xlsx
from authoring.languages.language import Language
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.rating.chance import chance
from authoring.sets.check.other_board import board_for_all, offering
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.check.whole_set import check_set
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.selection import chosen_puzzles
from authoring.sets.templates.built_ins import DEFAULTS
from authoring.sets.templates.lookup import board_named, classic_rules, language_named


@dataclass(frozen=True)
class ShownPuzzles:
    """Puzzles to display, either solved or with only some letters called."""

    puzzle_set: PuzzleSet
    puzzles: Sequence[Puzzle]
    # None shows them solved.
    called: frozenset[str] | None
    problems: Sequence[Problem] = ()

    def rows(self, puzzle: Puzzle) -> tuple[str, ...]:
        """Return a puzzle's board, with the letters that are not called hidden."""
        if self.called is None:
            return puzzle.shown_rows
        return puzzle.showing(self.called.union(puzzle.open))

    def solve_chance(self, puzzle: Puzzle) -> float:
        """Return the chance that a person solves a puzzle as it is shown."""
        if self.called is None:
            return 1.0
        return chance(puzzle.text, self.called.union(puzzle.open), self.puzzle_set.language.lexicon)

    def as_json(self) -> list[dict[str, object]]:
        """Return the puzzles of `show --format json`."""
        return [self._as_json(puzzle) for puzzle in self.puzzles]

    def as_csv(self) -> bytes:
        """Return the file of `show --format csv`."""
        return as_csv(self.puzzles)

    def as_xlsx(self) -> bytes:
        """Return the file of `show --format xlsx`."""
        return as_xlsx(self.puzzles)

    def _as_json(self, puzzle: Puzzle) -> dict[str, object]:
        result: dict[str, object] = {
            "number": puzzle.number,
            "sheet": puzzle.sheet,
            "category": puzzle.category,
            "text": puzzle.text,
            "rows": puzzle.rows,
            "letters": puzzle.letters,
            "given": puzzle.given,
            "hint": puzzle.hint,
            "open": puzzle.open,
            "picture": puzzle.picture,
        }
        if self.called is not None:
            result["solve_chance"] = round(self.solve_chance(puzzle), 4)
        return result


def show_set(
    path: Path,
    *,
    sheets: Sequence[int] = (),
    numbers: Sequence[int] = (),
    called: str | None = None,
    advise: bool = False,
) -> ShownPuzzles:
    """Read a set's puzzles, with its warnings if `advise`. Raises SpinsheetError."""
    checked = check_set(path, advise=advise)
    puzzle_set = checked.set_or_raise()
    puzzles = chosen_puzzles(puzzle_set, sheets, numbers)
    return ShownPuzzles(
        puzzle_set, puzzles, _letters(called, puzzle_set.language), checked.problems
    )


def show_phrase(
    text: str, *, board: str | None = None, language: str | None = None, called: str | None = None
) -> ShownPuzzles:
    """Lay out one phrase that is in no set. Raises SpinsheetError."""
    puzzle_set = try_phrase(text, board=board, language=language)
    return ShownPuzzles(puzzle_set, puzzle_set.puzzles, _letters(called, puzzle_set.language))


def try_phrase(text: str, *, board: str | None = None, language: str | None = None) -> PuzzleSet:
    """Make a set of one phrase, with templates given by name or path. Raises SpinsheetError."""
    chosen_language = language_named(language or DEFAULTS["language"])
    if len(text) > limits.VALUE_LENGTH:
        message = f"the text is over the limit of {limits.VALUE_LENGTH} characters"
        raise refusal("over-limit", message, "shorten it")
    empty = PuzzleSet(
        "", chosen_language, board_named(board or DEFAULTS["board"]), classic_rules(), "a4", ()
    )
    draft = Draft(chosen_language.phrasebook.label("phrase"), text)
    made = PuzzleBuilder(empty.board, chosen_language).make(1, draft)
    if isinstance(made, Puzzle):
        return replace(empty, puzzles=(made,))
    made = offering(board_for_all({1: draft}, empty), made)
    raise SpinsheetError(
        *(Problem(fault.code, fault.message, fault.help, puzzle=1) for fault in made)
    )


def _letters(called: str | None, language: Language) -> frozenset[str] | None:
    """Read the letters of `--called`. Raises SpinsheetError for any other character."""
    if called is None:
        return None
    alphabet = language.alphabet
    if odd := [c for c in alphabet.capitals(called) if c not in " ," and not alphabet.opener(c)]:
        message = f"{odd[0]} in --called is not a letter in {language.name}"
        raise refusal("not-in-language", message, f"use these: {alphabet.letters}")
    return alphabet.letters_in(called)


def chance_of_solving(text: str, called: str, language: str) -> float:
    """Return the chance that a person solves a text, whether it fits a board or not."""
    lexicon = language_named(language).lexicon
    return chance(text, lexicon.alphabet.letters_in(called), lexicon)
