"""Scores how well some texts match a language, by how common their words are in it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from authoring.languages.folders import language_data
from authoring.languages.language import Language
from authoring.languages.word_bands import word_bands

WORD = re.compile(r"[^\W\d_]+")
# What a word is worth, in Zipf values, for holding a letter that only some alphabets have.
_OWN_LETTER = 2.0
# The words that show which letters a language uses: those down to a Zipf value of 4.5.
_COMMON_BANDS = 450


class Match(NamedTuple):
    """How well some words match one language."""

    # The mean Zipf value of the words, with nothing for a word that the language lacks.
    zipf: float
    # The share of the different words that the language has.
    known: float
    # What its own letters add to `zipf`.
    letters: float = 0

    @property
    def score(self) -> float:
        """The figure to compare languages by: higher is better."""
        return self.zipf + self.letters


def match(texts: Iterable[str], language: Language) -> Match:
    """Score some texts against a language's word list and alphabet."""
    words, alphabet = words_in(texts, language.code), language.alphabet
    own = sum(
        times
        for word, times in words.items()
        if not word.isascii() and all(c in alphabet.letters for c in alphabet.capitals(word))
    )
    by_words = match_list(words, language.lexicon.word_list)
    return by_words._replace(letters=_OWN_LETTER * own / max(words.total(), 1))


def match_list(words: Counter[str], word_list: str) -> Match:
    """Score counted words against one of wordfreq's lists."""
    values = zipf_values(words, word_list)
    total = sum(value * words[word] for word, value in values.items())
    return Match(total / max(words.total(), 1), len(values) / max(len(words), 1))


def words_in(texts: Iterable[str], code: str = "") -> Counter[str]:
    """Count the words in some texts, in lower case."""
    return Counter(WORD.findall(small_letters(" ".join(texts), code)))


def small_letters(text: str, code: str = "") -> str:
    """Return a text in lower case, as a built-in language's word list spells it."""
    text = unicodedata.normalize("NFC", text)
    for capital, small in language_data(code, "import").get("small", "").split():
        text = text.replace(capital, small)
    return text.casefold()


def zipf_values(words: Mapping[str, object], word_list: str) -> dict[str, float]:
    """Return how common each word is, leaving out those that the list lacks."""
    return {
        word: 9 - centibels / 100
        for centibels, band in enumerate(_bands(word_list))
        for word in words.keys() & band
    }


@lru_cache(maxsize=64)
def usual_letters(word_list: str) -> frozenset[str]:
    """Return the letters in a language's common words, with accented ones such as French é."""
    common = "".join(word for band in _bands(word_list)[:_COMMON_BANDS] for word in band)
    return frozenset(filter(str.isalpha, set(common)))


def script_of(text: str) -> str:
    """Return the script of most of a text's letters, such as LATIN, CYRILLIC or GREEK."""
    scripts: Counter[str] = Counter()
    for character, times in Counter(text).items():
        if character.isalpha():
            scripts[unicodedata.name(character, "?").split()[0]] += times
    return max(scripts, key=scripts.__getitem__, default="LATIN")


@lru_cache(maxsize=64)
def _bands(word_list: str) -> list[list[str]]:
    """Return a word list's words in groups of equal frequency, commonest first."""
    return list(word_bands(word_list, small=True))
