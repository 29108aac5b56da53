"""Makes Before & After puzzles: APPLE PIE and PIE CHART give APPLE PIE CHART."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from authoring.languages.word_search import words_at_least
from authoring.puzzle.answer import letters_and_digits
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder

# Zipf values. Words as common as the first are the likes of "the", "it" and "up", which make no
# surprise; "time" is just below it. Words below the second are all counted as equally rare.
_SMALL_WORD, _RARE_WORD = 6.3, 4.5
# A phrase is tried with ever longer endings, until this many have not fitted. Trying every pair
# would take quadratic time where many phrases share a word.
_MOST_MISFITS = 8
_CLOSING_PUNCTUATION = re.compile(r"[.,:;!?]+$")


class Join(NamedTuple):
    """A new puzzle's text, and the two phrases that it is made of."""

    text: str
    before: str
    after: str


def joins(phrases: Sequence[str], builder: PuzzleBuilder) -> Iterator[Join]:
    """Yield the joins of phrases in capitals that fit the builder's board, the best first.

    The rarer the shared word, the better the join. Every phrase gets its first join before any
    gets a second, so that the top of the list is varied.
    """
    alphabet = builder.alphabet
    zipf = words_at_least(_RARE_WORD, builder.language.lexicon)
    starting_with, openings = defaultdict(list), []
    for phrase in sorted(phrases, key=len):
        words = [_CLOSING_PUNCTUATION.sub("", word) for word in alphabet.fold(phrase).split()]
        if len(words) < 2:
            continue
        starting_with[words[0]].append(phrase)
        if len(words[-1]) > 1 and zipf.get(words[-1], 0) < _SMALL_WORD:
            openings.append((words[-1], phrase))
    openings.sort(key=lambda opening: zipf.get(opening[0], 0))
    taken = {letters_and_digits(phrase, alphabet) for phrase in phrases}
    return _in_turns(
        _joins_of(phrase, starting_with[word], builder, taken)
        for word, phrase in openings
        if word in starting_with
    )


def _joins_of(
    before: str, endings: Iterable[str], builder: PuzzleBuilder, taken: set[str]
) -> Iterator[Join]:
    """Yield one phrase's joins that fit the board and are not yet `taken`, and mark them taken."""
    misfits = 0
    for after in endings:
        text = f"{before.rpartition(' ')[0]} {after}"
        key = letters_and_digits(text, builder.alphabet)
        is_new = after != before and key not in taken
        if is_new and isinstance(builder.make(1, Draft("-", text)), Puzzle):
            taken.add(key)
            yield Join(text, before, after)
        else:
            misfits += 1
            if misfits == _MOST_MISFITS:
                return


def _in_turns(iterators: Iterable[Iterator[Join]]) -> Iterator[Join]:
    """Yield one item from each iterator in turn, until all are used up."""
    waiting = deque(iterators)
    while waiting:
        iterator = waiting.popleft()
        if join := next(iterator, None):
            yield join
            waiting.append(iterator)
