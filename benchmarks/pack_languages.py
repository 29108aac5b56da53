"""How often `import` names a pack's language, from a plain list of its texts.

Each pack is tried whole, and in seeded samples of eight lines. With --misses, each miss is shown.
"""

import random
import sys
from collections import Counter

import yaml

from authoring.actions.packs import pack_text, packs
from authoring.actions.read_list import read_list
from authoring.importing.recipe import Recipe
from authoring.problems.problem import SpinsheetError

SAMPLES, LINES = 100, 8


def outcome(texts: list[str], code: str) -> str:
    """Return whether a list of these texts is taken to be in this language."""
    try:
        guess = read_list("\n".join(texts), asked=Recipe(separator="none")).language()
    except SpinsheetError:
        return "unsure"
    if guess.rivals or guess.reason != "its_words":
        return "unsure"
    return "right" if guess.code == code else "wrong"


def main() -> None:
    dice = random.Random(int(sys.argv[-1]) if sys.argv[-1].isdigit() else 1)
    whole: Counter[str] = Counter()
    sampled: Counter[str] = Counter()
    # A variant has the words of its language, and cannot be told from it.
    for pack in (each for each in packs() if "-" not in each.language):
        items = yaml.safe_load(pack_text(pack.language, pack.name))["puzzles"]
        texts = [text for item in items for text in item.values()]
        whole[outcome(texts, pack.language)] += 1
        its: Counter[str] = Counter()
        for _ in range(SAMPLES):
            sample = dice.sample(texts, LINES)
            its[found := outcome(sample, pack.language)] += 1
            if found != "right" and "--misses" in sys.argv:
                print(f"  {found}: {' | '.join(sample)}")
        print(f"{pack.language} {pack.name}: {dict(its)}")
        sampled += its
    print(f"Whole packs: {dict(whole)}")
    print(f"Samples: {dict(sampled)}, {sampled['right'] / sampled.total():.1%} right")


if __name__ == "__main__":
    main()
