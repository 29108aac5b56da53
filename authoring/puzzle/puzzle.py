"""One puzzle, checked and placed."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.puzzle.alphabet import Alphabet

PUZZLES_A_SHEET = 4
# Stands for a closed window. No puzzle can hold it, since it is neither a letter nor given.
HIDDEN = "□"


# A text with its forced breaks, or rows placed by hand.
Written = str | tuple[str, ...]


class Draft(NamedTuple):
    """A puzzle as its author typed it, which may not fit the board."""

    category: str
    written: Written
    note: str = ""
    hint: str = ""
    open: str = ""


@dataclass(frozen=True, slots=True)
class Puzzle:
    number: int
    category: str
    text: str
    rows: tuple[str, ...]
    note: str
    written: Written = field(repr=False)
    alphabet: Alphabet = field(repr=False)
    hint: str = ""
    # The letters that count as called from the start.
    open: str = ""

    @property
    def draft(self) -> Draft:
        return Draft(self.category, self.written, self.note, self.hint, self.open)

    @property
    def sheet(self) -> int:
        return (self.number + PUZZLES_A_SHEET - 1) // PUZZLES_A_SHEET

    @property
    def windows(self) -> str:
        """The character in each window, a space where it is unused; window N is at N - 1."""
        return "".join(self.rows)

    @property
    def letters(self) -> dict[str, tuple[int, ...]]:
        """The windows that each letter opens."""
        index: dict[str, tuple[int, ...]] = {}
        for window, letter in enumerate(self.alphabet.fold(self.windows), 1):
            if letter in self.alphabet.letters:
                index[letter] = (*index.get(letter, ()), window)
        return index

    @property
    def given(self) -> tuple[int, ...]:
        """The windows that hold no letter, and so are open from the start."""
        return tuple(
            window
            for window, character in enumerate(self.alphabet.fold(self.windows), 1)
            if character != " " and character not in self.alphabet.letters
        )

    @property
    def open_windows(self) -> tuple[int, ...]:
        """All that are open from the start: the given ones, and those of the `open` letters."""
        opened = [window for letter in self.open for window in self.letters.get(letter, ())]
        return tuple(sorted((*self.given, *opened)))

    def showing(self, called: Container[str]) -> tuple[str, ...]:
        """The rows as the players see them."""
        return tuple(cover(row, called, self.alphabet) for row in self.rows)


def cover(capitals: str, called: Container[str], alphabet: Alphabet) -> str:
    """A text with HIDDEN for every letter that has not been called."""
    return "".join(
        [
            HIDDEN if letter not in called and letter in alphabet.letters else character
            for character, letter in zip(capitals, alphabet.fold(capitals), strict=True)
        ]
    )
