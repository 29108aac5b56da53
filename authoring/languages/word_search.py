"""Searches a language's common words, and any other texts, by a pattern with ? and *."""

import fnmatch
import re
from collections.abc import Iterator
from itertools import islice

from authoring.languages.lexicon import Lexicon
from authoring.languages.word_bands import word_bands
from authoring.puzzle.alphabet import Alphabet

# Beyond these, a list is mostly names and misspellings.
_COMMON_WORDS = 50_000
_PUNCTUATION = re.compile(r"[\W_]+")
_PUNCTUATION_BUT_WILDCARDS = re.compile(r"(?:[^\w?*]|_)+")


class Pattern:
    """A pattern in which ? is one letter, and * is any run of letters or words.

    Case, punctuation and the accents that the language folds make no difference.
    """

    def __init__(self, typed: str, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        plain = self._plain(typed, _PUNCTUATION_BUT_WILDCARDS)
        # The word lists write ß as ss, also for a language in which it is a letter.
        spellings = {plain, plain.replace("ẞ", "SS")}
        # fnmatch makes an expression that stays quick however many stars there are.
        self._expression = re.compile(
            "|".join(fnmatch.translate(s.replace("?", f"[{alphabet.letters}]")) for s in spellings)
        )

    def matches(self, text: str) -> bool:
        """Whether the whole of a text fits the pattern."""
        return self.matches_letters(self._plain(text, _PUNCTUATION))

    def matches_letters(self, folded: str) -> bool:
        """Like `matches` but quicker, for folded capitals with no punctuation."""
        return self._expression.match(folded) is not None

    def _plain(self, text: str, punctuation: re.Pattern[str]) -> str:
        """Return folded capitals, without apostrophes and with a space for other punctuation."""
        folded = self._alphabet.fold(self._alphabet.capitals(text))
        return punctuation.sub(" ", folded.replace("'", "")).strip()


def matching_words(pattern: Pattern, lexicon: Lexicon) -> Iterator[str]:
    """Yield the common words that fit a pattern, commonest first, in capitals with their accents.

    Rude words are left out. So is a word that differs from a commoner one only in its accents,
    which is most often a misspelling of it.
    """
    seen = set()
    for word, folded, _ in islice(_words(lexicon), _COMMON_WORDS):
        letters = folded.replace("'", "")
        if pattern.matches_letters(letters) and letters not in seen:
            seen.add(letters)
            if not any(map(lexicon.is_unsuitable, (folded, letters, *folded.split("'")))):
                yield word


def words_at_least(zipf: float, lexicon: Lexicon) -> dict[str, float]:
    """Return the Zipf value of each word that is at least this common, by its folded capitals."""
    words: dict[str, float] = {}
    for _, folded, frequency in _words(lexicon):
        if frequency < zipf:
            break
        words.setdefault(folded, frequency)
    return words


def _words(lexicon: Lexicon) -> Iterator[tuple[str, str, float]]:
    """Yield each word in capitals, its folded form and its Zipf value, commonest first."""
    alphabet = lexicon.alphabet
    letters = re.escape(alphabet.own_letters)
    whole_word = re.compile(f"[{letters}]+(?:'[{letters}]+)?")
    for centibels, band in enumerate(word_bands(lexicon.word_list)):
        capitals = alphabet.capitals(" ".join(band))
        for word, folded in zip(capitals.split(), alphabet.fold(capitals).split(), strict=True):
            if whole_word.fullmatch(folded):
                yield word, folded, 9 - centibels / 100
