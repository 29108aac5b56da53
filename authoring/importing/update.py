"""Matches the rows of an edited export to a set's puzzles by number, and finds what changed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.importing.admit import usual_categories
from authoring.importing.cleaning import is_error
from authoring.importing.export import COLUMNS, ROW_BREAK, cells_of, unguarded
from authoring.importing.grid import Grid
from authoring.importing.recipe import Roles
from authoring.importing.vocabulary import is_one_word
from authoring.problems.progress import tracked
from authoring.puzzle.answer import letters_and_digits
from authoring.puzzle.puzzle import Draft, Puzzle, Written
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.fit.fitting import split_words
from authoring.sets.validators import control_in, tidy_any_script

# Some programs write 12 as 12.0.
_NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]0*)?")


class EditedRow(NamedTuple):
    """A row of the list: its cells by the export's names, for the columns that the list has."""

    line: int | None
    cells: dict[str, str]

    @property
    def typed_number(self) -> str:
        """What its number cell says."""
        return self.cells["number"].strip()

    @property
    def number(self) -> int | None:
        """Its puzzle's number; None if the cell is empty or has something else."""
        match = _NUMBER.fullmatch(self.typed_number)
        return int(match[1]) if match else None


class Change(NamedTuple):
    """A puzzle before and after the update."""

    number: int
    old: Draft
    new: Draft


class UnusedRow(NamedTuple):
    """A row that could not be used, and why."""

    row: EditedRow
    reason: str


@dataclass
class Update:
    """What a list changes in a set."""

    changed: list[Change] = field(default_factory=list)
    added: dict[int, Draft] = field(default_factory=dict)
    # The numbers of the puzzles that have no row.
    missing: list[int] = field(default_factory=list)
    unused: list[UnusedRow] = field(default_factory=list)


class _UnusableRowError(Exception):
    """A row cannot become a puzzle, for the reason in its message."""


def edited_rows(table: Grid, roles: Roles) -> list[EditedRow] | None:
    """Return a list's rows, hidden ones too. None if no column is headed `number`."""
    names = [table.name(column).lower() for column in range(len(table.names))]
    columns = {name: names.index(name) for name in COLUMNS if name in names}
    if "number" not in columns:
        return None
    # A column with another heading keeps the role that a flag or its heading gives it.
    text = roles.text[0] if roles.text else None
    for name, column in (("text", text), ("category", roles.category), ("hint", roles.hint)):
        if column is not None and column not in columns.values():
            columns.setdefault(name, column)
    rows = (
        EditedRow(row.line, {name: "".join(row.cells[at : at + 1]) for name, at in columns.items()})
        for row in table.rows
    )
    return [row for row in rows if "".join(row.cells.values()).strip()]


