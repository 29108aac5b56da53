"""The one file's runtime: Pyodide in a web worker, with one_file/browser/worker.js around it."""

import json
import time
from collections import deque
from contextvars import Context
from pathlib import Path
from typing import Any, Protocol

from authoring.problems.problem import refusal
from authoring.problems.progress import cancelled_when
from authoring.web.contract import Job, Page
from authoring.web.hub import Hub, editor_and_show
from authoring.web.roles import ROLES
from authoring.web.state_store import StateStore

# How long a job works before the pages get a turn.
_SLICE = 0.05


class Browser(Protocol):
    def take(self) -> str:
        """What the pages have sent since last time, as a JSON list."""

    def write(self, line: str, text: str) -> None: ...

    def flush(self) -> None:
        """Sends what was written, and stores the files that have changed."""

    def pause(self) -> None:
        """Lets messages arrive, in a browser that can suspend Python."""


class Worker(Hub):
    installed = False

    def __init__(self, folder: Path, browser: Browser) -> None:
        super().__init__(folder, editor_and_show(None), StateStore(folder / ".memory.json"))
        self._browser = browser
        self._lines: dict[str, Page] = {}
        self._waiting: deque[Job[Any]] = deque()
        self._slice_ends = 0.0

    def turn(self) -> float | None:
        """Does all that there is to do. Gives the seconds until it is next wanted."""
        self._attend()
        while self._waiting:
            self._work(self._waiting.popleft())
            self._attend()
        due = self.due()
        return None if due is None else max(due - self.now(), 0)

    def _attend(self) -> None:
        for event in json.loads(self._browser.take()):
            line = event["line"]
            if "role" in event and line not in self._lines:
                self._open(line, event["role"], event["query"])
            elif "text" in event and line in self._lines:
                self.receive(self._lines[line], event["text"])
            elif "closed" in event and line in self._lines:
                self.disconnect(self._lines.pop(line))
        self.tick()
        self._browser.flush()
        self._slice_ends = self.now() + _SLICE

    def _open(self, line: str, role: str, query: dict[str, str]) -> None:
        page = self._lines[line] = Page(role, query, lambda text: self._browser.write(line, text))
        paths = {other: f"?role={other}" for other in ROLES[role].opens}
        page.welcome(paths)
        self.connect(page)

    def _work(self, job: Job[Any]) -> None:
        def meanwhile() -> None:
            self.progressed(job)
            self._browser.pause()
            self._attend()

        def take_turns() -> bool:
            # As on the server, the pages are served outside the job's progress and cancelling.
            if self.now() > self._slice_ends:
                Context().run(meanwhile)
            return False

        with cancelled_when(take_turns):
            job.run(lambda: None)
        self.ended(job)

    def now(self) -> float:
        return time.monotonic()

    def run(self, job: Job[Any]) -> None:
        self._waiting.append(job)

    def set_alarm(self) -> None:
        """Each turn ends by saying when the next is due."""

    def open_phones(self) -> None:
        remedy = "play on one screen or in two windows"
        raise refusal("cannot-listen", "phones need the installed program", remedy)

    def close_phones(self) -> None:
        pass

    def phone_address(self, role: str) -> str | None:
        return None
