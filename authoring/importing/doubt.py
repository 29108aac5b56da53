"""Looks over a reading's result for what a person would see to be wrong, whatever its cause."""

import re
from collections.abc import Sequence

from authoring.importing.apply import Entry
from authoring.importing.columns import BOARD_LENGTH, QUESTION
from authoring.importing.language import languages_of_sides
from authoring.languages.folders import ENGLISH
from authoring.languages.guessing import script_of, words_in, zipf_values

# Separators, markup, a bullet or number in front, or a lone letter that names a quiz's option.
_LEFTOVER = re.compile(
    r"[|`<>→=]|::|\*\*|\S;\S|\w,[^\W\d]| \*$|^[-*•#:]+ |^:\w+:|^(?:\d{1,3}|[a-d])[.)] |^[^\W\d]\W?$"
)
# A separator that titles have too, but with a capital after it. Many a Cyrillic saying has one.
_UNSPLIT = re.compile(r"(?::| [-–—]) [a-z]")
# A few odd lines are the list's own, and no sign that it was misread.
_FEWEST, _LEAST_SHARE = 2, 0.15


def odd_answer(entries: Sequence[Entry]) -> Entry | None:
    """Return an example, if many entries look misread or are unlike the rest."""
    enough = max(_FEWEST, _LEAST_SHARE * len(entries))
    script = script_of("".join(entry.text for entry in entries))
    has_words = sum(entry.text.count(" ") < 2 for entry in entries) >= enough
    has_hints = sum(bool(entry.draft.hint) for entry in entries) >= enough

    def is_odd(entry: Entry) -> bool:
        text = entry.text
        if _LEFTOVER.search(text) or (any(map(str.isalpha, text)) and script_of(text) != script):
            return True
        if entry.draft.hint:
            return False
        is_out_of_place = (has_words or has_hints) and _is_a_clue(text)
        return bool(len(text) == 1 or is_out_of_place or _UNSPLIT.search(text))

    odd = list(filter(is_odd, entries))
    if len(odd) < enough:
        odd = _in_a_second_language([e for e in entries if not (e.draft.hint or e.draft.category)])
    return odd[0] if len(odd) >= enough else None


def _in_a_second_language(entries: Sequence[Entry]) -> list[Entry]:
    """Return the smaller part of a list that is partly in English and partly not."""
    known = zipf_values(words_in(entry.text for entry in entries), ENGLISH)
    english, other = list[Entry](), list[Entry]()
    for entry in entries:
        words = words_in([entry.text])
        (english if words.keys() <= known.keys() else other).append(entry)
    fewer = min(english, other, key=len)
    if len(fewer) < max(5, len(entries) / 4):
        return []
    sides = languages_of_sides([e.text for e in english], [e.text for e in other])
    return fewer if sides and sides[0] == ENGLISH else []


def _is_a_clue(text: str) -> bool:
    """Whether a text is too long for a board, or is a question longer than an everyday phrase."""
    return len(text) > BOARD_LENGTH or (text.count(" ") > 4 and bool(QUESTION.search(text)))
