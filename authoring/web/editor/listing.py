"""The screen that shows a list as it was read, before any of it is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from authoring.actions.editing import starting
from authoring.actions.editing.handover import is_zipped_set
from authoring.actions.editing.lists import (
    ListPreview,
    ListRequest,
    is_a_set,
    new_set_of,
    preview_as_new_set,
    preview_in_set,
    with_role,
)
from authoring.actions.editing.rows import Insert, Remove, RowFields, index_of, new_rows
from authoring.importing.notice import ListError, Notice
from authoring.importing.recipe import LAYOUTS, Recipe
from authoring.problems.problem import SpinsheetError
from authoring.puzzle.puzzle import Draft
from authoring.web.editor.home import create_own_set, upload_set
from authoring.web.editor.list_state import ListState
from authoring.web.editor.list_view import NAME_OF_PASTED_LIST, listing_of, sentence
from authoring.web.editor.printed import question_before
from authoring.web.editor.protocol.common import Question
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.home import UploadSet
from authoring.web.editor.protocol.listing import (
    AcceptList,
    DiscardList,
    ListView,
    ReadList,
    RereadList,
    ShowMoreOfList,
)
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.parsing import InvalidDataError

_MORE_ROWS = 500


def read_list(tab: Tab, message: ReadList, now: float) -> Question | None:
    """Reads a list and shows it. Lines pasted among the rows go straight in, unless in doubt."""
    name, content = Path(message.name).name or NAME_OF_PASTED_LIST, message.content
    if message.adds and (question := question_before(tab, message, _place(tab, message.after))):
        return question
    request = ListRequest(
        content,
        name,
        category=message.category.strip(),
        fit_board=not message.adds or tab.require_set().board_grows,
        keep_errors=message.adds,
    )
    data = content.encode(errors="replace") if isinstance(content, str) else content
    read = _reader(tab, request, message.adds)

    def work() -> ListPreview | SpinsheetError | None:
        is_whole_set = not message.adds and (is_zipped_set(data, name) or is_a_set(data, name))
        return None if is_whole_set else read()

    def use(preview: ListPreview | SpinsheetError | None, now: float) -> None:
        if preview is None:
            upload_set(tab, UploadSet(name=name, data=data), now)
        elif isinstance(preview, SpinsheetError):
            _explain(tab, preview)
        else:
            state = ListState(request, preview, preview.read.offers, message.adds, message.after)
            is_complete = len(preview.drafts()) == len(preview.read.entries)
            if message.adds and message.pasted and is_complete and not preview.read.doubt:
                _add_to_set(tab, state, now)
            else:
                tab.list_state = state

    tab.start_job(work, use, "no_list")
    return None


def reread_list(tab: Tab, message: RereadList, now: float) -> None:
    """Reads the list again, with the user's choices."""
    state = _require_list(tab)
    request = _changed_request(state, message)
    tab.list_state = state._replace(request=request)
    starts_over = any(
        v is not None for v in (message.encoding, message.worksheet, message.separator)
    )

    def use(preview: ListPreview | SpinsheetError, now: float) -> None:
        if (latest := tab.list_state) is None:
            return
        if isinstance(preview, SpinsheetError):
            tab.list_state = latest._replace(request=latest.preview.request)
            _explain(tab, preview)
        else:
            offers = preview.read.offers or ([] if starts_over else latest.offers)
            tab.list_state = latest._replace(preview=preview, offers=offers)

    tab.start_job(_reader(tab, request, state.adds), use, "no_list")


def show_more_of_list(tab: Tab, message: ShowMoreOfList, now: float) -> None:
    """Shows more of the rows in the middle of a long list."""
    state = _require_list(tab)
    tab.list_state = state._replace(rows_shown=state.rows_shown + _MORE_ROWS)


def accept_list(tab: Tab, message: AcceptList, now: float) -> None:
    """Adds the list's puzzles to the open set, or saves them as a new set."""
    state = _require_list(tab)

    def save(preview: ListPreview | SpinsheetError, now: float) -> None:
        if isinstance(preview, SpinsheetError):
            _explain(tab, preview)
        elif state.adds:
            _add_to_set(tab, state._replace(preview=preview), now)
        else:
            title = message.title.strip() or starting.default_title(preview.language)
            make = partial(new_set_of, preview, title, tab.paper)
            create_own_set(tab, title, preview.language, make, now)
            is_created = tab.list_state is None
            if is_created and tab.open_set and not preview.request.fit_board:
                tab.workspace.remembered.set_board_grows(tab.open_set.path.name, grows=False)

    # The click may come straight after a change, such as a category that was just typed.
    if state.request == state.preview.request:
        save(state.preview, now)
    else:
        tab.start_job(_reader(tab, state.request, state.adds), save, "no_list")


