"""Text that needs more than one letter after another: combining accents, and other scripts."""

import json
import random
import re
import sys
from pathlib import Path

import pytest
from bidi import get_display
from PIL import ImageChops, ImageOps

import authoring
from authoring.actions import pictures
from authoring.drawing.fitting import POINT, width, wrap
from authoring.drawing.pdf import PdfPen
from authoring.drawing.scripts import loading
from authoring.drawing.scripts.direction import isolated, levels_of, visual_order
from authoring.puzzle.board import Rect
from authoring.sets.templates.theme import default_theme
from tests.support.command import ok, run, run_apart
from tests.support.pdf import pages_of
from tests.support.scripts import HINTS, needs_fonts
from tests.support.sets import FOUR, write_set


def without_fonts(*words):
    if sys.platform != "linux":
        pytest.skip("only on Linux do variables say where the fonts are")
    return run_apart(
        *words, **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"), str(Path.cwd()))
    )


def ink_of(line):
    """A line in 30-point type, white on black, at four dots a millimetre."""
    pen = PdfPen(default_theme())
    with pen.page(Rect(0, 0, 200, 30)):
        pen.text(5, 20, line, 30, colour="#000000")
    (name := Path(f"{line.encode().hex()[:40]}.pdf")).write_bytes(pen.finish())
    return ImageOps.invert(pages_of(name)[0].picture(4).convert("L"))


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
            "hint of puzzle 1.*Chinese.*Noto Sans SC",
        ),
        ("جبل: Oak", "T", "sheets", "category of puzzle 1.*Arabic"),
        ("A: Oak", "Party 🎂", "sheets charts solutions booklet", "the title.*🎂"),
    ],
)
def test_only_the_parts_that_need_a_missing_font_are_refused(puzzle, title, refused, words):
    write_set([puzzle, *FOUR[1:]], title=title)
    problems = json.loads(without_fonts("build", "--format", "json").out)["problems"]
    assert [(p["code"], p["message"].split("`")[1]) for p in problems] == [
        ("no-font", part) for part in refused.split()
    ]
    assert re.search(words, problems[0]["message"] + problems[0]["help"])
    assert not Path("out").exists()
    if "--part" in problems[0]["help"]:
        assert without_fonts("build", *problems[0]["help"].rpartition(": ")[2].split()).status == 0


def test_check_never_loads_the_shaper(monkeypatch):
    monkeypatch.delattr(loading, "typesetter")
    ok("check", write_set(["سؤال عن الجبال: Oak", "山和河: Elm"], title="地理"))


def test_without_uharfbuzz_the_browser_version_is_suggested(monkeypatch):
    monkeypatch.delattr("authoring.drawing.scripts.shaping", raising=False)
    monkeypatch.setitem(sys.modules, "authoring.drawing.scripts.shaping", None)
    assert "spinsheet.html" in run("build", write_set(title="没有字体")).err


@needs_fonts
@pytest.mark.parametrize("hint", HINTS)
def test_a_hint_in_any_script_is_drawn_as_wide_as_it_measures_and_can_be_searched(hint):
    ok("build", write_set([f"{{category: A, text: Oak, hint: {hint}}}"]), "--part", "worksheets")
    found = pages_of("out/worksheets.pdf")[0].pdfium.get_textpage().get_text_range()
    assert hint.split()[0] in found
    left, _, right, _ = ink_of(hint).getbbox()
    assert (right - left) / 4 == pytest.approx(width(hint, 30), abs=3)


@needs_fonts
def test_letters_are_joined_and_ordered_as_their_script_asks():
    # Three Arabic letters that join leave no gap in their stroke.
    joined = ink_of("سسس")
    left, _, right, _ = joined.getbbox()
    assert all(joined.crop((x, 0, x + 1, joined.height)).getbbox() for x in range(left, right))
    # The Hebrew letter that is read first, and is the only tall one, is on the right.
    hebrew = ink_of("לםםםם")
    left, top, right, _ = hebrew.getbbox()
    assert hebrew.crop((0, top, hebrew.width, top + 2)).getbbox()[0] > (left + right) / 2
    # In Hindi, these two consonants become one sign.
    assert width("क्ष", 10) < width("क", 10) + width("ष", 10) / 2


@needs_fonts
def test_a_drawing_for_a_screen_needs_no_font():
    svg = pictures.cover_svg(authoring.load(write_set(title="地理")))
    assert re.search(r'aria-label="地理"[^>]* d="M[^"]{500}', svg)


def test_mixed_directions_are_ordered_as_by_another_implementation():
    dice = random.Random(1)
    # Letters of three kinds, digits of two, separators, signs, brackets and an accent.
    pieces = [*"abאבعر12٣٤ ,.-+%!()[]", "ש\u05b8"]
    turned = str.maketrans("()[]", ")(][")
    for _ in range(3000):
        words = ["".join(dice.choices(pieces, k=dice.randint(1, 5))) for _ in range(3)]
        if dice.random() < 0.3:
            words[1] = isolated(words[1])
        line = "".join(words).strip()
        levels = levels_of(line)
        # In a right-to-left run, HarfBuzz turns the brackets and keeps an accent with its letter.
        shown = [c.translate(turned) if n % 2 else c for c, n in zip(line, levels, strict=True)]
        ours = "".join(shown[index] for index in visual_order(levels)).replace("\u05b8ש", "ש\u05b8")
        assert without_isolates(ours) == without_isolates(get_display(line)), ascii(line)


def without_isolates(text):
    return re.sub("[\u2066-\u2069]", "", text)


@pytest.mark.parametrize(
    ("text", "ems", "lines"),
    [
        ("会喷火的山，很危险。", 5, ("会喷火的", "山，很危", "险。")),
        ("火山（Etna）很高", 5, ("火山", "（Etna）", "很高")),
        ("ป่าลึกและเป็นนักล่า", 5, ("ป่าลึกและ", "เป็นนักล่า")),
        ("שלום שלום Kim שלום", 6, ("שלום שלום", "\u200fKim שלום")),
    ],
)
def test_lines_break_where_their_script_allows_and_keep_their_direction(text, ems, lines):
    assert wrap(text, (ems + 0.01) * POINT, 1, estimated=True) == lines
