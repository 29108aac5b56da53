"""The first screen: the ways to start a set, and the folder's sets."""

from collections.abc import Callable
from pathlib import Path

from authoring.actions.editing import files, starting
from authoring.actions.editing.snapshot import Document
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.message import BadMessageError, Message
from authoring.web.editor.tab import Tab


def open_(tab: Tab, message: Message, now: float) -> None:
    if not tab.open(message.text("file"), now):
        tab.notify("cannot_open")


def offer(tab: Tab, message: Message, now: float) -> None:
    tab.puzzle_language = message.choice("language", starting.language_codes())


def start(tab: Tab, message: Message, now: float) -> None:
    language, paper = tab.puzzle_language, tab.paper
    if not message.has("ready"):
        title = starting.usual_title(language)
        create(tab, title, lambda path: starting.empty_set(path, title, language, paper), now)
        return
    offered = {each.name: each for each in starting.ready_sets(language)}
    ready = offered[message.choice("ready", offered)]
    hidden = ready.name != starting.STARTER
    create(
        tab, ready.title, lambda path: starting.ready_set(path, ready, language, paper), now, hidden
    )


def copy(tab: Tab, message: Message, now: float) -> None:
    name = message.text("file")
    listed = next((each for each in tab.workspace.folder.sets() if each.name == name), None)
    if listed is None or (source := tab.workspace.folder.path_of(name)) is None:
        raise BadMessageError
    title = tab.say("copy_of", title=listed.title or source.stem)
    hidden = bool(tab.workspace.known(name, "hidden"))
    create(
        tab,
        title,
        lambda path: starting.titled(files.open_document(source), path, title),
        now,
        hidden,
    )


def upload(tab: Tab, message: Message, now: float) -> None:
    """A set's own file, which is taken byte for byte."""
    data = message.of_type("bytes", bytes)

    def make(path: Path) -> Document:
        return tab.workspace.folder.brought_in(data, path)

    create(tab, Path(message.text("name")).stem, make, now)


def create(
    tab: Tab, name: str, make: Callable[[Path], Document], now: float, hidden: bool = False
) -> None:
    # A set whose file is gone keeps its name while it is open, so that it can be saved again.
    path = tab.workspace.folder.new_path(name, taken=tab.workspace.open_sets)
    try:
        files.save(make(path), over=None)
    except SpinsheetError as error:
        tab.notify("not_done", error.problems)
        return
    tab.workspace.note(path.name, hidden=hidden, printed=None)
    tab.open(path.name, now)


COMMANDS = {"open": open_, "offer": offer, "start": start, "copy": copy, "upload": upload}


def view(tab: Tab) -> dict[str, object]:
    def size(count: int | None) -> str:
        return tab.say("needs_mending") if count is None else tab.say("puzzle_count", count=count)

    language = tab.puzzle_language
    ready = tab.kept("ready", language, lambda: starting.ready_sets(language))
    return {
        "home": {
            "language": language,
            "languages": starting.language_codes(),
            "ready": [
                {
                    "name": each.name,
                    "title": tab.say("starter") if each.name == starting.STARTER else each.title,
                    "size": size(each.puzzles),
                }
                for each in ready
            ],
            "sets": [
                {"name": each.name, "title": each.title or each.name, "size": size(each.puzzles)}
                for each in tab.workspace.folder.sets()
            ],
        }
    }
