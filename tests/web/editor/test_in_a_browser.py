"""Whole jobs in Chromium, judged by the set's file and its PDFs."""

import io
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.pdf import text_of
from tests.support.sets import made_up
from tests.web.editor.author import SET


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def answers(page):
    return page.locator("puzzle-row [name=text]")


def saved(site, page, name="puzzles.yaml"):
    expect(page.locator("top-bar .state")).to_have_text(
        "Saved" if site.installed else "Saved in this browser"
    )
    return site.read(name).decode()


def editing(site, text=SET, **options):
    site.write("puzzles.yaml", text)
    site.start()
    return site.open("editor", **options)


def test_from_a_pasted_list_to_pdfs(site):
    site.start()
    page = site.open("editor")
    lines = [
        "Animal: Hippopotamuses",
        "Place: Under the sea",
        "Food: <b>Pie",
        "Thing: Rubber botos",
    ]
    page.get_by_label("Your list").fill("\n".join(lines))
    assert_accessible(page)
    press(page, "Read the list")
    page.locator("list-screen").get_by_label("Title").fill("Zoo day")
    assert_accessible(page)
    press(page, "I have a frame: keep the usual board")
    press(page, "Split long words")
    expect(page.get_by_text("Hippopota~ / muses")).to_be_visible()
    press(page, "Create the set")
    press(page, "Change to BOOTS")
    expect(answers(page).nth(3)).to_have_value("Rubber boots")
    answers(page).nth(2).fill("Apple pie")
    page.get_by_label("Hint").nth(2).fill("<b>Sweet</b>")
    expect(page.locator("puzzle-board")).to_contain_text("<b>Sweet</b>")
    assert_accessible(page)

    press(page, "Print")
    page.get_by_label("Play without a frame").check()
    expect(page.get_by_role("group", name="boards.pdf").get_by_role("img").first).to_be_visible()
    press(page, "Make the PDFs")
    _, booklet = site.download(page, lambda: press(page, "Download booklet.pdf"))
    assert_accessible(page)
    Path("got.pdf").write_bytes(booklet)
    for words in ("Zoo day", "HIPPOPOTAMUSES", "RUBBER BOOTS"):
        assert words in text_of("got.pdf")
    assert not site.installed or site.read("out/zoo-day/booklet.pdf") == booklet
    assert yaml.safe_load(saved(site, page, "zoo-day.yaml"))["puzzles"][3] == {
        "Thing": "Rubber boots"
    }

    press(page, "Puzzles")
    answers(page).nth(0).press("Alt+ArrowDown")
    expect(page.get_by_role("alertdialog")).to_contain_text("sheet 1 and those after it")
    press(page, "Change anyway")
    expect(answers(page).nth(0)).to_have_value("Under the sea")


def test_twenty_puzzles_by_the_keyboard_alone_and_then_a_game(site):
    site.start()
    page = site.open("editor")
    page.get_by_role("button", name="Start an empty set").press("Enter")
    expect(answers(page).first).to_be_focused()
    texts = [f"Red {word} van" for word in "abcdefghijklmnopqrst"]
    page.keyboard.type("\n".join(texts))
    page.keyboard.press("Alt+ArrowUp")
    expect(answers(page).nth(18)).to_be_focused()
    page.keyboard.type("s")
    expect(answers(page).nth(18)).to_have_value("Red t vans")
    page.keyboard.press("Control+z")
    expect(answers(page).nth(18)).to_have_value("Red t van")
    page.evaluate(
        """() => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", "Place: The moon\\nFood: Fish and chips");
          const options = {clipboardData, bubbles: true, cancelable: true};
          document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
        }"""
    )
    expect(answers(page)).to_have_count(23)
    made = yaml.safe_load(saved(site, page, "my-game.yaml"))["puzzles"]
    assert [text for each in made for text in each.values()] == [
        *(*texts[:18], texts[19], "The moon", "Fish and chips", texts[18])
    ]
    with page.expect_popup() as opened:
        press(page, "Play")
    expect(opened.value.get_by_text("My game").first).to_be_visible()


