"""What stands above every screen: the words, the file and its state, undo and Play."""

from collections import Counter
from functools import cache

from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.editing.starting import languages_with
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.message import Message
from authoring.web.editor.open_set import OpenSet
from authoring.web.editor.steps import Choose, Travel
from authoring.web.editor.tab import Tab, details_of

_MOST_LINES = 6


def travel(tab: Tab, message: Message, now: float) -> None:
    tab.editing()[0].add(Travel(back=message.flag("back")), now)


def choose(tab: Tab, message: Message, now: float) -> None:
    tab.editing()[0].add(Choose(mine=message.flag("mine")), now)


def hide(tab: Tab, message: Message, now: float) -> None:
    tab.note(hidden=message.flag("hidden"))


def play(tab: Tab, message: Message, now: float) -> None:
    open_set, _ = tab.editing()

    def offer() -> None:
        try:
            tab.workspace.runtime.start_show(open_set.path)
        except SpinsheetError:
            tab.notify("not_playable")

    open_set.when_settled(offer, now)


def export(tab: Tab, message: Message, now: float) -> None:
    open_set, _ = tab.editing()

    def send() -> None:
        tab.page.send({"download": open_set.path.name, "bytes": tab.editing()[1].document.data})

    open_set.when_settled(send, now)


COMMANDS = {f.__name__: f for f in (travel, choose, hide, play, export)}


def view(tab: Tab, screen: str) -> dict[str, object]:
    job = tab.job or (tab.open_set and tab.open_set.long_job)
    return {
        "words": _words(tab.phrasebook.code),
        "languages": {"spoken": tab.phrasebook.code, "editor": languages_with("editor")},
        "screen": screen,
        "file": _file(tab, tab.open_set) if tab.open_set else None,
        "job": job.as_json() if job else None,
    }


@cache
def _words(code: str) -> dict[str, str]:
    """A sentence with plural forms is filled in here, and comes in a screen's view."""
    phrasebook = Phrasebook(code)
    chapter = [
        *phrasebook.chapter("editor").items(),
        ("enter", phrasebook.say("game", "key_enter")),
    ]
    return {key: phrase for key, phrase in chapter if isinstance(phrase, str)}


def _file(tab: Tab, open_set: OpenSet) -> dict[str, object]:
    version, conflict = open_set.version, open_set.conflict
    title = version.checked.settings.get("title") if version else ""
    theirs = conflict.version if conflict else None
    lines = None
    if version and theirs and not tab.hides_answers:
        lines = tab.kept("conflict", (version, theirs), lambda: _differences(version, theirs))
    return {
        "name": open_set.path.name,
        "title": title if isinstance(title, str) else "",
        "revision": version.id if version else None,
        "settled": open_set.is_settled,
        "saved": open_set.is_saved and not conflict,
        "trouble": details_of(open_set.trouble),
        "conflict": conflict and {"gone": theirs is None, "lines": lines},
        "broken": bool(version and version.is_broken),
        "ready": bool(version and version.checked.puzzle_set),
        "hidden": tab.hides_answers,
        "undo": bool(open_set.history.past) or not open_set.is_settled,
        "redo": bool(open_set.history.future),
    }


def _differences(mine: Snapshot, theirs: Snapshot) -> dict[str, list[str]]:
    here, there = (Counter(each.document.text.split("\n")) for each in (mine, theirs))
    sides = {"mine": here - there, "theirs": there - here}
    return {side: [line[:200] for line in its][:_MOST_LINES] for side, its in sides.items()}
