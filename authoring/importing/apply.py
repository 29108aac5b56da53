"""Follows a recipe, from a file's grid to the entries that may become puzzles."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from authoring.importing.cleaning import answer_in, cleaned, is_error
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
    is_verbatim = whole_lines or is_export or table.is_exact
    joint = " / " if roles.text[1:] and is_board_row(table.name(roles.text[0])) else " "
    runs_down, category_above = categories_run_down(table.rows, roles.category), ""
    for index, row in enumerate(table.rows):
        text, category = _joined(row, roles.text, joint), row.cell(roles.category)
        if len(row.cells) == 1 and roles.category == 0 and roles.hint is None and not table.names:
            text, category = category, ""  # A line that lacks the separator is all answer.
        by_hand = row.cell(roles.rows) if is_export or not text else ""
        if row.hidden != (index in toggled):
            yield _skipped(row, "is_hidden" if row.hidden else "is_unticked", index)
        elif is_error(text):
            yield _skipped(row, "is_error", index)
        elif not is_export and _repeats_header(row, table, text, category):
            yield _skipped(row, "is_header_again", index)
        elif not (text := clean(text)) and not by_hand:
            yield _skipped(row, "has_no_text", index)
        else:
            category_above = category = category or (category_above if runs_down else "")
            category, hint, note = (
                "" if is_error(cell) else clean(cell)
                for cell in (category or row.heading, row.cell(roles.hint), row.cell(roles.note))
            )
            draft = Draft(
                category,
                text,
                note or row.remark,
                hint,
                row.cell(roles.open),
                unguarded(row.cell(roles.picture)),
            )
            variants = ""
            if by_hand and roles.rows is not None:
                rows = unguarded(row.cells[roles.rows]).split(ROW_BREAK)
                draft = draft._replace(written=tuple(rows))
            elif not is_verbatim and joint == " ":
                answer = answer_in(text, has_hint=roles.hint is not None)
                variants = text if answer.had_variants else ""
                if answer.text != text:
                    note = " ".join(filter(None, (answer.aside, draft.note)))
                    draft = draft._replace(written=answer.text, note=note)
            number = row.cell(roles.number)
            is_number = number.isdecimal() and len(number) < 9
            yield Entry(row.line, draft, "", index, int(number) if is_number else None, variants)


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
    """Lists that were pasted together, or copied from a web page, repeat their header."""
    if len(table.names) > 1 and row.cell(0) == table.name(0) and row.filled[1:]:
        return row.filled == list(filter(None, table.names))
    bare = re.sub(r"</?\w*>?|^\w+>", "", category) if "<" in category else category
    return bare.casefold() == "category" and (
        bare != category or bool(table.names and kind_of(text))
    )


def _skipped(row: Row, reason: str, index: int | None = None) -> Entry:
    return Entry(row.line, Draft("", cleaned(", ".join(row.filled))), reason, index)
