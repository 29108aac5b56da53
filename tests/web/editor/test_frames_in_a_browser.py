"""Measuring a frame and printing for it, in Chromium."""

from playwright.sync_api import expect

from tests.web.editor.author import SET
from tests.web.editor.test_in_a_browser import editing, press


def test_a_half_measured_frame_is_finished_on_a_phone_and_every_sheet_is_offered(site):
    board = "board: {extends: classic, frame: {card: {width: 220}}}\n"
    page = editing(site, board + SET + "  - Tree: Oak\n")
    page.set_viewport_size({"width": 390, "height": 700})
    press(page, "Print")
    page.get_by_role("main").get_by_role("button", name="Settings").click()
    width = page.get_by_role("textbox", name="A Width")
    expect(width).to_be_in_viewport()
    note = page.locator("section:has(.frame-form) .notes")
    width.fill("230")
    width.press("Tab")
    expect(note).to_have_text("Keep measuring. Still needed: C, E, G.")
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
    for label in ("C From the left", "E Across", "G Width"):
        page.get_by_role("textbox", name=label).press("Tab")
    expect(note.locator(".error")).to_contain_text("Measure A, C, E, G again.")
    width.fill("262")
    page.get_by_role("textbox", name="N Height").click()
    expect(page.locator(".measure.lit")).to_be_in_viewport()
    press(page, "Print")
    page.get_by_label("Make new sheets for the game I own").check()
    expect(page.get_by_label("All of them")).to_be_checked()
