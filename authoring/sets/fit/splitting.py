"""Splits the words that are too wide for a board, at the best places that let the text fit."""

import re
import unicodedata
from itertools import islice, pairwise, product
from typing import NamedTuple

from authoring.languages.hyphenation import split_costs
from authoring.languages.language import Language
from authoring.puzzle.board import Board
from authoring.puzzle.layout import WORD_SPLIT, left_over, place, split_at_breaks

_DASHES = "‐‑‒–—―−-"
_PIECE = re.compile(rf"[^\s{_DASHES}]*[{_DASHES}]|[^\s{_DASHES}]+")
_LETTERS = re.compile(r"[^\W\d_]+")
# For one word, and for a whole text.
_WAYS_KEPT, _WAYS_TRIED = 40, 2000
# For each window that the longest piece has: enough to settle ties, for an even split.
_UNEVEN = 0.02


class Split(NamedTuple):
    """A text with its long words split."""

    text: str
    # How many characters do not fit even after the split.
    over: int
    # In capitals: each word that was too wide, and how it was split.
    words: dict[str, str]


def best_split(text: str, board: Board, language: Language) -> Split | None:
    """Return the best split that fits, or else the one that comes nearest.

    Returns None if no word is too wide, or if one cannot be split into the board's rows.
    """
    alphabet, text = language.alphabet, unicodedata.normalize("NFC", text)
    text = "".join(character for character in text if alphabet.capitals(character))
    too_wide = [
        match
        for match in _PIECE.finditer(text)
        if len(alphabet.capitals(match[0])) > max(board.rows)
    ]
    if not too_wide or len(too_wide) >= len(board.rows):
        return None
    nearest = None
    ways = islice(product(*(_ways(match[0], board, language) for match in too_wide)), _WAYS_TRIED)
    for way in sorted(ways, key=lambda way: sum(cost for cost, _ in way)):
        new, words = text, {}
        for match, (_, word) in reversed(list(zip(too_wide, way, strict=True))):
            new = new[: match.start()] + word + new[match.end() :]
            words[alphabet.capitals(match[0])] = alphabet.capitals(word)
        parts = split_at_breaks(alphabet.normalise(new))
        if place(parts, board.rows, board.wrap):
            return Split(new, 0, words)
        over = len(left_over(parts, board.rows))
        if over and (nearest is None or over < nearest.over):
            nearest = Split(new, over, words)
    return nearest


def _ways(word: str, board: Board, language: Language) -> list[tuple[float, str]]:
    """Return the ways to split a word so that each piece fits a row, cheapest first."""
    widest, capitals = max(board.rows), language.alphabet.capitals
    if len(word) > sum(board.rows):
        return []
    costs = {
        run.start() + at: cost
        for run in _LETTERS.finditer(word)
        for at, cost in split_costs(run[0], language.lexicon).items()
    }
    reached: dict[int, list[tuple[float, tuple[int, ...]]]] = {0: [(0, (0,))]}
    for at, cost in (*costs.items(), (len(word), 0)):
        # Every piece but the last ends in a hyphen.
        room = widest - 1 if at < len(word) else widest
        reached[at] = sorted(
            (so_far + cost, (*cuts, at))
            for start, ways in reached.items()
            if len(capitals(word[start:at])) <= room
            for so_far, cuts in ways
            if len(cuts) <= len(board.rows)
        )[:_WAYS_KEPT]
    return sorted(
        (cost + _UNEVEN * max(len(pieces[0]) - 0.5, *map(len, pieces[1:])), WORD_SPLIT.join(pieces))
        for cost, cuts in reached[len(word)]
        for pieces in [[word[start:end] for start, end in pairwise(cuts)]]
    )
