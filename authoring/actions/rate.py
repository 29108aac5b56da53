"""Rates puzzles: those of a set, or one phrase that is being tried out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from authoring.actions.problems import problems_json
from authoring.problems.executor import Executor
from authoring.problems.problem import Problem
from authoring.puzzle.puzzle import Puzzle
from authoring.rating.defaults import GAMES, SEED
from authoring.rating.difficulty import scaled_by_words
from authoring.rating.ratings import (
    Rating,
    by_sheet,
    mean_difficulty,
    rate,
    remarks,
)
from authoring.sets.check.whole_set import check_set
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.selection import chosen_puzzles
from authoring.sets.templates.lookup import classic_rules


@dataclass(frozen=True)
class Simulation:
    """How rounds are simulated for `turns` and `open_at_solve`. It changes no difficulty."""

    games: int = GAMES
    seed: int = SEED
    executor: Executor | None = None


@dataclass(frozen=True)
class RatingReport:
    """The ratings of some puzzles and their sheets, with any warnings."""

    puzzle_set: PuzzleSet
    ratings: list[Rating]
    # The difficulty of each sheet that had all its puzzles rated.
    sheets: dict[int, int]
    problems: list[Problem]

    @property
    def is_rough(self) -> bool:
        """Whether the language has no word list, so that its ratings are only rough."""
        return not scaled_by_words(self.puzzle_set.language.lexicon)

    def as_json(self) -> dict[str, object]:
        """Return the result of `rate --format json`."""
        return {
            "problems": problems_json(self.problems),
            "puzzles": [
                {
                    "number": rating.puzzle.number,
                    "difficulty": rating.difficulty,
                    "turns": round(rating.turns, 2),
                    "open_at_solve": round(rating.open_at_solve, 3),
                }
                for rating in self.ratings
            ],
            "sheets": [{"sheet": n, "difficulty": mean} for n, mean in self.sheets.items()],
        }


def rate_set(
    path: Path, simulation: Simulation, *, sheets: Sequence[int] = (), numbers: Sequence[int] = ()
) -> RatingReport:
    """Rate a set's puzzles, or the chosen ones, and add its warnings. Raises SpinsheetError."""
    checked = check_set(path)
    puzzle_set = checked.set_or_raise()
    puzzles = sorted(chosen_puzzles(puzzle_set, sheets, numbers), key=lambda p: p.number)
    rated = rate_puzzles(puzzle_set, puzzles, simulation)
    return replace(rated, problems=checked.problems + checked.not_ignored(rated.problems))


def rate_phrase(
    text: str, simulation: Simulation, *, board: str | None = None, language: str | None = None
) -> RatingReport:
    """Rate one phrase that is in no set. Raises SpinsheetError."""
    # It brings the writers of spreadsheets along, which a set does not need.
    from authoring.actions.show import try_phrase

    puzzle_set = try_phrase(text, board=board, language=language)
    return replace(rate_puzzles(puzzle_set, puzzle_set.puzzles, simulation), sheets={})


def rate_puzzles(
    puzzle_set: PuzzleSet, puzzles: Sequence[Puzzle], simulation: Simulation
) -> RatingReport:
    """Rate these puzzles. Rounds use the classic rules, so that sets can be compared."""
    ratings = rate(
        puzzles,
        puzzle_set.language.lexicon,
        classic_rules(),
        games=simulation.games,
        seed=simulation.seed,
        executor=simulation.executor,
    )
    sizes = {sheet.number: len(sheet.puzzles) for sheet in puzzle_set.sheets}
    sheets = {
        n: mean_difficulty(on_sheet)
        for n, on_sheet in by_sheet(ratings).items()
        if len(on_sheet) == sizes[n]
    }
    return RatingReport(puzzle_set, ratings, sheets, list(remarks(ratings)))
