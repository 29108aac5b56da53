"""What a column holds, and what two columns are to each other.

These are the kinds of evidence that the rules accept, for a separator as for a column's role.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

from authoring.importing.cleaning import answer_in, cleaned
from authoring.importing.grid import Row, sample_of
from authoring.importing.language import is_playable, languages_of_sides
from authoring.importing.vocabulary import (
    is_category,
    is_one_word,
    is_topic,
    typed_words,
    words_by_language,
)
from authoring.languages.folders import language_codes

# No built-in board holds a longer text.
BOARD_LENGTH = 60
QUESTION = re.compile(r"[?？][^\w?？]*$|_{3,}")
# A link, a file, a pronunciation, a word class such as "adj.", or a code such as R3 or puzzle-17.
_NOT_WORDS = re.compile(
    r"://|^\S+\.\w{3}$|^[/\[].*[/\]]$|[\u0250-\u02af\u02c8]|^[a-z]{1,4}\.$|^\S*\d\W?$"
)


class Column:
    """The filled cells of a column, and measures of a sample of them."""

    def __init__(self, cells: Iterable[str]) -> None:
        self.cells = [cell for cell in cells if cell]
        sample = (cleaned(cell[:600]) for cell in sample_of(self.cells, 200))
        self.texts = [answer_in(text, has_hint=True).text for text in sample if text]

    def share(self, test: Callable[[str], object]) -> float:
        """Return the share of the texts that pass a test."""
        return sum(bool(test(text)) for text in self.texts) / max(len(self.texts), 1)

    @cached_property
    def variety(self) -> int:
        """The number of different cells."""
        return len(set(self.cells))

    @cached_property
    def words(self) -> float:
        """The mean number of words in a text."""
        return sum(text.count(" ") + 1 for text in self.texts) / max(len(self.texts), 1)

    @cached_property
    def length(self) -> float:
        """The mean number of characters in a text."""
        return sum(map(len, self.texts)) / max(len(self.texts), 1)

    @cached_property
    def is_words(self) -> bool:
        """Whether it holds words, and not figures, codes, ticks or only articles."""
        if self.share(lambda text: text.lower().rstrip("'’") in typed_words("not_words")) > 0.9:
            return False
        words = self.share(lambda text: any(map(str.isalpha, text)) and not _NOT_WORDS.search(text))
        return words >= 0.5 and (self.length > 2.5 or not self.is_playable)

    @cached_property
    def is_playable(self) -> bool:
        """Whether its letters can go on a board, as Chinese or Arabic ones cannot."""
        return self.share(is_playable) >= 0.7

    @cached_property
    def repeats(self) -> bool:
        """Whether the same few cells keep coming back."""
        return self.variety <= 0.7 * len(self.cells)

    @cached_property
    def is_familiar(self) -> bool:
        """Whether it is full of well-known categories."""
        return self.share(is_category) >= 0.5

    @cached_property
    def is_single_words(self) -> bool:
        """Whether most texts are one word."""
        return self.share(is_one_word) >= 0.7

    @cached_property
    def explaining(self) -> float:
        """The share of the texts that are worded as definitions are, in any one language."""
        tests = (partial(_is_worded_as_a_definition, language=code) for code in language_codes())
        return max(map(self.share, tests))

    @cached_property
    def is_capitals(self) -> bool:
        """Whether it is written in capitals."""
        return self.share(str.isupper) > 0.8


def columns_of(rows: Sequence[Row]) -> list[Column]:
    """Return the columns of a sample of the rows, as far as any list has words in them."""
    sample = sample_of(rows, 3000)
    width = min(max((len(row.cells) for row in sample), default=0), 40)
    return [Column(row.cell(column) for row in sample) for column in range(width)]


def are_categories(column: Column, texts: Column) -> bool:
    """Whether a column repeats, or is well known as categories, while `texts` is neither."""
    if not column.is_words or column.length > BOARD_LENGTH or texts.length > 1.5 * BOARD_LENGTH:
        return False
    if column.repeats and column.variety <= 0.7 * texts.variety:
        return True
    is_better_known = column.share(is_category) > texts.share(is_category)
    return column.is_familiar and is_better_known and not are_categories_too(texts, column)


def are_categories_too(texts: Column, column: Column) -> bool:
    """Whether `texts` repeat more than a column of familiar words, or explain those words."""
    return texts.variety <= 0.7 * column.variety or reads_as_definitions(texts, column)


def are_topics(column: Column, texts: Column) -> bool:
    """Whether a column names topics, such as Weather and Sport, while `texts` do not."""
    return column.share(is_topic) >= 0.6 and texts.share(is_topic) < 0.4 and column.words < 3


def are_questions(column: Column, answers: Column) -> bool:
    """Whether a column asks questions or leaves gaps, which `answers` could fill."""
    asks = column.share(QUESTION.search) >= 0.5 and answers.share(QUESTION.search) < 0.2
    is_label = answers.is_familiar or answers.variety <= 0.3 * column.variety
    return asks and not column.repeats and not is_label


def reads_as_definitions(column: Column, words: Column) -> bool:
    """Whether a column is longer than `words`, and is worded as definitions are."""
    explaining, its_own = column.explaining, words.explaining
    if explaining >= 0.6 and its_own < explaining - 0.35:  # An idiom is as long as its meaning.
        return column.length > 0.9 * words.length and _may_explain(column, words)
    return explaining >= 0.4 and column.length > 1.5 * words.length and _may_explain(column, words)


def describes_words(column: Column, words: Column) -> bool:
    """Whether a column has a few words about each single word, or each term in capitals."""
    is_term = words.is_single_words or (words.is_capitals and not column.is_capitals)
    is_longer = column.words >= 2.4 and column.length > 1.3 * words.length
    return is_term and is_longer and _may_explain(column, words)


def are_translations(one: Column, other: Column) -> bool:
    """Whether two columns of about the same length are clearly in two languages."""
    is_as_long = max(one.length, other.length) < 2.2 * min(one.length, other.length)
    return is_as_long and languages_of_sides(one.texts, other.texts) is not None


def are_alike(columns: Sequence[Column]) -> bool:
    """Whether all the columns could be parts of one list of puzzles."""
    words = [column.words for column in columns]
    return max(words) < 2 * min(words) + 0.1 and all(
        column.is_words and column.is_playable and not (column.repeats or column.is_familiar)
        for column in columns
    )


def _may_explain(column: Column, words: Column) -> bool:
    """Rule out a column that is written as puzzles are: in capitals, or like titles."""
    stands_out = column.is_capitals and not words.is_capitals
    is_titles = column.share(_is_in_title_case) >= 0.5
    return not (stands_out or is_titles or (column.repeats and not words.repeats))


def _is_worded_as_a_definition(text: str, language: str) -> bool:
    first, *rest = re.findall(r"\w+", text) or [""]
    # Many a title starts with "The", but few with a small article or with "A".
    has_article = first in words_by_language("articles")[language] or first in ("A", "An", "To")
    explains = words_by_language("explaining")[language].intersection([first.lower(), *rest])
    is_sentence = bool(rest) and not text.isupper()
    return len(text) > BOARD_LENGTH or (is_sentence and bool(has_article or explains))


def _is_in_title_case(text: str) -> bool:
    later = [word for word in text.split()[1:] if len(word) > 3]
    return bool(later) and not text.isupper() and all(word[0].isupper() for word in later)
