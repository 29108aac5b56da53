"""How hard each puzzle and sheet is, beside the puzzles of the television show."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from authoring.bots.difficulty import difficulty
from authoring.bots.simulation import Simulated, simulate
from authoring.game.rules import Rules
from authoring.languages.lexicon import Lexicon
from authoring.problems.problem import Problem
from authoring.problems.progress import Progress
from authoring.puzzle.puzzle import Puzzle

GAMES = 200
SEED = 1
_GIVEAWAY, _SLOG, _LOPSIDED = 2, 98, 85
# Fewer rounds than this are over before another process has started.
_WORTH_A_PROCESS = 1000
# Windows can wait on no more than this.
_MOST_PROCESSES = 60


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
    jobs: int = 0,
) -> list[Rating]:
    """With no `jobs`, every core is used."""
    ratings = []
    with Progress("Rating", len(puzzles)) as progress:
        results = _simulate_all(puzzles, lexicon, rules, games, seed, jobs or _cores())
        for puzzle, result in zip(puzzles, results, strict=True):
            ratings.append(Rating(puzzle, difficulty(puzzle, lexicon), *result))
            progress.reach(len(ratings))
    return ratings


def by_sheet(ratings: Sequence[Rating]) -> dict[int, list[Rating]]:
    return {sheet: list(its) for sheet, its in groupby(ratings, lambda r: r.puzzle.sheet)}


def mean_difficulty(ratings: Sequence[Rating]) -> int:
    return round(sum(rating.difficulty for rating in ratings) / len(ratings))


def remarks(ratings: Sequence[Rating]) -> Iterator[Problem]:
    for sheet, its in by_sheet(ratings).items():
        for rating in its:
            number, takes = rating.puzzle.number, f"it takes {rating.turns:.1f} turns"
            if rating.difficulty <= _GIVEAWAY:
                message, remedy = (
                    f"puzzle {number} is a giveaway: {takes}",
                    "use rarer words or letters",
                )
                yield Problem("giveaway", message, remedy, puzzle=number)
            elif rating.difficulty >= _SLOG:
                message, remedy = f"puzzle {number} is a slog: {takes}", "add a common word or two"
                yield Problem("slog", message, remedy, puzzle=number)
        easiest, *_, hardest = sorted(its * 2, key=lambda rating: rating.difficulty)
        if hardest.difficulty - easiest.difficulty >= _LOPSIDED:
            ends = (f"puzzle {r.puzzle.number} rates {r.difficulty}" for r in (easiest, hardest))
            message = f"sheet {sheet} is lopsided: {', and '.join(ends)}"
            remedy = "swap one of the two with a puzzle from another sheet"
            yield Problem("lopsided-sheet", message, remedy, puzzle=hardest.puzzle.number)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _simulate_all(
    puzzles: Sequence[Puzzle], lexicon: Lexicon, rules: Rules, games: int, seed: int, jobs: int
) -> Iterator[Simulated]:
    work = partial(simulate, lexicon=lexicon, rules=rules, games=games, seed=seed)
    jobs = min(jobs, _MOST_PROCESSES, len(puzzles), len(puzzles) * games // _WORTH_A_PROCESS)
    if jobs <= 1:
        yield from map(work, puzzles)
        return
    # Loaded first, so that workers inherit it where processes are forked.
    lexicon.words()
    with multiprocessing.Pool(jobs, _leave_signals_to_the_parent) as pool:
        yield from pool.imap(work, puzzles, chunksize=2)


def _leave_signals_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
