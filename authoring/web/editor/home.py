"""The first screen: the ways to start a set, and the folder's sets."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from authoring.actions.editing import shelf, starting
from authoring.actions.editing.files import named_files
from authoring.actions.editing.handover import (
    is_zipped_set,
    read_zip,
    without_others_pictures,
    zip_told_apart,
)
from authoring.actions.editing.recognising import SetSummary
from authoring.problems.problem import Problem, SpinsheetError
from authoring.web.editor.protocol.header import HeaderView
from authoring.web.editor.protocol.home import (
    HomeView,
    OpenFile,
    OwnSetCard,
    SetCard,
    SetPuzzleLanguage,
    StartSet,
    UploadSet,
)
from authoring.web.editor.remembered import SetFacts
from authoring.web.editor.tab import Tab
from authoring.web.parsing import InvalidDataError
from authoring.web.shared_extras import has_shared_show, put_show, remember_shared_show


def open_file(tab: Tab, message: OpenFile, now: float) -> None:
    """Opens one of the folder's sets, or says that it cannot."""
    if not tab.open(message.file, now):
        tab.notify("cannot_open")


def set_puzzle_language(tab: Tab, message: SetPuzzleLanguage, now: float) -> None:
    """Changes the language of the sets that the page starts."""
    if message.language not in starting.puzzle_languages():
        raise InvalidDataError("there is no such language")
    tab.chosen_language = message.language


def start_set(tab: Tab, message: StartSet, now: float) -> None:
    """Makes an empty or a ready set. A pack's answers are hidden, so that its owner can play."""
    language, paper = tab.puzzle_language, tab.paper
    if message.ready is None:
        title = message.title.strip() or starting.default_title(language)
        empty = partial(starting.empty_set, title=title, language=language, paper=paper)
        create_own_set(tab, title, language, empty, now)
        return
    offered = {ready.name: ready for ready in starting.ready_sets(language)}
    if message.ready not in offered:
        raise InvalidDataError("there is no such ready set")
    ready = offered[message.ready]
    make = partial(starting.ready_set, ready=ready, language=language, paper=paper)
    is_example = ready.name == starting.STARTER
    facts = SetFacts(
        hidden=not is_example,
        board_grows=is_example,
        stand_in_title=ready.title,
        copy_is_ready_made=True,
    )
    create_set(tab, ready.title, make, now, facts, exists_elsewhere=True)


def upload_set(tab: Tab, message: UploadSet, now: float) -> None:
    """Adds a set from elsewhere to the folder: its own file, or a ZIP with its pictures too."""
    workspace, name = tab.workspace, Path(message.name).name or "set"
    try:
        if is_zipped_set(message.data, name):
            _unpack(tab, message.data, name, now)
            return
        path = workspace.folder.new_path(Path(name).stem, taken=workspace.open_sets)
        as_sent = document = workspace.folder.uploaded_set(message.data, path)
        # In a browser, nobody can have put the pictures beside it.
        if not workspace.runtime.installed and named_files(document):
            document = without_others_pictures(document, workspace.folder)
    except SpinsheetError as error:
        tab.notify("cannot_open", error.problems)
        return
    unseen = SetFacts(sample=[])
    create_set(tab, Path(name).stem, lambda _: document, now, unseen, exists_elsewhere=True)
    if document.data != as_sent.data:
        tell(tab, "came_without_pictures")


HANDLERS = open_file, set_puzzle_language, start_set, upload_set


def create_own_set(
    tab: Tab, title: str, language: str, make: starting.SetMaker, now: float
) -> None:
    """Saves and opens a set that the user begins, with the last set's rules and theme.

    Its board follows its puzzles until someone chooses one or prints sheets.
    """
    last = tab.workspace.last_used_set()
    is_untitled = title == starting.default_title(language)
    facts = SetFacts(board_grows=True, stand_in_title=title if is_untitled else None)
    create_set(tab, title, lambda path: starting.in_style_of(last, make(path)), now, facts)


