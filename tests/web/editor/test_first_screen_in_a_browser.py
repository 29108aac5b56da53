"""The first screen in Chromium, where every button gets a double click or a tap."""

import zipfile
from io import BytesIO

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.web.editor.author import SET


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def titles(page):
    return page.locator(".shelf strong")


def set_files(site):
    return [name for name in site.names() if name.endswith(".yaml") and "/" not in name]


def test_a_double_click_on_any_button_does_it_once(site):
    site.write("party.yaml", SET)
    site.write("zoo.yaml", "title: Zoo\npuzzles:\n  - Animal: Okapi\n")
    site.start()
    page = site.open("editor")
    page.get_by_role("button", name="Games for children").dblclick()
    expect(page.get_by_label("Hide answers")).to_be_checked()
    button(page, "My sets").dblclick()
    expect(titles(page).first).to_have_text("Games for children")
    assert_accessible(page)

    button(page.get_by_role("group", name="Party"), "Rename").dblclick()
    page.keyboard.type("Anna & Ben")
    button(page.get_by_role("dialog"), "Rename").dblclick()
    expect(titles(page).first).to_have_text("Anna & Ben")
    button(page.get_by_role("group", name="Zoo"), "Copy").dblclick()
    button(page, "My sets").click()
    button(page.get_by_role("group", name="Zoo (copy)"), "Delete").dblclick(delay=100)
    expect(titles(page)).to_have_count(3)
    button(page, "Undo").dblclick()
    expect(titles(page)).to_have_count(4)
    button(page.get_by_role("group", name="Zoo (copy)"), "Delete").click()
    page.get_by_text("Deleted sets", exact=True).dblclick()
    button(page, "Bring back").dblclick()
    button(page.get_by_role("group", name="Zoo (copy)"), "Delete").click()
    page.get_by_text("Deleted sets", exact=True).click()
    button(page, "Delete forever").dblclick()
    button(page.get_by_role("dialog"), "Delete").dblclick()
    expect(page.get_by_text("Deleted sets", exact=True)).to_have_count(0)

    button(page, "Combine sets").dblclick()
    page.get_by_label("Anna & Ben (4").check()
    expect(button(page, "Combine")).to_be_disabled()
    page.get_by_label("Zoo (1").check()
    assert_accessible(page)
    button(page, "Combine").dblclick()
    expect(page.locator("puzzle-row [name=text]").nth(4)).to_have_value("Okapi")

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    button(page, "Share").dblclick()
    assert_accessible(page)
    name, data = site.download(page, page.get_by_role("button", name="a ZIP file").dblclick)
    assert name == "anna-ben-zoo.zip"
    assert b"Okapi" in zipfile.ZipFile(BytesIO(data)).read("puzzles.yaml")
    button(page, "My sets").click()
    button(page, "Start an empty set").dblclick()
    expect(page.locator("write-screen")).to_be_visible()
    assert len(downloads) == 1
    assert sorted(set_files(site)) == [
        *("anna-ben-zoo.yaml", "anna-ben.yaml", "games-for-children.yaml"),
        *("my-game.yaml", "zoo.yaml"),
    ]


def test_a_ready_set_is_played_in_two_clicks_and_leaves_no_set(site):
    site.start()
    page = site.open("editor")
    row = page.get_by_role("listitem").filter(has_text="Games for children")
    with page.expect_popup() as opened:
        button(row, "Play").dblclick()
    game = opened.value
    expect(game.locator("show-title")).to_contain_text("Games for children")
    game.get_by_role("button", name="Start").click()
    expect(game.locator(".frame")).to_be_visible()
    assert (page.context.pages.count(game), page.context.pages[-1]) == (1, game)
    assert set_files(site) == []


@pytest.mark.installed
def test_on_a_phone_nothing_is_off_the_screen(site):
    site.write("party.yaml", SET.replace("Party", "Geburtstagsüberraschungsfeier für Oma"))
    site.start()
    page = site.phone(site.address("editor"), locale="nb-NO", color_scheme="dark")
    button(page, "Nytt navn").tap()
    page.get_by_role("dialog").get_by_label("Tittel").fill("Bursdag")
    button(page.get_by_role("dialog"), "Nytt navn").tap()
    expect(titles(page)).to_have_text(["Bursdag"])
    assert_accessible(page)
    for control in page.locator("home-screen button:visible").all():
        box = control.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= 390 and box["height"] >= 36
    button(page, "Nytt sett").tap()
    expect(page.get_by_label("Listen din")).to_be_in_viewport()


@pytest.mark.installed
def test_on_a_phone_a_first_list_needs_no_scrolling_and_its_buttons_hold_their_words(site):
    site.start()
    page = site.phone(site.address("editor"), locale="uk-UA")
    expect(button(page, "Створіть свій набір")).to_be_in_viewport()
    button(page, "Створіть свій набір").tap()
    page.keyboard.insert_text("Category,Answer,Hint\n" + "Thing,Rake,For leaves\n" * 30)
    button(page, "Прочитати список").click()
    expect(page.get_by_label("Назва", exact=True)).to_be_in_viewport()
    for role in page.locator(".roles button").all():
        assert role.evaluate("(role) => role.scrollWidth <= role.clientWidth")
