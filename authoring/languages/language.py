"""A language template, once it has been checked."""

from dataclasses import dataclass

from authoring.languages.lexicon import Lexicon
from authoring.languages.phrasebook import Phrasebook
from authoring.puzzle.alphabet import Alphabet


@dataclass(frozen=True)
class Language:
    name: str
    alphabet: Alphabet
    lexicon: Lexicon
    phrasebook: Phrasebook
    # How 100 is written, and the letters that a bonus round opens, unless the rules say.
    currency: str
    bonus_letters: str
    # The encoding to try for a file that is not Unicode.
    code_page: str

    @property
    def code(self) -> str:
        """The built-in language whose words it has; nothing if there is none."""
        return self.phrasebook.code
