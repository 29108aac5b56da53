"""Makes images/editor.png from the real editor, in Chromium: python -m docs.make_editor_picture"""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import ServedSite, launch

DOCS = Path(__file__).resolve().parent
SET = """
title: Class party
puzzles:
  - {category: Animal, text: Emperor penguin, hint: It never flies}
  - Place: Under the sea
  - {category: Food, text: Apple pie and custard, hint: For pudding}
  - Phrase: Better late than nevver
  - Person: The tooth fairy
  - Animal: Hippopotamuses
  - Thing: Rubber boots
  - Event: A trip to the zoo
"""


def main() -> None:
    """Write images/editor.png."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = ServedSite(launch(playwright), Path(folder), Path(folder) / "state")
        try:
            site.write("puzzles.yaml", SET)
            site.start()
            page = site.open("editor", 1400, 720)
            page.get_by_role("button", name="Change to NEVER").wait_for()
            page.locator("puzzle-row [name=text]").nth(2).click()
            page.locator("puzzle-board").get_by_text("For pudding").wait_for()
            shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        finally:
            site.close()
    shot.quantize(256, dither=Image.Dither.NONE).save(DOCS / "images" / "editor.png", optimize=True)


if __name__ == "__main__":
    main()
