"""Plays the bot levels against each other on aired puzzles."""

import random
import sys
import time
from collections import Counter
from multiprocessing import Pool

from real_data import aired

from authoring.game.events import Solved, Wrong
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import GameRecord, PuzzleSet, Seat
from authoring.sets.templates.lookup import board_named, classic_rules, language_named


def match(levels: tuple[str, str], games: int) -> str:
    puzzles = [puzzle for puzzle, _ in aired()]
    wins, events, moves = 0.0, Counter[tuple[str, str]](), []
    for seed in range(games):
        chosen = tuple(random.Random(seed).sample(puzzles, 4))
        puzzle_set = PuzzleSet(
            "", language_named("en"), board_named("tv"), classic_rules(), "a4", chosen
        )
        seats = tuple(Seat(level, level) for level in levels)
        game = Transcript(GameRecord(puzzle_set, seats[:: 1 if seed % 2 else -1], seed=seed))
        while game.state.awaiting:
            started = time.perf_counter()
            move = game.bot_move()
            moves.append(time.perf_counter() - started)
            first, *_ = game.add(move, by_person=False).events
            if isinstance(first, Solved | Wrong):
                events[first.player, "solved" if isinstance(first, Solved) else "wrong"] += 1
        winners = game.state.winners
        wins += (levels[0] in winners) / len(winners)
    wrong = ", ".join(
        f"{level} {events[level, 'wrong'] / (events[level, 'wrong'] + events[level, 'solved']):.1%}"
        for level in levels
    )
    slow = 1000 * sorted(moves)[len(moves) * 99 // 100]
    return (
        f"{levels[0]} beats {levels[1]} in {wins / games:.1%} of {games} games; "
        f"wrong solutions: {wrong}; 99% of moves within {slow:.1f} ms"
    )


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 500
    with Pool() as pool:
        print(
            *pool.starmap(match, [(("hard", "normal"), total), (("normal", "easy"), total)]),
            sep="\n",
        )
