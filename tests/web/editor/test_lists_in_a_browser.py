"""Correcting a list by pointing, in Chromium."""

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.web.editor.test_in_a_browser import press, saved

WORDS = "dog;Hund\nhouse;Haus\nhorse;Pferd\nbread;Brot\nwindow;Fenster\ntest;on Friday\n"


@pytest.mark.parametrize("width", [1280, 390])
def test_sides_are_swapped_and_a_note_is_unticked(site, width):
    site.start()
    page = site.open("editor", width=width)
    page.get_by_label("Your list").fill(WORDS)
    page.reload()
    expect(page.get_by_label("Your list")).to_have_value(WORDS)
    press(page, "Read the list")
    page.get_by_role("button", name="Swap answers and hints").dblclick()
    second = page.get_by_role("group", name="Column 2")
    expect(second.get_by_role("button", name="Answer")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("checkbox", name="on Friday").uncheck()
    expect(page.locator("list-screen .count")).to_have_text("5 puzzles")
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == width
    page.get_by_label("Title").fill("German")
    page.get_by_label("One category for all").fill("Woche 3")
    press(page, "Create the set")
    written = yaml.safe_load(saved(site, page, "german.yaml"))
    assert (written["language"], len(written["puzzles"])) == ("de", 5)
    assert written["puzzles"][0] == {"category": "Woche 3", "text": "Hund", "hint": "dog"}
