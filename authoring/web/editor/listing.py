"""The screen that shows a list as it was read, before any of it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from authoring.actions.editing import starting
from authoring.actions.editing.lists import Trial, Wish, try_in_new_set, try_in_set, with_column
from authoring.actions.editing.rows import Insert, Remove, RowFields, index_of, new_rows
from authoring.puzzle.puzzle import Draft
from authoring.web.editor.home import create_set
from authoring.web.editor.list_state import ListState
from authoring.web.editor.printed import question_before
from authoring.web.editor.protocol.common import Question
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.listing import (
    AcceptList,
    DiscardList,
    Listing,
    ListView,
    ReadList,
    RereadList,
)
from authoring.web.editor.row_view import row_view
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.parsing import InvalidDataError

_MOST_SHOWN = 200
_NAME_OF_PASTED_LIST = "list.txt"


def read_list(tab: Tab, message: ReadList, now: float) -> Question | None:
    """Reads a list and shows it. Lines pasted among the rows go straight in, unless in doubt."""
    name = Path(message.name).name or _NAME_OF_PASTED_LIST
    wish = Wish(message.content, name, category=message.category.strip() or None)
    if message.adds and (question := question_before(tab, message, _place(tab, message.after))):
        return question

    def use(trial: Trial, now: float) -> None:
        offers = [] if trial.read.sure else trial.read.offers
        state = ListState(wish, trial, offers, 0, message.adds, message.after)
        if message.adds and message.pasted and trial.read.sure and not trial.read.problems:
            _add_to_set(tab, state, now)
        else:
            tab.list_state = state

    _start_reading(tab, wish, message.adds, use)
    return None


def reread_list(tab: Tab, message: RereadList, now: float) -> None:
    """Reads the list again, with the user's choices."""
    state = _require_list(tab)
    wish, chosen, best = state.wish, state.chosen, state.trial.read.offers[0]
    overrides = wish.overrides
    if message.offer is not None:
        if (chosen := message.offer) >= len(state.offers):
            raise InvalidDataError("there is no such layout")
        overrides = state.offers[chosen].overrides._replace(language=overrides.language)
    if message.column is not None:
        overrides, chosen = with_column(best, message.column, message.role), None
    if message.header is not None:
        overrides, chosen = best.overrides._replace(header=message.header), None
    if message.language is not None:
        if message.language not in starting.puzzle_languages():
            raise InvalidDataError("there is no such language")
        overrides = overrides._replace(language=message.language)
    wish = wish._replace(
        overrides=overrides,
        split_words=wish.split_words or message.split,
        fit_board=wish.fit_board or message.fit,
    )

    def use(trial: Trial, now: float) -> None:
        tab.list_state = state._replace(wish=wish, trial=trial, chosen=chosen)

    _start_reading(tab, wish, state.adds, use)


def accept_list(tab: Tab, message: AcceptList, now: float) -> None:
    """Adds the list's puzzles to the open set, or saves them as a new set."""
    state = _require_list(tab)
    if state.adds:
        _add_to_set(tab, state, now)
        return
    title = message.title.strip() or starting.default_title(state.trial.language)
    document = state.trial.version.document
    create_set(tab, title, lambda path: starting.titled(document, path, title), now)


def discard_list(tab: Tab, message: DiscardList, now: float) -> None:
    """Goes back to the screen before."""
    tab.cancel_job()
    tab.list_state = None


HANDLERS = read_list, reread_list, accept_list, discard_list


def view(tab: Tab, header: HeaderView) -> ListView:
    """Gives the view of the list."""
    state = _require_list(tab)
    inputs = state.trial.version, tab.phrasebook.code
    listing = tab.cached("listing", inputs, lambda: _listing(tab, state))
    return {**header, "screen": "list", "listing": listing}


def _listing(tab: Tab, state: ListState) -> Listing:
    read, language, snapshot, start = state.trial
    with_errors = [index for index in snapshot.rows_with_errors if index >= start]
    # In a long list, the lines that need a look come before the rest.
    by_urgency = dict.fromkeys([*with_errors, *range(start, len(snapshot.rows))])
    shown = sorted(list(by_urgency)[:_MOST_SHOWN])
    count = len(snapshot.rows) - start
    misfits = [cause.code for index, cause in snapshot.misfits.items() if index >= start]
    skipped = [problem.message.rpartition(": ")[0] for problem in read.problems if problem.line]
    is_named, best = state.wish.name != _NAME_OF_PASTED_LIST, read.offers[0]
    return {
        "adds": state.adds,
        "title": Path(state.wish.name).stem if is_named else starting.default_title(language),
        "language": language,
        "languages": starting.puzzle_languages(),
        "is_language_in_doubt": read.language is None,
        "offers": [[RowFields.of(draft) for draft in offer.first] for offer in state.offers],
        "chosen": state.chosen,
        "columns": [
            # Without a header, a column's name is the format's own, in English.
            {"number": number, "name": name if best.header else "", "role": role, "first": first}
            for number, name, role, first in best.columns
        ],
        "header": best.header,
        "rows": [
            {
                **row_view(tab, snapshot, snapshot.rows[index], hidden=False),
                "number": index - start + 1,
            }
            for index in shown
        ],
        "size": tab.say("puzzle_count", count=count),
        "more": tab.say("more_count", count=count - len(shown)) if count > len(shown) else None,
        "errors": tab.say("faulty_count", count=len(with_errors)) if with_errors else None,
        "can_split": not state.wish.split_words and "word-too-long" in misfits,
        "can_fit": bool(misfits) and not (state.adds or state.wish.fit_board),
        "skipped": list(filter(None, skipped))[:_MOST_SHOWN],
    }


def _start_reading(tab: Tab, wish: Wish, adds: bool, use: Callable[[Trial, float], None]) -> None:
    if adds:
        work = partial(try_in_set, wish, tab.require_snapshot())
    else:
        path = tab.workspace.folder.new_path("")
        work = partial(try_in_new_set, wish, path, tab.puzzle_language, tab.paper)
    tab.start_job(work, use, "no_list")


def _add_to_set(tab: Tab, state: ListState, now: float) -> None:
    open_set = tab.require_set()
    rows = new_rows([row.draft for row in state.trial.version.rows[state.trial.start :]])
    index = _place(tab, state.after)
    # An empty row that was pasted in makes way.
    if state.after and index and _is_empty(open_set.rows[index - 1].draft):
        index -= 1
        open_set.add(Remove(open_set.rows[index].id), now)
    open_set.add(Insert(rows, index), now)
    tab.go_to("write")
    tab.push({"kind": "focus_row", "index": index + len(rows)})
    tab.notify("added_count", count=len(rows))


def _is_empty(draft: Draft) -> bool:
    return not (RowFields.of(draft).text or draft.hint or draft.note)


def _place(tab: Tab, after: str | None) -> int:
    """Gives the index after this row, or after the last one."""
    rows = tab.require_set().rows
    return len(rows) if (index := index_of(rows, after)) is None else index + 1


def _require_list(tab: Tab) -> ListState:
    if tab.list_state is None:
        raise NotReadyError
    return tab.list_state
