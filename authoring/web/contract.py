"""What the editor and the show stand on, be it the local server or Pyodide in the one file."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

from authoring.web.jobs import Job
from authoring.web.page import Page

__all__ = ["App", "Job", "Page", "Runtime"]

T = TypeVar("T")


class App:
    """Every method is called on one thread, and `now` is in seconds that never go back.

    An app reads no clock and starts no thread, for Pyodide has none. Messages, replies and views
    are JSON, in which bytes may stand too.
    """

    def connect(self, page: Page, now: float) -> None:
        pass

    def receive(self, page: Page, message: dict[str, object], now: float) -> object:
        """Handles a message, which is not yet checked (see `parsing.py`), and gives the reply."""
        raise NotImplementedError

    def disconnect(self, page: Page, now: float) -> None:
        pass

    def view(self, page: Page, now: float) -> Mapping[str, object]:
        """All that the page shows. It is asked for after every event, and as a job progresses.

        Only the keys whose values have changed are sent, so what is large and steady should
        have a key of its own.
        """
        raise NotImplementedError

    def views_are_stale(self) -> bool:
        """Whether the last message may have changed a view or `due`. If not, none is rebuilt."""
        return True

    def due(self) -> float | None:
        """When `tick` is next wanted."""
        return None

    def tick(self, now: float) -> None:
        pass

    def close(self) -> None:
        """The server is stopping. A killed one or a closed browser gives no such notice."""


class Runtime(Protocol):
    # Where the sets are.
    folder: Path
    # False in the one file, which has no phones, and keeps its folder in the browser.
    installed: bool

    def start(
        self, app: App, work: Callable[[], T], done: Callable[[Job[T], float], None]
    ) -> Job[T]:
        """Does long work on a thread or, in the one file, once the present event is over.

        `work` must leave the app alone. `done` is called like the app's own methods.
        """

    def start_show(self, path: Path, sheet: int | None = None) -> None:
        """Offers the set to the show, whose pages the editor's page then opens."""

    def open_phones(self) -> None:
        """Raises SpinsheetError if there is no network to listen on."""

    def close_phones(self) -> None: ...

    def phone_address(self, role: str) -> str | None:
        """Where a phone finds the role's page, while phones are let in."""

    def remember(self, key: str, value: object) -> None:
        """Keeps a little JSON for the next start in this folder, as far as it can be kept."""

    def recall(self, key: str) -> Any:
        """None for what is not remembered."""
