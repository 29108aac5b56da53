"""A printed sheet: its puzzles, its code, and the decoys in its unused windows."""

import hashlib
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby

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
    return "" if puzzle.open_windows == puzzle.given else f":{puzzle.open_windows}"


def deal(puzzles: Iterable[Puzzle]) -> tuple[Sheet, ...]:
    return tuple(Sheet(number, tuple(its)) for number, its in groupby(puzzles, lambda p: p.sheet))


def with_decoys(puzzle: Puzzle, frequencies: Mapping[str, float]) -> str:
    """The puzzle's windows, each unused one with a letter drawn by the language's frequencies."""
    alphabet, windows = puzzle.alphabet, puzzle.windows
    weights = [frequencies[letter] for letter in alphabet.letters]
    decoys = random.Random(windows).choices(alphabet.letters, weights, k=len(windows))
    return "".join(
        decoy if character == " " else character
        for character, decoy in zip(windows, decoys, strict=True)
    )