@dataclass(frozen=True)
class Updater:
    """Works out the update of one set. `drafts` are its puzzles as they were typed."""

    puzzles: Mapping[int, Puzzle]
    drafts: Mapping[int, Draft]
    builder: PuzzleBuilder
    next_number: int
    # For new rows that have none. Without it, they get the language's usual one.
    category: str | None = None
    splits_words: bool = False

    def update(self, rows: Sequence[EditedRow]) -> Update:
        """Return what the rows change. Each number among them must be a puzzle's, and come once."""
        update = Update()
        by_number = {row.number: row for row in rows if row.number is not None}
        new_rows = list(self._new_rows(rows, by_number))
        solutions = {}
        for number, puzzle in tracked(list(self.puzzles.items()), "Comparing"):
            old = new = self.drafts[number]
            if row := by_number.get(number):
                try:
                    new = self._changed(puzzle, old, row)
                except _UnusableRowError as error:
                    update.unused.append(
                        UnusedRow(row, f"puzzle {number} stays as it was: {error}")
                    )
            else:
                update.missing.append(number)
            if new != old:
                update.changed.append(Change(number, old, new))
            solutions[self._solution(new.written)] = number
        for row in tracked(new_rows, "Importing"):
            number = self.next_number + len(update.added)
            try:
                update.added[number] = self._added(number, row, solutions)
            except _UnusableRowError as error:
                update.unused.append(UnusedRow(row, f"the new row was not added: {error}"))
        update.unused.sort(key=lambda unused: unused.row.line or 0)
        return update

    def _new_rows(
        self, rows: Sequence[EditedRow], by_number: dict[int, EditedRow]
    ) -> Iterator[EditedRow]:
        """Yield the rows without a number, except those that an earlier update has added.

        Such a row has the answer of a puzzle with no row. It is entered under that one's number.
        """
        without_row = {
            self._solution(puzzle.written): number
            for number, puzzle in self.puzzles.items()
            if number not in by_number
        }
        for row in rows:
            if row.number is None:
                solution = self._solution(row.cells.get("rows") or row.cells.get("text", ""))
                if solution in without_row:
                    by_number[without_row.pop(solution)] = row
                else:
                    yield row

    def _changed(self, puzzle: Puzzle, old: Draft, row: EditedRow) -> Draft:
        """Return a puzzle with the cells that differ from its export, and all else as it was."""
        exported = cells_of(puzzle)
        edits = {
            name: cell
            for name, cell in row.cells.items()
            if name != "number" and not _is_same(name, cell, exported[name])
        }
        if not edits:
            return old
        new = self._with_edits(old, edits, row)
        return self._fitted(puzzle.number, new._replace(category=new.category or old.category))

    def _added(self, number: int, row: EditedRow, solutions: dict[str, int]) -> Draft:
        """Return a new row's puzzle, and enter it among the set's solutions."""
        edits = {name: cell for name, cell in row.cells.items() if cell.strip()}
        draft = self._with_edits(Draft("", ""), edits, row)
        if not draft.category:
            phrase, word = usual_categories(self.builder.language)
            usual = word if is_one_word(_one_line(draft.written)) else phrase
            draft = draft._replace(category=self.category or usual)
        draft = self._fitted(number, draft)
        if (first := solutions.setdefault(self._solution(draft.written), number)) != number:
            raise _UnusableRowError(f"this is the same as puzzle {first}")
        return draft

    def _with_edits(self, old: Draft, edits: dict[str, str], row: EditedRow) -> Draft:
        """Return a draft with the values of these cells."""
        values = {name: _value(cell) for name, cell in edits.items()}
        for name, value in values.items():
            if is_error(value):
                raise _UnusableRowError(f"its {name} is the spreadsheet error {value}")
            if control_in(value):
                raise _UnusableRowError(f"its {name} contains an invisible character")
        written = self._written(old.written, edits, row)
        if not written:
            raise _UnusableRowError("its text is empty")
        return Draft(
            values.get("category", old.category),
            written,
            note=values.get("note", old.note),
            hint=values.get("hint", old.hint),
            open=values.get("open", old.open),
            picture=values.get("picture", old.picture),
        )

    def _written(self, old: Written, edits: dict[str, str], row: EditedRow) -> Written:
        """Return a row's answer: its `rows` if they agree with its `text`, or else the text."""
        if "text" not in edits and "rows" not in edits:
            return old
        text, rows = _value(row.cells.get("text", "")), unguarded(row.cells.get("rows", ""))
        if not rows.strip():
            return text
        if not text or self._solution(text) == self._solution(rows):
            return tuple(rows.split(ROW_BREAK)) if "rows" in edits else old
        # The rows are left over from the text that has been replaced, now or by an earlier update.
        if "rows" not in edits:
            return text
        if "text" not in edits and isinstance(old, str):
            return old
        raise _UnusableRowError("its text and its rows have different words")

    def _fitted(self, number: int, draft: Draft) -> Draft:
        """Return a draft that makes a puzzle on the board, with a word split if that is allowed."""
        builder = self.builder
        made = builder.make(number, draft)
        is_misfit = isinstance(made, list) and made[0].is_misfit
        if is_misfit and self.splits_words and isinstance(draft.written, str):
            text = split_words(draft.written, builder.board, builder.language)
            draft = draft._replace(written=text or draft.written)
            made = builder.make(number, draft)
        if isinstance(made, list):
            raise _UnusableRowError(made[0].message)
        return draft

    def _solution(self, written: Written) -> str:
        """Return a text that is equal for the same answer, however it is laid out."""
        return letters_and_digits(_one_line(written), self.builder.alphabet)


def _one_line(written: Written) -> str:
    return written if isinstance(written, str) else " ".join(written)


def _value(cell: str) -> str:
    """Return what a cell says, on one line."""
    return tidy_any_script(unguarded(cell))


def _is_same(name: str, cell: str, exported: str) -> bool:
    """Whether a cell is as it was exported, apart from what saving it again may do to it."""
    if cell == exported:
        return True
    if name == "rows":
        # Its spaces place the letters, but some programs drop those at the ends of a cell.
        return any(_is_copy(unguarded(cell), rows) for rows in (exported, exported.strip()))
    return _is_copy(_value(cell), tidy_any_script(exported))


def _is_copy(text: str, original: str) -> bool:
    """Whether a text is the original, or what is left of it after Excel has saved it as CSV.

    Excel drops the zeros of 007, and writes ? for each character that its code page lacks.
    """
    if original.isdecimal() and text and text == original.lstrip("0"):
        return True
    return len(text) == len(original) and all(
        copied == character or (copied == "?" and not character.isascii())
        for copied, character in zip(text, original, strict=True)
    )
