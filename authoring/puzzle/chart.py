"""The letter-frequency charts, as plain data."""

from collections.abc import Sequence
from typing import NamedTuple

from authoring.puzzle.puzzle import Puzzle


class Entry(NamedTuple):
    number: int
    # Empty if the letter is not in the puzzle.
    windows: tuple[int, ...]


def letter_charts(puzzles: Sequence[Puzzle]) -> dict[str, list[Entry]]:
    """Every letter of the alphabet has a chart, and every chart an entry for each puzzle."""
    indexes = [(puzzle.number, puzzle.letters) for puzzle in puzzles]
    return {
        letter: [Entry(number, letters.get(letter, ())) for number, letters in indexes]
        for letter in puzzles[0].alphabet.letters
    }
