"""One puzzle, checked and placed."""

from collections.abc import Container
from dataclasses import dataclass, field

from authoring.puzzle.language import Language

PUZZLES_A_SHEET = 4
# Stands for a closed window. No puzzle can hold it, since it is neither a letter nor given.
HIDDEN = "□"


@dataclass(frozen=True, slots=True)
class Puzzle:
    number: int
    category: str
    text: str
    rows: tuple[str, ...]
    note: str
    # What the author wrote: a text with its forced breaks, or rows placed by hand.
    written: str | tuple[str, ...] = field(repr=False)
    language: Language = field(repr=False)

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
        for window, letter in enumerate(self.language.fold(self.windows), 1):
            if letter in self.language.letters:
                index[letter] = (*index.get(letter, ()), window)
        return index

    @property
    def given(self) -> tuple[int, ...]:
        """The windows that are open from the start."""
        return tuple(
            window
            for window, character in enumerate(self.language.fold(self.windows), 1)
            if character != " " and character not in self.language.letters
        )

    def showing(self, called: Container[str]) -> tuple[str, ...]:
        """The rows as the players see them."""
        return tuple(cover(row, called, self.language) for row in self.rows)


def cover(capitals: str, called: Container[str], language: Language) -> str:
    """A text with HIDDEN for every letter that has not been called."""
    return "".join(
        [
            HIDDEN if letter not in called and letter in language.letters else character
            for character, letter in zip(capitals, language.fold(capitals), strict=True)
        ]
    )
