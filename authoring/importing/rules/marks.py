"""Rules that judge whether a mark in the middle of many lines separates two cells."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from authoring.importing import columns as evidence
from authoring.importing.columns import Column, columns_of
from authoring.importing.grid import Row
from authoring.importing.language import is_playable
from authoring.importing.splitting import PATTERNS, split_items

# The share of the lines that must have a mark; and enough, where it sets off definitions.
MOST, SOME = 0.75, 0.4
# Texts are full of these, so it takes clear evidence to split a line at one.
_PART_OF_TEXTS = ("()", "?", "capitals", "space", "-", "/", "//", ".", "&", "+")
# These are as often part of a text as a separator. Any other symbol is always a separator.
PUNCTUATION = ("colon", "dash", "comma", "semicolon")
_YEAR = re.compile(r"[12]\d{3}")
_SYMBOLS = re.compile(r"[^\w\s'’\"“”«»!?¿¡,;()\[\]{}–—]+|_+")


class Verdict(NamedTuple):
    """The key of the reason to split at a mark, and whether it leaves no doubt."""

    reason: str
    is_sure: bool = True


_DOUBTFUL = Verdict("in_most_lines", is_sure=False)


class Mark:
    """A mark, with the lines that it splits and their two sides."""

    def __init__(self, name: str, rows: Sequence[Row], share: float, *, is_csv: bool) -> None:
        self.name, self.rows, self.share, self.is_csv = name, rows, share, is_csv
        self.first, self.second = columns_of(rows)[:2]
        self.is_part_of_texts = name in _PART_OF_TEXTS
        # How far into the line it stands.
        self.place = round(sum(len(row.cell(0)) for row in rows) / len(rows))
        rules = (
            _between_scripts,
            _in_some_lines,
            _beside_known_categories,
            _after_questions,
            _between_numbered_cells,
            _single_space,
            _inside_texts,
            _symbol,
            _comma_with_a_space,
            _colon_or_dash,
        )
        verdict = next(verdict for rule in rules if (verdict := rule(self)))
        self.reason, self.is_sure = verdict

    @property
    def defines(self) -> bool:
        """Whether what follows it is worded as definitions of what stands before it."""
        return len(self.rows) > 1 and evidence.reads_as_definitions(self.second, self.first)

    @property
    def describes(self) -> bool:
        """Whether a single word stands before it, and a few words follow it."""
        is_pair = len(self.rows) > 1 and self.first.is_words
        return is_pair and evidence.describes_words(self.second, self.first)

    @property
    def has_categories(self) -> bool:
        """Whether either side repeats, or is well known as categories."""
        sides = (self.first, self.second), (self.second, self.first)
        return any(evidence.are_categories(*pair) for pair in sides)


# The lines stay whole.
_NO = Verdict("", is_sure=False)


def marks_in(items: Sequence[Row], *, is_csv: bool) -> Iterator[Mark]:
    """Yield each named separator, symbol or foreign word that splits many of the lines."""
    items = [row for row in items if "://" not in row.cells[0]]
    texts = [row.cells[0] for row in items]
    symbols = Counter(run for text in texts for run in set(_SYMBOLS.findall(text)))
    unnamed = [
        run
        for run, _ in symbols.most_common(5)
        if run != ":" and not PATTERNS["arrow"].fullmatch(f"a{run}b")
    ]
    # Such as the Thai for "means", between each word and its translation.
    words = Counter(word for text in texts for word in set(text.split()[1:-1]))
    foreign = [w for w, n in words.items() if n > max(5, 0.9 * len(texts)) and not is_playable(w)]
    named = [name for name in PATTERNS if name != "script"]
    for name in (*foreign, *unnamed, "spaces", *named, "semicolon", "comma", "script", "space"):
        rows = [row for row in split_items(items, name) if row.cell(0) and row.cell(1)]
        if rows and len(rows) >= SOME * len(items):
            yield Mark(name, rows, len(rows) / len(items), is_csv=is_csv)


def _between_scripts(mark: Mark) -> Verdict | None:
    """Accept a mark whose sides are in two scripts, or have a pronunciation between them."""
    is_explicit = mark.name in ("script", "pronunciation")
    differs = mark.first.is_playable != mark.second.is_playable and mark.share >= MOST
    are_words = mark.first.is_words and mark.second.is_words
    if are_words and (is_explicit or (differs and not mark.is_part_of_texts)):
        return Verdict("other_script")
    return _NO if is_explicit else None


def _in_some_lines(mark: Mark) -> Verdict | None:
    """Reject a mark that many lines lack, unless it sets off definitions of some words."""
    if mark.share >= MOST:
        return None
    if not mark.describes or mark.name == "space":
        return _DOUBTFUL if mark.name == "dash" and mark.defines else _NO
    is_plain = mark.defines and len(mark.rows) > 2 and not mark.is_part_of_texts
    return Verdict("definitions", is_sure=is_plain)


def _beside_known_categories(mark: Mark) -> Verdict | None:
    """Accept a mark if one side has categories such as Phrase, Place and Thing."""
    is_familiar = mark.first.is_familiar or mark.second.is_familiar
    if is_familiar and mark.name != "space" and mark.has_categories:
        return Verdict("categories")
    return None


def _after_questions(mark: Mark) -> Verdict | None:
    """Accept a mark that stands between questions and their answers.

    Many a puzzle is a question and a reply, but few lists are nothing else.
    """
    if len(mark.rows) < 2 or not evidence.are_questions(mark.first, mark.second):
        return None
    return Verdict("questions", mark.name != "?" or (mark.share > 0.85 and len(mark.rows) > 2))


def _between_numbered_cells(mark: Mark) -> Verdict | None:
    """Accept a mark if each line has a number first and as many cells, as "1&OTTER&It swims"."""
    is_even = len({len(row.cells) for row in mark.rows}) == 1 and len(mark.rows) > 2
    is_numbered = mark.first.share(str.isdecimal) == 1 and not mark.first.repeats
    if is_even and is_numbered and mark.name not in ("space", "."):
        return Verdict("in_most_lines")
    return None


def _single_space(mark: Mark) -> Verdict | None:
    """Reject a single space, unless it parts a word from its count or its translation."""
    if mark.name != "space":
        return None
    rows = len(mark.rows)
    if mark.share < 0.9 or rows < 5 or sum(len(row.cells) == 2 for row in mark.rows) < 0.8 * rows:
        return _NO
    counts = [int(cell) for cell in mark.second.cells if cell.isdecimal() and len(cell) < 13]
    if len(counts) == rows and counts == sorted(counts, reverse=True):
        return Verdict("word_counts", is_sure=counts[0] - counts[-1] > 10 * rows)
    is_translated = not mark.first.repeats and evidence.are_translations(mark.first, mark.second)
    return _DOUBTFUL if is_translated else _NO


def _inside_texts(mark: Mark) -> Verdict | None:
    """Reject a hyphen, a slash or brackets, unless they set off a definition or the like."""
    if not mark.is_part_of_texts:
        return None
    if mark.describes and (mark.defines or mark.first.is_capitals):
        return Verdict("definitions")
    is_dated = mark.name == "()" and mark.second.share(_YEAR.fullmatch) == 1
    if is_dated and len(mark.rows) > 2:
        return Verdict("in_most_lines")
    if mark.name == "()" and len(mark.rows) > 2 and evidence.are_topics(mark.second, mark.first):
        return Verdict("topics")
    is_translated = mark.name != "." and evidence.are_translations(mark.first, mark.second)
    return _DOUBTFUL if mark.describes or mark.defines or is_translated else _NO


def _symbol(mark: Mark) -> Verdict | None:
    """Accept a symbol such as = or >>, which no text has in line after line."""
    if mark.name in PUNCTUATION:
        return None
    return Verdict("in_most_lines") if len(mark.rows) > 1 or mark.name == "[]" else _NO


def _comma_with_a_space(mark: Mark) -> Verdict | None:
    """Judge a comma or a semicolon, which may only stand in the middle of a saying."""
    if mark.name not in ("comma", "semicolon"):
        return None
    items = Column(item for row in mark.rows for item in re.split("[,;] *", ",".join(row.cells)))
    if len(items.cells) > max(4, 3.3 * len(mark.rows)) and items.words < 2:
        return Verdict("word_lists")
    if mark.describes and mark.defines:
        return Verdict("definitions")
    capitals = [side.share(lambda text: text[0].isupper()) for side in (mark.first, mark.second)]
    is_one_sentence = capitals[0] > MOST and capitals[1] < SOME and not mark.first.is_single_words
    if len(mark.rows) < 2 or (is_one_sentence and not mark.defines):
        return _NO
    if mark.has_categories:
        return Verdict(
            "categories",
            is_sure=not mark.first.is_single_words or capitals[1] > MOST or not capitals[0],
        )
    return Verdict("file_says") if mark.is_csv and not capitals[0] else _DOUBTFUL


def _colon_or_dash(mark: Mark) -> Verdict:
    """Accept a colon or a dash if its two sides belong together, since titles have them too."""
    first, second = mark.first, mark.second
    has_topics = evidence.are_topics(first, second) or evidence.are_topics(second, first)
    if (mark.has_categories or has_topics) and not any(row.heading for row in mark.rows):
        return Verdict("categories")
    if len(mark.rows) < 2:
        return _NO
    if mark.defines or mark.describes or evidence.reads_as_definitions(first, second):
        return Verdict("definitions")
    if second.is_words and (not first.is_words or evidence.are_translations(first, second)):
        return Verdict("in_most_lines", is_sure=len(mark.rows) > 2)
    return _DOUBTFUL
