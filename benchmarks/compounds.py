"""How many long compounds are split only at their joints, on the classic board.

The lists in compounds/ are model-labelled. With --misses, each wrong split is shown.
"""

import sys
from itertools import accumulate
from pathlib import Path

from authoring.puzzle.layout import WORD_SPLIT
from authoring.sets.fit.fitting import split_words
from authoring.sets.templates.lookup import board_named, language_named


def cuts(word: str, mark: str) -> set[int]:
    return set(accumulate(map(len, word.split(mark))))


def main() -> None:
    board = board_named("classic")
    for path in sorted(Path(__file__).with_name("compounds").glob("*.txt")):
        language = language_named(path.stem.partition("-")[0])
        words = path.read_text(encoding="utf-8").partition("\n")[2].split()
        splits = {word: split_words(word.replace("|", ""), board, language) for word in words}
        misses = {
            word: split
            for word, split in splits.items()
            if not split or not cuts(split, WORD_SPLIT) <= cuts(word, "|")
        }
        print(f"{path.stem}: {len(words) - len(misses)} of {len(words)}")
        if "--misses" in sys.argv:
            for word, split in misses.items():
                print(f"  {word}: {split}")


if __name__ == "__main__":
    main()
