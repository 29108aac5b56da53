"""Edits of a set's rows. They show at once, and are written into its text later, many at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from authoring.actions.editing.snapshot import Row, Snapshot, new_id, one_line, snapshot_of
from authoring.puzzle.puzzle import Draft
from authoring.sets.edit.puzzles import add_puzzles, change_puzzles, remove_puzzles, reorder_puzzles


@dataclass(frozen=True)
class RowFields:
    """The parts of a puzzle that can be typed in its row."""

    category: str
    text: str
    hint: str

    @classmethod
    def of(cls, draft: Draft) -> "RowFields":
        """Gives the fields that a puzzle's row shows."""
        return cls(draft.category, one_line(draft), draft.hint).tidied()

    def tidied(self) -> "RowFields":
        """Gives the same fields, each on one line and with no space around it."""
        values = self.category, self.text, self.hint
        return RowFields(*(" ".join(value.splitlines()).strip() for value in values))

    def applied_to(self, draft: Draft) -> Draft:
        """Gives the draft with these fields. What was not retyped stays exactly as it was."""
        old = RowFields.of(draft)
        return draft._replace(
            category=draft.category if self.category == old.category else self.category,
            written=draft.written if self.text == old.text else self.text,
            hint=draft.hint if self.hint == old.hint else self.hint,
        )


@dataclass(frozen=True)
class Write:
    """Gives the row `target_id` these fields and the id `row_id`. With no target, adds a row."""

    row_id: str
    fields: RowFields
    target_id: str | None
    # Where a new row goes.
    index: int
    # The target's fields when this was typed. If a merge has changed them since, both rows stay.
    before: RowFields | None = None

    def apply(self, rows: list[Row]) -> None:
        """Makes the edit in this list."""
        target, same_id = index_of(rows, self.target_id), index_of(rows, self.row_id)
        if target is not None and self.before not in (None, RowFields.of(rows[target].draft)):
            target = None
        if same_id not in (None, target):
            rows[same_id] = rows[same_id]._replace(id=new_id())
        if target is None:
            rows.insert(self.index, Row(self.row_id, self.fields.applied_to(Draft("", ""))))
        else:
            draft = self.fields.applied_to(rows[target].draft)
            rows[target] = rows[target]._replace(id=self.row_id, draft=draft)


@dataclass(frozen=True)
class Insert:
    """Adds rows before the one at an index."""

    rows: Sequence[Row]
    index: int

    def apply(self, rows: list[Row]) -> None:
        """Makes the edit in this list."""
        rows[self.index : self.index] = self.rows


@dataclass(frozen=True)
class Remove:
    """Removes a row, if it is still there."""

    row_id: str

    def apply(self, rows: list[Row]) -> None:
        """Makes the edit in this list."""
        if (index := index_of(rows, self.row_id)) is not None:
            del rows[index]


@dataclass(frozen=True)
class Move:
    """Moves a row to another index, if it is still there."""

    row_id: str
    to: int

    def apply(self, rows: list[Row]) -> None:
        """Makes the edit in this list."""
        if (index := index_of(rows, self.row_id)) is not None:
            rows.insert(self.to, rows.pop(index))


@dataclass(frozen=True)
class SetHints:
    """Gives rows new hints, by their ids, and adds rows at the end for any that are left over."""

    hints: Mapping[str, str]
    added: Sequence[Row] = ()

    def apply(self, rows: list[Row]) -> None:
        """Makes the edit in this list."""
        for index, row in enumerate(rows):
            if row.id in self.hints:
                rows[index] = row._replace(draft=row.draft._replace(hint=self.hints[row.id]))
        rows.extend(self.added)


@dataclass(frozen=True)
class SetPicture:
    """Gives a row the picture with this path, or none, if the row is still there."""

    row_id: str
    path: str
    # Pictures of the same batch are one step to undo.
    batch: str | None = None

    def apply(self, rows: list[Row]) -> None:
        """Makes the edit in this list."""
        if (index := index_of(rows, self.row_id)) is not None:
            rows[index] = rows[index]._replace(draft=rows[index].draft._replace(picture=self.path))


RowEdit = Write | Insert | Remove | Move | SetHints | SetPicture


def subject_of(edit: RowEdit) -> str | None:
    """Gives what an edit shares with those before it that are the same step to undo, if any."""
    if isinstance(edit, SetPicture):
        return edit.batch
    return edit.row_id if isinstance(edit, Write) else None


def index_of(rows: Sequence[Row], row_id: str | None) -> int | None:
    """Finds the row with this id."""
    return next((index for index, row in enumerate(rows) if row.id == row_id), None)


def new_rows(drafts: Sequence[Draft]) -> list[Row]:
    """Gives each draft a row with a new id."""
    return [Row(new_id(), draft) for draft in drafts]


def resolve_row_id(
    rows: Sequence[Row], row_id: str, index: int, seen: Sequence[RowFields], *, is_new: bool
) -> str | None:
    """Gives the id of the row that a page means, if that row has fields that the page has `seen`.

    After a restart the page's id is unknown, and the nearest row with such fields is meant.
    If the page added the row itself (`is_new`), only the row at its own index counts.
    """
    if (known_index := index_of(rows, row_id)) is not None:
        candidates: Sequence[int] = [known_index]
    elif is_new:
        candidates = [index] if index < len(rows) else []
    else:
        candidates = sorted(range(len(rows)), key=lambda candidate: abs(candidate - index))
    for candidate in candidates:
        if RowFields.of(rows[candidate].draft) in seen:
            return rows[candidate].id
    return None


def with_rows(snapshot: Snapshot, rows: Sequence[Row]) -> Snapshot:
    """Gives the set with these rows instead of its own. Raises SpinsheetError.

    Only what differs is rewritten, so comments and layout stay.
    """
    document, old_rows = snapshot.document, snapshot.rows
    kept = {row.origin: row.draft for row in rows if row.origin is not None}
    changed = {origin: draft for origin, draft in kept.items() if draft != old_rows[origin].draft}
    if changed:
        document = change_puzzles(document, changed)
    for origin in reversed(range(len(old_rows))):
        if origin not in kept:
            document = remove_puzzles(document, origin)
    index_after_removal = {origin: index for index, origin in enumerate(sorted(kept))}
    order = [index_after_removal[origin] for origin in kept]
    if order != sorted(order):
        document = reorder_puzzles(document, order)
    index = 0
    for is_new, group in groupby(rows, lambda row: row.origin is None):
        drafts = [row.draft for row in group]
        if is_new:
            document = add_puzzles(document, drafts, index)
        index += len(drafts)
    return snapshot_of(document, snapshot, rows)
