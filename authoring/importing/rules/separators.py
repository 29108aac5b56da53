"""Rules that find what separates the cells in a list of lines."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from authoring.importing import columns as evidence
from authoring.importing.cards import kind_of_cards
from authoring.importing.columns import Column, columns_of
from authoring.importing.grid import Grid, Row, sample_of
from authoring.importing.language import is_playable
from authoring.importing.outline import MARKER, heading_in, outlined
from authoring.importing.quiz_lines import marked_quiz, unmarked_quiz
from authoring.importing.quiz_table import RIGHT_ANSWER, with_right_answers
from authoring.importing.recipe import NONE, Choice, Recipe
from authoring.importing.rules.marks import MOST, marks_in
from authoring.importing.splitting import (
    DELIMITERS,
    block_size,
    labelled,
    paired,
    parse_csv,
    split_items,
    split_lines,
    unquoted,
    usual_name,
)
from authoring.importing.vocabulary import (
    is_category,
    is_topic,
    kind_of,
    known,
    plain_words,
)


class Lines:
    """A sample of a list's lines, for the rules to judge, with what the user has asked for."""

    def __init__(self, grid: Grid, asked: Recipe) -> None:
        self.grid, self.asked = grid, asked
        self.top = replace(grid, rows=list(unquoted(grid.rows[:600])))

    @cached_property
    def items(self) -> list[Row]:
        """A sample of the lines, from the top and all over, without headings or bullets."""
        rest = sample_of(self.grid.rows[600:], 200)
        return outlined(replace(self.top, rows=[*self.top.rows, *unquoted(rest)])).rows

    def as_they_are(self) -> Choice:
        """Return the choice that splits no line."""
        is_bare = self.items[: len(self.top.rows)] == self.top.rows
        return _choice("none" if is_bare else "lines", "each_line")


def separator_choices(grid: Grid, asked: Recipe) -> list[Choice]:
    """Return the separators that could be right, from the first rule that has any."""
    if not grid.is_lines:
        return [Choice(Recipe(), "")]
    if asked.separator is not None:
        return [_choice(usual_name(asked.separator), "you_said")]
    if grid.separator is not None:
        return [_choice(usual_name(grid.separator), "file_says")]
    lines = Lines(grid, asked)
    rules = (
        _marked_quiz,
        _delimited,
        _labels,
        _unmarked_quiz,
        _mark_in_most_lines,
        _headings_as_answers,
        _alternate_lines,
        _some_prefixes,
        _loose_words,
    )
    for rule in rules:
        if choices := rule(lines):
            return choices
    return [_choice("lines", "no_separator")]


def _choice(separator: str, reason: str) -> Choice:
    """Return the choice of this separator, with the key of the reason for it."""
    return Choice(Recipe(separator=separator), reason)


def _marked_quiz(lines: Lines) -> list[Choice]:
    """Suggest a multiple-choice quiz, if questions have options such as "a)" and "b)"."""
    return [_choice("quiz", "questions")] if marked_quiz(lines.top) else []


def _unmarked_quiz(lines: Lines) -> list[Choice]:
    """Suggest a multiple-choice quiz, if every few lines there is a question."""
    if not unmarked_quiz(lines.top):
        return []
    quiz = _choice("quiz", "questions")
    is_sure = RIGHT_ANSWER in with_right_answers(split_lines(lines.top, "quiz")).names
    return [quiz] if is_sure else [quiz, lines.as_they_are()]


def _delimited(lines: Lines) -> list[Choice]:
    """Suggest the delimiter of lines that are CSV or the like.

    Prose has commas too, but with a space after them.
    """
    ranks = {}
    for order, (name, mark) in enumerate(DELIMITERS.items()):
        rows = [row for row in parse_csv(lines.grid.rows[:500], mark) if row.filled]
        split = [row for row in rows if len(row.cells) > 1]
        if not split or (mark == "\t" and _only_indents(split) and "2" not in lines.asked.columns):
            continue
        # A title or two may stand above the table, and headings inside it.
        below = rows[min(rows.index(split[0]), 4, len(split) - 1) :]
        whole = [row for row in below if len(row.cells) == 1 and not heading_in(row.cells[0])]
        tight = [row for row in split if any(not cell.startswith(" ") for cell in row.cells[1:])]
        is_plain = mark in "\t|" or f'"{mark}"' in lines.grid.rows[0].cells[0]
        has_header = any(sum(bool(kind_of(cell)) for cell in row.cells) > 1 for row in split[:3])
        if len(split) > len(whole) and (has_header or is_plain or len(tight) > len(split) / 2):
            has_cells = any(row.filled[1:] for row in split)
            is_even = len({len(row.cells) for row in split}) == 1
            is_everywhere = len(whole) <= len(split) / 10
            ranks[name] = has_cells, has_header, is_everywhere, mark == "\t", is_even, -order
    return [_choice(max(ranks, key=ranks.__getitem__), "in_most_lines")] if ranks else []


def _only_indents(rows: Sequence[Row]) -> bool:
    """Whether tabs only indent the lines, or follow the bullets of a list pasted from Word."""
    return all(
        not row.filled[1:]
        or (
            len(row.cells) == 2
            and MARKER.fullmatch(row.cells[0] + "\t")
            and not row.cells[0].isdigit()
        )
        for row in rows
    )


