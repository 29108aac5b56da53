"""Groups puzzles into sheets, and gives each its code and the decoys for its unused windows."""

import hashlib
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from authoring.puzzle.alphabet import DIGITS
from authoring.puzzle.puzzle import Puzzle

# No vowels, so a code spells nothing; no characters that are mistaken for each other.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWX"
_CODE_DIGITS = "234679"


@dataclass(frozen=True)
class Sheet:
    """One printed card, with up to four puzzles."""

    number: int
    puzzles: tuple[Puzzle, ...]

    @cached_property
    def code(self) -> str:
        """Six characters that change whenever one of the sheet's charts or marks does.

        People compare the code with their old prints, so never change how it is computed.
        """
        content = "\n".join(
            f"{puzzle.number}:{puzzle.alphabet.fold(puzzle.windows).rstrip()}{_odd_marks(puzzle)}"
            for puzzle in self.puzzles
        )
        digest = int.from_bytes(hashlib.sha256(content.encode()).digest())
        code = ""
        for alphabet in (_CODE_LETTERS, _CODE_DIGITS) * 3:
            digest, index = divmod(digest, len(alphabet))
            code += alphabet[index]
        return code


def _odd_marks(puzzle: Puzzle) -> str:
    """Return the open windows for the code, unless they are simply those without a letter."""
    usual = puzzle.open_windows == puzzle.given and not _hidden_digits(puzzle)
    return "" if usual else f":{puzzle.open_windows}"


def _hidden_digits(puzzle: Puzzle) -> int:
    """Count the digits that have to be called."""
    return sum(c in DIGITS for c in puzzle.text) if puzzle.alphabet.calls_digits else 0


def deal(puzzles: Iterable[Puzzle]) -> tuple[Sheet, ...]:
    """Group numbered puzzles into their sheets."""
    return tuple(
        Sheet(number, tuple(group)) for number, group in groupby(puzzles, lambda p: p.sheet)
    )


def with_decoys(puzzle: Puzzle, frequencies: Mapping[str, float]) -> str:
    """Return the windows as printed, with a random letter in each unused one.

    The letters follow the language's frequencies. Hidden digits and lower-case letters would stand
    out, so the decoys have the same share of each as the puzzle.
    """
    alphabet, windows = puzzle.alphabet, puzzle.shown_windows
    letters, chance = alphabet.own_letters, random.Random(puzzle.windows)
    decoys = chance.choices(letters, [frequencies[letter] for letter in letters], k=len(windows))
    digits, real = _hidden_digits(puzzle), [c for c in windows if c.isalpha()]
    if digits:
        share = digits / (digits + len(real))
        decoys = [chance.choice(DIGITS) if chance.random() < share else c for c in decoys]
    if alphabet.keeps_case and real:
        decoys = [alphabet.small(c) if chance.choice(real).islower() else c for c in decoys]
    return "".join(
        decoy if character == " " else character
        for character, decoy in zip(windows, decoys, strict=True)
    )
