"""Text that needs more than one letter after another: combining accents, and other scripts."""

import re
from pathlib import Path

import pytest
from PIL import ImageChops

import authoring
from authoring.actions import pictures
from tests.support.command import as_json, ok
from tests.support.pdf import pages_of
from tests.support.sets import FOUR, write_set


def test_a_combining_accent_is_above_its_capital():
    def heading(category):
        ok("build", write_set([f"{category}: Oak"]), "--part", "sheets")
        return pages_of("out/sheets.pdf")[0].picture(12).crop((0, 120, 1500, 300))

    plain, accented = heading("ЗАМОК"), heading("ЗА\u0301МОК")
    accent = ImageChops.difference(plain, accented).point(lambda grey: grey > 60).getbbox()
    # Straight below the accent is the whole of the А, and nothing else has moved.
    below = plain.crop((accent[0], accent[1], accent[2], accent[3] + 1))
    assert (below.getextrema()[0] > 200, accent[2] - accent[0] < 30) == (True, True)
    assert plain.crop((accent[0], accent[3], accent[2], accent[3] + 12)).getextrema()[0] < 50


@pytest.mark.parametrize(
    ("puzzle", "title", "refused", "words"),
    [
        (
            "{category: A, text: Oak, hint: 会喷火的山}",
            "T",
            "charts booklet",
            "hint of puzzle 1.*Chinese",
        ),
        ("جبل: Oak", "T", "sheets", "category of puzzle 1.*Arabic"),
        ("A: Oak", "Party 🎂", "charts solutions booklet", "the title.*🎂"),
    ],
)
def test_only_the_parts_that_need_a_missing_font_are_refused(puzzle, title, refused, words):
    write_set([puzzle, *FOUR[1:]], title=title)
    problems = as_json("build", status=1)["problems"]
    assert [(p["code"], p["message"].split("`")[1]) for p in problems] == [
        ("no-font", part) for part in refused.split()
    ]
    assert re.search(words, problems[0]["message"])
    assert not Path("out").exists()
    ok("build", *problems[0]["help"].rpartition(": ")[2].split())


def test_a_drawing_for_a_screen_keeps_any_script():
    assert ">地理<" in pictures.cover_svg(authoring.load(write_set(title="地理")))