def discard_list(tab: Tab, message: DiscardList, now: float) -> None:
    """Goes back to the screen before."""
    tab.cancel_job()
    tab.list_state = None


HANDLERS = read_list, reread_list, show_more_of_list, accept_list, discard_list


def view(tab: Tab, header: HeaderView) -> ListView:
    """Gives the view of the list."""
    state = _require_list(tab)
    listing = tab.cached("listing", (state, tab.phrasebook.code), lambda: listing_of(tab, state))
    return {**header, "screen": "list", "listing": listing}


def _changed_request(state: ListState, message: RereadList) -> ListRequest:
    request, table = state.request, state.preview.read.reading.table
    recipe = _changed_recipe(state, message)._replace(language=request.recipe.language)
    if message.language is not None:
        if message.language not in starting.puzzle_languages():
            raise InvalidDataError("there is no such language")
        recipe = recipe._replace(language=message.language)
    # Ticks go by a row's index, so they last only while the table has the same rows.
    keeps_rows = message.column is not None or recipe[:-1] == request.recipe[:-1]
    toggled = request.toggled if keeps_rows else frozenset()
    if message.row is not None:
        if message.row >= len(table.rows):
            raise InvalidDataError("there is no such row")
        is_toggled = message.is_ticked == table.rows[message.row].hidden
        toggled = toggled | {message.row} if is_toggled else toggled - {message.row}
    category = request.category_for_all if message.category is None else message.category.strip()
    # The board of a set that exists is chosen in its settings.
    fit_board = None if state.adds else message.fit_board
    return request._replace(
        recipe=recipe,
        toggled=toggled,
        category_for_all=category,
        split_words=request.split_words if message.split_words is None else message.split_words,
        fit_board=request.fit_board if fit_board is None else fit_board,
        keep_errors=request.keep_errors if message.keep_errors is None else message.keep_errors,
    )


def _changed_recipe(state: ListState, message: RereadList) -> Recipe:
    """Gives the recipe after a choice. Whatever depends on that choice is worked out again."""
    preview = state.preview
    shown = preview.read.reading.recipe
    file = Recipe(encoding=shown.encoding, worksheet=shown.worksheet)
    cells = file._replace(separator=shown.separator)
    if message.offer is not None:
        if message.offer >= len(state.offers):
            raise InvalidDataError("there is no such reading")
        return state.offers[message.offer].recipe
    if message.column is not None:
        return with_role(preview, message.column, message.role)
    if message.encoding is not None:
        if message.encoding not in dict(preview.encodings()):
            raise InvalidDataError("there is no such encoding")
        return state.request.recipe._replace(encoding=message.encoding)
    if message.worksheet is not None:
        return Recipe(worksheet=message.worksheet)
    if message.separator is not None:
        return file._replace(separator=message.separator)
    if message.header is not None:
        said = state.request.recipe
        return cells.updated(said if said.layout == "rows" else Recipe())._replace(
            header=message.header
        )
    if message.layout == "side_by_side":
        return cells._replace(side_by_side=2)
    if message.layout is not None:
        return cells.updated(LAYOUTS[message.layout])._replace(side_by_side=1)
    return state.request.recipe


def _reader(
    tab: Tab, request: ListRequest, adds: bool
) -> Callable[[], ListPreview | SpinsheetError]:
    """Gives the work of reading a list, whose result is its preview or why it has none."""
    snapshot, language = tab.require_snapshot() if adds else None, tab.puzzle_language

    def read() -> ListPreview | SpinsheetError:
        try:
            if snapshot:
                return preview_in_set(request, snapshot)
            return preview_as_new_set(request, language)
        except SpinsheetError as error:
            return error

    return read


def _explain(tab: Tab, error: SpinsheetError) -> None:
    """Says why a list cannot be read, and what to do."""
    if not isinstance(error, ListError):
        tab.notify("no_list", error.problems)
        return
    # That advice goes on to name a flag of the command.
    fix = Notice("copy_as_lines") if error.fix.key == "copy_or_insist" else error.fix
    line = error.problems[0].line
    what = Notice("on_line", line=line, what=error.what) if line else error.what
    tab.push(
        {"kind": "notice", "text": f"{sentence(tab, what)} {sentence(tab, fix)}", "details": []}
    )


def _add_to_set(tab: Tab, state: ListState, now: float) -> None:
    open_set = tab.require_set()
    rows, index = new_rows(state.preview.drafts()), _place(tab, state.after)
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
