"""The editor as a runtime sees it: messages in, views out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from authoring.problems.problem import Problem, SpinsheetError
from authoring.web.contract import App, Page, Runtime
from authoring.web.editor import (
    header,
    home,
    listing,
    navigation,
    printing,
    settings,
    source,
    writing,
)
from authoring.web.editor.message import BadMessageError, Message
from authoring.web.editor.tab import NotNowError, Tab
from authoring.web.editor.workspace import Workspace

# By a message's `do`.
COMMANDS: dict[str, Callable[[Tab, Message, float], object]] = {
    **navigation.COMMANDS,
    **header.COMMANDS,
    **home.COMMANDS,
    **listing.COMMANDS,
    **writing.COMMANDS,
    **settings.COMMANDS,
    **printing.COMMANDS,
    **source.COMMANDS,
}
_SCREENS: dict[str, Callable[[Tab], dict[str, object]]] = {
    "home": home.view,
    "list": listing.view,
    "write": writing.view,
    "settings": settings.view,
    "print": printing.view,
    "source": source.view,
}


class Editor(App):
    def __init__(self, runtime: Runtime, path: Path | None) -> None:
        self._workspace = Workspace(self, runtime, path, self._refused)
        self._tabs: dict[Page, Tab] = {}

    def connect(self, page: Page, now: float) -> None:
        self._tabs[page] = Tab(page, self._workspace)

    def disconnect(self, page: Page, now: float) -> None:
        tab = self._tabs.pop(page)
        tab.stop()
        if tab.open_set:
            tab.open_set.when_settled(lambda: None, now)

    def receive(self, page: Page, message: dict[str, Any], now: float) -> object:
        try:
            fields = Message(message)
            return COMMANDS[fields.choice("do", COMMANDS)](self._tabs[page], fields, now)
        except BadMessageError:
            return {"refused": True}
        except NotNowError:
            return {"later": True}

    def view(self, page: Page, now: float) -> dict[str, object]:
        tab = self._tabs[page]
        if not tab.has_said_hello:
            return {}
        screen = navigation.screen_of(tab)
        return header.view(tab, screen) | (_SCREENS[screen](tab) if screen in _SCREENS else {})

    def due(self) -> float | None:
        times = (each.due() for each in self._workspace.open_sets.values())
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> None:
        in_use = [tab.open_set for tab in self._tabs.values()]
        for name, each in list(self._workspace.open_sets.items()):
            if each in in_use or not each.is_saved:
                each.tick(now)
            else:
                del self._workspace.open_sets[name]

    def close(self) -> None:
        for each in self._workspace.open_sets.values():
            with suppress(SpinsheetError):
                each.save_at_once()

    def _refused(self, path: Path, problems: Sequence[Problem]) -> None:
        for tab in self._tabs.values():
            if tab.open_set and tab.open_set.path == path:
                tab.notify("not_done", problems)
