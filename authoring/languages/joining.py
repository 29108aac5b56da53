"""Guesses whether a hyphen typed before a forced break belongs to the phrase or splits a word."""

import re
from collections.abc import Sequence
from itertools import pairwise

from authoring.languages.lexicon import Lexicon
from authoring.puzzle import layout

_END = re.compile(r"[^\W_]+(?=-$)")
_START = re.compile(r"[^\W_]*")
_RHYMING_HALVES = re.compile(r"\w{0,2}(\w{4,})-\w{0,2}\1")
# A Zipf value. Rarer words may be in a list only because people forget their hyphen.
_SURELY_ONE_WORD = 3.5


def joints(lexicon: Lexicon, parts: Sequence[str], widest: int) -> list[str | None]:
    """Return what replaces the hyphen at each break: "", "-", or None to keep it and a space.

    The parts are the texts between the forced breaks, in the case in which they were typed.
    """
    between = [_guess_from_spelling(lexicon, before, after) for before, after in pairwise(parts)]
    first = 0
    while first < len(between):
        last = first
        if between[first] == "":
            # One word may run on through several rows.
            while between[last + 1 : last + 2] == [""] and parts[last + 1][:-1].isalpha():
                last += 1
            if not _is_one_word(lexicon, parts[first : last + 2], widest):
                between[first : last + 1] = ["-"] * (last + 1 - first)
        first = last + 1
    return between


def _guess_from_spelling(lexicon: Lexicon, before: str, after: str) -> str | None:
    """Judge one break without a word list. "" means that it may be inside a word."""
    left, right = _word_before_hyphen(before), _first_word(after)
    if not left or not right:
        return None
    # Barne- og ungdom
    if lexicon.alphabet.capitals(right) in lexicon.conjunctions and after[len(right) :][:1] == " ":
        return None
    # Linja-auto
    if left[-1] == right[0] and lexicon.alphabet.capitals(right[0]) in lexicon.parted_by_hyphen:
        return "-"
    # 17-åring, T-shirt, TV-serie, Nord-Norge
    if left[-1].isdigit() or right[0].isdigit() or len(left) == 1:
        return "-"
    return "-" if left[-1].isupper() != right[0].isupper() or right.istitle() else ""


def _is_one_word(lexicon: Lexicon, parts: Sequence[str], widest: int) -> bool:
    """Whether the pieces around these breaks are probably one word without hyphens."""
    typed = [_word_before_hyphen(parts[0]), *map(_first_word, parts[1:])]
    pieces = [lexicon.alphabet.fold(lexicon.alphabet.capitals(piece)) for piece in typed]
    word = "".join(pieces)
    # Quotation marks and the like take windows too.
    marks = len(layout.pieces(parts[0])[-1]) - 1 + len(layout.pieces(parts[-1])[0])
    had_to_split = len(word) + marks - len(typed[0] + typed[-1]) > widest
    if had_to_split and lexicon.writes_compounds:
        return True
    # Mother-in-law
    around = parts[0][: -len(typed[0]) - 1][-1:] + parts[-1][len(typed[-1]) :][:1]
    if "-" in around and not had_to_split:
        return False
    if not (zipf := lexicon.words()):
        return had_to_split
    if _rhymes(pieces) and word not in zipf:
        return False
    if any(piece not in zipf for piece in pieces):
        return True
    if had_to_split:
        return pieces[0] not in lexicon.hyphenated and (word in zipf or word in lexicon.words(None))
    return zipf.get(word, 0) >= (1 if lexicon.writes_compounds else _SURELY_ONE_WORD)


def _rhymes(pieces: Sequence[str]) -> bool:
    """Whether two halves differ only in how they begin, as in higgledy-piggledy."""
    return _RHYMING_HALVES.fullmatch("-".join(pieces)) is not None


def _word_before_hyphen(part: str) -> str:
    return match[0] if (match := _END.search(part)) else ""


def _first_word(part: str) -> str:
    return match[0] if (match := _START.match(part)) else ""
