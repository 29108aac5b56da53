"""What can be done on the screen of puzzles. Its view is in writing_view.py."""

from collections.abc import Callable
from functools import partial
from math import ceil

from authoring.actions.editing import changes
from authoring.actions.editing.growing import on_a_grown_board
from authoring.actions.editing.rows import (
    Insert,
    Move,
    Remove,
    RowFields,
    SetHints,
    Write,
    index_of,
    new_rows,
    resolve_row_id,
)
from authoring.actions.editing.snapshot import Row, SetChange, Snapshot
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Draft
from authoring.web.editor.edit_queue import TYPING_PAUSE
from authoring.web.editor.own_templates import keep_replaced
from authoring.web.editor.printed import printed_count, question_before, sheet_number
from authoring.web.editor.protocol.common import Question
from authoring.web.editor.protocol.writing import (
    ApplyFix,
    Arrange,
    Find,
    FindError,
    FitBoard,
    InsertRow,
    MoveRow,
    PasteHints,
    RemoveRow,
    RowIndex,
    ScrollRows,
    SelectRow,
    SplitLongWords,
    WriteRow,
)
from authoring.web.editor.row_view import is_hidden
from authoring.web.editor.steps import Change
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.editor.writing_view import ROWS_AT_A_TIME


def select_row(tab: Tab, message: SelectRow, now: float) -> None:
    """Puts a puzzle on the board."""
    tab.selected_row = message.row


def scroll_rows(tab: Tab, message: ScrollRows, now: float) -> None:
    """Changes which rows the view has."""
    tab.first_row = message.first_row


def write_row(tab: Tab, message: WriteRow, now: float) -> None:
    """Queues what was typed. If the row has a change that the page has not seen, both are kept."""
    if tab.require_snapshot().is_broken:
        raise NotReadyError
    open_set = tab.require_set()
    fields, seen = message.fields.tidied(), [old.tidied() for old in message.seen]
    # The row may have these fields already, if the message is sent again after a lost connection.
    expected = [*seen, fields] if seen else []
    target = resolve_row_id(
        open_set.rows, message.row, message.index, expected, is_new=message.is_new
    )
    if target is None and not message.is_new and seen == [fields]:
        # Nothing was typed, and the row is gone.
        return
    # A new row goes last, whatever another page has added meanwhile.
    index = len(open_set.rows) if message.is_new and target is None else message.index
    target_index = index_of(open_set.rows, target)
    before = None if target_index is None else RowFields.of(open_set.rows[target_index].draft)
    if tab.hides_answers:
        tab.typed_while_hidden.setdefault(message.row, set()).add((fields.text, fields.hint))
    open_set.add(Write(message.row, fields, target, index, before), now, TYPING_PAUSE)


def paste_hints(tab: Tab, message: PasteHints, now: float) -> None:
    """Fills the hints from a row down. Lines beyond the last row become puzzles with no answer."""
    open_set, start = tab.require_set(), _require_index(tab, message.row)
    rows, hints = open_set.rows[start:], [line.strip() for line in message.lines]
    if any(is_hidden(tab, row) for row in rows[: len(hints)]):
        tab.notify("answers_hidden")
        return
    category = rows[-1].draft.category
    added = new_rows([Draft(category, "", hint=hint) for hint in hints[len(rows) :] if hint])
    by_id = {row.id: hint for row, hint in zip(rows, hints, strict=False)}
    open_set.add(SetHints(by_id, added), now)


def insert_row(tab: Tab, message: InsertRow, now: float) -> RowIndex | Question:
    """Adds an empty puzzle below a row, in the same category."""
    open_set, index = tab.require_set(), _require_index(tab, message.row)
    if question := question_before(tab, message, index + 1):
        return question
    empty = Draft(open_set.rows[index].draft.category, "")
    open_set.add(Insert(new_rows([empty]), index + 1), now)
    return RowIndex(index=index + 1)


def remove_row(tab: Tab, message: RemoveRow, now: float) -> RowIndex | Question:
    """Deletes a puzzle, says so, and gives the index that it had."""
    index = _require_index(tab, message.row)
    if question := question_before(tab, message, index):
        return question
    text = tab.say("puzzle_deleted", number=tab.require_snapshot().checked.first_number + index)
    open_set = tab.require_set()
    open_set.add(Remove(message.row), now)
    if tab.selected_row == message.row and index < len(open_set.rows):
        tab.selected_row = open_set.rows[index].id
    tab.push({"kind": "notice", "text": text, "details": [], "action": "undo"})
    return RowIndex(index=index)


def move_row(tab: Tab, message: MoveRow, now: float) -> RowIndex | Question:
    """Moves a puzzle, and gives its new index."""
    open_set, index = tab.require_set(), _require_index(tab, message.row)
    wanted = index + message.by if message.to is None else message.to
    new_index = max(0, min(wanted, len(open_set.rows) - 1))
    if new_index != index:
        if question := question_before(tab, message, min(index, new_index)):
            return question
        open_set.add(Move(message.row, new_index), now)
    return RowIndex(index=new_index)


