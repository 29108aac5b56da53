"""What happens when a set's file is not as the editor left it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from authoring.actions.editing.changes import with_source
from authoring.actions.editing.merging import Merge, PuzzleClash, SettingChange, merge
from authoring.actions.editing.snapshot import Snapshot, snapshot_of
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.watcher import OnDisk


class Conflict(NamedTuple):
    """A file that cannot be merged with the editor's version until the user has chosen."""

    theirs: OnDisk
    # With none, the choice is between the two whole versions.
    clashes: Sequence[PuzzleClash | SettingChange] = ()


class Overwritten(NamedTuple):
    """Changes that were saved, until another program saved an older copy over them."""

    old_copy: Snapshot
    # The set with those changes.
    mine: Snapshot


def merged_or_conflict(base: Snapshot | None, mine: Snapshot, theirs: OnDisk) -> Merge | Conflict:
    """Gives the set with both sides' changes, unless both changed the same puzzle or setting."""
    try:
        result = merge(base, mine, theirs.snapshot) if base and theirs.snapshot else None
    except SpinsheetError:
        result = None
    if result is None:
        return Conflict(theirs)
    return Conflict(theirs, result.clashes) if result.clashes else result


def resolved(base: Snapshot | None, mine: Snapshot, theirs: Snapshot, *, keep_mine: bool) -> Merge:
    """Gives the set with both sides' changes, and one side's wherever they clash."""
    try:
        result = merge(base, mine, theirs, prefer_mine=keep_mine) if base else None
    except SpinsheetError:
        result = None
    return result or Merge(mine if keep_mine else theirs, theirs)


def overwritten_changes(
    earlier_texts: Sequence[str], saved: Snapshot, theirs: Snapshot
) -> Overwritten | None:
    """Finds out whether their file is an earlier version of the set, perhaps with changes.

    It is if it resembles that version more than the one that was saved last.
    """
    if not (earlier_texts and saved.has_readable_puzzles and theirs.has_readable_puzzles):
        return None
    # Pairs of lines, so that their order counts too.
    their_lines = set(pairwise(theirs.document.text.split("\n")))
    closest = min(
        [saved.document.text, *reversed(earlier_texts)],
        key=lambda text: len(their_lines.symmetric_difference(pairwise(text.split("\n")))),
    )
    if closest == saved.document.text:
        return None
    old_copy = snapshot_of(with_source(saved, closest), saved)
    with_mine = resolved(old_copy, saved, theirs, keep_mine=True).snapshot
    if with_mine.document.text == theirs.document.text:
        return None
    return Overwritten(old_copy, saved)
