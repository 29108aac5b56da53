"""A language template, once it has been checked."""

from dataclasses import dataclass, replace

from authoring.languages.lexicon import Lexicon
from authoring.languages.phrasebook import Phrasebook
from authoring.puzzle.alphabet import DIGITS, Alphabet

# In per cent, like a letter's: rarer than most, and commonest those of dates and years.
_DIGIT_SHARES = dict(zip(DIGITS, (0.8, 0.9, 0.8, 0.4, 0.4, 0.4, 0.4, 0.4, 0.4, 0.6), strict=True))


@dataclass(frozen=True)
class Language:
    """A language's alphabet, word knowledge and phrases, with its defaults for the rules."""

    name: str
    alphabet: Alphabet
    lexicon: Lexicon
    phrasebook: Phrasebook
    # How 100 is written, and the letters that a bonus round opens, unless the rules say.
    currency: str
    bonus_letters: str
    # The encoding to try for a file that is not Unicode.
    code_page: str

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def code(self) -> str:
        """The built-in language that supplies its phrases; "" if there is none."""
        return self.phrasebook.code

    def as_played(self, *, calls_digits: bool, keeps_case: bool) -> "Language":
        """Return the language as a set's `digits` and `case` settings change it."""
        own, shares = self.alphabet.own_letters, self.lexicon.frequencies
        letters = own + DIGITS if calls_digits else own
        alphabet = replace(self.alphabet, letters=letters, keeps_case=keeps_case)
        if alphabet == self.alphabet:
            return self
        frequencies = {
            letter: _DIGIT_SHARES.get(letter) or shares[letter] for letter in alphabet.letters
        }
        lexicon = replace(self.lexicon, alphabet=alphabet, frequencies=frequencies)
        return replace(self, alphabet=alphabet, lexicon=lexicon)
