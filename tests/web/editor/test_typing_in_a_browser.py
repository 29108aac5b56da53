"""Keys, double clicks, pictures and the fields of the settings, in Chromium."""

import base64

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.command import ok
from tests.web.editor.author import SET
from tests.web.editor.test_in_a_browser import answers, editing, press, saved
from tests.web.editor.test_pictures import HEIC, photo

HAND_OVER = """(element, [kind, text, files]) => {
  const transfer = new DataTransfer();
  if (text) transfer.setData("text/plain", text);
  for (const [name, data] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
    transfer.items.add(new File([bytes], name, {type: name.endsWith("jpg") ? "image/jpeg" : ""}));
  }
  const options = {clipboardData: transfer, dataTransfer: transfer};
  options.bubbles = options.cancelable = true;
  element.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


def hand_over(element, kind, text="", files=None):
    """Drops or pastes a text, or files by their names."""
    encoded = {name: base64.b64encode(data).decode() for name, data in (files or {}).items()}
    element.evaluate(HAND_OVER, [kind, text, encoded])


def column(page, name):
    return page.locator(f"puzzle-row:not(.blank) [name={name}]")


def expect_column(page, name, values):
    expect(column(page, name)).to_have_count(len(values))
    for index, value in enumerate(values):
        expect(column(page, name).nth(index)).to_have_value(value)


def test_keys_go_where_they_were_meant(site):
    page = editing(site)
    column(page, "hint").first.click()
    page.keyboard.type("White\nWet")
    hand_over(column(page, "hint").nth(2), "paste", "Sweet\r\nMuddy\r\n")
    expect_column(page, "hint", ["White", "Wet", "Sweet", "Muddy"])

    answers(page).nth(2).click()
    for _ in "Apple pie and more":
        page.keyboard.press("Backspace")
    page.keyboard.type("Cake")
    page.keyboard.press("Control+Enter")
    for key in [*"Tea", "Tab", *"Hot"]:
        page.keyboard.press(key)
    # Only keys wait for the new row. The mouse goes by what is on the screen.
    expect_column(page, "hint", ["White", "Wet", "Sweet", "Hot", "Muddy"])
    answers(page).last.click()
    page.keyboard.type("Oops")
    page.keyboard.press("Control+z")
    page.keyboard.type("The end")
    texts = ["Polar bear", "Under the sea", "Cake", "Tea", "Rubber boots", "The end"]
    expect_column(page, "text", texts)
    expect_column(page, "hint", ["White", "Wet", "Sweet", "Hot", "Muddy", ""])
    assert "note: from gran" in saved(site, page)


def test_a_double_click_counts_once_and_back_goes_to_the_screen_before(site):
    page = editing(site)
    answers(page).first.click()
    page.get_by_role("button", name="Remove", exact=True).first.dblclick(delay=80)
    expect(page.locator("notice-list")).to_contain_text("Puzzle 1 was deleted.")
    assert len(yaml.safe_load(saved(site, page))["puzzles"]) == 3
    page.locator("notice-list").get_by_role("button", name="Undo").dblclick()
    expect(answers(page).first).to_have_value("Polar bear")
    assert saved(site, page) == SET

    address = page.url
    for screen in ("Settings", "Edit as text", "My sets"):
        press(page, screen)
    for element in ("source-screen", "settings-screen", "write-screen"):
        expect(page.locator(element)).to_have_count(0)
        page.go_back()
        expect(page.locator(element)).to_be_visible()
    assert page.url == address

    answers(page).first.fill("")
    answers(page).first.press_sequentially("Brown bear")
    tabs = len(page.context.pages)
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Play", exact=True).dblclick()
    expect(opened.value.get_by_role("button", name="Start")).to_be_visible()
    assert b"Brown bear" in site.read("puzzles.yaml")
    assert len(page.context.pages) == tabs + 1

    # An error that Python has not heard of at the click leaves no empty window.
    page.evaluate("""() => {
        const box = document.querySelector("puzzle-row [name=text]");
        box.value = "Supercalifragilisticexpialidocious";
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
        const open = window.open;
        window.open = () => (window.reserved = open());
        document.querySelector("top-bar .play").click();
    }""")
    expect(page.get_by_text("To play, the set needs")).to_be_visible()
    assert page.evaluate("reserved.closed")


@pytest.mark.installed
def test_the_second_half_of_a_double_click_does_nothing_wherever_it_lands(site):
    page = editing(site)
    page.get_by_role("button", name="Add a list").dblclick()
    expect(page.get_by_label("Your list")).to_be_focused()
    page.keyboard.type("Oslo\nRome")
    press(page, "Read the list")
    page.get_by_role("checkbox", name="Oslo").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    press(page, "Add to the set")
    expect(page.locator("notice-list")).to_contain_text("2 puzzles were added.")


@pytest.mark.installed
def test_back_closes_a_dialog(site):
    page = editing(site)
    press(page, "My sets")
    press(page, "Rename")
    page.go_back()
    expect(answers(page).first).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_pictures_are_dropped_pasted_and_chosen_and_a_hidden_set_shows_none(site):
    page = editing(site)
    files = {"Polar_bear.jpg": photo(size=(4000, 3000)), "sea.HEIC": HEIC, "cat.jpg": photo()}
    hand_over(page.locator("puzzle-list"), "drop", files=files)
    for words in ("Pictures added: 1 of 3", "export it as JPEG", "No puzzle matches cat.jpg"):
        expect(page.locator("notice-list")).to_contain_text(words)
    hand_over(answers(page).nth(1), "paste", files={"image.jpg": photo("red")})
    expect(page.locator("puzzle-row img")).to_have_count(2)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("group", name="Puzzle 4").get_by_label("Add a picture").click()
    chooser.value.set_files({"name": "b.jpg", "mimeType": "image/jpeg", "buffer": photo("blue")})
    expect(page.locator("puzzle-row img")).to_have_count(3)
    assert_accessible(page)
    page.get_by_role("group", name="Puzzle 4").get_by_label("Remove the picture").click()
    expect(page.locator("puzzle-row img")).to_have_count(2)
    pictures = [puzzle.get("picture") for puzzle in yaml.safe_load(saved(site, page))["puzzles"]]
    assert pictures == ["pictures/polar-bear.jpg", "pictures/image.jpg", None, None]
    page.get_by_label("Hide answers").click()
    expect(page.locator("puzzle-picture")).to_have_count(0)
    answers(page).first.press("x")
    expect(page.locator("notice-list")).to_contain_text("Show the answers first, to change")
    press(page, "Show answers")
    expect(answers(page).first).to_have_value("Polar bear")


def test_a_setting_shows_what_is_saved_or_what_would_work(site):
    page = editing(site)
    press(page, "Settings")
    expect(page.locator("settings-screen")).to_be_visible()
    for summary in page.locator("summary").all():
        summary.click()
    for label, typed, remedy in [
        ("Price of a vowel", "2.50", "Type a whole number from 0 to"),
        ("Price of a vowel", "1.000", "with digits only"),
        ("G Width", "-14", "Type a length from 0.5 to 2000 mm."),
        ("Number of the first puzzle", "98", "The nearest are 97 and 101."),
        ("Number of squares in each row", "12 40", "each from 1 to 30"),
    ]:
        field = page.get_by_label(label)
        before = field.input_value()
        field.fill(typed)
        field.press("Enter")
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(page.get_by_text(remedy)).to_be_visible()
        expect(page.locator("top-bar .state")).to_have_text("Editing…")
        field.press("Escape")
        expect(field).to_have_value(before)
    assert saved(site, page) == SET
    for typed, shown in [("1.8 cm", "18"), ("19,5", "19.5")]:
        page.get_by_label("G Width").fill(typed)
        page.keyboard.press("Tab")
        expect(page.get_by_label("G Width")).to_have_value(shown)
    assert "width: 19.5" in saved(site, page)


@pytest.mark.installed
def test_a_number_that_is_typed_and_then_cancelled_goes_back(site):
    site.write("puzzles.yaml", SET)
    ok("build", "--part", "sheets")
    page = editing(site)
    press(page, "Settings")
    field = page.get_by_label("Number of the first puzzle")
    field.fill("97")
    field.press("Enter")
    press(page, "Cancel")
    expect(field).to_have_value("1")
    assert saved(site, page) == SET


@pytest.mark.installed
@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_every_screen_fits_a_phone_and_works_by_touch(site, locale):
    text = SET.replace("Animal", "What Are You Doing?")
    page = editing(site, text, width=390, height=780, has_touch=True, is_mobile=True, locale=locale)

    def assert_fits():
        outside = page.locator("button, input, select, textarea, summary").evaluate_all(
            """(controls) => controls
              .filter((control) => control.checkVisibility())
              .filter((control) => control.getBoundingClientRect().right > 390)
              .map((control) => control.outerHTML)"""
        )
        assert outside == []

    answers(page).nth(1).tap()
    assert_fits()
    is_whole = "(element) => element.scrollWidth <= element.clientWidth"
    assert page.locator("puzzle-row [name=category]").first.evaluate(is_whole)
    # The HTML file's words for it are the longest.
    state = page.locator("top-bar .state span")
    assert state.evaluate(
        f"(span) => (span.textContent = 'Saved in this browser') && ({is_whole})(span)"
    )
    page.locator("puzzle-row.selected .icon.remove").tap()
    expect(answers(page).nth(1)).to_have_value("Apple pie")
    page.locator("top-bar .tab").nth(1).tap()
    expect(page.locator("settings-screen")).to_be_visible()
    page.locator("details").evaluate_all("(all) => all.forEach((one) => { one.open = true; })")
    assert_fits()
    page.locator("settings-screen .icon.pen").tap()
    expect(page.locator("source-screen textarea")).to_be_visible()
    assert_fits()


@pytest.mark.one_file
def test_the_one_file_says_what_is_true_when_the_leading_tab_closes(site):
    page = editing(site)
    answers(page).first.click()
    site.kill()
    expect(page.get_by_role("alert")).to_contain_text("this tab is taking over")
    answers(page).first.fill("Brown bear")
    site.restart()
    assert "Brown bear" in saved(site, page)
