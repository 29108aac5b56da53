"""Spinsheet in Chromium. A test that goes through `site` runs on the server and on the one file."""

import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect
from websockets.sync.client import connect

from tests.support.server import Served, socket_of

PATIENCE_MS = 60_000
_FEATURES_OFF = [
    # For each context, Chromium would load its address bar's pop-ups and start a spare process.
    # That is three quarters of the cost of opening a page.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    # This list replaces Playwright's, so it repeats those that Playwright needs,
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("DestroyProfileOnBrowserClose", "PaintHolding", "SuppressFullscreenFromUnfocusedView"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning"),
    *("TcpPortRandomizationWin", "msForceBrowserSignIn"),
    "msEdgeUpdateLaunchServicesPreferredVersion",
    # and those that would use the network.
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch"),
]
FLAGS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-quic"),
    f"--disable-features={','.join(_FEATURES_OFF)}",
]
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

expect.set_options(timeout=PATIENCE_MS / 2)


def launch(playwright):
    """The Chromium on the PATH, or Chrome or Edge, or else Playwright's own. None if none."""

    def ways():
        yield from ({"executable_path": path} for name in _NAMES if (path := shutil.which(name)))
        yield from ({"channel": "chrome"}, {"channel": "msedge"}, {})
        install = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(install, capture_output=True, timeout=600)
        yield {}

    for way in ways():
        with suppress(Error):
            return playwright.chromium.launch(args=FLAGS, **way)
    return None


def assert_accessible(page):
    # To preload, axe would fetch the style sheets, which the pages' policy forbids.
    options = {"preload": False, "resultTypes": ["violations"]}
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    serious = [
        f"{fault['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not serious, "\n\n".join(serious)


class Site:
    """What the two carriers' sites share. An error in any page fails the test."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._sent = defaultdict(list)
        self.faults = []

    def sent(self, page):
        """Every text that Python has sent to the page."""
        # Lets Playwright catch up with its events.
        page.evaluate("0")
        return list(self._sent[page])

    def download(self, page, click):
        with page.expect_download() as started:
            click()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def close(self):
        for context in self._contexts:
            context.close()

    def _context(self, **options):
        context = self._browser.new_context(**{"locale": "en-US"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda found: self.faults.append(found.error.stack or found.error))
        context.on("console", self._logged)
        context.on("page", self._watch)
        self._contexts.append(context)
        return context

    def _logged(self, line):
        if "Content Security Policy" in line.text or "Traceback" in line.text:
            self.faults.append(line.text)

    def _watch(self, page):
        def watch(socket):
            socket.on("framereceived", lambda text: self._sent[page].append(text))

        page.on("websocket", watch)


class ServedSite(Site):
    installed = True
    command = None

    def __init__(self, browser, folder, state):
        super().__init__(browser)
        self._folder, self._state = folder, state
        self._words = ()
        self.server = None

    def write(self, name, content):
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name):
        return (self._folder / name).read_bytes()

    def names(self):
        files = (path for path in self._folder.rglob("*") if path.is_file())
        return sorted(path.relative_to(self._folder).as_posix() for path in files)

    def start(self, *words):
        """With no words, `edit`."""
        self._words, self._port = words or ("edit",), 0
        self.restart()

    def kill(self):
        if self.server and "Traceback" in (errors := self.server.stop()):
            self.faults.append(errors)
        self.server = None

    def restart(self, *words):
        """On the same port, and with the same words unless others are given."""
        self.kill()
        words = self._words = words or self._words
        loopback = ("--address", "127.0.0.1") if "--address" not in words else ()
        self.server = Served(
            *(*words, *loopback, "--no-open", "--port", self._port),
            state=self._state,
            folder=self._folder,
            **({"command": self.command} if self.command else {}),
        )
        self._port = self.server.port

    def address(self, role):
        if role in self.server.addresses:
            return self.server.addresses[role]
        with connect(socket_of(self.server.address), proxy=None, max_size=None) as line:
            paths = json.loads(line.recv(60))["paths"]
        return urljoin(self.server.address, paths[role])

    def open(self, role, width=1280, height=800, **options):
        page = self._context(viewport={"width": width, "height": height}, **options).new_page()
        page.goto(self.address(role))
        return page

    def phone(self, address, width=390, height=780, **options):
        size = {"width": width, "height": height}
        page = self._context(viewport=size, is_mobile=True, has_touch=True, **options).new_page()
        page.goto(address)
        return page

    def close(self):
        super().close()
        self.kill()


def without_a_browser():
    reason = "no Chromium or Chrome could be started, and none could be downloaded"
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
