"""The keys that lead from a puzzle's letters to their windows, without giving anything away."""

import random
import unicodedata
from typing import NamedTuple

from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet

# Higher than any window's number, so that the two are never confused.
FIRST_KEY = 401
# The accents that the table shows, each as it looks without a letter. A cedilla or a stroke is
# left out, because it would tell everyone which letter the window has.
_ACCENTS = {
    "\u0300": "`",
    "\u0301": "´",
    "\u0302": "ˆ",
    "\u0303": "˜",
    "\u0308": "¨",
    "\u030c": "ˇ",
}


class Entry(NamedTuple):
    """One line of the table: a key, and the windows of the letter that has it."""

    key: int
    # Each window's number, with its accent if it has one: 5(´).
    windows: tuple[str, ...]


class SheetKeys(NamedTuple):
    """A sheet's strips and their table."""

    # Each letter's key, by puzzle number.
    strips: dict[int, dict[str, int]]
    # In the order of the keys.
    table: list[Entry]

    @property
    def has_accents(self) -> bool:
        """Whether the table shows an accent, which then needs explaining."""
        return any(not window.isdigit() for entry in self.table for window in entry.windows)


def sheet_keys(sheet: Sheet) -> SheetKeys:
    """Give every letter of every puzzle a key, whether it is in the puzzle or not.

    The sheet's code alone decides the shuffle, so pages with the same code belong together.
    """
    total = sum(len(puzzle.alphabet.letters) for puzzle in sheet.puzzles)
    keys = random.Random(sheet.code).sample(range(FIRST_KEY, FIRST_KEY + total), total)
    strips, table = {}, []
    for puzzle in sheet.puzzles:
        strips[puzzle.number] = {letter: keys.pop() for letter in puzzle.alphabet.letters}
        windows_of = puzzle.letters
        for letter, key in strips[puzzle.number].items():
            names = (_window_name(puzzle, window, letter) for window in windows_of.get(letter, ()))
            table.append(Entry(key, tuple(names)))
    return SheetKeys(strips, sorted(table))


def _window_name(puzzle: Puzzle, window: int, letter: str) -> str:
    """A window's number, with the accent to add to the called letter there, if any."""
    character = puzzle.windows[window - 1]
    accent = _ACCENTS.get(unicodedata.normalize("NFD", character)[-1])
    return f"{window}({accent})" if accent and character != letter else str(window)
