"""Picks the puzzles that `--sheet` and `--puzzle` ask for, by their printed numbers."""

from collections.abc import Sequence

from authoring.problems.problem import refusal
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet
from authoring.sets.puzzle_set import PuzzleSet


def chosen_sheets(puzzle_set: PuzzleSet, numbers: Sequence[int]) -> list[Sheet]:
    """Return the sheets with these numbers, in the set's order; all if none is given."""
    sheets = puzzle_set.sheets
    indexes = {_index("sheet", n, sheets[0].number, len(sheets)) for n in numbers}
    return [sheets[index] for index in sorted(indexes)] or list(sheets)


def chosen_puzzles(
    puzzle_set: PuzzleSet, sheets: Sequence[int], numbers: Sequence[int] = ()
) -> list[Puzzle]:
    """Return the sheets' puzzles, then the single ones; all if none is asked for."""
    puzzles = puzzle_set.puzzles
    if not sheets and not numbers:
        return list(puzzles)
    chosen = (
        [p for sheet in chosen_sheets(puzzle_set, sheets) for p in sheet.puzzles] if sheets else []
    )
    chosen += [puzzles[_index("puzzle", n, puzzles[0].number, len(puzzles))] for n in numbers]
    return list(dict.fromkeys(chosen))


def puzzles_of_a_game(
    puzzle_set: PuzzleSet, sheet: int | None, numbers: Sequence[int] = ()
) -> list[Puzzle]:
    """Return one puzzle for each round: those asked for, or those from a sheet onwards."""
    rounds = puzzle_set.rules.most_puzzles
    if numbers:
        return chosen_puzzles(puzzle_set, [] if sheet is None else [sheet], numbers)[:rounds]
    first = chosen_sheets(puzzle_set, [] if sheet is None else [sheet])[0].puzzles[0]
    start = first.number - puzzle_set.puzzles[0].number
    return list(puzzle_set.puzzles[start : start + rounds])


def _index(noun: str, number: int, first: int, total: int) -> int:
    """Turn a printed number into an index, or raise SpinsheetError if there is no such one."""
    if not first <= number < first + total:
        there = f"{noun}s {first} to {first + total - 1}" if total > 1 else f"only {noun} {first}"
        raise refusal("no-such-puzzle", f"there is no {noun} {number}", f"this set has {there}")
    return number - first
