"""Measures how even `arrange` makes sets of aired puzzles, and how its time grows with a set."""

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median

from real_data import aired

import authoring
from authoring.actions.arrange import arrange_file
from authoring.puzzle.puzzle import Puzzle
from authoring.rating.arranging import LOPSIDED
from authoring.rating.difficulty import difficulty
from authoring.sets.puzzle_lines import puzzle_lines

SAMPLES, SAMPLE_SIZE, RUNS = 100, 48, 3


def write_set(path: Path, puzzles: Sequence[Puzzle]) -> Path:
    lines = puzzle_lines(puzzle.draft for puzzle in puzzles)
    path.write_text("\n".join(["board: tv", "puzzles:", *lines, ""]), encoding="utf-8")
    return path


def faults(path: Path) -> tuple[float, int, int, int]:
    """Read from the file: the sheets' spread, and how many are doubled, repeated or lopsided."""
    puzzle_set = authoring.load(path)
    lexicon, sheets = puzzle_set.language.lexicon, puzzle_set.sheets
    rated = [[difficulty(puzzle, lexicon) for puzzle in sheet.puzzles] for sheet in sheets]
    patterns = [[puzzle.category.casefold() for puzzle in sheet.puzzles] for sheet in sheets]
    return (
        (max(map(sum, rated)) - min(map(sum, rated))) / 4,
        sum(len(set(pattern)) < len(pattern) for pattern in patterns),
        sum(one == other for one, other in pairwise(patterns)),
        sum(max(its) - min(its) >= LOPSIDED for its in rated),
    )


def evenness(puzzles: Sequence[Puzzle], folder: Path) -> None:
    before, after = [], []
    for seed in range(SAMPLES):
        path = write_set(folder / "set.yaml", random.Random(seed).sample(puzzles, SAMPLE_SIZE))
        before.append(faults(path))
        arrange_file(path, path, force=True)
        after.append(faults(path))
    for name, samples in (("Before", before), ("After", after)):
        spreads, doubled, repeated, lopsided = zip(*samples, strict=True)
        print(f"{name}, in {SAMPLES} samples of {SAMPLE_SIZE} puzzles:")
        print(f"  sheets within 10 points of each other: {sum(s <= 10 for s in spreads)} samples")
        print(f"  points between sheets: median {median(spreads):.1f}, most {max(spreads):.1f}")
        print(f"  sheets with a category twice: {sum(doubled)}")
        print(f"  sheets with the pattern of the one before: {sum(repeated)}")
        print(f"  lopsided sheets: {sum(lopsided)}")


def seconds(puzzles: Sequence[Puzzle], folder: Path) -> float:
    """Of the whole command, start-up included."""
    words = ["arrange", write_set(folder / "set.yaml", puzzles), "-o", folder / "even.yaml"]
    times = []
    for _ in range(RUNS):
        begun = time.perf_counter()
        command = [sys.executable, "-m", "authoring", *map(str, words), "--force"]
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - begun)
    return median(times)


def main() -> None:
    puzzles = [puzzle for puzzle, _ in aired()]
    with tempfile.TemporaryDirectory() as folder:
        evenness(puzzles, Path(folder))
        small, large = (seconds(puzzles[:size], Path(folder)) for size in (1000, 10_000))
    print(f"1,000 puzzles: {small:.2f} s; 10,000: {large:.2f} s; ratio {large / small:.1f}")


if __name__ == "__main__":
    main()
