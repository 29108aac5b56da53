"""Follows a recipe, from a file's grid to the entries that may become puzzles."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from authoring.importing.cleaning import MAY_HAVE_MORE, answer_in, cleaned, is_error
from authoring.importing.export import ROW_BREAK, is_exported, unguarded
from authoring.importing.grid import Grid, Row
from authoring.importing.recipe import Roles
from authoring.importing.vocabulary import is_board_row, kind_of
from authoring.puzzle.puzzle import Draft


class Entry(NamedTuple):
    """What one row of a list says."""

    line: int | None
    draft: Draft
    # The key of the reason why the row is not even meant as a puzzle.
    skipped: str = ""
    # Its index among the table's rows, unless it is a title or a comment.
    row: int | None = None
    # The number that it had in the set from which it was exported.
    number: int | None = None
    # The cell with all its variants, where only the first is the answer.
    variants: str = ""

    @property
    def text(self) -> str:
        """The answer, with a slash between rows that were placed by hand."""
        written = self.draft.written
        return written if isinstance(written, str) else " / ".join(written)

    @property
    def as_typed(self) -> str:
        """The entry on one line, as a set has it."""
        note = self.draft.note and f" ({self.draft.note})"
        return ": ".join(filter(None, (self.draft.category, self.text))) + note


def entries_of(
    table: Grid, roles: Roles, *, whole_lines: bool = False, toggled: Container[int] = ()
) -> Iterator[Entry]:
    """Yield an entry for every row, with the skipped ones among them.

    `toggled` are the rows that the user has unticked, or ticked although they are hidden. With
    `whole_lines`, an answer keeps its brackets and variants.
    """
    for row in table.notes:
        yield _skipped(row, "is_note")
    is_export = is_exported(table.names)
    clean = unguarded if is_export else cleaned
    joint = " / " if roles.text[1:] and is_board_row(table.name(roles.text[0])) else " "
    keeps_variants = whole_lines or is_export or table.is_exact or joint != " "
    # In "Category: text" lines, one that lacks the separator is all answer.
    may_lack_category = roles.category == 0 and roles.hint is None and not table.names
    has_other_roles = roles.used != {*roles.text, roles.category} - {None}
    runs_down, category_above = categories_run_down(table.rows, roles.category), ""

    @cache
    def category_in(cell: str) -> str:
        return "" if is_error(cell) else clean(cell)

    for index, row in enumerate(table.rows):
        text, category = _joined(row, roles.text, joint), row.cell(roles.category)
        if may_lack_category and len(row.cells) == 1:
            text, category = category, ""
        is_placed_by_hand = (is_export or not text) and row.cell(roles.rows)
        if row.hidden != (index in toggled):
            yield _skipped(row, "is_hidden" if row.hidden else "is_unticked", index)
        elif is_error(text):
            yield _skipped(row, "is_error", index)
        elif len(row.cells) > 1 and not is_export and _repeats_header(row, table, text, category):
            yield _skipped(row, "is_header_again", index)
        elif not (text := clean(text)) and not is_placed_by_hand:
            yield _skipped(row, "has_no_text", index)
        else:
            category_above = category = category or (category_above if runs_down else "")
            draft = Draft(category_in(category or row.heading), text, row.remark)
            entry = Entry(row.line, draft, "", index)
            if has_other_roles:
                entry = _with_other_roles(entry, row, roles, clean)
            if is_placed_by_hand and roles.rows is not None:
                rows = tuple(unguarded(row.cells[roles.rows]).split(ROW_BREAK))
                entry = entry._replace(draft=entry.draft._replace(written=rows))
            elif not keeps_variants and MAY_HAVE_MORE.search(text):
                entry = _with_first_form(entry, text, has_hint=roles.hint is not None)
            yield entry


def _with_other_roles(entry: Entry, row: Row, roles: Roles, clean: Callable[[str], str]) -> Entry:
    """Return the entry with its row's hint, note, open letters, picture and number."""
    hint, note, number = row.cell(roles.hint), row.cell(roles.note), row.cell(roles.number)
    draft = Draft(
        entry.draft.category,
        entry.draft.written,
        note=row.remark if is_error(note) else clean(note) or row.remark,
        hint="" if is_error(hint) else clean(hint),
        open=row.cell(roles.open),
        picture=unguarded(row.cell(roles.picture)),
    )
    is_number = number.isdecimal() and len(number) < 9
    return Entry(entry.line, draft, "", entry.row, int(number) if is_number else None)


def _with_first_form(entry: Entry, text: str, *, has_hint: bool) -> Entry:
    """Keep the first of an answer's variants, and make a note of any aside."""
    answer = answer_in(text, has_hint=has_hint)
    if answer.text == text:
        return entry
    note = " ".join(filter(None, (answer.aside, entry.draft.note)))
    draft = entry.draft._replace(written=answer.text, note=note)
    return entry._replace(draft=draft, variants=text if answer.had_variants else "")


def categories_run_down(rows: Sequence[Row], column: int | None) -> bool:
    """Whether each category is written only beside the first of its puzzles."""
    if column is None or len(rows) < 2 or rows[1].cell(column) or not rows[0].cell(column):
        return False
    cells = [row.cell(column) for row in rows]
    starts = [index for index, cell in enumerate(cells) if cell]
    is_each_once = 1 < len(set(cells) - {""}) == len(starts) < len(cells) / 2
    return is_each_once and all(cells[index + 1 : index + 2] == [""] for index in starts)


def _joined(row: Row, columns: Sequence[int], joint: str) -> str:
    if len(columns) == 1:
        return row.cell(columns[0])
    # An elided article, as in "l'école", takes no space.
    parts = "\0".join(filter(None, map(row.cell, columns)))
    return re.sub(r"(?<=['’])\0", "", parts).replace("\0", joint)


def _repeats_header(row: Row, table: Grid, text: str, category: str) -> bool:
    """Whether a row is the header again, as in lists that were pasted together."""
    if len(table.names) > 1 and row.cell(0) == table.names[0] and row.filled[1:]:
        return row.filled == list(filter(None, table.names))
    bare = re.sub(r"</?\w*>?|^\w+>", "", category) if "<" in category else category
    return bare.casefold() == "category" and (
        bare != category or bool(table.names and kind_of(text))
    )


def _skipped(row: Row, reason: str, index: int | None = None) -> Entry:
    return Entry(row.line, Draft("", cleaned(", ".join(row.filled))), reason, index)
