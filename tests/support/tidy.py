"""Whether a PDF's texts are whole, on the paper, and clear of each other."""

import re

from tests.support.pdf import pages_of


def assert_tidy(path, smallest=8):
    """Gives the pages, whose texts have then been read."""
    pages = pages_of(path)
    for number, page in enumerate(pages, 1):
        # Nothing drawn is clipped by a printer; PDFium counts half a line's width too much.
        inside = page.picture(2).point(lambda grey: grey < 250).getbbox()
        assert page.box.grown(-5.5).holds([x / 2 for x in inside]), (path, number)
        printable, texts = page.box.grown(-6), sorted(page.texts, key=lambda text: text.ink.top)
        for index, text in enumerate(texts, 1):
            assert text.size > smallest - 0.01, (path, number, text)
            assert printable.holds(text.ink), (path, number, text)
            assert not re.search(r"\w…$", text.text), (path, number, text)
            for other in texts[index:]:
                if other.ink.top >= text.ink.bottom:
                    break
                slanted = text.angle % 90 or other.angle % 90
                assert slanted or not text.ink.meets(other.ink), (path, number, text, other)
    return pages
