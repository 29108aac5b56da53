"""Where a page is: its language, its set and its screen."""

from authoring.actions.editing.files import USUAL_NAME
from authoring.actions.editing.starting import language_codes, languages_with
from authoring.languages.phrasebook import Phrasebook
from authoring.web.editor.message import Message
from authoring.web.editor.tab import Tab

_SCREENS = "home", "list", "write", "settings", "print", "source", "opening"
_SAME_LANGUAGE = {"no": "nb", "nn": "nb"}
_LETTER_COUNTRIES = {"us", "ca", "mx", "ph", "cl", "co", "ve"}


def hello(tab: Tab, message: Message, now: float) -> None:
    """Also after a lost connection, with the file and the place that the page was at."""
    tags = [tag.lower().split("-") for tag in message.texts("languages")]
    wanted = [_SAME_LANGUAGE.get(tag[0], tag[0]) for tag in tags]
    tab.phrasebook = Phrasebook(next((c for c in wanted if c in languages_with("editor")), "en"))
    tab.puzzle_language = next((code for code in wanted if code in language_codes()), "en")
    country = next((tag[-1] for tag in tags if tag[1:]), "")
    tab.paper = "letter" if country in _LETTER_COUNTRIES else "a4"
    tab.has_said_hello, workspace = True, tab.workspace
    if message.has("file"):
        names = [message.text("file")]
    else:
        names = (
            [workspace.named.name]
            if workspace.named
            else [workspace.last_opened() or "", USUAL_NAME]
        )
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


COMMANDS = {f.__name__: f for f in (hello, speak, look)}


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
