"""The one file's start-up, check and build, beside Pyodide alone and the installed program.

Run `make web` first, and then `python -m benchmarks.one_file_speed`.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from one_file.node import ROOT, node_package
from tests.support.browser import ServedSite, launch
from tests.support.one_file import ONE_FILE, OneFileSite, in_pyodide

RUNS = int(sys.argv[1]) if sys.argv[1:] else 5
SAMPLE = (ROOT / "puzzles.yaml").read_bytes()

# Pyodide as it ships, in a worker, up to its first line of Python.
ALONE = {
    "index.html": '<script>new Worker("w.js", {type: "module"}).onmessage = () => '
    "{ window.ready = performance.now() }</script>",
    "w.js": 'import { loadPyodide } from "./pyodide.mjs";'
    'postMessage((await loadPyodide()).runPython("1"))',
}
PUZZLES_SHOW = """
const watch = setInterval(() => {
  if (![...document.querySelectorAll("input")].some((box) => box.value === "Tree house")) return;
  window.ready = performance.now();
  clearInterval(watch);
}, 25);
"""
# The first time loads modules and fonts; the editor's later ones do not.
WORK = """
import json, time
from pathlib import Path

def check():
    from authoring.actions.check import check
    assert check(Path("puzzles.yaml")).puzzle_set

def build():
    from authoring.actions.build import build
    from authoring.printing.options import PrintOptions
    build(Path("puzzles.yaml"), PrintOptions(), Path("out"))

def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start

times = json.dumps({
    f"{work.__name__}, {when}": seconds(work)
    for work in (check, build) for when in ("first", "again")
})
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def ready(page):
    return page.wait_for_function("() => window.ready", polling=25).json_value() / 1000


def pyodide_alone(browser, folder):
    shutil.copytree(node_package("pyodide"), folder, dirs_exist_ok=True)
    for name, text in ALONE.items():
        (folder / name).write_text(text)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            times = {"start-up": ready(page)}
        server.shutdown()
    return times


def one_file(browser, folder):
    site = OneFileSite(browser, folder / "blank.html")
    site.write("puzzles.yaml", SAMPLE)
    site.context.add_init_script(PUZZLES_SHOW)
    page = site.context.new_page()
    page.goto(ONE_FILE.as_uri())
    times = {"start-up": ready(page)}
    times["first paint"] = page.evaluate("performance.getEntriesByType('paint')[0].startTime") / 1e3
    page.close()
    site.start()
    times |= in_pyodide(site.python, f"{WORK}\ntimes")
    site.close()
    return times


def installed(browser, folder):
    site = ServedSite(browser, folder, folder / "state")
    site.write("puzzles.yaml", SAMPLE)
    start = time.perf_counter()
    site.start()
    page = site.open("editor")
    page.evaluate(PUZZLES_SHOW)
    ready(page)
    times = {"start-up": time.perf_counter() - start}
    site.close()
    code = f"import sys; sys.path.insert(0, {str(ROOT)!r})\n{WORK}\nprint(times)"
    return times | json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=folder))


def main():
    runs = {way: [] for way in (one_file, installed, pyodide_alone)}
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for _ in range(RUNS):
            for way, results in runs.items():
                with tempfile.TemporaryDirectory() as folder:
                    results.append(way(browser, Path(folder)))
        print(f"Chromium {browser.version}; {ONE_FILE.stat().st_size / 1e6:.1f} MB\n")
    print("| Work | The HTML file | Installed | Pyodide alone |\n|---|---:|---:|---:|")
    for work in runs[one_file][0]:
        cells = (
            f"{median(run[work] for run in results):.2f} s" if work in results[0] else ""
            for results in runs.values()
        )
        print(f"| {work} | {' | '.join(cells)} |")
    pairs = zip(runs[one_file], runs[pyodide_alone], strict=True)
    ratio = median(ours["start-up"] / alone["start-up"] for ours, alone in pairs)
    print(f"\nStart-up is {ratio:.2f} times that of Pyodide alone.")


if __name__ == "__main__":
    main()
