"""Each puzzle's difficulty and simulated rounds, and what is worth pointing out about them."""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from authoring.game.rules import Rules
from authoring.languages.lexicon import Lexicon
from authoring.problems.problem import Problem
from authoring.problems.progress import Progress
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Puzzle
from authoring.rating.arranging import LOPSIDED
from authoring.rating.defaults import GAMES, SEED
from authoring.rating.difficulty import difficulty
from authoring.rating.simulation import SimulationResult, simulate

UNEVEN = 20
_GIVEAWAY, _SLOG = 2, 98

# Like `map`. A program that may start processes can share the puzzles out among them.
Executor = Callable[
    [Callable[[Puzzle], SimulationResult], Sequence[Puzzle]],
    Generator[SimulationResult, None, None],
]


class Rating(NamedTuple):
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
    sheets = defaultdict(list)
    for rating in ratings:
        sheets[rating.puzzle.sheet].append(rating)
    return dict(sheets)


def mean_difficulty(ratings: Sequence[Rating]) -> int:
    return round(sum(rating.difficulty for rating in ratings) / len(ratings))


def remarks(ratings: Sequence[Rating]) -> Iterator[Problem]:
    sheets = by_sheet(ratings)
    for sheet, on_sheet in sheets.items():
        for rating in on_sheet:
            yield from _too_easy_or_hard(rating)
        easiest, *_, hardest = sorted(on_sheet * 2, key=lambda rating: rating.difficulty)
        if hardest.difficulty - easiest.difficulty >= LOPSIDED:
            ends = (f"puzzle {r.puzzle.number} rates {r.difficulty}" for r in (easiest, hardest))
            message = f"sheet {sheet} is lopsided: {', and '.join(ends)}"
            remedy = "swap one of the two with a puzzle from another sheet"
            yield Problem("lopsided-sheet", message, remedy, puzzle=hardest.puzzle.number)
    full = {
        n: mean_difficulty(on_sheet)
        for n, on_sheet in sheets.items()
        if len(on_sheet) == PUZZLES_PER_SHEET
    }
    remedy = (
        "`spinsheet arrange` evens them out, and on_sheet --from-sheet leaves printed ones alone"
    )
    yield from uneven_sheets(full, remedy)


def uneven_sheets(difficulties: Mapping[int, int], remedy: str) -> Iterator[Problem]:
    """Given each full sheet's difficulty, by on_sheet number."""
    ranked = sorted(difficulties, key=difficulties.__getitem__)
    if ranked and difficulties[ranked[-1]] - difficulties[ranked[0]] >= UNEVEN:
        ends = (f"sheet {sheet} rates {difficulties[sheet]}" for sheet in (ranked[0], ranked[-1]))
        yield Problem("uneven-sheets", f"the sheets are uneven: {', and '.join(ends)}", remedy)


def _too_easy_or_hard(rating: Rating) -> Iterator[Problem]:
    number, rates = rating.puzzle.number, f"it rates {rating.difficulty}"
    if rating.difficulty <= _GIVEAWAY:
        remedy = "open fewer letters" if rating.puzzle.open else "use rarer words or letters"
        yield Problem("giveaway", f"puzzle {number} is a giveaway: {rates}", remedy, puzzle=number)
    elif rating.difficulty >= _SLOG:
        remedy = "add a word with common letters, or give a rare letter away with `open`"
        yield Problem("slog", f"puzzle {number} is a slog: {rates}", remedy, puzzle=number)
