"""What every runtime does: pass the pages' messages to the apps, and the apps' views back."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from authoring.problems.progress import Cancelled
from authoring.web.contract import App, Runtime
from authoring.web.envelopes import FromPage
from authoring.web.jobs import Job
from authoring.web.page import Page
from authoring.web.parsing import parse
from authoring.web.roles import ROLES
from authoring.web.state_store import StateStore
from authoring.web.wire import decode

T = TypeVar("T")
Maker = Callable[[Runtime], App]

# An app whose tick has failed would otherwise be due again at once, and for ever.
_PAUSE_AFTER_FAILURE = 1.0


def editor_and_show(path: Path | None) -> dict[str, Maker]:
    """Each is loaded when it is first wanted."""
    return {
        "editor": lambda hub: import_module("authoring.web.editor.app").Editor(hub, path),
        "show": lambda hub: import_module("authoring.web.show.app").Show(hub, path),
    }


class Hub(ABC):
    """The Runtime of contract.py, less its clock, its way to run a job, and its phones."""

    installed = True

    def __init__(self, folder: Path, makers: Mapping[str, Maker], memory: StateStore) -> None:
        self.folder = folder
        self.remember, self.recall = memory.remember, memory.recall
        self.roles = [role for role in ROLES if ROLES[role].app in makers]
        self._makers = makers
        self._apps: dict[str, App] = {}
        self._pages: dict[Page, App] = {}
        self._jobs: dict[str, tuple[Job[Any], App, Callable[[Job[Any], float], None]]] = {}
        self._paused: dict[App, float] = {}

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def run(self, job: Job[Any]) -> None:
        """Sees to it that the job is run, with calls of `progressed` and at last of `ended`."""

    @abstractmethod
    def set_alarm(self) -> None:
        """Sees to it that `tick` is called at `due`, which may have changed."""

    @abstractmethod
    def open_phones(self) -> None: ...

    @abstractmethod
    def close_phones(self) -> None: ...

    @abstractmethod
    def phone_address(self, role: str) -> str | None: ...

    def app(self, name: str) -> App:
        if name not in self._apps:
            self._apps[name] = self._makers[name](self)
        return self._apps[name]

    def start(
        self, app: App, work: Callable[[], T], done: Callable[[Job[T], float], None]
    ) -> Job[T]:
        job = Job(work)
        self._jobs[job.id] = job, app, done
        self.run(job)
        return job

    def start_show(self, path: Path, sheet: int | None = None) -> None:
        show: Any = self.app("show")
        show.offer(path, sheet, self.now())
        self._redraw(show)

    def connect(self, page: Page) -> None:
        with self._guarded([page]):
            app = self._pages[page] = self.app(ROLES[page.role].app)
            app.connect(page, self.now())
            self._redraw(app)

    def receive(self, page: Page, text: str) -> None:
        """Handles one text from a page."""
        app = self._pages.get(page)
        if app is None or page.closed:
            return
        try:
            envelope = parse(FromPage, decode(text))
        except ValueError:
            envelope = FromPage()
        if envelope.ping:
            page.write({"kind": "pong"})
        elif envelope.cancel is not None:
            self.cancel(envelope.cancel)
        elif envelope.message is not None:
            self._deliver(app, page, envelope.message, envelope.ask)
        else:
            page.write({"kind": "failure", "ask": None})

    def _deliver(self, app: App, page: Page, message: dict[str, object], ask: int | None) -> None:
        """Gives the app a message. The pages get their new views before the reply is sent."""
        with self._guarded([page], ask):
            try:
                reply = app.receive(page, message, self.now())
            finally:
                if app.views_are_stale():
                    self._redraw(app)
            if ask is not None:
                page.write({"kind": "reply", "ask": ask, "value": reply})

    def disconnect(self, page: Page) -> None:
        if app := self._pages.pop(page, None):
            with self._guarded([]):
                app.disconnect(page, self.now())
            self._redraw(app)

    def cancel(self, job_id: str) -> None:
        if job_id in self._jobs:
            self._jobs[job_id][0].cancel()

    def due(self) -> float | None:
        times = [self._due(app) for app in self._apps.values()]
        return min((time for time in times if time is not None), default=None)

    def tick(self) -> None:
        for app in list(self._apps.values()):
            now, due = self.now(), self._due(app)
            if due is not None and due <= now:
                self._paused[app] = now + _PAUSE_AFTER_FAILURE
                with self._guarded(self._pages_of(app)):
                    app.tick(now)
                    del self._paused[app]
                self._redraw(app)

    def progressed(self, job: Job[Any]) -> None:
        if job.running:
            self._redraw(self._jobs[job.id][1])

    def ended(self, job: Job[Any]) -> None:
        _, app, done = self._jobs.pop(job.id)
        job.running = False
        with self._guarded(self._pages_of(app)):
            done(job, self.now())
        self._redraw(app)

    def close(self) -> None:
        for job, _, _ in self._jobs.values():
            job.cancel()
        for app in self._apps.values():
            with self._guarded([]):
                app.close()

    def _due(self, app: App) -> float | None:
        due = app.due()
        return None if due is None else max(due, self._paused.get(app, due))

    def _pages_of(self, app: App) -> list[Page]:
        return [page for page, its_app in self._pages.items() if its_app is app]

    def _redraw(self, app: App) -> None:
        now = self.now()
        # The board must not wait behind forty phones.
        for page in sorted(self._pages_of(app), key=lambda page: page.guest):
            if not page.closed:
                with self._guarded([page]):
                    page.show(app.view(page, now))
        self.set_alarm()

    @contextmanager
    def _guarded(self, pages: list[Page], ask: int | None = None) -> Iterator[None]:
        """A bug must not end the evening. Its text might hold an answer, so no page gets it."""
        try:
            yield
        except Cancelled:
            pass
        except Exception as error:
            self.report(error)
            for page in pages:
                page.write({"kind": "failure", "ask": ask})

    def report(self, bug: Exception) -> None:
        traceback.print_exception(bug)
