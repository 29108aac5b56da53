"""The HTML file dates its sets, and sees to it that they also exist outside the browser."""

import base64
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.browser import FLAGS, PATIENCE_MS, assert_accessible
from tests.support.one_file import ONE_FILE
from tests.web.editor.author import SET

pytestmark = pytest.mark.one_file

ASKS_BEFORE_CLOSING = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
# No test can press the buttons of the system's dialog. This gives a real file that needs none.
CHOOSE_A_FILE = """
window.ownFile = async (name) =>
  (await navigator.storage.getDirectory()).getFileHandle(name, { create: true });
window.showSaveFilePicker = ({ suggestedName }) => ownFile(suggestedName);
"""
ASK_FOR_PERMISSION = """
let permission = "prompt";
FileSystemHandle.prototype.queryPermission = async () => permission;
FileSystemHandle.prototype.requestPermission = async () => (permission = "granted");
"""
READ = "async (name) => (await (await (await ownFile(name)).getFile()).bytes()).toBase64()"
OVERWRITE = """async (name) => {
  const stream = await (await ownFile(name)).createWritable();
  await stream.write("newer work");
  await stream.close();
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def first_answer(page):
    return page.locator("puzzle-row [name=text]").first


def wait_until_kept(page):
    expect(page.locator("top-bar .state")).to_have_text("Saved in this browser")


@pytest.fixture
def hosted(profile):
    """Gives a page with the HTML file on a web site, where a test can have real file handles."""
    handler = partial(SimpleHTTPRequestHandler, directory=ONE_FILE.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        page = profile.new_page()
        page.add_init_script(CHOOSE_A_FILE)
        page.goto(f"http://127.0.0.1:{server.server_port}/{ONE_FILE.name}")
        yield page
        server.shutdown()


@pytest.fixture
def profile(browser, tmp_path):
    """Gives a profile on disk, since a private one cannot store a file's handle."""
    session = browser.new_browser_cdp_session()
    program = session.send("SystemInfo.getInfo")["commandLine"].split(" --")[0]
    context = browser.browser_type.launch_persistent_context(
        tmp_path / "profile", executable_path=program, args=FLAGS, locale="en-US"
    )
    context.set_default_timeout(PATIENCE_MS)
    yield context
    context.close()


def test_a_set_is_saved_to_the_chosen_file_from_then_on_but_never_over_newer_work(hosted):
    page, strip = hosted, hosted.locator("copy-bar")

    def content():
        return base64.b64decode(page.evaluate(READ, "Anna & Ben.zip"))

    def assert_saved(answer):
        expect(strip).to_have_text("Every change is also saved to Anna & Ben.zip.")
        assert answer in zipfile.ZipFile(BytesIO(content())).read("puzzles.yaml").decode()
        assert not page.evaluate(ASKS_BEFORE_CLOSING)

    page.get_by_label("Title (optional)").fill("Anna & Ben")
    press(page, "Start an empty set")
    first_answer(page).fill("First dance")
    page.get_by_role("button", name="Save to a file").dblclick()
    assert_saved("First dance")
    first_answer(page).fill("Wedding cake")
    expect(strip).to_contain_text("Saving to")
    assert_saved("Wedding cake")

    wait_until_kept(page)
    page.add_init_script(ASK_FOR_PERMISSION)
    page.reload()
    first_answer(page).fill("Honeymoon")
    expect(strip).to_contain_text("not in Anna & Ben.zip yet")
    assert page.evaluate(ASKS_BEFORE_CLOSING)
    press(page, "Save to that file")
    assert_saved("Honeymoon")

    page.evaluate(OVERWRITE, "Anna & Ben.zip")
    first_answer(page).fill("Best man")
    expect(page.locator("notice-list")).to_contain_text("changed somewhere else")
    expect(strip).to_contain_text("only in this browser")
    assert content() == b"newer work"


def test_without_file_access_it_says_that_there_is_no_copy_and_asks_before_closing(site):
    site.context.add_init_script("window.showSaveFilePicker = undefined")
    site.write("puzzles.yaml", SET)
    site.write("zoo.yaml", SET.replace("Party", "Zoo"))
    page, cards = site.open("editor"), ".shelf .item"
    strip = page.locator("copy-bar")
    expect(strip.get_by_role("button")).to_have_text(["Download the set"])
    assert page.evaluate(ASKS_BEFORE_CLOSING)
    assert_accessible(page)
    assert site.download(page, lambda: press(page, "Download the set"))[1] == SET.encode()
    expect(strip).to_contain_text("up-to-date copy")
    wait_until_kept(page)
    assert not page.evaluate(ASKS_BEFORE_CLOSING)

    press(page, "My sets")
    page.get_by_role("button", name="zoo.yaml").click()
    first_answer(page).fill("Okapi")
    wait_until_kept(page)
    press(page, "My sets")
    expect(page.locator(cards)).to_have_count(2)
    assert page.evaluate(ASKS_BEFORE_CLOSING)
    before = page.locator(cards).all_text_contents()
    # A set from an earlier release has no date until it is changed.
    assert "Zoo 4 puzzles · " in before[0] and "No copy" in before[0]
    assert before[1] == "Party 4 puzzles puzzles.yaml"
    page.reload()
    expect(page.locator(cards)).to_have_text(before)

    page.get_by_role("button", name="Games for children").click()
    expect(page.get_by_label("Hide answers")).to_be_checked()
    expect(strip).to_be_empty()
    press(page, "My sets")

    expect(page.locator("footer")).to_contain_text("Safari may delete them after seven days")
    with page.expect_popup() as opened:
        press(page, "Licences")
    expect(opened.value.locator("#licences")).to_be_visible()
