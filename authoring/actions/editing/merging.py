"""Merges two versions of a set that were both changed from the same one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple

from authoring.actions.editing.rows import with_rows
from authoring.actions.editing.snapshot import Row, Snapshot, new_id, snapshot_of, with_old_ids
from authoring.actions.editing.templates import to_write
from authoring.puzzle.puzzle import Draft
from authoring.sets.edit.settings import remove_setting, set_setting
from authoring.sets.set_file import with_text
from authoring.yaml_text.nodes import Plain
from authoring.yaml_text.writer import on_one_line

_COMMENT = re.compile(r"(?:^|\s)(#.*)")


class PuzzleClash(NamedTuple):
    """A puzzle that both sides changed, each in its own way. None is a side that deleted it."""

    number: int
    mine: Draft | None
    theirs: Draft | None


class SettingChange(NamedTuple):
    """A setting's two values. None is a side that does not have it."""

    keys: tuple[str, ...]
    mine: Plain | None
    theirs: Plain | None
    is_clash: bool

    def as_texts(self) -> list[str]:
        """Writes my value and theirs on one line each. A missing one is empty."""
        values = self.mine, self.theirs
        return ["" if value is None else on_one_line(to_write(value)) for value in values]


class Merge(NamedTuple):
    """A set with both sides' changes, and the places where only one side's could be kept."""

    snapshot: Snapshot
    # Their version, whose rows have the same ids as here. A later merge starts from it.
    theirs: Snapshot
    clashes: Sequence[PuzzleClash | SettingChange] = ()


def merge(
    base: Snapshot, mine: Snapshot, theirs: Snapshot, *, prefer_mine: bool = True
) -> Merge | None:
    """Makes my changes in their file, so that their comments and layout stay.

    Gives None if the two cannot be merged at all. Raises SpinsheetError.
    """
    if mine.document.text == base.document.text:
        return Merge(theirs, theirs)
    comments = set(_COMMENT.findall(mine.document.text))
    has_new_comment = not comments <= set(_COMMENT.findall(base.document.text))
    if has_new_comment or base.is_broken or mine.is_broken or theirs.is_broken:
        text = merge_lines(base.document.text, mine.document.text, theirs.document.text)
        if text is None:
            return None
        merged = snapshot_of(with_text(theirs.document, text), mine)
        return Merge(merged, snapshot_of(theirs.document, merged))
    their_rows = _their_rows_by_id(base, mine, theirs)
    theirs = replace(theirs, rows=tuple(their_rows.values()))
    rows, puzzle_clashes = _merged_rows(base, mine, their_rows, prefer_mine)
    merged = with_rows(theirs, rows)
    settings = (side.checked.settings for side in (base, mine, theirs))
    changes, document = list(_my_setting_changes((), *settings)), merged.document
    for keys, value, _, is_clash in changes:
        if is_clash and not prefer_mine:
            continue
        if value is None:
            document = remove_setting(document, keys)
        else:
            document = set_setting(document, keys, to_write(value))
    if document is not merged.document:
        merged = snapshot_of(document, merged, merged.rows)
    setting_clashes = [change for change in changes if change.is_clash]
    return Merge(merged, theirs, [*puzzle_clashes, *setting_clashes])


def merge_lines(base: str, mine: str, theirs: str) -> str | None:
    """Merges two texts line by line. Gives None if both changed the same line."""
    lines = base.split("\n")
    changes = sorted({*_changed_lines(lines, mine), *_changed_lines(lines, theirs)})
    merged: list[str] = []
    position = 0
    for start, end, new_lines in changes:
        if start < position:
            return None
        merged += [*lines[position:start], *new_lines]
        position = end
    return "\n".join([*merged, *lines[position:]])


def _changed_lines(old: list[str], text: str) -> Iterator[tuple[int, int, tuple[str, ...]]]:
    """Yields each stretch of the old lines that the text replaces, and its new lines."""
    new = text.split("\n")
    for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield start, end, tuple(new[new_start:new_end])


def _merged_rows(
    base: Snapshot, mine: Snapshot, their_rows: dict[str, Row], prefer_mine: bool
) -> tuple[list[Row], list[PuzzleClash]]:
    """Gives the rows of the merged set, with my ids and with their origins in their file."""
    old = {row.id: row.draft for row in base.rows}
    my_drafts = {row.id: row.draft for row in mine.rows}
    merged, clashes = {}, []
    numbers = {
        row_id: number
        for ids in (their_rows, my_drafts)
        for number, row_id in enumerate(ids, mine.checked.first_number)
    }
    for row_id, number in numbers.items():
        before, my_draft, their_row = old.get(row_id), my_drafts.get(row_id), their_rows.get(row_id)
        their_draft = their_row.draft if their_row else None
        draft = their_draft if my_draft == before else my_draft
        if before not in (my_draft, their_draft) and my_draft != their_draft:
            clashes.append(PuzzleClash(number, my_draft, their_draft))
            draft = my_draft if prefer_mine else their_draft
        if draft is not None:
            merged[row_id] = Row(row_id, draft, their_row.origin if their_row else None)
    order = _merged_order(list(old), list(my_drafts), list(their_rows))
    return [merged[row_id] for row_id in order if row_id in merged], clashes


def _their_rows_by_id(base: Snapshot, mine: Snapshot, theirs: Snapshot) -> dict[str, Row]:
    """Gives each of their rows the id that it has on my side. A puzzle that both added is one."""
    old_ids = {row.id for row in base.rows}
    added_by_me = {row.draft: row.id for row in mine.rows if row.id not in old_ids}
    rows = {}
    for index, row in enumerate(with_old_ids([row.draft for row in theirs.rows], base.rows)):
        row_id = row.id if row.id in old_ids else added_by_me.pop(row.draft, new_id())
        rows[row_id] = Row(row_id, row.draft, index)
    return rows


def _merged_order(base: list[str], mine: list[str], theirs: list[str]) -> list[str]:
    """Gives their order, with each row that I added or moved after the one that it follows here."""
    blocks = SequenceMatcher(None, base, mine).get_matching_blocks()
    unmoved = {row_id for start, _, size in blocks for row_id in base[start : start + size]}
    unmoved.intersection_update(theirs)
    followers: dict[str | None, list[str]] = defaultdict(list)
    anchor = None
    for row_id in mine:
        if row_id in unmoved:
            anchor = row_id
        else:
            followers[anchor].append(row_id)
    placed_by_me = set(mine) - unmoved
    order = list(followers[None])
    for row_id in theirs:
        if row_id not in placed_by_me:
            order += [row_id, *followers[row_id]]
    return order


def _my_setting_changes(
    keys: tuple[str, ...], base: Plain | None, mine: Plain | None, theirs: Plain | None
) -> Iterator[SettingChange]:
    """Yields what I changed under these keys and they did not change in the same way."""
    if mine in (base, theirs):
        return
    if not (isinstance(mine, dict) and isinstance(theirs, dict)):
        yield SettingChange(keys, mine, theirs, is_clash=theirs != base)
        return
    # A template that was only named has become a mapping that extends it.
    old: dict[str, Plain] = {"extends": base} if isinstance(base, str) else {}
    if isinstance(base, dict):
        old = base
    for key in {**mine, **old}:
        yield from _my_setting_changes((*keys, key), old.get(key), mine.get(key), theirs.get(key))
