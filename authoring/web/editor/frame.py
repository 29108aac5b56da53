"""What surrounds every screen: the words, the file and its state, undo and Play."""

from collections import Counter
from functools import cache

from authoring.actions.editing.files import USUAL_NAME
from authoring.actions.editing.starting import language_codes, languages_with
from authoring.actions.editing.version import Version
from authoring.languages.phrasebook import Phrasebook
from authoring.problems.problem import SpinsheetError
from authoring.web.editor.message import Message
from authoring.web.editor.open_set import OpenSet
from authoring.web.editor.steps import Choose, Retype, Travel
from authoring.web.editor.tab import Tab, details_of

_SCREENS = "home", "list", "write", "settings", "print", "source", "opening"
_SAME_LANGUAGE = {"no": "nb", "nn": "nb"}
_LETTER_COUNTRIES = {"us", "ca", "mx", "ph", "cl", "co", "ve"}
_LONGEST_TEXT = 32 * 1024 * 1024
_MOST_LINES = 6
_MOST_FAULTS = 50


def hello(tab: Tab, message: Message, now: float) -> None:
    """Also after a lost connection, with the file and the place that the page was at."""
    tags = [tag.lower().split("-") for tag in message.texts("languages")]
    wanted = [_SAME_LANGUAGE.get(tag[0], tag[0]) for tag in tags]
    tab.phrasebook = Phrasebook(next((c for c in wanted if c in languages_with("editor")), "en"))
    tab.puzzle_language = next((code for code in wanted if code in language_codes()), "en")
    country = next((tag[-1] for tag in tags if tag[1:]), "")
    tab.paper = "letter" if country in _LETTER_COUNTRIES else "a4"
    tab.has_said_hello, desk = True, tab.desk
    if message.has("file"):
        names = [message.text("file")]
    else:
        names = [desk.named.name] if desk.named else [desk.last_opened() or "", USUAL_NAME]
    any(name and tab.open(name, now) for name in names)
    look(tab, message, now)


def speak(tab: Tab, message: Message, now: float) -> None:
    tab.phrasebook = Phrasebook(message.choice("language", languages_with("editor")))


def look(tab: Tab, message: Message, now: float) -> None:
    if message.has("screen") and (screen := message.choice("screen", _SCREENS)) != tab.screen:
        tab.stop()
        tab.screen, tab.listing = screen, None
    if message.has("first"):
        tab.first_row = message.number("first")
    if message.has("row"):
        tab.selected = message.text("row")


def travel(tab: Tab, message: Message, now: float) -> None:
    tab.editing()[0].add(Travel(back=message.flag("back")), now)


def choose(tab: Tab, message: Message, now: float) -> None:
    tab.editing()[0].add(Choose(mine=message.flag("mine")), now)


def retype(tab: Tab, message: Message, now: float) -> None:
    text, known = message.text("text", _LONGEST_TEXT), message.texts("known", _LONGEST_TEXT)
    tab.editing()[0].add(Retype(text, [*known, text]), now)


def hide(tab: Tab, message: Message, now: float) -> None:
    tab.note(hidden=message.flag("hidden"))


def play(tab: Tab, message: Message, now: float) -> None:
    open_set, _ = tab.editing()

    def offer() -> None:
        try:
            tab.desk.carrier.start_show(open_set.path)
        except SpinsheetError:
            tab.notify("not_playable")

    open_set.when_settled(offer, now)


def export(tab: Tab, message: Message, now: float) -> None:
    open_set, _ = tab.editing()

    def send() -> None:
        tab.page.send({"download": open_set.path.name, "bytes": tab.editing()[1].document.data})

    open_set.when_settled(send, now)


COMMANDS = {f.__name__: f for f in (hello, speak, look, travel, choose, retype, hide, play, export)}


def screen_of(tab: Tab) -> str:
    if tab.listing:
        return "list"
    if tab.open_set is None or tab.screen == "home":
        return "home"
    if tab.open_set.version is None:
        return "opening"
    if tab.open_set.version.is_broken:
        # And it stays when the fault is mended, since someone is typing there.
        tab.screen = "source"
    return "write" if tab.screen in ("list", "opening") else tab.screen


def view(tab: Tab, screen: str) -> dict[str, object]:
    job = tab.job or (tab.open_set and tab.open_set.long_job)
    return {
        "words": _words(tab.phrasebook.code),
        "languages": {"spoken": tab.phrasebook.code, "editor": languages_with("editor")},
        "screen": screen,
        "file": _file(tab, tab.open_set) if tab.open_set else None,
        "job": job.as_json() if job else None,
    }


def source_view(tab: Tab) -> dict[str, object]:
    _, version = tab.editing()

    def make() -> dict[str, object]:
        source, checked = version.document.source, version.checked
        faults = [
            {
                "line": each.line if is_here else None,
                "message": each.message,
                "help": each.help,
            }
            for each in checked.problems
            if each.severity == "error" and each.code != "no-puzzles"
            for is_here in [each.file == str(source.path)]
        ]
        return {"text": source.text, "faults": faults[:_MOST_FAULTS]}

    return {"source": None if tab.hides_answers else tab.kept("source", version, make)}


@cache
def _words(code: str) -> dict[str, str]:
    """A sentence with plural forms is filled in here, and comes in a screen's view."""
    chapter = Phrasebook(code).chapter("editor").items()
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


def _differences(mine: Version, theirs: Version) -> dict[str, list[str]]:
    here, there = (Counter(each.document.text.split("\n")) for each in (mine, theirs))
    sides = {"mine": here - there, "theirs": there - here}
    return {side: [line[:200] for line in its][:_MOST_LINES] for side, its in sides.items()}
