"""What is known of a language's words and letters, for bots, ratings and spelling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from authoring.languages.folders import ENGLISH, code_with_word_list, language_data
from authoring.languages.word_list import VOCABULARY, word_list
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.puzzle import HIDDEN

_RUN, _RUN_WITH_DIGITS = rf"(?:[^\W\d_]|{HIDDEN})+", rf"(?:[^\W_]|{HIDDEN})+"
WORD, _WORD_OR_NUMBER = (re.compile(rf"{run}(?:'{run})?") for run in (_RUN, _RUN_WITH_DIGITS))


@dataclass(frozen=True)
class Lexicon:
    """A language's letter frequencies, its word list, and the lists in its lexicon.yaml."""

    alphabet: Alphabet
    # Each letter's share of running text, in per cent.
    frequencies: Mapping[str, float] = field(repr=False)
    # wordfreq's code for the language, or nothing.
    word_list: str

    def __hash__(self) -> int:
        return hash(self.alphabet.letters)

    def words(self, size: int | None = VOCABULARY) -> dict[str, float]:
        """Return the commonest words with their Zipf values; all words if the size is None."""
        return word_list(self.alphabet, self.word_list, size)

    @property
    def word_pattern(self) -> re.Pattern[str]:
        """The pattern that finds the words on a board. Numbers count if digits are called."""
        return _WORD_OR_NUMBER if self.alphabet.calls_digits else WORD

    def is_obscene(self, word: str) -> bool:
        """Whether a word in folded capitals is rude, in this language or in English."""
        return self._obscenities.fullmatch(word) is not None

    def is_unsuitable(self, word: str) -> bool:
        """Whether a word in folded capitals is rude, or otherwise does not suit a family game."""
        return self.is_obscene(word) or self._unsuitable.fullmatch(word) is not None

    @cached_property
    def filler(self) -> frozenset[str]:
        """Words that tell a player nothing."""
        return frozenset(self._with_english("filler"))

    @cached_property
    def conjunctions(self) -> frozenset[str]:
        """Words that may follow a hanging hyphen, as in "pre- and post-war"."""
        return self._listed("conjunctions") | {self.alphabet.capitals(self.alphabet.and_word)}

    @cached_property
    def hyphenated(self) -> frozenset[str]:
        """First parts that keep their hyphen."""
        return self._listed("hyphenated")

    @cached_property
    def parted_by_hyphen(self) -> frozenset[str]:
        """Letters that take a hyphen where two of them meet in a compound: linja-auto."""
        return self._listed("parted_by_hyphen")

    @cached_property
    def links(self) -> frozenset[str]:
        """The letters that may link two words in a compound, such as the S of Arbeitszeit."""
        return self._listed("links")

    @cached_property
    def endings(self) -> frozenset[str]:
        """Inflections and suffixes, which are never a part of a compound by themselves."""
        return self._listed("endings")

    @property
    def writes_compounds(self) -> bool:
        """Whether any two words may be written as one."""
        return "links" in language_data(self._code, "lexicon")

    @cached_property
    def plural_ending(self) -> str:
        """The usual ending of a plural, such as S."""
        return self._with_english("plural_ending")[0]

    @cached_property
    def commonest(self) -> str:
        """The five commonest consonants, and the commonest vowel."""
        consonants, vowels = (
            sorted(letters, key=lambda letter: -self.frequencies[letter])
            for letters in (self.alphabet.consonants, self.alphabet.vowels)
        )
        return "".join(consonants[:5] + vowels[:1])

    @cached_property
    def common_letters(self) -> str:
        """The letters that count as common when the chance of a solve is estimated."""
        own: str = language_data(self._code, "lexicon").get("common_letters", "")
        return own or self.commonest

    @cached_property
    def _code(self) -> str:
        return code_with_word_list(self.word_list)

    @cached_property
    def _obscenities(self) -> re.Pattern[str]:
        return self._unless_innocent("obscenities")

    @cached_property
    def _unsuitable(self) -> re.Pattern[str]:
        return self._unless_innocent("unsuitable")

    def _unless_innocent(self, key: str) -> re.Pattern[str]:
        """Return a pattern for the words under a key, here or in English, but no innocent one."""
        rude, innocent = (
            "|".join(words).replace("*", r"\w*")
            for words in (self._with_english(key), self._listed("innocent"))
        )
        return re.compile(rf"(?!(?:{innocent})$)(?:{rude})(?:'\w+)?")

    def _listed(self, key: str) -> frozenset[str]:
        """Return the words under one key of the language's lexicon.yaml."""
        return frozenset(language_data(self._code, "lexicon").get(key, "").split())

    def _with_english(self, key: str) -> list[str]:
        """Like `_listed`, plus the English words, which turn up in every language's sets."""
        lists = (language_data(code, "lexicon").get(key, "") for code in (self._code, ENGLISH))
        return " ".join(lists).split()
