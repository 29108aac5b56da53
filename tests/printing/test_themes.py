import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import ImageStat

import authoring
from tests.support.command import as_json, ok, run
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, THEMES, made_up, only_problem, problems, write, write_set


def ink(page):
    return 1 - ImageStat.Stat(page.picture(3)).mean[0] / 255


def is_coloured(page):
    red, _, blue = page.pdfium.render(scale=0.5).to_pil().convert("RGB").split()
    return red.tobytes() != blue.tobytes()


def test_the_built_in_themes_are_listed_pass_strictly_and_work_as_copies():
    listed = [line.split()[0] for line in ok("template", "theme").splitlines() if line[0] == " "]
    assert (listed[0], sorted(listed)) == ("bright", sorted(THEMES))
    for theme in THEMES:
        copy = ok("template", "theme", theme)
        jsonschema.validate(yaml.safe_load(copy), json.loads(ok("schema", "theme")))
        assert problems(write_set(theme=write("mine.yaml", copy)), "--strict", status=0) == []
        assert authoring.load("puzzles.yaml").theme == authoring.load(write_set(theme=theme)).theme


def test_the_flag_beats_the_set_and_makes_no_pdf_stale():
    ok("build", write_set(theme="ink-saver"), "--part", "wheel", "--part", "money")
    assert not is_coloured(pages_of("out/wheel.pdf")[0])
    assert as_json("build", "--part", "wheel", "--theme", "party")["problems"] == []
    assert is_coloured(pages_of("out/wheel.pdf")[0])
    assert "did you mean party?" in run("build", "--theme", "parti").err


@pytest.mark.parametrize(
    ("theme", "code", "words"),
    [
        ("\n  colours:\n    main: #aa0000", "needs-quotes", '"#aa0000"'),
        ("{colours: {main: red}}", "bad-value", "#"),
        ("{colours: {palette: []}}", "bad-value", "add"),
        ("\n  colours:", "bad-value", "main"),
        ("{colors: {main: '#123'}}", "unknown-key", "colours"),
        ("{text_scale: 3}", "bad-value", "1.75"),
        ("weding", "unknown-template", "wedding"),
    ],
)
def test_a_mistake_in_a_theme_has_a_remedy(theme, code, words):
    problem = only_problem(write_set(theme=theme))
    assert (problem["code"], words in problem["help"]) == (code, True)


@pytest.mark.parametrize("colours", ["{muted: '#999'}", "{tint: '#333'}", "{main: '#787878'}"])
def test_words_that_are_hard_to_read_are_warned_of_where_they_were_typed(colours):
    problem = only_problem(write_set(title="Ours", theme=f"{{colours: {colours}}}"), status=0)
    assert (problem["code"], problem["file"], problem["line"]) == (
        "low-contrast",
        "puzzles.yaml",
        2,
    )
    write("mine.yaml", f"colours: {colours}")
    built = as_json("build", write_set(), "--part", "pads", "--theme", "mine.yaml", "-o", "flag")
    assert [(p["code"], p["file"]) for p in built["problems"]] == [("low-contrast", "mine.yaml")]


def test_a_sheet_is_the_same_in_every_theme():
    write_set()
    cards = set()
    for theme in THEMES:
        ok("build", "--part", "sheets", "--theme", theme)
        side = pages_of("out/sheets.pdf")[0].pdfium.render(scale=1, crop=(40, 29, 40, 29))
        cards.add(side.to_pil().tobytes())
    assert len(cards) == 1


def test_ink_saver_covers_under_eight_per_cent_of_the_paper():
    write_set(made_up(16), theme="ink-saver")
    for path in authoring.build("puzzles.yaml", parts=["wheel", "money", "booklet"]):
        shares = list(map(ink, pages_of(path)))
        assert 0.005 < sum(shares) / len(shares) < 0.08, path


@pytest.mark.parametrize("settings", [{}, {"board": "tv", "rules": "tv", "language": "nb"}])
def test_large_print_has_nothing_under_14_points(settings):
    hinted = "{category: Food & Drink, text: Better late than never, hint: What a tardy guest says}"
    write_set([hinted, *FOUR, *made_up(3)], theme="large-print", title="Our evening", **settings)
    parts = ["booklet", "solutions", "boards", "host-cards", "worksheets", "kit"]
    for path in authoring.build("puzzles.yaml", parts=parts, players=8):
        for page in pages_of(path):
            # The frame's pages lie sideways, and a wheel's words are slanted.
            if not (path.stem == "kit" and page.box.right > page.box.bottom):
                small = [t for t in page.texts if t.size < 13.99 and "Wheel" not in page.text]
                assert [text for text in small if not text.angle] == [], path


def test_each_value_of_money_has_a_colour_and_its_number():
    ok("build", write_set(), "--part", "money")
    pages = pages_of("out/money.pdf")
    means = {
        tuple(round(x / 8) for x in ImageStat.Stat(page.pdfium.render(0.3).to_pil()).mean)
        for page in pages
    }
    assert [page.texts[1].text for page in pages] == ["$50", "$100", "$500", "$1,000", "$5,000"]
    assert len(means) == len(pages)


@pytest.mark.parametrize("theme", ["bright", "wedding"])
def test_hearts_and_stars_are_printed(theme):
    write_set(["Love ★: Teapot"], title="Kim ♥ Alex ❤\ufe0f", theme=theme)
    ok("build", "--part", "all")
    assert all("Kim ♥ Alex ❤" in text_of(f"out/{part}.pdf") for part in ("booklet", "boards"))
    assert all("Love ★" in text_of(f"out/{part}.pdf") for part in ("sheets", "boards"))
    assert len(list(Path("out").iterdir())) == 14