def create_set(
    tab: Tab,
    title: str,
    make: starting.SetMaker,
    now: float,
    facts: SetFacts,
    *,
    exists_elsewhere: bool = False,
) -> None:
    """Saves a new set in a file that is named after the title, and opens it.

    One that `exists_elsewhere` needs no copy yet, and is not added twice. If another set has its
    title, it gets a number.
    """
    workspace = tab.workspace
    # A set whose file is gone keeps its name while it is open, so that it can be saved again.
    path = workspace.folder.new_path(title, taken=workspace.open_sets)
    try:
        document = make(path)
        may_reuse = exists_elsewhere and path != workspace.named
        if may_reuse:
            same = shelf.name_of_set_with(workspace.folder, document.data)
            if not same:
                document, same = shelf.told_apart(
                    workspace.folder, document, lambda new, saved: new.data == saved.data
                )
            if same:
                tab.open(same, now)
                return
        workspace.folder.create(document)
    except SpinsheetError as error:
        tab.notify("not_done", error.problems)
        return
    put_show(workspace.runtime, path, None)
    _open_new_set(tab, path.name, facts, now, exists_elsewhere=exists_elsewhere)


def say(tab: Tab, key: str, /, **values: object) -> str:
    """Gives a sentence from the phrasebook's `library` chapter, in the page's language."""
    return tab.phrasebook.say("library", key, **values)


def tell(tab: Tab, key: str, problems: Sequence[Problem] = (), /, **values: object) -> None:
    """Shows such a sentence for a moment, with the problems that explain it."""
    text, details = say(tab, key, **values), tab.details_of(problems)
    tab.push({"kind": "notice", "text": text, "details": details})


def view(tab: Tab, header: HeaderView) -> HomeView:
    """Gives the view of the first screen."""
    language, workspace = tab.puzzle_language, tab.workspace
    ready_sets = tab.cached("ready_sets", language, lambda: starting.ready_sets(language))
    own_sets = [_own_card(tab, summary) for summary in workspace.folder.sets()]
    return {
        **header,
        "screen": "home",
        "puzzle_language": language,
        "puzzle_languages": starting.puzzle_languages(),
        "ready_sets": [
            _card(tab, name, tab.say("starter") if name == starting.STARTER else title, count)
            for name, title, count in ready_sets
        ],
        "my_sets": sorted(own_sets, key=lambda card: -(card["changed"] or 0)),
        "deleted_sets": [
            {**_card(tab, one.name, one.title or one.name, one.puzzle_count), "number": number}
            for number, one in workspace.deleted.summaries().items()
        ],
    }


def _unpack(tab: Tab, data: bytes, name: str, now: float) -> None:
    """Saves and opens the set in a ZIP file, as it was shared. Raises SpinsheetError.

    If it is here already, that one is opened. If another set has its title, it gets a number.
    """
    workspace, shared = tab.workspace, read_zip(data, name)

    def has_extras(path: Path) -> bool:
        spoils = shared.extras.hidden and not workspace.remembered.about(path.name).hidden
        return not spoils and has_shared_show(workspace.runtime, path, shared.extras)

    shared, same = zip_told_apart(workspace.folder, shared, has_extras)
    if same:
        tab.open(same, now)
        return
    path = workspace.folder.new_path(shared.title or Path(name).stem, taken=workspace.open_sets)
    shared.save_as(path)
    remember_shared_show(workspace.runtime, path, shared.extras)
    facts = SetFacts(hidden=shared.extras.hidden, board_grows=shared.extras.board_grows, sample=[])
    _open_new_set(tab, path.name, facts, now, exists_elsewhere=True)


def _open_new_set(
    tab: Tab, name: str, facts: SetFacts, now: float, *, exists_elsewhere: bool
) -> None:
    """Opens a set that has just been saved, and forgets any earlier one with that name."""
    workspace = tab.workspace
    workspace.close(name)
    workspace.remembered.store(name, facts)
    tab.open(name, now)
    if exists_elsewhere:
        workspace.note_copy(
            name, workspace.version_of(name), is_ready_made=facts.copy_is_ready_made
        )


def _card(tab: Tab, name: str, title: str, count: int | None) -> SetCard:
    size = tab.say("needs_fixing") if count is None else tab.say("puzzle_count", count=count)
    return {"name": name, "title": title, "size": size}


def _own_card(tab: Tab, summary: SetSummary) -> OwnSetCard:
    name, workspace = summary.name, tab.workspace
    return {
        **_card(tab, name, summary.title or name, summary.puzzle_count),
        "changed": shelf.changed_at(workspace.folder, name) or None,
        "is_hidden": workspace.remembered.about(name).hidden,
        "copy": workspace.copy_view(name),
    }
