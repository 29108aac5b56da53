"""Where a page is: its language, its set and its screen."""

from collections.abc import Sequence

from authoring.actions.editing.files import USUAL_NAME
from authoring.actions.editing.starting import menu_languages, puzzle_languages
from authoring.languages.phrasebook import Phrasebook, code_for_browser_language
from authoring.sets.settings import SETTINGS
from authoring.web.editor.library import follow_title
from authoring.web.editor.protocol.navigation import Hello, Navigate, SetUiLanguage
from authoring.web.editor.tab import Tab
from authoring.web.editor.workspace import Workspace
from authoring.web.parsing import InvalidDataError

_COUNTRIES_WITH_LETTER_PAPER = {"us", "ca", "mx", "ph", "cl", "co", "ve"}


def hello(tab: Tab, message: Hello, now: float) -> None:
    """Sets the page's languages and paper from its browser's, and opens a set if there is one."""
    tags = [tag.lower().split("-") for tag in message.languages]
    wanted = [code_for_browser_language(tag[0]) for tag in tags]
    tab.phrasebook = Phrasebook(_first_of(wanted, menu_languages()))
    tab.browser_language = _first_of(wanted, puzzle_languages())
    country = next((tag[-1] for tag in tags if len(tag) > 1), "")
    tab.paper = (
        "letter" if country in _COUNTRIES_WITH_LETTER_PAPER else str(SETTINGS["paper"].default)
    )
    tab.has_said_hello = True
    for name in [message.file] if message.file else _sets_to_start_with(tab.workspace):
        if tab.open(name, now):
            break
    if message.screen:
        tab.go_to(message.screen)
    left_list = tab.workspace.left_list
    if message.screen == "list" and left_list and (tab.open_set or not left_list.adds):
        tab.list_state, tab.workspace.left_list = left_list, None
    tab.first_row, tab.selected_row = message.first_row, message.selected_row


def navigate(tab: Tab, message: Navigate, now: float) -> None:
    """Goes to another screen, and stops the long work of the one before."""
    if message.file and not tab.open(message.file, now):
        tab.go_to("home")
    elif message.screen != tab.chosen_screen or tab.list_state:
        tab.cancel_job()
        follow_title(tab, now, then=lambda: tab.go_to(message.screen))


def set_ui_language(tab: Tab, message: SetUiLanguage, now: float) -> None:
    """Changes the language of the page's menus."""
    if message.language not in menu_languages():
        raise InvalidDataError("there is no such language")
    tab.phrasebook = Phrasebook(message.language)


HANDLERS = hello, navigate, set_ui_language


def _first_of(wanted: Sequence[str], available: Sequence[str]) -> str:
    """Gives the first wanted language that is available, or else English."""
    return next((code for code in wanted if code in available), "en")


def _sets_to_start_with(workspace: Workspace) -> list[str]:
    """Gives the file names to try: the named set, or else the last used and the usual one."""
    if workspace.named:
        return [workspace.named.name]
    return [*workspace.remembered.names()[-1:], USUAL_NAME]
