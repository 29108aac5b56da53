"""Today's HTML file finds everything that the one of release 1.1.0 kept in a browser.

tests/released/test_browser_storage.py says what the storage holds.
"""

import pytest
from playwright.sync_api import expect

from authoring.languages.phrasebook import Phrasebook
from tests.released.releases import browser_files, recorded

pytestmark = pytest.mark.one_file

# Spelled out here, so that it stays as the release wrote it when the other tests' helpers change.
FILL_STORAGE = """async ({ files, localItems }) => {
  Object.assign(localStorage, localItems);
  const opening = indexedDB.open("spinsheet", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("files");
    for (const [name, bytes] of Object.entries(files)) store.put(Uint8Array.from(bytes), name);
  };
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  opening.result.close();
}"""


def norwegian(key):
    """Return one of the editor's phrases in the menu language that the storage holds."""
    return (Phrasebook("nb").chapter("editor") | Phrasebook("nb").chapter("printing"))[key]


def press(page, key):
    """Press the editor's button that has this phrase."""
    page.get_by_role("button", name=norwegian(key), exact=True).click()


def test_the_sets_the_picture_the_choices_and_the_game_are_whole(site, tmp_path):
    files = browser_files("1.1.0")
    # In Chromium, all pages at file:// share their storage.
    blank = tmp_path / "blank.html"
    blank.write_bytes(b"<!doctype html>")
    earlier = site.context.new_page()
    earlier.goto(blank.as_uri())
    storage = {
        "files": {name: list(content) for name, content in files.items()},
        "localItems": recorded("1.1.0", "browser")["local_storage"],
    }
    earlier.evaluate(FILL_STORAGE, storage)

    editor = site.open("editor")
    answers = editor.get_by_role("textbox", name=norwegian("answer"), exact=True)
    # The set that was open last is open again.
    for place, answer in enumerate(["Polar bear", "Under the sea", "Apple pie", "Rubber boots"]):
        expect(answers.nth(place)).to_have_value(answer)
    hints = editor.get_by_role("textbox", name=norwegian("hint"), exact=True)
    expect(hints.nth(2)).to_have_value("Sweet and round")
    expect(editor.get_by_text(norwegian("printed"), exact=True)).to_be_visible()

    press(editor, "settings")
    expect(editor.get_by_label(norwegian("theme_wedding"))).to_be_checked()
    expect(editor.locator("svg image").first).to_be_visible()

    press(editor, "print")
    expect(editor.get_by_label(norwegian("goal_frameless"))).to_be_checked()
    expect(editor.get_by_label(norwegian("duplex_manual"))).to_be_checked()

    press(editor, "my_sets")
    editor.get_by_role("button", name="games-for-children.yaml").first.click()
    expect(editor.get_by_label(norwegian("hide_answers"))).to_be_checked()
    expect(answers.first).to_have_value("")

    host = site.open("host")
    board = host.get_by_role("img", name="____R ___R")
    # After an upgrade, the show may ask before it goes on.
    carry_on = host.get_by_role("button", name=Phrasebook().say("show", "carry_on"))
    expect(board.or_(carry_on)).to_be_visible()
    if carry_on.is_visible():
        carry_on.click()
    expect(board).to_be_visible()
    expect(host.get_by_role("listitem").filter(has_text="Foxes")).to_contain_text("$400")

    for name in files.keys() - {".memory.json"}:
        assert site.read(name) == files[name], name
