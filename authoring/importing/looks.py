"""What a column looks like: puzzles, categories, or definitions of another column."""

import math
import re
from collections.abc import Callable, Sequence
from functools import cached_property

from authoring.importing.cleaning import cleaned
from authoring.importing.names import familiar, is_topic, known, like_categories, plain
from authoring.importing.table import sample_of

_SAMPLE = 200
_QUESTION = re.compile(r"\?\W*$|_{3,}")
_CODE = re.compile(
    r"[{}\\\t]|://|[^\W_]_[^\W_]|\w[=@]\w|\w\(\)|</|=>|[;(\[]$|^[A-Za-z0-9+/=]{40,}$"
    r"|^\||^[\W_]+$"
)
# No built-in board holds more than the first, and no phrase is longer than the second.
_BOARD, _PHRASE = 60, 200
# With fewer words than this, a clue is a label that can stand as the category.
_WORDS_OF_A_DESCRIPTION = 3.5


class Looks:
    """Measures of a column's filled cells. All but `words` and `length` are shares."""

    def __init__(self, cells: Sequence[str]) -> None:
        self.cells = cells
        self.texts = [text for cell in sample_of(cells, _SAMPLE) if (text := cleaned(cell[:600]))]

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self.texts) / max(len(self.texts), 1)

    @cached_property
    def different(self) -> int:
        return len(set(self.cells))

    @cached_property
    def familiar(self) -> float:
        return familiar(self.texts)

    @cached_property
    def topical(self) -> float:
        return self.share(is_topic)

    @cached_property
    def like_categories(self) -> bool:
        return self.different <= 0.7 * len(self.cells) or like_categories(self.texts)

    @cached_property
    def words(self) -> float:
        return sum(text.count(" ") + 1 for text in self.texts) / max(len(self.texts), 1)

    @cached_property
    def length(self) -> float:
        return sum(map(len, self.texts)) / max(len(self.texts), 1)

    @cached_property
    def capitals(self) -> float:
        return self.share(str.isupper)

    @cached_property
    def questions(self) -> float:
        return self.share(_QUESTION.search)

    @cached_property
    def single(self) -> float:
        return self.share(_is_one_word)

    @cached_property
    def articles(self) -> float:
        return self.share(lambda text: text.lower().rstrip("'’") in {"l", *known("articles")})

    @cached_property
    def explaining(self) -> float:
        telling = self.share(lambda text: known("explaining").intersection(plain(text).split()))
        opening = self.share(lambda text: text.partition(" ")[0].lower() in known("articles"))
        # Many a title starts with an article too, but not with a small one.
        small = self.share(lambda text: text.partition(" ")[0] in known("articles"))
        return min(1, telling + 0.3 * opening + 0.4 * small)

    @cached_property
    def like_puzzles(self) -> float:
        """Neither code, nor data, nor running prose."""
        return 1 - self.share(lambda text: len(text) > _PHRASE or _CODE.search(text))

    def asks(self, text: "Looks") -> bool:
        return (
            self.questions >= 0.5
            and text.questions < 0.2
            and not (self.like_categories or text.like_categories)
        )

    def describes(self, text: "Looks") -> bool:
        """Whether it is too much to print as the category of these texts."""
        wordy = self.words >= _WORDS_OF_A_DESCRIPTION and self.length > 1.3 * text.length
        return self.asks(text) or (wordy and not self.like_categories)


def explains(hint: Looks, text: Looks) -> float:
    """Points for `text` being words that `hint` explains, and not the categories of `hint`.

    They add up like the logarithm of the odds: see `likelihood`.
    """
    if hint.asks(text):
        return 6
    # An idiom may be as long as its meaning.
    shortest = 0.9 if hint.explaining > text.explaining + 0.4 else 1.2
    if hint.length < shortest * text.length or hint.like_categories or text.like_categories:
        return -6
    for_words = (
        1.5 * text.single
        + max(text.single, 0.4) * max(-2.5, min(1.5, 1.5 * (hint.words - 3)))
        + text.share(lambda each: each[0].islower())
        + 3 * hint.explaining
        + 1.5 * hint.share(lambda each: each.endswith("."))
        + 3 * hint.share(lambda each: len(each) > _BOARD)
        + 3 * hint.questions
        + 2 * text.single * max(0, text.capitals - hint.capitals)
        # A long list would have some category twice.
        + min(1, max(0, len(text.cells) - 6) / 12)
    )
    # Among single words, one in five names a topic by chance.
    topical = 4 * text.familiar + 6 * max(0, text.topical - 0.2 * text.single)
    for_categories = (
        0.5
        + max(0, text.words - 3.5)
        + 10 * max(0, 1 - text.different / max(len(text.cells), 1) - 0.03)
        + topical * (1 - 0.6 * hint.explaining)
        + 4 * max(0, hint.capitals - text.capitals)
        + 2 * min(hint.capitals, 1 - text.single)
        + 3 * hint.share(_is_in_title_case)
        + 8 * max(0, hint.topical - 0.4)
    )
    return for_words - for_categories


def likelihood(points: float) -> float:
    return 1 / (1 + math.exp(-points))


def is_wordy(cells: Sequence[str], rows: int) -> bool:
    """Not figures, dates, codes like R3 or puzzle-17, links, or a column that is mostly empty."""
    words = [
        text
        for text in cells
        if sum(map(str.isalpha, text)) > 1
        and "://" not in text
        and (" " in text or not text[-1].isdigit())
    ]
    enough = len(words) >= max(0.5 * len(cells), 0.3 * rows)
    return enough and sum(map(len, words)) > 2.5 * len(words)


def _is_one_word(text: str) -> bool:
    """Perhaps with its article before it, or its word class after it."""
    words = text.partition(" (")[0].split()
    return len(words) == 1 or (len(words) == 2 and words[0].lower() in known("articles"))


def _is_in_title_case(text: str) -> bool:
    later = [word for word in text.split()[1:] if len(word) > 3]
    return bool(later) and not text.isupper() and all(word[0].isupper() for word in later)
