"""Rates a sample of aired puzzles: gives the difficulty scale, and tests what it means."""

import random
from collections import defaultdict
from statistics import correlation, fmean, quantiles

from real_data import aired

from authoring.bots.rating import rate
from authoring.sets.templates.lookup import classic_rules, language_named

SAMPLE, SECOND_SAMPLE = 3000, 500


def main() -> None:
    sample = random.Random(0).sample(list(aired()), SAMPLE)
    puzzles = [puzzle for puzzle, _ in sample]
    ratings = rate(puzzles, language_named("en").lexicon, classic_rules())
    turns = [rating.turns for rating in ratings]
    print(
        "AIRED_TURNS =",
        tuple(round(t, 2) for t in (min(turns), *quantiles(turns, n=20), max(turns))),
    )

    again = rate(puzzles[:SECOND_SAMPLE], language_named("en").lexicon, classic_rules(), seed=2)
    both = [[rating.difficulty for rating in run[:SECOND_SAMPLE]] for run in (ratings, again)]
    print(f"correlation of two seeds on {SECOND_SAMPLE} puzzles: {correlation(*both):.3f}")

    bonus, main_round = defaultdict(list), defaultdict(list)
    for (puzzle, played_in), rating in zip(sample, ratings, strict=True):
        length = sum(map(len, puzzle.letters.values()))
        if played_in.startswith(("BR", "R")):
            (bonus if played_in.startswith("BR") else main_round)[length].append(rating.difficulty)
    pairs = [(d, fmean(main_round[n])) for n in bonus if main_round[n] for d in bonus[n]]
    hard, usual = (fmean(side) for side in zip(*pairs, strict=True))
    print(f"{len(pairs)} bonus-round puzzles rate {hard:.0f}; main-round ones as long, {usual:.0f}")


if __name__ == "__main__":
    main()
