"""Gives the difficulty's scale from the aired puzzles, and measures what the difficulty means."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from statistics import fmean, median, quantiles

from real_data import aired, bonus_rounds

from authoring.languages.folders import language_codes
from authoring.rating.difficulty import PERCENTILES, percentile, score
from authoring.sets.templates.lookup import language_named

Aired = Sequence[tuple[str, str]]
ENGLISH = language_named("en").lexicon


def rating(text: str) -> int:
    return percentile(score(ENGLISH.alphabet.normalise(text), ENGLISH))


def scale(puzzles: Aired) -> tuple[float, ...]:
    # The ends are those of all but one in a thousand, so that no freak stretches the scale.
    cuts = quantiles((score(text, ENGLISH) for text, _ in puzzles), n=1000)
    return tuple(round(cuts[min(max(10 * p, 1), 999) - 1], 2) for p in PERCENTILES)


def predicts_lost_rounds(rounds: Sequence[dict[str, str]]) -> float:
    """The AUC: how often a lost round's puzzle rates above a won round's."""
    lost, won = ([rating(r["text"]) for r in rounds if r["solved"] == its] for its in "01")
    return fmean((hard > easy) + (hard == easy) / 2 for hard in lost for easy in won)


def moved_by(puzzles: Aired, old: str, new: str) -> float:
    """How far changing one word for another moves a rating, at the 90th percentile."""
    moves = [
        abs(rating(text) - rating(" ".join(new if w == old else w for w in text.split())))
        for text, _ in puzzles
        if old in text.split()
    ]
    return quantiles(moves, n=10)[-1]


def bonus_above_main_round(puzzles: Aired) -> float:
    bonus, main_round = defaultdict(list), defaultdict(list)
    for text, played_in in puzzles:
        if played_in.startswith(("BR", "R")):
            ratings = bonus if played_in.startswith("BR") else main_round
            ratings[sum(map(str.isalpha, text))].append(rating(text))
    usual = {length: fmean(ratings) for length, ratings in main_round.items()}
    return fmean(each - usual[n] for n in bonus if n in usual for each in bonus[n])


def ordinary_words(code: str) -> list[int]:
    """The ratings of 1,000 common words, each alone. None of them is in the yardstick."""
    lexicon = language_named(code).lexicon
    words = islice(filter(str.isalpha, lexicon.words()), 301, 4301, 4)
    return [percentile(score(word, lexicon)) for word in words]


def main() -> None:
    puzzles, rounds = [(puzzle.text, played_in) for puzzle, played_in in aired()], bonus_rounds()
    print("AIRED_SCORES =", scale(puzzles))
    # The method was chosen on the first, third, fifth... of each file.
    for name, part in (("All", slice(None)), ("Held out", slice(1, None, 2))):
        some = puzzles[part]
        print(f"{name}: {len(some):,} puzzles and {len(rounds[part]):,} bonus rounds")
        print(f"  predicts lost bonus rounds, AUC: {predicts_lost_rounds(rounds[part]):.3f}")
        print(f"  A to THE moves it, 90th percentile: {moved_by(some, 'A', 'THE'):.0f}")
        print(f"  YOUR to MY moves it, 90th percentile: {moved_by(some, 'YOUR', 'MY'):.0f}")
        print(f"  bonus puzzles above main-round ones as long: {bonus_above_main_round(some):.0f}")
    print("Common words, each alone: the median rating, and the share at 0 to 2 or 98 to 100")
    for code in language_codes():
        ratings = ordinary_words(code)
        print(f"  {code}: {median(ratings):.0f}, {fmean(not 2 < r < 98 for r in ratings):.1%}")


if __name__ == "__main__":
    main()
