"""Finds a word's syllables with the hyphenation patterns that come with Pyphen.

A file such as the German one has a list of whole words, then NEXTLEVEL, then the patterns for
syllables. Pyphen mixes the two, which gives many wrong breaks, so the matching is done here.
"""

import re
from functools import lru_cache
from pathlib import Path

# Where Pyphen's own choice among a language's dictionaries is not the usual one.
_DICTIONARIES = {"en": "en_US", "de": "de_DE", "pt": "pt_PT", "sh": "hr"}
_WITHOUT_DIGITS = dict.fromkeys(map(ord, "0123456789"))
_WEIGHT_AND_LETTER = re.compile(r"(\d?)(\D|$)")


class _Patterns:
    """Liang's patterns: letters with weights between them, where odd allows a break."""

    def __init__(self, text: str) -> None:
        lines = (line.strip() for line in text.splitlines())
        # Comments start with % or #, and instructions with a capital.
        patterns = [line for line in lines if line and not (line[0] in "%#" or line[0].isupper())]
        self._patterns = {p.partition("/")[0].translate(_WITHOUT_DIGITS): p for p in patterns}

    @property
    def has_letters(self) -> bool:
        """Whether any pattern is about letters. Some first levels only deal with punctuation."""
        return any(letters.isalpha() for letters in self._patterns)

    def breaks(self, word: str) -> list[int]:
        """Return the number of letters before each break, in order."""
        dotted = f".{word}."
        weights = [0] * (len(dotted) + 2)
        for start in range(len(dotted)):
            for stop in range(start + 1, len(dotted) + 1):
                if line := self._patterns.get(dotted[start:stop]):
                    for at, weight in enumerate(_weights(line), start):
                        weights[at] = max(weights[at], weight)
        return [at for at in range(1, len(word)) if weights[at + 1] % 2]


def _weights(line: str) -> list[int]:
    """Return the weight before each letter of a pattern, and after the last."""
    pattern, _, new_spelling = line.partition("/")
    weights = [int(digit or 0) for digit, _ in _WEIGHT_AND_LETTER.findall(pattern)]
    if new_spelling:
        # A break that changes the spelling, as Hungarian SSZ becomes SZ-SZ, is not allowed.
        return [weight + weight % 2 for weight in weights]
    return weights


def syllable_breaks(word: str, code: str) -> list[int] | None:
    """Return where a lower-case word's syllables meet; None if the language has no patterns."""
    levels = _levels(code)
    return levels[-1].breaks(word) if levels else None


def listed_breaks(word: str, code: str) -> list[int] | None:
    """Return the breaks that the file's list of whole words suggests; None if it has no list.

    They know many compounds that the patterns miss, but a short word may match inside another.
    """
    levels = _levels(code)
    return levels[0].breaks(word) if len(levels) > 1 else None


def dictionary_of(code: str) -> Path | None:
    """Return the file with a language's patterns; None if Pyphen has none."""
    import pyphen

    path: Path | None = pyphen.LANGUAGES.get(_DICTIONARIES.get(code, code))
    return path


@lru_cache(maxsize=2)
def _levels(code: str) -> list[_Patterns]:
    """Read a language's patterns. The file's first line names its encoding."""
    path = dictionary_of(code)
    if path is None:
        return []
    first_line, _, rest = path.read_bytes().partition(b"\n")
    text = rest.decode(first_line.decode().strip().removeprefix("microsoft-"))
    levels = map(_Patterns, text.split("\nNEXTLEVEL"))
    return [level for level in levels if level.has_letters]
