"""A puzzle as it was typed, and as it is once checked and placed on the board."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.layout import split_at_breaks, with_whole_words

PUZZLES_PER_SHEET = 4
# Stands for a closed window. No puzzle can hold it, since it is neither a letter nor given.
HIDDEN = "□"


# A text with its forced breaks, or rows placed by hand.
Written = str | tuple[str, ...]
# Given a text's parts and the widest row: what stands for the hyphen at each break, if it is
# not to stay as it is. That takes knowledge of a language's words.
Joints = Callable[[Sequence[str], int], Sequence[str | None]]


class Draft(NamedTuple):
    """A puzzle as its author typed it, which may not fit the board."""

    category: str
    written: Written
    note: str = ""
    hint: str = ""
    open: str = ""
    picture: str = ""


@dataclass(frozen=True, slots=True)
class Puzzle:
    """A puzzle that has been checked and placed on the board.

    `text`, `rows` and `windows` are for judging. Players see `solution` and `shown_rows`.
    """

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
    # The path of its picture as it was typed, relative to the set.
    picture: str = ""
    # `rows` in the case that the set asks for.
    shown_rows: tuple[str, ...] = field(kw_only=True, repr=False)
    joints: Joints = field(kw_only=True, repr=False, compare=False)

    @property
    def draft(self) -> Draft:
        """The puzzle as its author typed it."""
        return Draft(self.category, self.written, self.note, self.hint, self.open, self.picture)

    @property
    def solution(self) -> str:
        """The answer as people read it: split words are whole, in the case that the set asks."""
        alphabet = self.alphabet
        if "- " not in self.text and not alphabet.keeps_case:
            return self.text
        lines = _typed_lines(self.written, alphabet, in_windows=False)
        is_wrapped = isinstance(self.written, str)
        parts = split_at_breaks(with_whole_words(lines[0])) if is_wrapped else lines
        # Only a hyphen that someone typed at a break is left to guess about.
        joints = self.joints(parts, max(map(len, self.rows)))
        whole = parts[0]
        for joint, part in zip(joints, parts[1:], strict=True):
            whole = f"{whole} {part}" if joint is None else whole[:-1] + joint + part
        return whole if alphabet.keeps_case else alphabet.capitals(whole)

    @property
    def shown_windows(self) -> str:
        """`windows` in the case that the set asks for."""
        return "".join(self.shown_rows)

    @property
    def sheet(self) -> int:
        """The number of the sheet that the puzzle is printed on."""
        return (self.number + PUZZLES_PER_SHEET - 1) // PUZZLES_PER_SHEET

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
        """The windows with a character that is not a letter, which are open from the start."""
        return tuple(
            window
            for window, character in enumerate(self.alphabet.fold(self.windows), 1)
            if character != " " and character not in self.alphabet.letters
        )

    @property
    def open_windows(self) -> tuple[int, ...]:
        """All the windows that start open: the given ones, and those of the `open` letters."""
        opened = [window for letter in self.open for window in self.letters.get(letter, ())]
        return tuple(sorted((*self.given, *opened)))

    def showing(self, called: Container[str]) -> tuple[str, ...]:
        """Return the rows as the players see them once these letters have been called."""
        return tuple(cover(row, called, self.alphabet) for row in self.shown_rows)


def _typed_lines(written: Written, alphabet: Alphabet, *, in_windows: bool = True) -> list[str]:
    """Return the text, or each row that is not empty, with single spaces and in its own case."""
    lines = [written] if isinstance(written, str) else written
    tidied = (" ".join(alphabet.as_typed(line, in_windows=in_windows).split()) for line in lines)
    return [line for line in tidied if line]


def in_typed_case(rows: tuple[str, ...], written: Written, alphabet: Alphabet) -> tuple[str, ...]:
    """Return the placed rows with each letter in the case in which it was typed."""
    lines = _typed_lines(written, alphabet)
    parts = split_at_breaks(lines[0]) if isinstance(written, str) else lines
    typed = iter("".join(parts).replace(" ", ""))
    return tuple("".join(c if c == " " else next(typed, c) for c in row) for row in rows)


def cover(capitals: str, called: Container[str], alphabet: Alphabet) -> str:
    """Return a text with HIDDEN in place of every letter that has not been called."""
    return "".join(
        [
            HIDDEN if letter not in called and letter in alphabet.letters else character
            for character, letter in zip(capitals, alphabet.fold(capitals), strict=True)
        ]
    )