def test_settings_and_dragging_on_a_dark_tablet_in_norwegian(site):
    page = editing(site, width=768, height=1024, locale="nb-NO", color_scheme="dark")
    page.locator("[name=grip]").nth(0).drag_to(answers(page).nth(2))
    expect(answers(page).nth(2)).to_have_value("Polar bear")
    assert_accessible(page)
    page.get_by_label("Menyspråk").select_option("en")
    press(page, "Settings")
    page.get_by_label("Title").fill("Kim & Alex")
    page.get_by_label("Wedding").check()
    Image.new("RGB", (60, 40), "teal").save(picture := io.BytesIO(), "JPEG")
    file = {"name": "us.jpg", "mimeType": "image/jpeg", "buffer": picture.getvalue()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".cover image")).to_be_visible()
    for summary in page.locator("summary").all():
        summary.click()
    page.get_by_label("E Across").fill("22.4")
    page.keyboard.press("Enter")
    page.get_by_role("group", name="Wedge 1", exact=True).get_by_label("Text").fill("Cake")
    expect(page.get_by_role("img", name="Wheel")).to_contain_text("Cake")
    assert_accessible(page)
    text = saved(site, page)
    made = yaml.safe_load(text)
    assert [made[key] for key in ("title", "theme", "picture")] == [
        "Kim & Alex",
        "wedding",
        "us.jpg",
    ]
    assert made["board"]["frame"] == {"pitch": {"across": 22.4}}
    assert "note: from gran\n  - Animal: Polar bear  # Kim's idea" in text


@pytest.mark.installed
def test_typing_survives_another_tab_an_outside_change_and_a_killed_server(site):
    page = editing(site)
    other = site.open("editor")
    answers(page).nth(1).click()
    page.keyboard.press("End")
    for _ in "sea":
        page.keyboard.press("ArrowLeft")
    page.keyboard.type("big ")
    expect(answers(other).nth(1)).to_have_value("Under the big sea")
    site.write(
        "puzzles.yaml", saved(site, page).replace("  - Animal", "  - Place: Oslo\n  - Animal")
    )
    expect(answers(page).nth(0)).to_have_value("Oslo")
    page.keyboard.type("bl")

    site.kill()
    expect(page.get_by_role("alert")).to_contain_text("Spinsheet has stopped")
    page.keyboard.type("u")
    answers(other).last.click()
    other.keyboard.type("The moon\nThe sun")
    expect(page.locator("top-bar .state")).to_have_text("Not saved")
    site.restart()
    expect(answers(page).nth(6)).to_have_value("The sun")
    page.keyboard.type("e ")
    expect(answers(other).nth(2)).to_have_value("Under the big blue sea")
    made = yaml.safe_load(saved(site, page))["puzzles"]
    assert (made[2], len(made)) == ({"Place": "Under the big blue sea"}, 7)


def test_a_broken_file_is_fixed_and_a_large_set_scrolls_to_its_end(site):
    lines = "".join(f"  - {line}\n" for line in made_up(600))
    page = editing(site, f"title: 'Big\npuzzles:\n{lines}")
    press(page, "Line 1")
    assert_accessible(page)
    page.keyboard.type("'")
    page.get_by_role("main").get_by_role("button", name="Puzzles").click()
    page.locator("puzzle-list").evaluate("list => list.scrollTo(0, list.scrollHeight)")
    page.get_by_role("group", name="Puzzle 601").get_by_label("Answer").fill("The end")
    assert answers(page).count() < 130
    assert saved(site, page).startswith(f"title: 'Big'\npuzzles:\n{lines}")
    assert saved(site, page).endswith(": The end\n")


def test_a_set_that_is_emptied_as_text_comes_back_after_a_reload(site):
    page = editing(site)
    press(page, "Settings")
    press(page, "Edit as text")
    page.get_by_label("Text of the file").press("ControlOrMeta+a")
    page.keyboard.press("Delete")
    expect(page.get_by_role("alert")).to_contain_text("kept the last version that worked")
    assert saved(site, page) == ""
    page.reload()
    press(page, "My sets")
    page.get_by_role("button", name="Needs fixing").click()
    assert_accessible(page)
    press(page, "Restore that version")
    expect(answers(page).first).to_have_value("Polar bear")
    assert saved(site, page) == SET


# All in one go, so that the new row cannot come in between.
TYPE_AND_CLICK = """(other) => {
  const options = {bubbles: true, cancelable: true};
  const press = (key, ctrlKey) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, ctrlKey, ...options}));
  press("Enter", true);
  for (const key of "Tea") press(key);
  if (other.dispatchEvent(new MouseEvent("mousedown", options))) other.focus();
  for (const key of "Wet") press(key);
}"""


def test_a_click_while_a_row_is_being_added_takes_only_the_keys_after_it(site):
    page = editing(site)
    answers(page).first.click()
    page.locator("puzzle-row [name=hint]").nth(3).evaluate(TYPE_AND_CLICK)
    expect(page.locator("puzzle-row [name=hint]").nth(4)).to_have_value("Wet")
    expect(answers(page).nth(1)).to_have_value("Tea")
