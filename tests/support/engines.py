"""WebKit and Firefox, driven through WebDriver. Playwright has no builds of them in Debian."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 120


def until(condition):
    """Waits for a function to give something true, and gives that."""
    return WebDriverWait(None, PATIENCE, 0.05).until(lambda _: condition())


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(home / "Downloads"))
    options.set_preference("pdfjs.disabled", True)
    # Or the question about a set with no copy would keep it from quitting.
    options.set_preference("dom.disable_beforeunload", True)
    service = webdriver.FirefoxService(shutil.which("geckodriver"), env=_apart(home))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(home):
    port = free_port()
    command = ["xvfb-run", "-a", "WebKitWebDriver", "--host=127.0.0.1", f"--port={port}"]
    environment = _apart(home) | {"LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1"}
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        try:
            until(lambda: is_connectable(port, "127.0.0.1"))
            with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
                yield driver
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _apart(home):
    (home / "Downloads").mkdir(parents=True, exist_ok=True)
    return os.environ | {"HOME": str(home)}
