"""Whether a change would spoil sheets that are already on paper."""

from authoring.actions.editing.proofs import cards_in_folder, sheet_status
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.web.editor.message import Message
from authoring.web.editor.tab import Tab


def printed_count(tab: Tab, *, look_again: bool = False) -> int:
    """How many of the first puzzles are on paper. `build` may have printed them too."""
    _, version = tab.editing()

    def look() -> None:
        puzzle_set = version.checked.puzzle_set
        if tab.known("looked_at") != version.id and puzzle_set:
            cards = cards_in_folder(tab.workspace.folder, version.document.path)
            if len(sheet_status(puzzle_set, cards).printed) == len(puzzle_set.sheets):
                tab.note(printed=len(version.rows), looked_at=version.id)

    if look_again:
        look()
    else:
        tab.kept("looked", None, look)
    return int(tab.known("printed") or 0)


def warning(tab: Tab, message: Message, index: int) -> dict[str, object] | None:
    """The question to ask before the puzzles from this index are changed, if there is one."""
    if index >= printed_count(tab, look_again=True):
        return None
    if message.flag("sure"):
        tab.note(printed=index - index % PUZZLES_PER_SHEET)
        return None
    return {"confirm": tab.say("printed_warning", sheet=sheet_of(tab, index))}


def sheet_of(tab: Tab, index: int) -> int:
    return (tab.editing()[1].checked.first_number + index - 1) // PUZZLES_PER_SHEET + 1
