"""What every runtime does: pass the pages' messages to the apps, and the apps' views back."""

import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from authoring.problems.progress import Cancelled
from authoring.web.contract import App, JoinCode, Runtime
from authoring.web.envelopes import FromPage
from authoring.web.jobs import Job
from authoring.web.page import Page, ViewEncoder
from authoring.web.parsing import parse
from authoring.web.roles import ROLES
from authoring.web.state_store import StateStore
from authoring.web.wire import decode

T = TypeVar("T")
AppFactory = Callable[[Runtime], App]

# An app whose tick has failed would otherwise be due again at once, and for ever.
_PAUSE_AFTER_FAILURE = 1.0


class Hub(ABC):
    """The part of a `Runtime` that the server and the HTML file share.

    Each of them adds a clock, a way to run a job, and phones.
    """

    installed = True

    def __init__(
        self, folder: Path, factories: Mapping[str, AppFactory], store: StateStore
    ) -> None:
        self.folder = folder
        self.remember, self.recall = store.remember, store.recall
        self.roles = [role for role in ROLES if ROLES[role].app in factories]
        self._factories = factories
        self._apps: dict[str, App] = {}
        self._pages: dict[Page, App] = {}
        self._jobs: dict[str, tuple[Job[Any], App, Callable[[Job[Any], float], None]]] = {}
        self._paused_until: dict[App, float] = {}

    @abstractmethod
    def now(self) -> float:
        """Return the time, in seconds that never go back."""

    @abstractmethod
    def run(self, job: Job[Any]) -> None:
        """Get a job run, with calls of `job_progressed` on the way and `job_ended` at the end."""

    @abstractmethod
    def set_alarm(self) -> None:
        """Arrange for `tick` to be called at `due`, which may have changed."""

    @abstractmethod
    def open_phones(self) -> None: ...

    @abstractmethod
    def close_phones(self) -> None: ...

    @abstractmethod
    def invite_host_phone(self) -> None: ...

    @abstractmethod
    def phone_address(self, role: str) -> str | None: ...

    def join_code(self) -> JoinCode | None:
        return None

    def app(self, name: str) -> App:
        """Return an app by name, and make it the first time."""
        if name not in self._apps:
            self._apps[name] = self._factories[name](self)
        return self._apps[name]

    def start(
        self, app: App, work: Callable[[], T], done: Callable[[Job[T], float], None]
    ) -> Job[T]:
        job = Job(work)
        self._jobs[job.id] = job, app, done
        self.run(job)
        return job

    def connect(self, page: Page) -> None:
        """Tell a new page's app that it has connected, and send the page its first view."""
        with self._guarded([page]):
            app = self._pages[page] = self.app(ROLES[page.role].app)
            app.connect(page, self.now())
            self._redraw(app)

    def receive(self, page: Page, text: str) -> None:
        """Handle one text from a page."""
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
        """Pass a message to the app. The pages get their new views before the reply is sent."""
        with self._guarded([page], ask):
            try:
                reply = app.receive(page, message, self.now())
            finally:
                if app.views_are_stale():
                    self._redraw(app)
                else:
                    self.set_alarm()
            if ask is not None:
                page.write({"kind": "reply", "ask": ask, "value": reply})

    def disconnect(self, page: Page) -> None:
        """Tell a page's app that the page has gone."""
        if app := self._pages.pop(page, None):
            with self._guarded([]):
                app.disconnect(page, self.now())
            self._redraw(app)

    def cancel(self, job_id: str) -> None:
        """Stop a job, if it is still running."""
        if job_id in self._jobs:
            self._jobs[job_id][0].cancel()

    def due(self) -> float | None:
        """Return the time when `tick` is next needed, if ever."""
        times = [self._due(app) for app in self._apps.values()]
        return min((time for time in times if time is not None), default=None)

    def tick(self) -> None:
        """Let each app do the work that has become due."""
        for app in list(self._apps.values()):
            now, due = self.now(), self._due(app)
            if due is not None and due <= now:
                self._paused_until[app] = now + _PAUSE_AFTER_FAILURE
                with self._guarded(self._pages_of(app)):
                    app.tick(now)
                    del self._paused_until[app]
                self._redraw(app)

    def refresh(self, name: str) -> None:
        """Let an app do what is due and send its views again, after a change from outside it."""
        app = self.app(name)
        with self._guarded(self._pages_of(app)):
            app.tick(self.now())
        self._redraw(app)

    def job_progressed(self, job: Job[Any]) -> None:
        """Show the pages how far a job has come."""
        if job.running:
            self._redraw(self._jobs[job.id][1])

    def job_ended(self, job: Job[Any]) -> None:
        """Hand a finished job to the app that started it."""
        _, app, done = self._jobs.pop(job.id)
        job.running = False
        with self._guarded(self._pages_of(app)):
            done(job, self.now())
        self._redraw(app)

    def close(self) -> None:
        """Cancel the jobs, and let the apps save."""
        for job, _, _ in self._jobs.values():
            job.cancel()
        for app in self._apps.values():
            with self._guarded([]):
                app.close()

    def _due(self, app: App) -> float | None:
        """Return when an app next needs `tick`, but no earlier than any pause of it ends."""
        due = app.due()
        return None if due is None else max(due, self._paused_until.get(app, due))

    def _pages_of(self, app: App) -> list[Page]:
        return [page for page, owner in self._pages.items() if owner is app]

    def _redraw(self, app: App) -> None:
        """Send each of an app's pages what has changed in its view."""
        now, encoder = self.now(), ViewEncoder()
        # The board must not wait behind forty phones.
        for page in sorted(self._pages_of(app), key=lambda page: page.guest):
            if not page.closed:
                with self._guarded([page]):
                    page.show(encoder.parts_of(app.view(page, now)))
        self.set_alarm()

    @contextmanager
    def _guarded(self, pages: list[Page], ask: int | None = None) -> Iterator[None]:
        """Report a bug in the work within, and tell these pages that it failed.

        A bug must not end the game. Its text might contain an answer, so no page gets that.
        """
        try:
            yield
        except Cancelled:
            pass
        except Exception as error:
            self.report(error)
            for page in pages:
                page.write({"kind": "failure", "ask": ask})

    def report(self, bug: Exception) -> None:
        """Print a bug's traceback."""
        traceback.print_exception(bug)
