"""Normalises text for the board, and says which called letter reveals which character."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields
from functools import cached_property
from weakref import WeakMethod

DIGITS = "0123456789"
GIVEN_SYMBOLS = DIGITS + "+=<>$€£°"
# Soft hyphens, spaces of no width and direction marks come unseen with text that is pasted.
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

_PLAIN = {
    **dict.fromkeys("‘’‚‛′ʼʻ´`‹›", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–—―−", "-"),
    **{ligature: unicodedata.normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆĲĳ…ª"},
    "º": "°",
    **dict.fromkeys(INVISIBLE, ""),
}
_SPELLED_OUT = {"Æ": "AE", "Œ": "OE", "ẞ": "SS"}
_WITH_ACCENTS = re.compile(r".[\u0300-\u036f]*", re.DOTALL)
_MARKED_LATIN = re.compile(r"LATIN CAPITAL LETTER ([A-Z]) WITH (?!SMALL LETTER)")


class _CharacterMap(dict[int, str]):
    """A table for str.translate that works out each character the first time it is met."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        # Its alphabet holds it, and a cycle would outlive each of the editor's checks.
        self._convert = WeakMethod(convert)

    def __missing__(self, code: int) -> str:
        convert = self._convert()
        assert convert
        self[code] = converted = convert(chr(code))
        return converted


def is_given(character: str) -> bool:
    """Whether a character is shown from the start, as punctuation is."""
    return character in GIVEN_SYMBOLS or unicodedata.category(character).startswith("P")


def is_space(character: str) -> bool:
    """Whether a character is some kind of space, a tab or a line end."""
    return character in "\t\n\r" or unicodedata.category(character) == "Zs"


@dataclass(frozen=True)
class Alphabet:
    """A language's letters, and the rules for turning typed text into them.

    `folds` gives the letter that reveals a capital that is not in `letters`, such as E for É.
    `upper` gives the unusual capitals, such as İ for i.
    """

    # All that can be called: with the digits at the end, in a set that hides them.
    letters: str
    vowels: str
    folds: Mapping[str, str]
    upper: Mapping[str, str]
    and_word: str
    # Whether players see letters in the case in which they were typed.
    keeps_case: bool = False

    def __hash__(self) -> int:
        return hash(self.letters)

    def __reduce__(self) -> tuple[type["Alphabet"], tuple[object, ...]]:
        """Pickle it for a worker process, without the tables that can be worked out again."""
        return Alphabet, tuple(getattr(self, field.name) for field in fields(self))

    @cached_property
    def consonants(self) -> str:
        """The letters that are not vowels, with the digits if those are hidden."""
        return "".join(letter for letter in self.letters if letter not in self.vowels)

    @cached_property
    def own_letters(self) -> str:
        """The language's letters, without any digits."""
        return self.letters.removesuffix(DIGITS)

    @property
    def calls_digits(self) -> bool:
        """Whether digits are hidden, and called like consonants."""
        return self.letters.endswith(DIGITS)

    def capitals(self, text: str) -> str:
        """Return the text as the board shows it: in capitals, with plain punctuation."""
        composed = unicodedata.normalize("NFC", text)
        return unicodedata.normalize("NFC", composed.translate(self._capitals))

    def with_capital(self, text: str) -> str:
        """Capitalise the first letter, as in a sentence, where a capital keeps its accent."""
        usual = text[:1].title()
        own = self.upper.get(text[:1], usual)
        only_drops_accents = unicodedata.normalize("NFD", usual).startswith(own)
        return (usual if only_drops_accents else own) + text[1:]

    def normalise(self, text: str) -> str:
        """Return the text in capitals, with single spaces between its words."""
        return " ".join(word for word in self.capitals(text).split(" ") if word)

    def as_typed(self, text: str, *, in_windows: bool = True) -> str:
        """Normalise like `capitals`, but keep lower case. Outside windows, ß stays one letter."""
        composed = unicodedata.normalize("NFC", text)
        return "".join(
            self._as_typed(character, in_windows) for character in _WITH_ACCENTS.findall(composed)
        )

    def small(self, capital: str) -> str:
        """Return the lower-case letter for a capital; the character itself if there is none."""
        own = [small for small, upper_case in self.upper.items() if upper_case == capital]
        # Where i has a capital of its own, I belongs to the dotless one.
        tried = (capital.lower(), *own, "ı")
        return next((c for c in tried if len(c) == 1 and self.capitals(c) == capital), capital)

    def letter(self, typed: str) -> str | None:
        """Return the letter that was typed, in either case; None unless it is exactly one."""
        capital = self.normalise(typed)
        return capital if len(capital) == 1 and capital in self.letters else None

    def letters_in(self, typed: str) -> frozenset[str]:
        """Return the letters that must be called to reveal a text."""
        return frozenset(self.fold(self.capitals(typed))).intersection(self.letters)

    def opener(self, character: str) -> str | None:
        """Return the letter that reveals a capital, such as E for É; None if none does."""
        if character in self.letters:
            return character
        if character in self.folds:
            return self.folds[character]
        if character == "Ð":
            return self.opener("D")
        if not unicodedata.name(character, "").startswith("LATIN"):
            return None
        parts = unicodedata.normalize("NFD", character)
        if len(parts) > 1:
            # One accent at a time, so that Ǻ stops at Å where that is a letter.
            return self.opener(unicodedata.normalize("NFC", parts[:-1])[0])
        stroked = _MARKED_LATIN.match(unicodedata.name(character))
        return self.opener(stroked[1]) if stroked else None

    def fold(self, capitals: str) -> str:
        """Replace each character with the letter that reveals it, and leave the rest as it is."""
        if capitals.isascii() and self._leaves_ascii_unfolded:
            return capitals
        return capitals.translate(self._openers)

    def words(self, text: str) -> list[str]:
        """Return a text's words in folded capitals, without punctuation or shown digits."""
        return self.capitals(text).translate(self._word_letters).split()

    @cached_property
    def _capitals(self) -> _CharacterMap:
        return _CharacterMap(self._capital)

    @cached_property
    def _openers(self) -> _CharacterMap:
        return _CharacterMap(self._opener_or_itself)

    @cached_property
    def _leaves_ascii_unfolded(self) -> bool:
        plain = "".join(map(chr, range(128)))
        return plain.translate(self._openers) == plain

    @cached_property
    def _word_letters(self) -> _CharacterMap:
        return _CharacterMap(self._word_letter)

    def _capital(self, character: str) -> str:
        """Return what one typed character becomes on the board, which may be several."""
        if character in self.upper:
            return self.upper[character]
        if character in self.letters:
            return character
        if is_space(character):
            return " "
        if character in _PLAIN:
            return "".join(self.upper.get(part, part.upper()) for part in _PLAIN[character])
        capital = character.upper()
        if capital in self.letters or capital in self.folds:
            return capital
        return _SPELLED_OUT.get(capital, capital)

    def _as_typed(self, character: str, in_windows: bool) -> str:
        """Like `_capital`, for a character with its accents, but keep its case."""
        capitals = self.capitals(character)
        plain = character.isalpha() and character not in _PLAIN
        if plain and (len(capitals) == 1 or not in_windows):
            return character
        return "".join(map(self.small, capitals)) if character.islower() else capitals

    def _opener_or_itself(self, character: str) -> str:
        if self.keeps_case and len(capital := self._capital(character)) == 1:
            return self.opener(capital) or character
        return self.opener(character) or character

    def _word_letter(self, character: str) -> str:
        """Fold one character for `words`: an apostrophe vanishes, and a non-letter is a space."""
        return self.opener(character) or ("" if character == "'" else " ")
