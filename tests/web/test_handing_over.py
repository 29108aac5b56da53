"""A set is made in one kind of Spinsheet, and printed and played in a fresh one of the other."""

from io import BytesIO
from pathlib import Path

import pypdfium2.raw as raw
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import ServedSite
from tests.support.one_file import OneFileSite
from tests.support.pdf import pages_of
from tests.support.scripts import needs_fonts
from tests.web.editor.author import SET
from tests.web.show.party import REDUCED_MOTION, click

pytestmark = pytest.mark.one_file

PUZZLES = {"Volcano": ("جبل يخرج منه النار", "red"), "Glacier": ("نهر من الجليد", "blue")}
_COLOUR_OF_PICTURE = """async (picture) => {
  await picture.decode();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(picture, 0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data];
}"""


@pytest.fixture
def new_site(browser, tmp_path_factory):
    """Gives the function that starts an installed program, or the HTML file, with nothing in it."""
    sites = []

    def start(kind):
        folder, apart = tmp_path_factory.mktemp("sets"), tmp_path_factory.mktemp("state")
        if kind == "installed":
            sites.append(ServedSite(browser, folder, apart))
            sites[-1].start()
        else:
            sites.append(OneFileSite(browser, apart / "blank.html"))
        return sites[-1]

    yield start
    for site in sites:
        site.close()
    assert not [fault for site in sites for fault in site.faults]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def colour_name(pixel):
    red, green, blue = pixel[:3]
    if green < 40 and abs(red - blue) > 200:
        return "red" if red > blue else "blue"
    return None


def make_set(page):
    """Types the puzzles with their hints and pictures, and plans a race between named teams."""
    page.get_by_label("Title (optional)").fill("Landforms")
    press(page, "Start an empty set")
    for number, (answer, (hint, colour)) in enumerate(PUZZLES.items(), 1):
        row = page.get_by_role("group", name=f"Puzzle {number}")
        row.get_by_label("Answer").fill(answer)
        row.get_by_label("Hint").fill(hint)
        Image.new("RGB", (900, 600), colour).save(picture := BytesIO(), "PNG")
        with page.expect_file_chooser() as chooser:
            row.get_by_label("Add a picture").click()
        file = {"name": "photo.png", "mimeType": "image/png", "buffer": picture.getvalue()}
        chooser.value.set_files(file)
        expect(page.locator("puzzle-row img")).to_have_count(number)
    with page.expect_popup() as opened:
        press(page, "Play")
    host = opened.value
    click(host, "Race")
    host.locator(".seats input").first.fill("Foxes")
    host.keyboard.press("Tab")
    click(host, "Add a team")
    expect(host.locator(".seats li")).to_have_count(3)
    host.close()


def shared(site, page, way):
    press(page, "Share")
    name, data = site.download(page, page.get_by_role("button", name=way).click)
    path = Path(way, name).absolute()
    path.parent.mkdir()
    path.write_bytes(data)
    return path


def assert_race_begins(screen):
    """Starts the game, which must show the teams, and the first puzzle's own hint and picture."""
    click(screen, "Start")
    expect(screen.locator("show-stage .frame")).to_be_visible()
    expect(screen.locator("show-teams")).to_contain_text("Foxes")
    pixel = screen.locator("show-picture img").evaluate(_COLOUR_OF_PICTURE)
    hints = {colour: hint for hint, colour in PUZZLES.values()}
    expect(screen.get_by_text(hints[colour_name(pixel)])).to_be_visible()


def assert_no_answer_was_sent(site, page):
    sent = "".join(site.sent(page)).upper()
    assert sent and not any(answer.upper() in sent for answer in PUZZLES)


@needs_fonts
@pytest.mark.parametrize(("at_home", "at_school"), [("installed", "html"), ("html", "installed")])
def test_a_set_with_pictures_and_arabic_hints_prints_and_plays_elsewhere(
    new_site, at_home, at_school
):
    home = new_site(at_home)
    page = home.open("editor")
    make_set(page)
    page.get_by_label("Hide answers").click()
    file = shared(home, page, "Download a ZIP file")
    home.close()

    school = new_site(at_school)
    page = school.open("editor")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a saved set")
    chooser.value.set_files(file)
    expect(page.get_by_label("Hide answers")).to_be_checked()
    assert_no_answer_was_sent(school, page)

    press(page, "Print")
    page.get_by_label("Hand out worksheets").check()
    press(page, "Make the PDFs")
    _, data = school.download(page, lambda: press(page, "Download worksheets.pdf"))
    Path("got.pdf").write_bytes(data)
    (printed,) = pages_of("got.pdf")
    text = printed.pdfium.get_textpage().get_text_range()
    assert all(hint.split()[0] in text for hint, _ in PUZZLES.values())
    images = printed.pdfium.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    pixels = [image.get_bitmap().to_pil().convert("RGB").getpixel((0, 0)) for image in images]
    assert list(filter(None, map(colour_name, pixels))) == ["red", "blue"]

    with page.expect_popup() as opened:
        press(page, "Play")
    assert_race_begins(opened.value)


def test_a_game_runs_beside_the_friends_own_spinsheet_and_shares_nothing_with_it(new_site):
    home = new_site("html")
    page = home.open("editor")
    make_set(page)
    party = shared(home, page, "Download a game to host")
    homework = shared(home, page, "Download a game for one player")
    home.close()

    friend = new_site("html")
    friend.write("puzzles.yaml", SET)
    editor = friend.open("editor")
    expect(editor.locator("puzzle-row [name=text]").first).to_have_value("Polar bear")
    # As if the file were dragged into a tab that Spinsheet had opened.
    with editor.expect_popup() as opened:
        editor.evaluate("address => { open(address); }", f"{party.as_uri()}?role=editor")
    game = opened.value
    game.emulate_media(**REDUCED_MOTION)
    expect(game.locator("show-title")).to_contain_text("Landforms")
    assert_race_begins(game)
    assert_no_answer_was_sent(friend, game)
    assert "Polar bear" not in "".join(friend.sent(game))
    game.wait_for_function("() => news.kept === 'browser'")
    game.reload()
    expect(game.locator("show-picture img")).to_be_visible()
    expect(game.locator(".frame")).to_be_visible()

    game.goto(homework.as_uri())
    expect(game.locator("show-title")).to_contain_text("Landforms")
    click(game, "Start")
    expect(game.locator(".frame")).to_be_visible()
    expect(game.locator("show-teams")).not_to_contain_text("Foxes")

    press(editor, "My sets")
    expect(editor.locator(".shelf strong")).to_have_text(["Party"])
    assert (friend.names(), friend.read("puzzles.yaml")) == (["puzzles.yaml"], SET.encode())
