"""A short whole job in WebKit and in Firefox. `make test-engines` runs these."""

import base64
import re
from contextlib import suppress
from pathlib import Path

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from tests.support import engines
from tests.support.engines import until
from tests.support.one_file import ONE_FILE
from tests.support.pdf import text_of
from tests.support.server import Served

PHRASES = ["Rubber boots", "Under the sea", "Apple pie", "Red balloon"]
# WebKit's test browser has no way to save a download unasked, so the page keeps it instead.
KEEP_DOWNLOADS = """
const [blobs, make] = [new Map(), URL.createObjectURL];
URL.createObjectURL = (blob) => [...blobs.set(make(blob), blob).keys()].at(-1);
HTMLAnchorElement.prototype.click = function () {
  const reader = new FileReader();
  reader.onload = () => { window.downloaded = reader.result.split(",")[1]; };
  reader.readAsDataURL(blobs.get(this.href));
};
"""


@pytest.fixture(params=["webkit", "firefox"])
def driver(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp("home")) as started:
        started.set_window_size(1200, 900)
        yield started


def serve(tmp_path_factory, *words):
    options = ("--no-open", "--port", 0, "--address", "127.0.0.1")
    return Served(*words, *options, state=tmp_path_factory.mktemp("state"))


def on_element(driver, path, action=lambda element: None):
    """Waits for a visible, enabled element, and acts on it. The page may redraw it meanwhile."""

    def attempt():
        with suppress(WebDriverException):
            for element in driver.find_elements(By.XPATH, path):
                if element.is_displayed() and element.is_enabled():
                    action(element)
                    return element
        return None

    try:
        return until(attempt)
    except WebDriverException:
        pytest.fail(f"no {path} in: {driver.execute_script('return document.body.innerText')}")


def press(driver, name):
    words = f"starts-with(normalize-space(.), '{name}') or starts-with(@aria-label, '{name}')"
    on_element(driver, f"//button[{words}]", lambda button: button.click())


def see(driver, text):
    on_element(driver, f"//body//*[text()[contains(., '{text}')]]")


def play(driver):
    """Presses Play once, and goes to the show's window."""
    editor = set(driver.window_handles)
    press(driver, "Play")
    driver.switch_to.window(until(lambda: set(driver.window_handles) - editor).pop())


def whole_job(driver, address):
    driver.get(address)
    lines = "\n".join(f"Thing: {phrase}" for phrase in PHRASES)
    on_element(driver, "//textarea", lambda box: box.click())
    driver.execute_script("document.execCommand('insertText', false, arguments[0])", lines)
    press(driver, "Read the list")
    press(driver, "Create the set")
    on_element(driver, "//puzzle-row")

    driver.execute_script(KEEP_DOWNLOADS)
    press(driver, "Print")
    press(driver, "Make the PDFs")
    press(driver, "Download quick")
    data = until(lambda: driver.execute_script("return window.downloaded"))
    Path("saved.pdf").write_bytes(base64.b64decode(data))
    assert "Look-up table" in text_of("saved.pdf")

    until(lambda: driver.execute_script("return window.oneFileTransport?.news.kept !== 'saving'"))
    driver.refresh()
    press(driver, "Puzzles")
    answer = on_element(driver, "//puzzle-row//*[@name='text']")
    assert answer.get_property("value") == PHRASES[0]

    play(driver)
    press(driver, "Start")
    until(lambda: spin_until_a_turn(driver))
    on_element(
        driver, "//*[@class='answer']//input", lambda box: box.send_keys("rubber boots", Keys.ENTER)
    )
    press(driver, "Next round")
    see(driver, "Round 2")


def spin_until_a_turn(driver):
    """Spins for the start, by the keyboard. Tells whether a player is now typing an answer."""
    buttons = driver.execute_script(
        "return [...document.querySelectorAll('show-controls button:enabled')]"
        ".map((button) => [button.firstChild.textContent, button.dataset.keys?.split('\\n')[0]])"
    )
    keys = dict(buttons or [])
    if key := keys.get("Solve") or keys.get("Spin") or keys.get("B"):
        pressed = Keys.ENTER if key == "Enter" else key
        # Another key goes first, or this one could be taken for the second of a double press.
        ActionChains(driver).send_keys(Keys.SHIFT, pressed).perform()
    return bool(driver.find_elements(By.CSS_SELECTOR, ".answer input"))


def test_served(driver, tmp_path_factory):
    with serve(tmp_path_factory, "edit") as server:
        whole_job(driver, server.address)


def test_from_a_file(driver):
    whole_job(driver, ONE_FILE.as_uri())


def test_a_phone_joins_by_the_code_and_buzzes(driver, tmp_path_factory):
    Path("puzzles.yaml").write_text(
        "rules: {schedule: [toss-up 1000]}\npuzzles:\n- Thing: A very long rubber hose\n"
    )
    with serve(tmp_path_factory, "present", "--phones") as server:
        driver.get(server.addresses["board"])
        board = driver.current_window_handle
        address, code = until(lambda: join_code(driver))
        driver.switch_to.new_window("window")
        phone = driver.current_window_handle
        driver.get(f"http://{address}/")
        on_element(driver, "//input", lambda box: box.send_keys(code, Keys.ENTER))
        press(driver, "Team 2")
        driver.switch_to.new_window("window")
        driver.get(server.addresses["host"])
        press(driver, "Start")
        driver.switch_to.window(phone)
        press(driver, "Buzz")
        driver.switch_to.window(board)
        on_element(driver, "//*[contains(@class, 'lectern on')][contains(., 'Team 2')]")


def join_code(driver):
    text = driver.execute_script("return document.body.innerText")
    found = re.search(r"(127\.0\.0\.1:\d+)\D+(\d{3} ?\d{3})", text)
    return found and found.groups()
