"""Finds the puzzle that a picture's file is named after."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from authoring.actions.editing.snapshot import Row, one_line

_Words = tuple[str, ...]


def rows_named_after(
    names: Sequence[str], rows: Sequence[Row], first_number: int
) -> list[Row | None]:
    """Gives the row for each file name, or None. No row gets two pictures.

    A name is a puzzle's answer, hint or number, whatever its capitals, accents and punctuation.
    Failing that, it may have a number added, or be words that only one answer has.
    """
    answers = [_words(one_line(row.draft)) for row in rows]
    by_name: dict[str, list[int]] = defaultdict(list)
    hints = [_words(row.draft.hint) for row in rows]
    numbers = [(str(first_number + index),) for index in range(len(rows))]
    for column in (answers, hints, numbers):
        for index, words in enumerate(column):
            if words:
                by_name["".join(words)].append(index)
    stems = [_words(name.rpartition(".")[0] or name) for name in names]
    matched: dict[int, int] = {}
    for is_exact in (True, False):
        for position, stem in enumerate(stems):
            if position in matched:
                continue
            if is_exact:
                name = "".join(stem)
                candidates = by_name.get(name) or by_name.get(name.lstrip("0"), [])
            else:
                candidates = _roughly_named(stem, answers)
            if free := [index for index in candidates if index not in matched.values()]:
                matched[position] = free[0]
    return [rows[matched[at]] if at in matched else None for at in range(len(names))]


def _roughly_named(stem: _Words, answers: Sequence[_Words]) -> list[int]:
    """Finds the answers that equal a name without its numbers, or the only one that overlaps it."""
    words = tuple(word for word in stem if not word.isdecimal())
    if not words:
        return []
    if same := [index for index, answer in enumerate(answers) if answer == words]:
        return same
    alike = [
        index
        for index, answer in enumerate(answers)
        if answer and (set(words) <= set(answer) or set(answer) <= set(words))
    ]
    return alike if len(alike) == 1 else []


def _words(text: str) -> _Words:
    """Gives a text's words in lower case, without accents, apostrophes or the marks of a split."""
    decomposed = unicodedata.normalize("NFKD", re.sub(r"~\s*/\s*|['’]", "", text).casefold())
    plain = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    return tuple(re.findall(r"[^\W_]+", plain))
