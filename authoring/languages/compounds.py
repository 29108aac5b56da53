"""Finds the joints of a compound: the places where two of its words meet."""

import math
from collections.abc import Container, Sequence
from functools import cache

from authoring.languages.lexicon import Lexicon

# A part costs this less its Zipf value, so a few common parts beat many rare ones.
_PART = 9.0
# Commoner words are grammar, and no likelier in a compound.
_COMMONEST = 5.0
# Short words turn up inside others by chance.
_FOR_LENGTH = {2: 5.0, 3: 1.5, 4: 0.5}
_LINKED, _INFLECTED, _MID_SYLLABLE, _SHORT_END = 0.5, 1.0, 3.0, 1.5
# A name may be in no list.
_UNKNOWN_PART, _UNKNOWN_LETTER = 7.0, 1.0
# How much worse than the best reading one may be, and still have its joints believed.
_BELIEVED = 8.0
# Where compounds are few, both halves must be plain words.
_PLAIN_WORD, _PLAIN_LENGTH = 3.0, 4
# Only two words as plain as this overrule the hyphenation patterns.
_TWO_PLAIN_PARTS = 12.5
_LONGEST = 64


def joint_doubts(
    letters: Sequence[str], syllables: Container[int], lexicon: Lexicon
) -> dict[int, float]:
    """Return each likely joint in a word's folded letters, with a doubt from 0 to 4.

    The word is read as a row of known words in every possible way, and rare or short parts cost
    more. A joint's doubt is how much dearer its best reading is than the best of all.
    """
    zipf, end = lexicon.words(), len(letters)
    if not zipf or end > _LONGEST:
        return {}

    def text(start: int, stop: int) -> str:
        return "".join(letters[start:stop])

    if not lexicon.writes_compounds:
        return {
            at: 0.0
            for at in range(_PLAIN_LENGTH, end - _PLAIN_LENGTH + 1)
            if at in syllables
            and min(zipf.get(text(0, at), 0), zipf.get(text(at, end), 0)) >= _PLAIN_WORD
        }

    def cut(at: int) -> float:
        return 0 if at in syllables else _MID_SYLLABLE

    @cache
    def part(start: int, stop: int, last: bool) -> float:
        return _part(text(start, stop), last, lexicon)

    @cache
    def reading(start: int, stop: int) -> float:
        """The cost of this stretch as one known part or several."""
        ways = (
            first + cut(at) + reading(at, stop)
            for at in range(start + 2, stop - 1)
            if (first := part(start, at, False)) < math.inf
        )
        return min(part(start, stop, stop == end), min(ways, default=math.inf))

    def cost(at: int) -> float:
        before, after = reading(0, at), reading(at, end)
        known = before + after
        if at not in syllables:
            return known + _MID_SYLLABLE if known < _TWO_PLAIN_PARTS else math.inf
        if min(at, end - at) > _PLAIN_LENGTH:
            known = min(known, _unknown(at) + after, before + _unknown(end - at))
        return known

    costs = {at: cost(at) for at in range(2, end - 1)}
    best = min(*costs.values(), _unknown(end), math.inf)
    return {at: (total - best) / 2 for at, total in costs.items() if total < best + _BELIEVED}


def _unknown(length: int) -> float:
    """Return the cost of a part that is in no word list."""
    return _UNKNOWN_PART + _UNKNOWN_LETTER * length


def _part(part: str, last: bool, lexicon: Lexicon) -> float:
    """Return the cost of reading some letters as one known word, with a link or an ending."""
    if part in lexicon.endings:
        return math.inf
    if last:
        stems = [(part.removesuffix(ending), _INFLECTED) for ending in lexicon.endings]
    else:
        # SCHUL is SCHULE, and KLAPPER the stem of KLAPPERN.
        stems = [(part.removesuffix(link), _LINKED) for link in lexicon.links]
        stems += [(part + link, 2 * _INFLECTED) for link in lexicon.links if "S" not in link]
    zipf = lexicon.words()
    costs = [
        _PART - min(zipf[stem], _COMMONEST) + _FOR_LENGTH.get(min(len(stem), len(part)), 0) + extra
        for stem, extra in [(part, 0.0), *stems]
        if stem in zipf and len(stem) > 1
    ]
    cost = min(costs, default=math.inf)
    return cost + _SHORT_END if last and len(part) < _PLAIN_LENGTH else cost
