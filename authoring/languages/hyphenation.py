"""Where a word may be split, and how badly each place reads."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from authoring.languages.compounds import joint_doubts
from authoring.languages.lexicon import Lexicon

# Two splits at joints are better than one inside a part.
_AT_JOINT, _AT_SYLLABLE, _ANYWHERE = 1.0, 6.0, 30.0
_LEAST_BEFORE, _LEAST_AFTER = 2, 3
# Where pyphen's own choice among a language's dictionaries is not the usual one.
_DICTIONARIES = {"en": "en_US", "de": "de_DE", "pt": "pt_PT", "sh": "hr"}


def split_costs(word: str, lexicon: Lexicon) -> dict[int, float]:
    """By the number of letters before the split. The word is letters only, as it was typed."""
    alphabet = lexicon.alphabet
    letters = [alphabet.fold(alphabet.capitals(letter)) for letter in word]
    syllables = _syllables(word, letters, lexicon)
    doubts = joint_doubts(letters, syllables, lexicon)
    costs = dict.fromkeys(syllables, _AT_SYLLABLE)
    costs |= {at: _AT_JOINT + doubt for at, doubt in doubts.items()}
    return {
        at: costs.get(at, _ANYWHERE)
        for at in range(_LEAST_BEFORE, len(word) - _LEAST_AFTER + 1)
        if letters[at - 1] != letters[at] or letters[at] not in lexicon.parted_by_hyphen
    }


def _syllables(word: str, letters: list[str], lexicon: Lexicon) -> set[int]:
    if patterns := _patterns(lexicon.word_list):
        points = patterns.positions("".join(letter.lower()[0] for letter in word))
        # It would remember every word for ever.
        patterns.cache.clear()
        # Those with data change the spelling, as Hungarian SSZ does to SZ-SZ.
        return {int(at) for at in points if not at.data}
    # Before the last consonant ahead of a vowel: the rule of Finnish and Turkish, and a fair guess.
    vowel = [letter[:1] in lexicon.alphabet.vowels for letter in letters]
    return {at for at in range(1, len(word) - 1) if vowel[at + 1] > vowel[at] and any(vowel[:at])}


def dictionary_of(code: str) -> Path | None:
    """None for a language that pyphen lacks."""
    import pyphen

    path: Path | None = pyphen.LANGUAGES.get(_DICTIONARIES.get(code, code))
    return path


@lru_cache(maxsize=2)
def _patterns(code: str) -> Any:
    import pyphen

    path = dictionary_of(code)
    return path and pyphen.HyphDict(path)
