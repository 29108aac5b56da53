"""Makes the view of a list that is not saved yet: its table, and the choices about it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args

from authoring.actions.editing import starting
from authoring.actions.editing.rows import RowFields
from authoring.actions.read_list import separator_name
from authoring.importing.notice import Notice
from authoring.importing.recipe import ALL
from authoring.web.editor.explaining import capitalised
from authoring.web.editor.list_state import ListState
from authoring.web.editor.protocol.listing import (
    ListErrors,
    Listing,
    ListLayout,
    ListMenu,
    ListRow,
    OfferView,
)
from authoring.web.editor.tab import Tab

NAME_OF_PASTED_LIST = "list.txt"
# Besides the first rows, a long list shows its last ones, and some that need a look.
_LAST_ROWS, _ROWS_WITH_REMARKS = 15, 30
_LONGEST_CELL = 160


def sentence(tab: Tab, notice: Notice) -> str:
    """Gives a notice as a sentence in the page's language."""
    return capitalised(notice.say(tab.phrasebook)) + "."


def listing_of(tab: Tab, state: ListState) -> Listing:
    """Gives all that the screen shows."""
    request, preview = state.request, state.preview
    recipe, table = preview.read.reading.recipe, preview.read.reading.table
    count = len(preview.drafts())
    worksheets = [(name, name) for name, grid in preview.read.source.grids.items() if grid.rows]
    separators = [(name, _label(tab, separator_name(name))) for name in preview.separators()]
    layouts = [(name, _label(tab, Notice(f"layout_{name}"))) for name in get_args(ListLayout)]
    layout = "side_by_side" if (recipe.side_by_side or 1) > 1 else recipe.layout
    every_worksheet = ALL, _label(tab, Notice("all_worksheets"))
    return {
        "adds": state.adds,
        "title": _title(state),
        "size": tab.say("puzzle_count", count=count),
        "is_empty": not count,
        "language": preview.language,
        "languages": starting.puzzle_languages(),
        "is_language_in_doubt": preview.is_language_in_doubt,
        "category": request.category_for_all,
        "usual_category": preview.usual_category,
        "offers": _offers(tab, state),
        "columns": [
            {
                "index": index,
                "name": table.name(index)[:_LONGEST_CELL],
                "role": "" if role == "note" else role,
                "is_note": role == "note",
            }
            for index, role in preview.column_roles().items()
        ],
        "rows": list(_rows(tab, state)),
        "header": recipe.header if recipe.layout == "rows" else None,
        "worksheet": _menu(
            recipe.worksheet, [*worksheets, every_worksheet] if worksheets[1:] else []
        ),
        "separator": _menu(recipe.separator, separators),
        "layout": _menu(layout, layouts if layout != "rows" or table.width > 1 else []),
        "encoding": _menu(next(iter(preview.read.source.encodings), None), preview.encodings()),
        "errors": _errors(tab, state),
        "notices": [sentence(tab, notice) for notice in _notices(state)],
        "notes": [
            text[:_LONGEST_CELL] for row in table.notes[:50] if (text := " ".join(row.filled))
        ],
        "labels": {
            key.removeprefix("screen_"): Notice(key).say(tab.phrasebook)
            for key in tab.phrasebook.chapter("lists")
            if key.startswith("screen_")
        },
    }


def _title(state: ListState) -> str:
    """Suggests a title: the file's name, or the title above a pasted list."""
    if state.request.name != NAME_OF_PASTED_LIST:
        return Path(state.request.name).stem
    return state.preview.own_title or starting.default_title(state.preview.language)


def _label(tab: Tab, notice: Notice) -> str:
    return capitalised(notice.say(tab.phrasebook))


def _menu(value: str | None, options: list[tuple[str, str]]) -> ListMenu | None:
    return {"value": value, "options": options} if value is not None and options else None


