"""How many seeded typos `check --spell` finds in aired puzzles, and its false alarms."""

import random
from dataclasses import replace

from real_data import aired

from authoring.languages.lexicon import WORD
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.check.spelling import misspellings
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.lookup import board_named, classic_rules, language_named

TYPOS = 3000


def share_warned(puzzles: list[Puzzle]) -> float:
    numbered = tuple(replace(puzzle, number=n) for n, puzzle in enumerate(puzzles))
    puzzle_set = PuzzleSet(
        "", language_named("en"), board_named("tv"), classic_rules(), "a4", numbered
    )
    return len({puzzle.number for puzzle, _ in misspellings(puzzle_set, ())}) / len(puzzles)


def mistype(word: str, dice: random.Random) -> str:
    at, letter = dice.randrange(len(word)), dice.choice(language_named("en").letters)
    before, after = word[:at], word[at:]
    slips = letter + after, after[1:], letter + after[1:], after[1:2] + after[0] + after[2:]
    return before + dice.choice(slips)


def main() -> None:
    puzzles, dice = [puzzle for puzzle, _ in aired()], random.Random(0)
    known = {word for puzzle in puzzles for word in WORD.findall(puzzle.text)}
    mistyped: list[Puzzle] = []
    while len(mistyped) < TYPOS:
        puzzle = dice.choice(puzzles)
        words = [word for word in puzzle.text.split() if len(word) >= 3 and word.isalpha()]
        if words and (typo := mistype(dice.choice(words), dice)) not in known:
            # The word alone, so that a warning about another one cannot count as a find.
            mistyped.append(replace(puzzle, text=typo))
    names = [puzzle for puzzle in puzzles if puzzle.category.startswith("Proper Name")]
    print(f"finds {share_warned(mistyped):.1%} of {TYPOS} typos")
    print(f"warns on {share_warned(puzzles):.1%} of {len(puzzles)} aired puzzles")
    print(f"warns on {share_warned(names):.1%} of the {len(names)} that are proper names")


if __name__ == "__main__":
    main()
