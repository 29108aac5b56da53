"""The editor as a runtime sees it: messages in, views out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from authoring.actions.editing.snapshot import Snapshot
from authoring.problems.problem import Problem, SpinsheetError
from authoring.web.contract import App, Runtime
from authoring.web.editor import header, screens
from authoring.web.editor.open_set import OpenSet
from authoring.web.editor.protocol.common import NotHandled
from authoring.web.editor.protocol.header import ConnectingView, HeaderView
from authoring.web.editor.protocol.navigation import Hello
from authoring.web.editor.tab import NotReadyError, Tab
from authoring.web.editor.workspace import Workspace
from authoring.web.jobs import Job
from authoring.web.page import Page
from authoring.web.parsing import InvalidDataError
from authoring.web.protocol import Handlers

T = TypeVar("T")

_HANDLERS = Handlers[Tab](screens.handlers())


class Editor(App):
    """The editor for one folder, with any number of pages."""

    def __init__(self, runtime: Runtime, path: Path | None) -> None:
        self._workspace = Workspace(self, runtime, path)
        self._tabs: dict[Page, Tab] = {}

    def connect(self, page: Page, now: float) -> None:
        """Gives a new page its own state."""
        self._tabs[page] = Tab(page, self._workspace)

    def disconnect(self, page: Page, now: float) -> None:
        """Stops the page's long work, and saves what it has typed."""
        tab = self._tabs.pop(page)
        tab.cancel_job()
        self._workspace.left_list = tab.list_state or self._workspace.left_list
        if tab.open_set:
            tab.open_set.hurry(now)

    def receive(self, page: Page, message: dict[str, object], now: float) -> object:
        """Checks a message, passes it to its handler, and gives the reply."""
        tab = self._tabs[page]
        if not tab.has_said_hello and message.get("do") != Hello.tag():
            return NotHandled(not_handled="not_ready")
        try:
            return _HANDLERS.handle(tab, message, now)
        except InvalidDataError:
            return NotHandled(not_handled="invalid")
        except NotReadyError:
            return NotHandled(not_handled="not_ready")

    def view(self, page: Page, now: float) -> ConnectingView | HeaderView:
        """Gives all that the page shows."""
        tab = self._tabs[page]
        if not tab.has_said_hello:
            return ConnectingView(screen="connecting")
        return screens.view(tab, header.view(tab))

    def due(self) -> float | None:
        """Gives the earliest time at which an open set wants a tick."""
        times = (open_set.due() for open_set in self._workspace.open_sets.values())
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> None:
        """Lets each open set do what is due, and puts aside those that are saved and unused."""
        in_use = [tab.open_set for tab in self._tabs.values()]
        for name, open_set in list(self._workspace.open_sets.items()):
            if open_set in in_use or not open_set.is_saved:
                open_set.tick(now)
            else:
                self._workspace.put_aside(name)

    def close(self) -> None:
        """Saves what waits. What cannot be saved now, the pages still have."""
        for open_set in self._workspace.open_sets.values():
            with suppress(SpinsheetError):
                open_set.save_at_once()

    def start_job(self, work: Callable[[], T], done: Callable[[Job[T], float], None]) -> Job[T]:
        """Runs long work for a page or an open set."""
        return self._workspace.runtime.start(self, work, done)

    def board_may_grow(self, path: Path) -> bool:
        """Tells whether a set is one whose board follows its puzzles until one is chosen."""
        return self._workspace.remembered.about(path.name).board_grows

    def notice_printed_sheets(self, path: Path) -> None:
        """Stops a set's board from growing if its sheets have been printed, as by `build`."""
        self._workspace.notice_printed_sheets(path)

    def swap_printed_count(self, path: Path, count: int) -> int:
        """Changes how many of a set's puzzles count as printed, and gives how many did."""
        remembered = self._workspace.remembered
        before = remembered.about(path.name).printed or 0
        remembered.set_printed(path.name, count)
        return before

    def set_read(self, snapshot: Snapshot) -> None:
        """Looks for the PDFs of a set whose file has just been read."""
        self._workspace.find_pdfs(snapshot)

    def set_changed(self, snapshot: Snapshot) -> None:
        """Hides the set if it should be, looks for repeats, and shows its text if it is broken."""
        if snapshot.document.path.name in self._workspace.open_sets:
            self._workspace.note_answers(snapshot)
            self._workspace.repeats.compare(snapshot)
        for tab in self._tabs_with(snapshot.document.path):
            tab.stay_on_broken_text()

    def set_moved(self, old: OpenSet, new_name: str | None, now: float) -> None:
        """Takes a set's pages to its new name, or to the first screen if it has been deleted."""
        for tab in self._tabs_with(old.path):
            screen, language = tab.chosen_screen, tab.puzzle_language
            tab.cancel_job()
            if not (new_name and tab.open(new_name, now)):
                tab.open_set, screen = None, "home"
            tab.go_to(screen)
            tab.chosen_language = language

    def edit_refused(self, path: Path, problems: Sequence[Problem]) -> None:
        """Tells the set's pages why an edit could not be made."""
        for tab in self._tabs_with(path):
            tab.notify("not_done", problems)

    def _tabs_with(self, path: Path) -> list[Tab]:
        return [tab for tab in self._tabs.values() if tab.open_set and tab.open_set.path == path]
