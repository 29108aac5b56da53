"""A printed sheet: its puzzles, its code, and the decoys in its unused windows."""

import hashlib
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

from authoring.puzzle.alphabet import DIGITS
from authoring.puzzle.puzzle import Puzzle

# No vowels, so a code spells nothing; no characters that are mistaken for each other.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWX"
_CODE_DIGITS = "234679"


@dataclass(frozen=True)
class Sheet:
    number: int
    puzzles: tuple[Puzzle, ...]

    @property
    def code(self) -> str:
        """Changes with any chart or mark. People compare it with old prints: never alter it."""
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
    """Nothing, where the windows that start open are just those without a letter."""
    usual = puzzle.open_windows == puzzle.given and not _hidden_digits(puzzle)
    return "" if usual else f":{puzzle.open_windows}"


def _hidden_digits(puzzle: Puzzle) -> int:
    return sum(c in DIGITS for c in puzzle.text) if puzzle.alphabet.calls_digits else 0


def deal(puzzles: Iterable[Puzzle]) -> tuple[Sheet, ...]:
    return tuple(Sheet(number, tuple(its)) for number, its in groupby(puzzles, lambda p: p.sheet))


def with_decoys(puzzle: Puzzle, frequencies: Mapping[str, float]) -> str:
    """The windows as shown, each unused one with a letter drawn by the language's frequencies.

    Hidden digits and small letters would stand out, so decoys have the puzzle's share of each.
    """
    alphabet, windows = puzzle.alphabet, puzzle.shown_windows
    letters, dice = alphabet.own_letters, random.Random(puzzle.windows)
    decoys = dice.choices(letters, [frequencies[letter] for letter in letters], k=len(windows))
    digits, real = _hidden_digits(puzzle), [c for c in windows if c.isalpha()]
    if digits:
        share = digits / (digits + len(real))
        decoys = [dice.choice(DIGITS) if dice.random() < share else c for c in decoys]
    if alphabet.keeps_case and real:
        decoys = [alphabet.small(c) if dice.choice(real).islower() else c for c in decoys]
    return "".join(
        decoy if character == " " else character
        for character, decoy in zip(windows, decoys, strict=True)
    )
