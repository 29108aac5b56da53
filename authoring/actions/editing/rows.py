"""Edits of a set's rows. They show at once, and are spliced into its text later, many at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from authoring.actions.editing.snapshot import Row, Snapshot, new_id, one_line, snapshot_of
from authoring.puzzle.puzzle import Draft
from authoring.sets.edit.puzzles import add_puzzles, change_puzzles, remove_puzzles, reorder_puzzles


class Typed(NamedTuple):
    """The part of a puzzle that a row shows, with no space round its values."""

    category: str
    text: str
    hint: str

    @classmethod
    def of(cls, draft: Draft) -> "Typed":
        return cls.tidied(draft.category, one_line(draft), draft.hint)

    @classmethod
    def tidied(cls, *values: str) -> "Typed":
        return cls(*(" ".join(value.splitlines()).strip() for value in values))

    def over(self, draft: Draft) -> Draft:
        """What was not retyped stays as it was, such as rows placed by hand."""
        old = Typed.of(draft)
        return draft._replace(
            category=draft.category if self.category == old.category else self.category,
            written=draft.written if self.text == old.text else self.text,
            hint=draft.hint if self.hint == old.hint else self.hint,
        )


@dataclass(frozen=True)
class Write:
    """The row `target` gets these values and the id `row`. With no target, a row is added."""

    row: str
    typed: Typed
    target: str | None
    index: int

    def apply(self, rows: list[Row]) -> None:
        at, namesake = index_of(rows, self.target), index_of(rows, self.row)
        if namesake not in (None, at):
            rows[namesake] = rows[namesake]._replace(id=new_id())
        if at is None:
            rows.insert(self.index, Row(self.row, self.typed.over(Draft("", ""))))
        else:
            rows[at] = rows[at]._replace(id=self.row, draft=self.typed.over(rows[at].draft))


@dataclass(frozen=True)
class Insert:
    rows: Sequence[Row]
    index: int

    def apply(self, rows: list[Row]) -> None:
        rows[self.index : self.index] = self.rows


@dataclass(frozen=True)
class Remove:
    row: str

    def apply(self, rows: list[Row]) -> None:
        if (at := index_of(rows, self.row)) is not None:
            del rows[at]


@dataclass(frozen=True)
class Move:
    row: str
    to: int

    def apply(self, rows: list[Row]) -> None:
        if (at := index_of(rows, self.row)) is not None:
            rows.insert(self.to, rows.pop(at))


RowEdit = Write | Insert | Remove | Move


def index_of(rows: Sequence[Row], row: str | None) -> int | None:
    return next((index for index, each in enumerate(rows) if each.id == row), None)


def new_rows(drafts: Sequence[Draft]) -> list[Row]:
    return [Row(new_id(), draft) for draft in drafts]


def meant_row(
    rows: Sequence[Row], row: str, index: int, known: Sequence[Typed], *, fresh: bool
) -> str | None:
    """The row that a typist means, if it holds something that they have seen: one of `known`.

    An id is unknown after a restart, and then the nearest such row is meant. A `fresh` row was the
    typist's own addition, so only its own place counts.
    """
    if (at := index_of(rows, row)) is not None:
        places: Sequence[int] = [at]
    elif fresh:
        places = range(len(rows))[index : index + 1]
    else:
        places = sorted(range(len(rows)), key=lambda place: abs(place - index))
    return next((rows[at].id for at in places if Typed.of(rows[at].draft) in known), None)


def with_rows(version: Snapshot, rows: Sequence[Row]) -> Snapshot:
    """Only what differs is spliced, so comments and layout stay. Raises SpinsheetError."""
    document, old = version.document, version.rows
    kept = [(row.origin, row.draft) for row in rows if row.origin is not None]
    places = {origin: at for at, origin in enumerate(sorted(origin for origin, _ in kept))}
    if changed := {origin: draft for origin, draft in kept if draft != old[origin].draft}:
        document = change_puzzles(document, changed)
    for origin in reversed(range(len(old))):
        if origin not in places:
            document = remove_puzzles(document, origin)
    if (order := [places[origin] for origin, _ in kept]) != sorted(order):
        document = reorder_puzzles(document, order)
    for is_new, group in groupby(enumerate(rows), lambda pair: pair[1].origin is None):
        if is_new:
            run = list(group)
            document = add_puzzles(document, [row.draft for _, row in run], run[0][0])
    return snapshot_of(document, version, rows)
