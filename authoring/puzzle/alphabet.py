"""An alphabet: how text is normalised, and which letter opens which character."""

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
    """Whether a character takes a window that is open from the start."""
    return character in GIVEN_SYMBOLS or unicodedata.category(character).startswith("P")


def is_space(character: str) -> bool:
    return character in "\t\n\r" or unicodedata.category(character) == "Zs"


@dataclass(frozen=True)
class Alphabet:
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
        """Sent to a worker process without the tables that it can work out again."""
        return Alphabet, tuple(getattr(self, each.name) for each in fields(self))

    @cached_property
    def consonants(self) -> str:
        return "".join(letter for letter in self.letters if letter not in self.vowels)

    @cached_property
    def own_letters(self) -> str:
        """The language's letters, without any digits."""
        return self.letters.removesuffix(DIGITS)

    @property
    def calls_digits(self) -> bool:
        return self.letters.endswith(DIGITS)

    def capitals(self, text: str) -> str:
        """The text as it would stand in windows, with every space kept."""
        composed = unicodedata.normalize("NFC", text)
        return unicodedata.normalize("NFC", composed.translate(self._capitals))

    def with_capital(self, text: str) -> str:
        """As a sentence or a name begins. Unlike in a window, the capital keeps its accent."""
        usual = text[:1].title()
        own = self.upper.get(text[:1], usual)
        only_drops_accents = unicodedata.normalize("NFD", usual).startswith(own)
        return (usual if only_drops_accents else own) + text[1:]

    def normalise(self, text: str) -> str:
        return " ".join(word for word in self.capitals(text).split(" ") if word)

    def as_typed(self, text: str, *, in_windows: bool = True) -> str:
        """Like `capitals`, but small letters stay small. Outside windows, ß stays one letter."""
        composed = unicodedata.normalize("NFC", text)
        return "".join(self._as_typed(each, in_windows) for each in _WITH_ACCENTS.findall(composed))

    def small(self, capital: str) -> str:
        """The small letter that fills the same one window; the character itself if none does."""
        own = [small for small, its in self.upper.items() if its == capital]
        # Where i has a capital of its own, I belongs to the dotless one.
        tried = (capital.lower(), *own, "ı")
        return next((c for c in tried if len(c) == 1 and self.capitals(c) == capital), capital)

    def letter(self, typed: str) -> str | None:
        """The one letter of the alphabet that was typed, in either case."""
        capital = self.normalise(typed)
        return capital if len(capital) == 1 and capital in self.letters else None

    def letters_in(self, typed: str) -> frozenset[str]:
        return frozenset(self.fold(self.capitals(typed))).intersection(self.letters)

    def opener(self, character: str) -> str | None:
        """The letter that opens a capital, if any does."""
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
        """Each character replaced by the letter that opens it; the rest unchanged."""
        return capitals.translate(self._openers)

    def words(self, text: str) -> list[str]:
        """The folded words of any text, without anything that is given."""
        return self.capitals(text).translate(self._word_letters).split()

    @cached_property
    def _capitals(self) -> _CharacterMap:
        return _CharacterMap(self._capital)

    @cached_property
    def _openers(self) -> _CharacterMap:
        return _CharacterMap(self._opener_or_itself)

    @cached_property
    def _word_letters(self) -> _CharacterMap:
        return _CharacterMap(self._word_letter)

    def _capital(self, character: str) -> str:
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
        return self.opener(character) or ("" if character == "'" else " ")
