"""Asks before a change that would spoil sheets which are already on paper."""

from authoring.actions.editing.printed_sheets import SheetStatus, sheet_status
from authoring.actions.editing.snapshot import Snapshot
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.sets.puzzle_set import PuzzleSet
from authoring.web.editor.protocol.common import MaySpoilSheets, Question
from authoring.web.editor.tab import Tab


def printed_count(tab: Tab) -> int:
    """Gives how many of the set's first puzzles are known to be in PDFs that depend on a frame."""
    if tab.board_grows:
        return 0
    return tab.workspace.remembered.about(tab.require_set().path.name).printed or 0


def skipped_sheets(tab: Tab, first: int, last: int) -> list[int]:
    """Gives the sheets between these two rows that were left out when a later one was printed."""
    snapshot = tab.require_snapshot()
    cards = tab.workspace.remembered.about(snapshot.document.path.name).cards
    if not cards:
        # An earlier release remembered only how many puzzles were printed.
        return []
    last = min(last, printed_count(tab) - 1)
    numbers = range(sheet_number(snapshot, first), sheet_number(snapshot, last) + 1)
    return [number for number in numbers if str(number) not in cards]


def status_of_sheets(tab: Tab, puzzle_set: PuzzleSet) -> SheetStatus:
    """Sorts the open set's sheets into those that are printed, changed since, and not printed."""
    cards = tab.workspace.remembered.about(tab.require_set().path.name).cards

    def compare() -> SheetStatus:
        printed = {
            s.number: cards[str(s.number)] for s in puzzle_set.sheets if str(s.number) in cards
        }
        return sheet_status(puzzle_set, printed)

    return tab.cached("sheet_status", (tab.require_snapshot(), cards), compare)


def question_before(tab: Tab, message: MaySpoilSheets, index: int) -> Question | None:
    """Gives the question to ask before the puzzles from this index on are changed, if any.

    Once the user has agreed, their sheets no longer count as printed.
    """
    snapshot = tab.require_snapshot()
    tab.workspace.find_pdfs(snapshot)
    if index >= printed_count(tab):
        return None
    if message.answer == "change_anyway":
        tab.require_set().note_spoiling(printed_count(tab))
        unspoiled = index - index % PUZZLES_PER_SHEET
        tab.workspace.remembered.set_printed(snapshot.document.path.name, unspoiled)
        return None
    question = tab.say("printed_warning", sheet=sheet_number(snapshot, index))
    return {"question": question, "alternative": None}


def sheet_number(snapshot: Snapshot, index: int) -> int:
    """Gives the number of the sheet that the puzzle at this index is on."""
    return (snapshot.checked.first_number + index - 1) // PUZZLES_PER_SHEET + 1
