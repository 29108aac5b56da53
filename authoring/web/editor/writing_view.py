"""The view of the screen of puzzles: some of the rows, and the selected one's board."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from authoring.actions.editing.board_layout import lay_out
from authoring.actions.editing.growing import board_for
from authoring.actions.editing.printed_sheets import changed_sheets
from authoring.actions.editing.rows import index_of
from authoring.actions.editing.settings import setting_of
from authoring.actions.editing.snapshot import Row, Snapshot
from authoring.problems.problem import Problem, errors_in
from authoring.puzzle.puzzle import HIDDEN, PUZZLES_PER_SHEET, Draft
from authoring.sets.settings import SETTINGS
from authoring.web.editor.printed import printed_count, sheet_number, skipped_sheets
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.writing import BoardView, WriteSummary, WriteView
from authoring.web.editor.row_view import is_hidden, row_view
from authoring.web.editor.tab import Tab
from authoring.web.theme_view import theme_view

ROWS_AT_A_TIME = 120
_MOST_NAMED = 10

# What a page gets for an unused square, and for one whose letter is hidden.
_SQUARES = {" ": None, HIDDEN: ""}


def view(tab: Tab, header: HeaderView) -> WriteView:
    """Gives the view of the puzzles."""
    all_rows, snapshot = tab.require_set().rows, tab.require_snapshot()
    settings, hidden, language = snapshot.settings, tab.hides_answers, tab.phrasebook.code
    first = max(0, min(tab.first_row, len(all_rows) - ROWS_AT_A_TIME))
    first -= first % PUZZLES_PER_SHEET
    rows = all_rows[first : first + ROWS_AT_A_TIME + PUZZLES_PER_SHEET]
    # The edited rows are kept apart, so that a keystroke works out and sends only one.
    checked = [row if row.origin is None else snapshot.rows[row.origin] for row in rows]
    repeats, grows = tab.workspace.repeats.warnings(snapshot), tab.board_grows
    inputs = snapshot, checked, hidden, language, repeats, grows
    return {
        **header,
        "screen": "write",
        "range": {"first": first, "total": len(all_rows), "size": ROWS_AT_A_TIME},
        "rows": tab.cached(
            "rows", inputs, lambda: [row_view(tab, snapshot, row, repeats) for row in checked]
        ),
        "edited_rows": {
            str(index): row_view(tab, snapshot, row, repeats)
            for index, row in enumerate(rows)
            if row != checked[index]
        },
        "sheet_difficulties": tab.cached(
            "sheets", inputs, lambda: {} if grows else _sheet_difficulties(snapshot, checked, first)
        ),
        "first_number": snapshot.checked.first_number,
        "puzzles_per_sheet": PUZZLES_PER_SHEET,
        "printed_count": printed_count(tab),
        "skipped_sheets": skipped_sheets(tab, first, first + len(rows)),
        "changed_sheets": _changed_sheets(tab, snapshot, first, first + len(rows)),
        "default_category": settings.language.phrasebook.label("phrase") if settings else "",
        "summary": tab.cached(
            "summary",
            (snapshot, len(all_rows), language, grows),
            lambda: _summary(tab, snapshot, len(all_rows)),
        ),
        "board": _board(tab, snapshot, all_rows),
        "theme": tab.cached(
            "theme", snapshot, lambda: theme_view(settings.theme) if settings else None
        ),
    }


def _changed_sheets(tab: Tab, snapshot: Snapshot, first: int, last: int) -> list[int]:
    """Gives the sheets between these two rows that have been changed since they were printed."""
    cards = tab.workspace.remembered.about(snapshot.document.path.name).cards
    numbers = range(sheet_number(snapshot, first), sheet_number(snapshot, last) + 1)
    inputs = snapshot, cards, numbers
    return tab.cached("changed_sheets", inputs, lambda: changed_sheets(*inputs))


def _sheet_difficulties(snapshot: Snapshot, rows: Sequence[Row], first: int) -> dict[str, int]:
    """Gives the mean difficulty of each sheet whose puzzles are all rated."""
    means = {}
    for start in range(0, len(rows), PUZZLES_PER_SHEET):
        ratings = [snapshot.difficulty_of(row) for row in rows[start : start + PUZZLES_PER_SHEET]]
        known = [rating for rating in ratings if rating is not None]
        if len(known) == PUZZLES_PER_SHEET:
            means[str(first + start)] = round(fmean(known))
    return means


def _summary(tab: Tab, snapshot: Snapshot, count: int) -> WriteSummary:
    error_count = len(snapshot.rows_with_errors)
    set_problems = [
        problem for problem in snapshot.checked.other_problems if problem.code != "no-puzzles"
    ]
    short_sheet = None
    if not tab.board_grows and any(problem.code == "short-sheet" for problem in set_problems):
        short_sheet = tab.say("fill_sheet", count=-len(snapshot.rows) % PUZZLES_PER_SHEET)
    return {
        "size": tab.say("puzzle_count", count=count),
        "errors": tab.say("faulty_count", count=error_count) if error_count else None,
        "has_misfits": bool(snapshot.misfits),
        "has_long_words": any(cause.code == "word-too-long" for cause in snapshot.misfits.values()),
        "wrong_settings": _names_of_settings(tab, snapshot, errors_in(set_problems))
        if snapshot.rows
        else [],
        "short_sheet": short_sheet,
    }


def _names_of_settings(tab: Tab, snapshot: Snapshot, errors: Sequence[Problem]) -> list[str]:
    """Names the setting that each error is in, or else its line."""
    names = []
    for error in errors[:_MOST_NAMED]:
        setting = SETTINGS.get(setting_of(snapshot, error))
        if setting and setting.label:
            names.append(tab.say(setting.label))
        else:
            names.append(tab.say("line_number", number=error.line or 1))
    return list(dict.fromkeys(names))


def _board(tab: Tab, snapshot: Snapshot, rows: Sequence[Row]) -> BoardView | None:
    """Lays out the selected puzzle. The blank row after the last one has an empty board."""
    index = index_of(rows, tab.selected_row) if tab.selected_row else 0
    if index is None:
        index = len(rows)
    draft = rows[index].draft if index < len(rows) else Draft("", "")
    hidden = index < len(rows) and is_hidden(tab, rows[index])
    if (settings := snapshot.settings) is None:
        return None
    layout = lay_out(draft, settings, hidden=hidden)
    if tab.board_grows and not layout.fits:
        # The set's board grows at the next pause in the typing, but this one need not wait.
        every_square = tuple("X" * width for width in settings.board.rows)
        board = board_for([every_square, draft.written], settings.language.alphabet)
        layout = lay_out(draft, replace(settings, board=board), hidden=hidden)
    return {
        "number": snapshot.checked.first_number + index,
        "category": draft.category,
        "hint": "" if hidden else draft.hint,
        "picture": "" if hidden else draft.picture,
        "rows": [[_SQUARES.get(letter, letter) for letter in row] for row in layout.rows],
        "fits": layout.fits,
    }
