"""Rates puzzles, and warns of puzzles and sheets that are too easy, too hard or unbalanced."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from authoring.game.rules import Rules
from authoring.languages.lexicon import Lexicon
from authoring.problems.executor import Executor
from authoring.problems.problem import Problem
from authoring.problems.progress import Progress
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.rating.arranging import LOPSIDED
from authoring.rating.defaults import GAMES, SEED
from authoring.rating.difficulty import difficulty
from authoring.rating.simulation import simulate

UNEVEN = 20
_GIVEAWAY, _SLOG = 2, 98


class Rating(NamedTuple):
    """A puzzle's difficulty, with the mean results of its simulated rounds."""

    puzzle: Puzzle
    difficulty: int
    turns: float
    open_at_solve: float


def rate(
    puzzles: Sequence[Puzzle],
    lexicon: Lexicon,
    rules: Rules,
    *,
    games: int = GAMES,
    seed: int = SEED,
    executor: Executor | None = None,
) -> list[Rating]:
    """Rate each puzzle, and simulate `games` rounds on it."""
    work = partial(simulate, lexicon=lexicon, rules=rules, games=games, seed=seed)
    # Loaded first, so that workers inherit it where processes are forked.
    lexicon.words()
    results = executor(work, puzzles) if executor else (work(puzzle) for puzzle in puzzles)
    ratings = []
    with Progress("Rating", len(puzzles)) as progress, closing(results):
        for puzzle, result in zip(puzzles, results, strict=True):
            ratings.append(Rating(puzzle, difficulty(puzzle, lexicon), *result))
            progress.reach(len(ratings))
    return ratings


def by_sheet(ratings: Sequence[Rating]) -> dict[int, list[Rating]]:
    """Group ratings by the number of their sheet."""
    sheets = defaultdict(list)
    for rating in ratings:
        sheets[rating.puzzle.sheet].append(rating)
    return dict(sheets)


def mean_difficulty(ratings: Sequence[Rating]) -> int:
    """Return the mean difficulty, rounded."""
    return round(sum(rating.difficulty for rating in ratings) / len(ratings))


def remarks(ratings: Sequence[Rating]) -> Iterator[Problem]:
    """Yield the warnings about these puzzles and their sheets."""
    sheets = by_sheet(ratings)
    for sheet, on_sheet in sheets.items():
        for rating in on_sheet:
            yield from _too_easy_or_hard(rating)
        ranked = sorted(on_sheet, key=lambda rating: rating.difficulty)
        easiest, hardest = ranked[0], ranked[-1]
        if hardest.difficulty - easiest.difficulty >= LOPSIDED:
            ends = (f"puzzle {r.puzzle.number} rates {r.difficulty}" for r in (easiest, hardest))
            message = f"sheet {sheet} is unbalanced: {', and '.join(ends)}"
            remedy = "swap one of the two with a puzzle from another sheet"
            yield Problem("lopsided-sheet", message, remedy, puzzle=hardest.puzzle.number)
    full = {
        n: mean_difficulty(on_sheet)
        for n, on_sheet in sheets.items()
        if len(on_sheet) == PUZZLES_PER_SHEET
    }
    remedy = "run `spinsheet arrange`; add --from-sheet to keep the sheets you have printed"
    yield from uneven_sheets(full, remedy)


def uneven_sheets(difficulties: Mapping[int, int], remedy: str) -> Iterator[Problem]:
    """Yield a warning if full sheets, given by number, differ much in difficulty."""
    ranked = sorted(difficulties, key=difficulties.__getitem__)
    if ranked and difficulties[ranked[-1]] - difficulties[ranked[0]] >= UNEVEN:
        ends = (f"sheet {sheet} rates {difficulties[sheet]}" for sheet in (ranked[0], ranked[-1]))
        yield Problem("uneven-sheets", f"the sheets are uneven: {', and '.join(ends)}", remedy)


def _too_easy_or_hard(rating: Rating) -> Iterator[Problem]:
    """Yield a warning if a puzzle is at either end of the scale."""
    number, rates = rating.puzzle.number, f"it rates {rating.difficulty}"
    if rating.difficulty <= _GIVEAWAY:
        remedy = "open fewer letters" if rating.puzzle.open else "use rarer words or letters"
        yield Problem("giveaway", f"puzzle {number} is too easy: {rates}", remedy, puzzle=number)
    elif rating.difficulty >= _SLOG:
        remedy = "add a word with common letters, or show a rare letter from the start with `open`"
        yield Problem("slog", f"puzzle {number} is too hard: {rates}", remedy, puzzle=number)
