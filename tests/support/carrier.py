"""A runtime for tests without a browser: its clock is moved by hand, and its jobs run inline."""

from pathlib import Path

from authoring.web.apps import editor_and_show
from authoring.web.contract import JoinCode
from authoring.web.hub import Hub
from authoring.web.page import Page
from authoring.web.state_store import StateStore
from authoring.web.wire import decode, encode


class Bench(Hub):
    """`Bench(path)` is like `edit`, and `Bench(show=maker)` like `present`.

    A second one in the same folder is a restarted server.
    """

    def __init__(self, path=None, *, installed=True, **makers):
        folder = Path(path).absolute().parent if path else Path.cwd()
        makers = makers or editor_and_show(path and Path(path).absolute())
        super().__init__(folder, makers, StateStore(folder / ".memory.json"))
        self.installed = installed
        self.time = 1000.0
        self.phones = self.host_invited = False
        # While this is set, jobs wait for run_jobs().
        self.hold_jobs = False
        self.waiting = []

    def open(self, role, *, guest=False, **query):
        return Window(self, role, query, guest)

    def wait(self, seconds):
        end = self.time + seconds
        while (due := self.due()) is not None and due <= end:
            self.time = max(self.time + 1e-6, due)
            self.tick()
            self.settle()
        self.time = end

    def settle(self):
        if not self.hold_jobs:
            self.run_jobs()

    def run_jobs(self):
        while self.waiting:
            job = self.waiting.pop(0)
            job.run(lambda job=job: self.job_progressed(job))
            self.job_ended(job)

    def now(self):
        return self.time

    def run(self, job):
        self.waiting.append(job)

    def set_alarm(self):
        pass

    def open_phones(self):
        self.phones = True

    def close_phones(self):
        self.phones = self.host_invited = False

    def invite_host_phone(self):
        self.host_invited = True

    def phone_address(self, role):
        let_in = self.phones and (role == "player" or (role == "host" and self.host_invited))
        return f"http://127.0.0.1:1/{role}/" if let_in else None

    def join_code(self):
        return JoinCode("127.0.0.1:1", "123456") if self.phones else None

    def report(self, bug):
        raise bug


class Window:
    """What link.js would hold: `view`, the one-off `messages`, and every text that was `sent`."""

    def __init__(self, bench, role, query, guest):
        self.view, self.messages, self.sent, self.closed = {}, [], [], False
        self._bench, self._reply = bench, None
        self._page = Page(role, query, self._hear, guest)
        bench.connect(self._page)
        bench.settle()

    def ask(self, message=None, /, **fields):
        self._reply = None
        self._bench.receive(self._page, encode({"message": (message or {}) | fields, "ask": 1}))
        self._bench.settle()
        return self._reply

    def cancel(self, job):
        self._bench.receive(self._page, encode({"cancel": job}))

    def leave(self):
        self._bench.disconnect(self._page)

    def _hear(self, text):
        self.sent.append(text)
        match decode(text):
            case {"changed": changed, "gone": gone}:
                self.view = {k: v for k, v in (self.view | changed).items() if k not in gone}
            case {"message": message}:
                self.messages.append(message)
            case {"kind": "reply", "value": value}:
                self._reply = value
            case {"kind": "closed"}:
                self.closed = True