def _offers(tab: Tab, state: ListState) -> list[OfferView]:
    shown = state.preview.read.reading.recipe._replace(language=None)
    return [
        {
            "name": offer.name(tab.phrasebook),
            "first": [RowFields.of(draft) for draft in offer.first],
            "is_chosen": offer.recipe._replace(language=None) == shown,
        }
        for offer in state.offers
    ]


def _rows(tab: Tab, state: ListState) -> Iterator[ListRow]:
    preview, admission = state.preview, state.preview.admission
    rows, columns = preview.read.reading.table.rows, list(preview.column_roles())
    findings = {f.entry.row: f for f in (*admission.warnings, *admission.skipped)}
    kept = {e.row: puzzle for e, puzzle in zip(admission.entries, admission.puzzles, strict=True)}
    cell_notices = dict(preview.read.formatted_cells())
    remarked = sorted(
        (
            index
            for index, finding in findings.items()
            if index is not None and index >= state.rows_shown
        ),
        key=lambda index: (
            not (findings[index].is_fixable or rows[index].hidden or index in state.request.toggled)
        ),
    )
    first, last = range(min(state.rows_shown, len(rows))), range(len(rows))[-_LAST_ROWS:]
    above, heading = -1, ""
    for index in sorted({*first, *remarked[:_ROWS_WITH_REMARKS], *last}):
        row, finding = rows[index], findings.get(index)
        reason = finding.reason if finding else cell_notices.get(row.line)
        if reason and reason.key == "repeats_line":  # The table has no line numbers.
            reason = Notice("repeats_earlier")
        status: Literal["kept", "warning", "skipped", "error"] = "warning" if reason else "kept"
        if finding and index not in kept:
            status = "error" if finding.is_fixable else "skipped"
        gap = Notice("more_rows", count=index - above - 1)
        is_wanted = row.hidden == (index in state.request.toggled)
        is_left_out = status == "skipped" or (status == "error" and not state.request.keep_errors)
        yield {
            "index": index,
            "cells": [
                cell[:_LONGEST_CELL] for cell in preview.shown_cells(row, columns, kept.get(index))
            ],
            "is_ticked": is_wanted and not is_left_out,
            "is_refused": is_wanted and is_left_out,
            "heading": row.heading
            if row.heading != heading and not state.request.category_for_all
            else "",
            "gap": _label(tab, gap) if index - above > 1 else "",
            "status": status,
            "remark": capitalised(reason.say(tab.phrasebook))
            if reason and (is_wanted or row.hidden)
            else "",
        }
        above, heading = index, row.heading


def _errors(tab: Tab, state: ListState) -> ListErrors | None:
    """Says how many puzzles have errors, and which ways to deal with them can be offered."""
    request, preview = state.request, state.preview
    errors, has_grown = preview.with_errors, preview.has_grown and not state.adds
    if not (errors or request.split_words or has_grown):
        return None
    rows, misfits = preview.builder.board.rows, {finding.misfit for finding in errors} - {""}
    notices = [Notice("board_has_grown", rows=len(rows), width=max(rows))] if has_grown else []
    if errors:
        key = "errors_kept" if request.keep_errors else "errors_skipped"
        notices.append(Notice(key, count=len(errors)))
    can_split = request.split_words or ("word-too-long" in misfits and not request.fit_board)
    can_fit = has_grown or not (state.adds or request.fit_board)
    return {
        "text": " ".join(sentence(tab, notice) for notice in notices or [Notice("all_fit")]),
        "is_solved": not errors,
        "split_words": request.split_words if can_split else None,
        "fit_board": request.fit_board if can_fit else None,
        "keep_errors": request.keep_errors if errors else None,
    }


def _notices(state: ListState) -> Iterator[Notice]:
    """Yields what the user should know about how the list was read."""
    read = state.preview.read
    if read.doubt and read.doubt.key in ("no_answers", "not_a_list", "odd_answers"):
        yield read.doubt
    if notice := read.encoding_notice():
        yield notice
    if hidden := sum(entry.skipped == "is_hidden" for entry in read.entries):
        yield Notice("hidden_rows", count=hidden)
    if not state.adds and (moved := state.preview.first_move()):
        yield moved
