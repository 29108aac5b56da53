"""The HTML file's runtime: Pyodide in a web worker, with one_file/browser/worker.js around it."""

import json
import time
from collections import deque
from contextvars import Context
from pathlib import Path
from typing import Any, Protocol

from authoring.problems.problem import refusal
from authoring.problems.progress import cancelled_when
from authoring.web.apps import editor_and_show
from authoring.web.hub import Hub
from authoring.web.jobs import Job
from authoring.web.page import Page
from authoring.web.roles import ROLES
from authoring.web.state_store import StateStore

# How long a job works before the pages get a turn.
_SLICE = 0.05


class Browser(Protocol):
    """The functions of worker.js that Python calls."""

    def take(self) -> str:
        """Return what the pages have sent since last time, as a JSON list."""

    def write(self, line: str, text: str) -> None:
        """Queue a text for the page on this connection."""

    def flush(self) -> None:
        """Send what was written, and store the files that have changed."""

    def pause(self) -> None:
        """Let messages arrive, in a browser that can suspend Python."""


class Worker(Hub):
    """A hub with one thread, on which jobs and pages take turns."""

    installed = False

    def __init__(self, folder: Path, browser: Browser) -> None:
        super().__init__(folder, editor_and_show(None), StateStore(folder / ".memory.json"))
        self._browser = browser
        self._connections: dict[str, Page] = {}
        self._waiting: deque[Job[Any]] = deque()
        self._slice_ends = 0.0

    def turn(self) -> float | None:
        """Do all that there is to do. Return the seconds until it should be called again."""
        self._serve_pages()
        while self._waiting:
            self._run_in_slices(self._waiting.popleft())
            self._serve_pages()
        due = self.due()
        return None if due is None else max(due - self.now(), 0)

    def _serve_pages(self) -> None:
        """Handle what the pages have sent, and send them what has changed."""
        for event in json.loads(self._browser.take()):
            line = event["line"]
            if "role" in event and line not in self._connections:
                self._open(line, event["role"], event["query"])
            elif "text" in event and line in self._connections:
                self.receive(self._connections[line], event["text"])
            elif "closed" in event and line in self._connections:
                self.disconnect(self._connections.pop(line))
        self.tick()
        self._browser.flush()
        self._slice_ends = self.now() + _SLICE

    def _open(self, line: str, role: str, query: dict[str, str]) -> None:
        """Connect a new page."""
        page = self._connections[line] = Page(
            role, query, lambda text: self._browser.write(line, text)
        )
        others = (*ROLES[role].opens, "editor", "licences")
        page.welcome({other: f"?role={other}" for other in others})
        self.connect(page)

    def _run_in_slices(self, job: Job[Any]) -> None:
        """Run a job to its end, and serve the pages between its steps."""

        def between_slices() -> None:
            self.job_progressed(job)
            self._browser.pause()
            self._serve_pages()

        def take_turns() -> bool:
            # As on the server, the pages are served outside the job's progress and cancelling.
            if self.now() > self._slice_ends:
                Context().run(between_slices)
            return False

        with cancelled_when(take_turns):
            job.run(lambda: None)
        self.job_ended(job)

    def now(self) -> float:
        return time.monotonic()

    def run(self, job: Job[Any]) -> None:
        self._waiting.append(job)

    def set_alarm(self) -> None:
        """Do nothing, since `turn` ends by saying when it is next due."""

    def open_phones(self) -> None:
        remedy = "play on one screen or in two windows"
        raise refusal("cannot-listen", "phones need the installed program", remedy)

    def close_phones(self) -> None:
        pass

    def invite_host_phone(self) -> None:
        pass

    def phone_address(self, role: str) -> str | None:
        return None
