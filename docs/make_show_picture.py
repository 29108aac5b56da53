"""Makes images/show.png from the real show, in Chromium: python -m docs.make_show_picture"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Page, expect, sync_playwright

from tests.support.browser import ServedSite, launch

DOCS = Path(__file__).resolve().parent
SET = """
title: Quiz night
board: tv
rules: {extends: tv, schedule: [toss-up 1000, round, round, bonus 25000]}
puzzles:
  - Place: Sandy beach
  - Phrase: Practice makes perfect
  - Animal: Emperor penguin
  - Thing: Secret treasure map
"""
TEAMS = ("Mia", "Leo", "Grandma")
REDUCED_MOTION = {"reduced_motion": "reduce"}
GROUND = "#0b1533"


def shot(page: Page) -> Image.Image:
    """Take a screenshot of a page."""
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def press(host: Page, *keys: str) -> None:
    """Press each key in the host controls, and wait for its move."""
    for key in keys:
        before = host.locator("main").get_attribute("data-revision") or ""
        host.keyboard.press(key)
        expect(host.locator("main")).not_to_have_attribute("data-revision", before)


def spin(host: Page, wedge: str) -> None:
    """Enter a wedge as the result of a real wheel, so that the picture is always the same."""
    host.get_by_role("button", name="Real wheel").press("Enter")
    host.get_by_role("button", name=wedge, exact=True).press("Enter")
    expect(host.locator(".question")).to_contain_text(wedge)


def shots(site: ServedSite) -> tuple[Image.Image, Image.Image, Image.Image]:
    """Play part of a game, and return pictures of the board, the wheel and a phone."""
    site.write("puzzles.yaml", SET)
    site.start("present", "--phones", *(word for name in TEAMS for word in ("--player", name)))
    board, host = site.open("board", 1280, 720, **REDUCED_MOTION), site.open("host")
    # Allows sound, so that the board stops asking for a click.
    board.get_by_role("button", name="Click to turn on sound").click()
    phone = site.phone(
        board.locator(".code").get_attribute("data-address"), 390, 720, **REDUCED_MOTION
    )
    phone.get_by_role("button", name="Leo").tap()
    host.get_by_role("button", name="Start").click()
    expect(phone.get_by_role("button", name="Buzz")).to_be_visible()
    buzzer = shot(phone)
    host.keyboard.press("1")
    expect(host.locator(".answer")).to_be_visible()
    press(host, "ArrowUp", " ")
    for wedge, letter in (("$300", "t"), ("$200", "n"), ("$500", "c"), ("$600", "p")):
        spin(host, wedge)
        press(host, letter)
    press(host, "+", "e")
    expect(board.locator(".corner")).to_have_css("opacity", "0")
    in_a_round = shot(board)
    spin(host, "$900")
    expect(board.locator(".result")).to_be_visible()
    return in_a_round, shot(board), buzzer


def lay(table: Image.Image, picture: Image.Image, at: tuple[int, int], width: int) -> None:
    """Paste a screenshot on the table, scaled to a width and with rounded corners."""
    size = width, width * picture.height // picture.width
    corners = Image.new("L", picture.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *picture.size), 22, fill=255)
    smooth = Image.Resampling.LANCZOS
    table.paste(picture.resize(size, smooth), at, corners.resize(size, smooth))


def main() -> None:
    """Write images/show.png."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = ServedSite(launch(playwright), Path(folder), Path(folder))
        try:
            in_a_round, wheel, buzzer = shots(site)
        finally:
            site.close()
    table = Image.new("RGB", (1600, 716), GROUND)
    lay(table, in_a_round, (20, 20), 1200)
    lay(table, wheel, (1240, 20), 340)
    lay(table, buzzer, (1284, 230), 252)
    # Fewer colours, for a smaller file.
    table = table.resize((1400, 626), Image.Resampling.LANCZOS).point(lambda level: level & ~3)
    table.save(DOCS / "images" / "show.png", optimize=True)


if __name__ == "__main__":
    main()
