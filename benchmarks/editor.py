"""How fast the editor follows a typist in Chromium, and whether its memory stays flat.

Run from the project's folder, on Linux: python -m benchmarks.editor
"""

import json
import random
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from websockets.sync.client import connect
from wordfreq import top_n_list

from tests.support.browser import launch
from tests.support.server import Served, socket_of

PHRASES, EDITS = 12, 5000
# From the key's own time to the first frame after the board has its letter.
WATCH = """() => {
  const board = document.querySelector("puzzle-board");
  const keys = [];
  window.delays = [];
  addEventListener("input", (event) => {
    const letters = event.target.value.replaceAll(" ", "").toUpperCase();
    if (!event.target.value.endsWith(" ")) keys.push({ at: window.pressed, letters });
  }, true);
  addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
  new MutationObserver(() => {
    const shown = board.querySelector(".tiles").textContent;
    for (const { at } of keys.splice(0, keys.findIndex((key) => key.letters === shown) + 1)) {
      requestAnimationFrame(() => window.delays.push(performance.now() - at));
    }
  }).observe(board, { childList: true, characterData: true, subtree: true });
}"""


def phrases(count: int, seed: int) -> list[str]:
    words = [word for word in top_n_list("en", 8000) if word.isalpha() and 2 < len(word) < 9]
    dice = random.Random(seed)
    return [" ".join(dice.sample(words, 3)) for _ in range(count)]


def serving(folder: Path, size: int) -> Served:
    lines = "".join(f"  - Phrase: {text}\n" for text in phrases(size, 1))
    (folder / "puzzles.yaml").write_text(f"puzzles:\n{lines}", encoding="utf-8")
    return Served("edit", "--no-open", "--port", 0, state=folder / "state", folder=folder)


def key_to_board(browser, folder: Path, size: int) -> str:
    """Eight keys a second, with a pause after each phrase that lets a save begin."""
    with serving(folder, size) as server:
        page = browser.new_page()
        page.goto(server.address)
        page.locator("puzzle-row [name=text]").first.wait_for(timeout=120_000)
        page.evaluate(WATCH)
        typed = phrases(PHRASES, 2)
        for index, text in enumerate(typed):
            page.locator("puzzle-row [name=text]").nth(index).select_text()
            page.keyboard.type(text, delay=125)
            page.wait_for_timeout(400)
        page.locator("[data-state=saved]").wait_for()
        delays = page.evaluate("window.delays")
        page.close()
    assert len(delays) == len("".join(typed).replace(" ", ""))
    median, p95 = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
    return f"{size:,} puzzles, {len(delays)} keys: median {median:.0f} ms, 95% {p95:.0f} ms"


def memory(folder: Path) -> None:
    """Each edit is of another row than the last, so each is spliced, checked and saved alone."""
    with serving(folder, 96) as server, connect(socket_of(server.address), proxy=None) as line:
        view: dict = {}

        def ask(**message: object) -> None:
            line.send(json.dumps({"message": message, "ask": 1}))
            while (heard := json.loads(line.recv(120)))["kind"] != "reply":
                view.update(heard.get("changed", {}))

        def until_saved() -> None:
            while not ("rows" in view and view["file"]["is_saved"]):
                view.update(json.loads(line.recv(120)).get("changed", {}))

        ask(do="hello", languages=["en"])
        until_saved()
        rows = view["rows"]
        texts = [row["text"] for row in rows]
        for edit, text in enumerate(phrases(EDITS, 3), 1):
            at = edit % len(rows)
            old, new = ({"category": "Phrase", "text": t, "hint": ""} for t in (texts[at], text))
            texts[at] = text
            ask(do="write_row", row=rows[at]["id"], index=at, fields=new, seen=[old])
            if edit % (EDITS // 10) == 0:
                until_saved()
                status = Path(f"/proc/{server.process.pid}/status").read_text()
                size = int(status.split("VmRSS:")[1].split()[0]) / 1024
                print(f"after {edit:,} edits: {size:.0f} MB", flush=True)
    assert text in (folder / "puzzles.yaml").read_text(encoding="utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        with sync_playwright() as playwright:
            browser = launch(playwright)
            for size in (96, 10_000):
                print(key_to_board(browser, Path(folder), size), flush=True)
        memory(Path(folder))


if __name__ == "__main__":
    main()