def apply_fix(tab: Tab, message: ApplyFix, now: float) -> None:
    """Applies one of a row's fixes, unless the row has been changed since it was offered."""
    open_set, snapshot = tab.require_set(), tab.require_snapshot()
    index = _require_index(tab, message.row)
    row = open_set.rows[index]
    if row.origin is None or snapshot.rows[row.origin].draft != row.draft:
        return
    offered = {
        (fix.code, str(fix.value)): fix
        for problem in snapshot.problems_of(row)
        for fix in snapshot.fixes_for(problem)
    }
    if (fix := offered.get((message.code, message.value))) is None:
        return
    if fix.key == "text":
        fields = RowFields.of(row.draft._replace(written=str(fix.value)))
        open_set.history.end_step()
        open_set.add(Write(row.id, fields, row.id, index), now)
    else:
        _queue_long_change(tab, partial(changes.with_fix, fix=fix), "not_done", now)


def split_long_words(tab: Tab, message: SplitLongWords, now: float) -> None:
    """Splits every word that is too wide for the board."""
    _queue_long_change(tab, changes.with_words_split, "no_split", now)


def fit_board(tab: Tab, message: FitBoard, now: float) -> Question | None:
    """Changes to a board that fits every puzzle."""
    if question := question_before(tab, message, 0):
        return question
    change = on_a_grown_board if tab.board_grows else changes.on_a_board_that_fits
    _queue_long_change(tab, change, "no_board", now)
    return None


def arrange(tab: Tab, message: Arrange, now: float) -> Question | None:
    """Balances all the sheets, or only those that are not printed."""
    question, from_sheet = question_before(tab, message, 0), None
    if question:
        first_unprinted = ceil(printed_count(tab) / PUZZLES_PER_SHEET) * PUZZLES_PER_SHEET
        if first_unprinted >= len(tab.require_set().rows):
            return question
        if message.answer != "alternative":
            return {**question, "alternative": tab.say("arrange_rest")}
        from_sheet = sheet_number(tab.require_snapshot(), first_unprinted)
    change = partial(changes.arranged, from_sheet=from_sheet)
    _queue_long_change(tab, change, "already_arranged", now)
    return None


def find(tab: Tab, message: Find, now: float) -> RowIndex | None:
    """Selects the puzzle with this number, or else the next one with these words."""
    words = message.words.strip().casefold()
    if words.isdecimal():
        index = int(words) - tab.require_snapshot().checked.first_number
        if 0 <= index < len(tab.require_set().rows):
            return _select(tab, index)

    def has_words(row: Row) -> bool:
        fields = RowFields.of(row.draft)
        if tab.hides_answers:
            return words in fields.category.casefold()
        return words in f"{fields.category} {fields.text} {fields.hint}".casefold()

    return _select_next(tab, has_words)


def find_error(tab: Tab, message: FindError, now: float) -> RowIndex | None:
    """Selects the next puzzle that has an error."""
    with_errors = set(tab.require_snapshot().rows_with_errors)
    return _select_next(tab, lambda row: row.origin in with_errors)


HANDLERS = (
    *(select_row, scroll_rows, find, find_error),
    *(write_row, paste_hints, insert_row, remove_row, move_row, apply_fix),
    *(split_long_words, fit_board, arrange),
)


def _select_next(tab: Tab, matches: Callable[[Row], bool]) -> RowIndex | None:
    """Selects the next row that matches, going on from the top after the last one."""
    rows = tab.require_set().rows
    selected = index_of(rows, tab.selected_row)
    start = 0 if selected is None else selected + 1
    for index in (*range(start, len(rows)), *range(start)):
        if matches(rows[index]):
            return _select(tab, index)
    tab.notify("not_found")
    return None


def _select(tab: Tab, index: int) -> RowIndex:
    """Selects a row, and brings it into the view."""
    tab.selected_row = tab.require_set().rows[index].id
    tab.first_row = max(0, index - ROWS_AT_A_TIME // 2)
    return {"index": index}


def _queue_long_change(tab: Tab, make: SetChange, no_change_key: str, now: float) -> None:
    """Queues a change that shows its progress, and says so if nothing comes of it."""

    def report(old: Snapshot, new: Snapshot) -> None:
        if new is old:
            tab.notify(no_change_key)
        keep_replaced(tab, old, new, "board")

    change = Change(
        make,
        on_error=partial(tab.notify, "not_done"),
        on_done=report,
        is_long=True,
    )
    tab.require_set().add(change, now)


def _require_index(tab: Tab, row_id: str) -> int:
    """Gives a row's index. Raises NotReadyError if the set has no such row."""
    if (index := index_of(tab.require_set().rows, row_id)) is None:
        raise NotReadyError
    return index
