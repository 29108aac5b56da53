"""The first screen: the ways to start a set, and the folder's sets."""

from functools import partial
from pathlib import Path

from authoring.actions.editing import starting
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.home import (
    CopySet,
    HomeView,
    OpenFile,
    SetCard,
    SetPuzzleLanguage,
    StartSet,
    UploadSet,
)
from authoring.web.editor.remembered import SetFacts
from authoring.web.editor.tab import Tab
from authoring.web.parsing import InvalidDataError


def open_file(tab: Tab, message: OpenFile, now: float) -> None:
    """Opens one of the folder's sets, or says that it cannot."""
    if not tab.open(message.file, now):
        tab.notify("cannot_open")


def set_puzzle_language(tab: Tab, message: SetPuzzleLanguage, now: float) -> None:
    """Changes the language of the sets that the page starts."""
    if message.language not in starting.puzzle_languages():
        raise InvalidDataError("there is no such language")
    tab.puzzle_language = message.language


def start_set(tab: Tab, message: StartSet, now: float) -> None:
    """Makes an empty or a ready set. A pack's answers are hidden, so that its owner can play."""
    language, paper = tab.puzzle_language, tab.paper
    if message.ready is None:
        title = starting.default_title(language)
        empty = partial(starting.empty_set, title=title, language=language, paper=paper)
        create_set(tab, title, empty, now, board_grows=True)
        return
    offered = {ready.name: ready for ready in starting.ready_sets(language)}
    if message.ready not in offered:
        raise InvalidDataError("there is no such ready set")
    ready = offered[message.ready]
    make = partial(starting.ready_set, ready=ready, language=language, paper=paper)
    is_example = ready.name == starting.STARTER
    create_set(tab, ready.title, make, now, hidden=not is_example, board_grows=is_example)


def copy_set(tab: Tab, message: CopySet, now: float) -> None:
    """Copies a set under a new title. If its answers are hidden, so are the copy's."""
    folder = tab.workspace.folder
    titles = {summary.name: summary.title for summary in folder.sets()}
    if message.file not in titles or (original := folder.path_of(message.file)) is None:
        raise InvalidDataError("there is no such set")
    title = tab.say("copy_of", title=titles[message.file] or original.stem)
    facts = tab.workspace.remembered.about(message.file)
    copy = partial(starting.copied_set, original, title=title)
    create_set(tab, title, copy, now, hidden=facts.hidden, board_grows=facts.board_grows)


def upload_set(tab: Tab, message: UploadSet, now: float) -> None:
    """Saves a set's file from elsewhere in the folder."""
    make = partial(tab.workspace.folder.uploaded_set, message.data)
    create_set(tab, Path(message.name).stem, make, now)


HANDLERS = open_file, set_puzzle_language, start_set, copy_set, upload_set


def create_set(
    tab: Tab,
    title: str,
    make: starting.SetMaker,
    now: float,
    *,
    hidden: bool = False,
    board_grows: bool = False,
) -> None:
    """Saves a new set in a file that is named after the title, and opens it.

    With `board_grows`, its board follows its puzzles until someone chooses one or prints sheets.
    """
    workspace = tab.workspace
    # A set whose file is gone keeps its name while it is open, so that it can be saved again.
    path = workspace.folder.new_path(title, taken=workspace.open_sets)
    try:
        workspace.folder.create(make(path))
    except SpinsheetError as error:
        tab.notify("not_done", error.problems)
        return
    workspace.remembered.store(path.name, SetFacts(hidden=hidden, board_grows=board_grows))
    workspace.close(path.name)
    tab.open(path.name, now)


def view(tab: Tab, header: HeaderView) -> HomeView:
    """Gives the view of the first screen."""
    language = tab.puzzle_language
    ready_sets = tab.cached("ready_sets", language, lambda: starting.ready_sets(language))
    return {
        **header,
        "screen": "home",
        "puzzle_language": language,
        "puzzle_languages": starting.puzzle_languages(),
        "ready_sets": [
            _card(tab, name, tab.say("starter") if name == starting.STARTER else title, count)
            for name, title, count in ready_sets
        ],
        "my_sets": [
            _card(tab, name, title or name, count)
            for name, title, count in tab.workspace.folder.sets()
        ],
    }


def _card(tab: Tab, name: str, title: str, count: int | None) -> SetCard:
    size = tab.say("needs_fixing") if count is None else tab.say("puzzle_count", count=count)
    return {"name": name, "title": title, "size": size}
