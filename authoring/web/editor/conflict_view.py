"""The two sides of a conflict, as a few lines that help the user choose."""

from collections import Counter

from authoring.actions.editing.merging import PuzzleClash, SettingChange
from authoring.actions.editing.snapshot import Snapshot, one_line
from authoring.puzzle.puzzle import Draft
from authoring.web.editor.conflict import Conflict
from authoring.web.editor.protocol.header import ConflictView, DifferingLines
from authoring.web.editor.tab import Tab

_MOST_LINES = 6
_LONGEST_LINE = 200


def conflict_view(tab: Tab, conflict: Conflict, mine: Snapshot | None) -> ConflictView:
    """Describes a conflict. In a hidden set it shows no lines."""
    theirs, lines = conflict.theirs.snapshot, None
    if mine and theirs and not tab.hides_answers:
        if conflict.clashes:
            pairs = [_both_sides(tab, clash) for clash in conflict.clashes[:_MOST_LINES]]
            lines = _shortened([pair[0] for pair in pairs], [pair[1] for pair in pairs])
        else:
            lines = tab.cached("conflict", (mine, theirs), lambda: _differing_lines(mine, theirs))
    return {"is_file_gone": theirs is None, "is_whole_file": not conflict.clashes, "lines": lines}


def _both_sides(tab: Tab, clash: PuzzleClash | SettingChange) -> tuple[str, str]:
    """Gives a line for my side of a clash, and one for theirs."""
    if isinstance(clash, PuzzleClash):
        name = tab.say("puzzle_number", number=clash.number)
        mine, theirs = _puzzle_text(clash.mine), _puzzle_text(clash.theirs)
    else:
        name = ".".join(clash.keys)
        mine, theirs = clash.as_texts()
    deleted = tab.say("deleted")
    return f"{name}: {mine or deleted}", f"{name}: {theirs or deleted}"


def _puzzle_text(draft: Draft | None) -> str:
    if draft is None:
        return ""
    parts = draft.category, one_line(draft), draft.hint, draft.picture, draft.note, draft.open
    return " · ".join(filter(None, parts))


def _differing_lines(mine: Snapshot, theirs: Snapshot) -> DifferingLines:
    """Gives the first few lines that only one of the two files has."""
    my_lines = Counter(mine.document.text.split("\n"))
    their_lines = Counter(theirs.document.text.split("\n"))
    return _shortened(list(my_lines - their_lines), list(their_lines - my_lines))


def _shortened(mine: list[str], theirs: list[str]) -> DifferingLines:
    return {
        "mine": [line[:_LONGEST_LINE] for line in mine[:_MOST_LINES]],
        "theirs": [line[:_LONGEST_LINE] for line in theirs[:_MOST_LINES]],
    }
