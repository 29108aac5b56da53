"""Undo and redo, which say what they have done, since it may be out of sight."""

from functools import partial

from authoring.actions.editing.snapshot import Snapshot
from authoring.puzzle.puzzle import Draft
from authoring.sets.settings import SETTINGS
from authoring.web.editor.protocol.header import Redo, Undo
from authoring.web.editor.steps import HistoryStep
from authoring.web.editor.tab import Tab


def undo(tab: Tab, message: Undo, now: float) -> None:
    """Takes back the last change, after those that wait have been made."""
    tab.require_set().add(HistoryStep(back=True, on_done=partial(_report, tab, "undid")), now)


def redo(tab: Tab, message: Redo, now: float) -> None:
    """Makes the last undone change again."""
    tab.require_set().add(HistoryStep(back=False, on_done=partial(_report, tab, "redid")), now)


HANDLERS = undo, redo


def _report(tab: Tab, verb: str, old: Snapshot, new: Snapshot) -> None:
    """Names the puzzle or the setting that differs, with a button for the opposite step."""
    start, count = _differing_puzzles(old, new)
    before, after = old.checked.settings, new.checked.settings
    labels = [
        setting.label
        for key, setting in SETTINGS.items()
        if setting.label and before.get(key) != after.get(key)
    ]
    if count == 1:
        text = tab.say(f"{verb}_puzzle", number=new.checked.first_number + start)
    elif count:
        text = tab.say(f"{verb}_puzzles")
    elif labels:
        text = tab.say(f"{verb}_setting", name=tab.say(labels[0]))
    else:
        text = tab.say(f"{verb}_file")
    is_undo = verb == "undid"
    tab.push(
        {"kind": "notice", "text": text, "details": [], "action": "redo" if is_undo else "undo"}
    )


def _differing_puzzles(old: Snapshot, new: Snapshot) -> tuple[int, int]:
    """Gives the index of the first puzzle that differs, and how many there are up to the last."""
    before, after = ([row.draft for row in snapshot.rows] for snapshot in (old, new))
    start = _common_length(before, after)
    end = _common_length(before[start:][::-1], after[start:][::-1])
    return start, max(len(before), len(after)) - start - end


def _common_length(one: list[Draft], other: list[Draft]) -> int:
    """Counts the drafts that both lists start with."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
