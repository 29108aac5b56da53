"""dist/spinsheet.html from file://, as a site for the same tests that the server gets."""

import base64
import json
from pathlib import Path

import pytest

from tests.support.browser import Site

ONE_FILE = Path(__file__).parents[2] / "dist/spinsheet.html"

_OWN_FILES = (".memory.json", ".dates.json")
_LISTEN = """
let transport;
Object.defineProperty(window, "news", { get: () => transport?.news });
Object.defineProperty(window, "oneFileTransport", {
  get: () => transport,
  set(given) {
    const dial = given.dial.bind(given);
    transport = given;
    transport.dial = (hear, lost) => {
      if (location.search === "?python") return { send() {}, close() {} };
      return dial((text) => [window.wasSent(text), hear(text)], lost);
    };
  },
});
"""
# Python gets a window of its own, with no page in it, so that it can be killed like a server.
_PYTHON_APART = """
if (location.search !== "?python" && navigator.locks) {
  const request = navigator.locks.request.bind(navigator.locks);
  navigator.locks.request = (name, then) => name === "spinsheet-python" || request(name, then);
}
"""
# Playwright pauses a page while it opens a window, and the broadcasts of that moment are lost. So
# an empty window is opened only when it gets its address. tests/engines has the real thing.
_EMPTY_WINDOWS_LATER = """{
  const open = window.open.bind(window);
  window.open = (...words) => words.length ? open(...words) : {
    location: { replace: open },
    close() { this.closed = true; },
  };
}"""
_FILES = """async ([method, ...words]) => {
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const opening = indexedDB.open("spinsheet", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const files = (await done(opening)).transaction("files", "readwrite").objectStore("files");
  if (method === "put") words[0] = Uint8Array.fromBase64(words[0]);
  const found = await done(files[method](...words));
  return found instanceof Uint8Array ? found.toBase64() : found;
}"""


class OneFileSite(Site):
    """Its windows are in one browser context, for they must reach each other."""

    installed = False

    def __init__(self, browser, blank, **options):
        super().__init__(browser)
        assert ONE_FILE.exists(), "run `make web` first"
        self.context = self._context(**options)
        self.context.expose_binding("wasSent", lambda by, text: self._sent[by["page"]].append(text))
        self.context.add_init_script(_LISTEN)
        self.context.on("request", self._asked)
        # In Chromium, all pages at file:// share their storage.
        blank.write_bytes(b"<!doctype html>")
        self._blank = self.context.new_page()
        self._blank.goto(blank.as_uri())
        self.python = None
        self._started = False

    def _asked(self, request):
        if not request.url.startswith(("file:", "blob:", "data:")):
            self.faults.append(f"it asked the network for {request.url}")

    def write(self, name, content):
        if self.python:
            pytest.skip("nothing but the one file itself writes to its storage")
        data = content.encode() if isinstance(content, str) else content
        self._blank.evaluate(_FILES, ["put", base64.b64encode(data).decode(), name])

    def read(self, name):
        if (found := self._stored("get", name)) is None:
            raise FileNotFoundError(name)
        return base64.b64decode(found)

    def names(self):
        return [name for name in self._stored("getAllKeys") if name not in _OWN_FILES]

    def _stored(self, *request):
        if self.python:
            self.python.wait_for_function("() => news.kept !== 'saving'", polling=20)
        return self._blank.evaluate(_FILES, list(request))

    def start(self, *words):
        if not self._started:
            self.context.add_init_script(_PYTHON_APART)
            self.context.add_init_script(_EMPTY_WINDOWS_LATER)
            self._started = True
        self.restart(*words)

    def kill(self):
        if self.python:
            self.names()
            self.python.close()
        self.python = None

    def restart(self, *words):
        if words not in ((), ("edit",)):
            pytest.skip("the one file has no command line")
        self.kill()
        self.python = self.context.new_page()
        self.python.goto(f"{ONE_FILE.as_uri()}?python")
        self.python.wait_for_function("() => window.news?.step === 'opening'", polling=20)

    def address(self, role):
        return f"{ONE_FILE.as_uri()}?role={role}"

    def open(self, role, width=1280, height=800, locale=None, **options):
        """Before `start`, the first page runs Python itself, as a user's does."""
        page = self.context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        media = ("color_scheme", "reduced_motion", "forced_colors")
        page.emulate_media(**{key: options[key] for key in media if key in options})
        if locale:
            for name, value in {"language": locale, "languages": [locale]}.items():
                as_given = json.dumps({"value": value})
                page.add_init_script(f"Object.defineProperty(navigator, '{name}', {as_given})")
        page.goto(self.address(role))
        page.wait_for_function("() => document.documentElement.dataset.role", polling=20)
        return page

    def phone(self, *_, **__):
        pytest.skip("phones need the installed program")


def in_pyodide(page, code):
    """Runs Python in the page's worker. Gives the last expression, which must be JSON text."""
    return json.loads(page.workers[0].evaluate("code => pyodide.runPython(code)", code))