def _labels(lines: Lines) -> list[Choice]:
    """Suggest grouping lines by their labels, if they take turns as "Q: ..." and "A: ..." do."""
    records = labelled(lines.top).rows
    values = sum(len(row.filled) for row in records)
    is_labelled = values > MOST * len(lines.top.rows) and values >= 1.8 * len(records)
    return [_choice("labels", "labelled_lines")] if is_labelled else []


def _mark_in_most_lines(lines: Lines) -> list[Choice]:
    """Suggest splitting at a mark that most lines have, such as a colon or a dash."""
    marks = sorted(
        marks_in(lines.items, is_csv=lines.grid.is_csv),
        key=lambda m: (m.share < MOST, m.is_part_of_texts, m.place),
    )
    if sure := next((mark for mark in marks if mark.is_sure), None):
        return [_choice(sure.name, sure.reason)]
    # Whoever names a second column has also said that the lines are split.
    is_insisted = bool(set(lines.asked.columns) - {"1"})
    mark = next((m for m in marks if m.reason or (is_insisted and m.share >= MOST)), None)
    if mark is None:
        return []
    split, whole = _choice(mark.name, "in_most_lines"), lines.as_they_are()
    if is_insisted or (lines.asked.columns and not mark.is_part_of_texts):
        return [split]
    is_likely = mark.share == 1 and mark.name not in ("comma", "semicolon")
    return [split, whole] if is_likely else [whole, split]


def _headings_as_answers(lines: Lines) -> list[Choice]:
    """Headings that may be the puzzles: each has its definition below, or a card's barred words."""
    kind = kind_of_cards(lines.top)
    if kind is None:
        return []
    by_heading = Recipe(separator="pairs", text_column="1", header=False)
    if kind == "definitions":
        return [Choice(by_heading, "definitions"), lines.as_they_are()]
    without_hints = by_heading._replace(hint_column=NONE)
    return [lines.as_they_are(), Choice(without_hints, "alternate_lines")]


def _alternate_lines(lines: Lines) -> list[Choice]:
    """Suggest pairing the lines, if a puzzle is on one and its category or hint on the next."""
    rows = [row for row in paired(lines.top).rows if len(row.cells) > 1]
    if len(rows) < 2:
        return []
    columns = columns_of(rows)
    if len(columns) == 3:
        columns.remove(max(columns, key=lambda column: (column.is_familiar, column.repeats)))
    short, long = sorted(columns, key=lambda column: column.length)
    is_headed = any(row.heading for row in lines.items)
    sure = [_choice("pairs", "alternate_lines")]
    doubtful = [*sure, lines.as_they_are()]
    for one, other in ((short, long), (long, short)):
        is_other_script = one.is_words and other.is_playable and not one.share(is_playable)
        if is_other_script or evidence.are_questions(one, other):
            return sure
        repeats = len(rows) > 2 and one.repeats and not set(one.cells) <= set(other.cells)
        if (
            not is_headed
            and (repeats or one.share(is_category) == 1)
            and evidence.are_categories(one, other)
        ):
            return sure
        if not is_headed and len(rows) > 3 and evidence.are_topics(one, other):
            return sure if len(rows) > 5 or not other.share(is_topic) else doubtful
    # By chance, a few lines of any list are short and long in turn.
    longer = sum(len(a) > 1.3 * len(b) for a, b in zip(long.cells, short.cells, strict=False))
    has_rhythm = len(rows) > 2 and longer >= 0.85 * len(rows)
    differs_in_case = abs(short.share(str.isupper) - long.share(str.isupper)) == 1
    is_set_off = differs_in_case or block_size(lines.top.rows) is not None
    explains = evidence.reads_as_definitions(long, short) or evidence.describes_words(long, short)
    if has_rhythm and explains:
        return sure if is_set_off or len(rows) > 3 else doubtful
    if is_headed or len(rows) < 3:
        return []
    if len(rows) > 3 and evidence.are_translations(short, long):
        return sure
    return doubtful if is_set_off or (has_rhythm and len(rows) > 5) else []


def _some_prefixes(lines: Lines) -> list[Choice]:
    """Suggest taking a well-known category off the start of the lines that have one.

    "Place: Oslo" has one, but "Alien: Covenant" does not.
    """
    if any(row.heading for row in lines.items):
        return []
    has_prefixes = any(row.heading for row in split_items(lines.items, "prefix"))
    return [_choice("prefix", "categories")] if has_prefixes else []


def _loose_words(lines: Lines) -> list[Choice]:
    """Suggest making each word a puzzle, if the words on a line form no phrase."""
    column = Column(row.cells[0] for row in lines.items)

    def is_loose(text: str) -> bool:
        """Whether a text has three words or more, and no small word or punctuation joins them."""
        words = plain_words(text)
        is_bound = any(len(word) < 3 or word in known("articles") for word in words)
        return len(words) > 2 and not is_bound and not re.search(r"[.,!?]", text)

    words = " ".join(column.texts).lower().split()
    enough = 10 if len(column.texts) < 3 else 30
    is_varied = len(words) > enough and len(set(words)) > 0.8 * len(words)
    if not is_varied or column.share(is_loose) < 0.85 or column.share(str.istitle) > 0.5:
        return []
    every_word = Recipe(separator="space", text_column="all", header=False)
    return [Choice(every_word, "loose_words"), lines.as_they_are()]
