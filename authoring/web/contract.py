"""The interfaces between an app (the editor or the show) and the runtime that hosts it."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from authoring.web.jobs import Job
from authoring.web.page import Page

__all__ = ["App", "Job", "Page", "Runtime"]

T = TypeVar("T")


class JoinCode(NamedTuple):
    """What a device with no camera types: an address without http://, and then a code."""

    address: str
    code: str


class App:
    """A program behind some pages: it takes their messages, and gives each its view.

    Every method is called on one thread, and `now` is in seconds that never go back. An app reads
    no clock and starts no thread, since Pyodide has none. Messages, replies and views are JSON,
    which may also hold bytes.
    """

    def connect(self, page: Page, now: float) -> None:
        """Take note of a new page."""

    def receive(self, page: Page, message: dict[str, object], now: float) -> object:
        """Handle a message, which is not yet checked (see `parsing.py`), and return the reply."""
        raise NotImplementedError

    def disconnect(self, page: Page, now: float) -> None:
        """Take note that a page has gone."""

    def view(self, page: Page, now: float) -> Mapping[str, object]:
        """Return all that the page shows. It is called after every event, and as a job progresses.

        Only the keys whose values have changed are sent, so what is large and seldom changes should
        have a key of its own.
        """
        raise NotImplementedError

    def views_are_stale(self) -> bool:
        """Whether the last message may have changed a view. If not, none is rebuilt."""
        return True

    def due(self) -> float | None:
        """Return the time when `tick` is next needed, if ever."""
        return None

    def tick(self, now: float) -> None:
        """Do the work that has become due."""

    def close(self) -> None:
        """Save what it can before the server stops. A killed server gives no such notice."""


class Runtime(Protocol):
    """What an app can ask of its host: the local server, or Pyodide in the HTML file."""

    # Where the sets are.
    folder: Path
    # False in the HTML file, which has no phones, and keeps its folder in the browser.
    installed: bool

    def start(
        self, app: App, work: Callable[[], T], done: Callable[[Job[T], float], None]
    ) -> Job[T]:
        """Do long work on a thread or, in the HTML file, once the present event is over.

        `work` must leave the app alone. `done` is called like the app's own methods.
        """

    def open_phones(self) -> None:
        """Open the phones' port. Raises SpinsheetError if there is no network."""

    def close_phones(self) -> None:
        """Close the phones' port, and withdraw the address of the host's phone."""

    def invite_host_phone(self) -> None:
        """Make a new address for the host's phone. Any earlier one stops working."""

    def phone_address(self, role: str) -> str | None:
        """Return the address where a phone finds a role's page, or None if it is not let in."""

    def join_code(self) -> JoinCode | None:
        """Return the typed way to the players' page, or None if phones are not let in."""

    def remember(self, key: str, value: object) -> None:
        """Keep a little JSON for the next start in this folder, if it can be stored."""

    def recall(self, key: str) -> Any:
        """Return what was remembered, or None. It must be checked before use."""
