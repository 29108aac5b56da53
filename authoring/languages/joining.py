"""Makes split words whole again, and keeps every hyphen that belongs to the phrase, or may."""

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
    """What stands for the hyphen that ends each part but the last: "", "-", or None for as it is.

    The parts are those between forced breaks, in the case in which they were typed.
    """
    found = [_by_its_look(lexicon, before, after) for before, after in pairwise(parts)]
    first = 0
    while first < len(found):
        last = first
        if found[first] == "":
            # One word may run on through several rows.
            while found[last + 1 : last + 2] == [""] and parts[last + 1][:-1].isalpha():
                last += 1
            if not _is_one_word(lexicon, parts[first : last + 2], widest):
                found[first : last + 1] = ["-"] * (last + 1 - first)
        first = last + 1
    return found


def _by_its_look(lexicon: Lexicon, before: str, after: str) -> str | None:
    left, right = _tail(before), _head(after)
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
    typed = [_tail(parts[0]), *map(_head, parts[1:])]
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


def _tail(part: str) -> str:
    return found[0] if (found := _END.search(part)) else ""


def _head(part: str) -> str:
    return found[0] if (found := _START.match(part)) else ""
