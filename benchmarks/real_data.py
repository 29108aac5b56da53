"""Reads the real puzzles and outcomes, from the folder that SPINSHEET_DATA names."""

import csv
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.templates.lookup import board_named, language_named


def data_file(name: str) -> Path:
    if "SPINSHEET_DATA" not in os.environ:
        sys.exit(f"Set SPINSHEET_DATA to the folder that holds {name}; see docs/rating.md.")
    return Path(os.environ["SPINSHEET_DATA"]) / name


def aired() -> Iterator[tuple[Puzzle, str]]:
    """Each distinct aired puzzle that fits the tv board, and the round that it was played in."""
    maker, seen = PuzzleBuilder(board_named("tv"), language_named("en")), set()
    for line in data_file("aired_puzzles.tsv").read_text(encoding="utf-8").split("\n"):
        cells = [cell.strip() for cell in line.split("\t")]
        if len(cells) == 4 and not cells[0].startswith("("):
            puzzle = maker.make(len(seen) + 1, Draft(cells[1], cells[0]))
            if isinstance(puzzle, Puzzle) and puzzle.text not in seen:
                seen.add(puzzle.text)
                yield puzzle, cells[3]


def bonus_rounds() -> list[dict[str, str]]:
    with data_file("bonus_rounds.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
