"""Orders a line that mixes left-to-right and right-to-left text, by Unicode's algorithm (UAX 9).

A character's level is even if it runs left to right. `check` refuses the algorithm's embeddings and
overrides, so they are left out.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

_LEFT_MARK, _RIGHT_MARK = "\u200e", "\u200f"
_LEFT_ISOLATE, _RIGHT_ISOLATE, _ANY_ISOLATE, _END_ISOLATE = "\u2066", "\u2067", "\u2068", "\u2069"
_ISOLATES = _LEFT_ISOLATE + _RIGHT_ISOLATE + _ANY_ISOLATE
# The invisible characters that only steer the direction.
CONTROLS = frozenset(f"{_LEFT_MARK}{_RIGHT_MARK}\u061c{_ISOLATES}{_END_ISOLATE}")
_CLOSING_BRACKETS = dict(zip("([{（［｛〈《「『【", ")]}）］｝〉》」』】", strict=True))
_DEEPEST = 60


def has_right_to_left(text: str) -> bool:
    """Whether any of a text's letters are written from right to left."""
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def is_right_to_left(text: str) -> bool:
    """Whether a text runs from right to left, as its first letter outside any isolate decides."""
    depth = 0
    for character in text:
        kind = unicodedata.bidirectional(character)
        if character in _ISOLATES:
            depth += 1
        elif character == _END_ISOLATE:
            depth = max(0, depth - 1)
        elif not depth and kind in ("L", "R", "AL"):
            return kind != "L"
    return False


def isolated(text: str) -> str:
    """Mark a text so that it keeps its own direction inside another sentence."""
    if not has_right_to_left(text):
        return text
    return f"{_RIGHT_ISOLATE if is_right_to_left(text) else _LEFT_ISOLATE}{text}{_END_ISOLATE}"


def with_direction_kept(text: str, lines: Sequence[str]) -> tuple[str, ...]:
    """Mark the lines of a wrapped text so that each runs as it did in the whole."""
    if not has_right_to_left(text):
        return tuple(lines)
    is_reversed = is_right_to_left(text)
    marked, open_isolates = [], ""
    for line in lines:
        whole = open_isolates + line
        if is_right_to_left(whole) != is_reversed:
            whole = (_RIGHT_MARK if is_reversed else _LEFT_MARK) + whole
        marked.append(whole)
        for character in line:
            if character in _ISOLATES:
                open_isolates += character
            elif character == _END_ISOLATE:
                open_isolates = open_isolates[:-1]
    return tuple(marked)


def levels_of(text: str) -> list[int]:
    """Return the level of each character in a line."""
    if not any(unicodedata.bidirectional(c) in ("R", "AL", "AN", "RLI") for c in text):
        return [0] * len(text)
    return _levels(text, int(is_right_to_left(text)))


def visual_order(levels: Sequence[int]) -> list[int]:
    """Return the indexes of characters or runs with these levels, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        groups = groupby(order, key=[own >= level for own in levels].__getitem__)
        order = [i for is_deep, group in groups for i in list(group)[:: -1 if is_deep else 1]]
    return order


def _levels(text: str, base: int) -> list[int]:
    """Return the levels of a line, or of an isolate's content, that starts at this level."""
    levels: list[int | None] = [None] * len(text)
    outer, index = [], 0
    while index < len(text):
        character = text[index]
        if unicodedata.bidirectional(character) != "BN":
            outer.append(index)
        index += 1
        if character in _ISOLATES and base < _DEEPEST:
            inner = text[index : _end_of_isolate(text, index)]
            is_reversed = character == _RIGHT_ISOLATE or (
                character == _ANY_ISOLATE and is_right_to_left(inner)
            )
            inner_base = base + 1 if (base + 1) % 2 == is_reversed else base + 2
            levels[index : index + len(inner)] = _levels(inner, inner_base)
            index += len(inner)
    kinds = _resolved_kinds("".join(text[index] for index in outer), "R" if base % 2 else "L")
    raised = {"L": 1, "R": 0, "EN": 1, "AN": 1} if base % 2 else {"L": 0, "R": 1, "EN": 2, "AN": 2}
    for index, kind in zip(outer, kinds, strict=True):
        levels[index] = base + raised[kind]
    # A joiner goes with the character before it.
    filled = [base]
    for level in levels:
        filled.append(filled[-1] if level is None else level)
    return filled[1:]


def _end_of_isolate(text: str, start: int) -> int:
    """Return the index of the character that ends an isolate whose content starts here."""
    depth = 1
    for index in range(start, len(text)):
        if text[index] in _ISOLATES:
            depth += 1
        elif text[index] == _END_ISOLATE:
            depth -= 1
            if not depth:
                return index
    return len(text)


def _resolved_kinds(text: str, base: str) -> list[str]:
    """Class each character as L or R, or as a European or Arabic number (EN, AN)."""
    kinds = [unicodedata.bidirectional(character) or "L" for character in text]
    _resolve_numbers(kinds, base)
    _resolve_brackets(text, kinds, base)
    for start, end in _stretches([_side(kind) is None for kind in kinds]):
        before = _side(kinds[start - 1]) if start else base
        after = _side(kinds[end]) if end < len(kinds) else base
        kinds[start:end] = [before if before and before == after else base] * (end - start)
    return kinds


def _resolve_numbers(kinds: list[str], base: str) -> None:
    """Attach accents to their letters, and separators and signs to their numbers (W1 to W7)."""
    last_letter, letters = base, []
    for index, kind in enumerate(kinds):
        if kind == "NSM":
            kinds[index] = kinds[index - 1] if index else base
        elif kind in ("L", "R", "AL"):
            last_letter, kinds[index] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and last_letter == "AL":
            kinds[index] = "AN"
        letters.append(last_letter)
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (before, kind) in (("EN", "ES"), ("EN", "CS"), ("AN", "CS")):
            kinds[index] = before
    for start, end in _stretches([kind == "ET" for kind in kinds]):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    for index, letter in enumerate(letters):
        if kinds[index] == "EN" and letter == "L":
            kinds[index] = "L"


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    """Give both brackets of a pair one direction, by what is inside and before them (N0)."""
    pairs, unclosed = [], list[tuple[str, int]]()
    for index, character in enumerate(text):
        if character in _CLOSING_BRACKETS:
            unclosed.append((_CLOSING_BRACKETS[character], index))
        elif any(closing == character for closing, _ in unclosed):
            while unclosed[-1][0] != character:
                unclosed.pop()
            pairs.append((unclosed.pop()[1], index))
    for start, end in sorted(pairs):
        inside = {_side(kind) for kind in kinds[start + 1 : end]} - {None}
        if inside:
            before = next(filter(None, map(_side, reversed(kinds[:start]))), base)
            kinds[start] = kinds[end] = base if base in inside else before


def _side(kind: str) -> str | None:
    """Return the direction in which a character pulls the neutral ones beside it, if any."""
    return {"L": "L", "R": "R", "EN": "R", "AN": "R"}.get(kind)


def _stretches(flags: Sequence[bool]) -> list[tuple[int, int]]:
    """Return the start and the end of each stretch of true flags."""
    stretches, start = [], 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            stretches.append((start, end))
        start = end
    return stretches
