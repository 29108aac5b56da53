"""Lists, for each letter, the windows that it opens in each puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from authoring.puzzle.puzzle import Puzzle


class Entry(NamedTuple):
    """One puzzle's line in a letter's chart."""

    number: int
    # Empty if the letter is not in the puzzle.
    windows: tuple[int, ...]


def letter_charts(puzzles: Sequence[Puzzle]) -> dict[str, list[Entry]]:
    """Return a chart for every letter of the alphabet, with an entry for every puzzle."""
    indexes = [(puzzle.number, puzzle.letters) for puzzle in puzzles]
    return {
        letter: [Entry(number, letters.get(letter, ())) for number, letters in indexes]
        for letter in puzzles[0].alphabet.letters
    }
