"""What holds for every page of every part."""

import re
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from tests.support.command import as_json, ok, run
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, quoted, write_set

LARGEST = f"{{rows: {[30] * 10}}}"
BIG_NUMBERS = "{extends: deluxe, vowel_price: 99999, rounds: 15, currency: 100 doubloon}"


def longest_category(word, **settings):
    def refused(length):
        write_set([f"{(word * length).strip()}: A"], **settings)
        return any(problem.severity == "error" for problem in authoring.check("puzzles.yaml"))

    return (word * (next(filter(refused, count(1))) - 1)).strip()


def assert_tidy(path, smallest=8):
    for number, page in enumerate(pages_of(path), 1):
        # Nothing drawn is clipped by a printer; PDFium counts half a line's width too much.
        inside = page.picture(2).point(lambda grey: grey < 250).getbbox()
        assert page.box.grown(-5.5).holds([x / 2 for x in inside]), (path, number)
        texts = sorted(page.texts, key=lambda text: text.ink.top)
        for index, text in enumerate(texts, 1):
            assert text.size > smallest - 0.01, (path, number, text)
            assert page.box.grown(-6).holds(text.ink), (path, number, text)
            assert not re.search(r"\w…$", text.text), (path, number, text)
            for other in texts[index:]:
                if other.ink.top >= text.ink.bottom:
                    break
                slanted = text.angle % 90 or other.angle % 90
                assert slanted or not text.ink.meets(other.ink), (path, number, text, other)


@pytest.mark.parametrize(
    ("word", "rows", "settings"),
    [
        ("W", [11] * 3, {"paper": "letter", "language": "nb", "first_number": 999_001}),
        ("Wÿg illi ", [12, 14, 14, 12], {"board": "tv", "rules": BIG_NUMBERS, "language": "hu"}),
        ("Wide ", [30] * 10, {"board": LARGEST, "paper": "letter"}),
        ("i", [11] * 3, {"paper": "a3", "language": "nb", "rules": "deluxe"}),
    ],
    ids=["classic", "tv", "largest", "a3"],
)
def test_the_longest_texts_that_check_allows_neither_overflow_nor_overlap(word, rows, settings):
    category, alphabet = longest_category(word, **settings), "ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 2
    fillings = [
        ["W" * n for n in rows],
        [alphabet[:n] for n in rows],
        ["Å" * n for n in rows],
        ["J"],
    ]
    puzzles = [f"{{category: {category}, rows: {quoted(filling)}}}" for filling in fillings]
    write_set(puzzles, title=(word * 120)[:120], **settings)
    ok("build", "--part", "all", "--part", "report")
    for path in Path("out").iterdir():
        # The proof has little room for a long category, and thirty boxes for their numbers.
        assert_tidy(path, {"report": 4, "worksheets": 8 if len(rows) < 10 else 7}.get(path.stem, 8))
    for part in ("sheets", "boards", "host-cards"):
        assert category.replace(" ", "") in text_of(f"out/{part}.pdf").replace(" ", "")


def test_the_two_sided_test_is_tidy():
    ok("build", write_set(language="nb", paper="letter"), "--duplex", "manual", "--part", "sheets")
    for path in Path("out").iterdir():
        assert_tidy(path)


def test_a_users_text_stays_text():
    markup = r"R&B <LIVE> [b] (\) {x}"
    write_set([f"{quoted(markup)}: Teapot"], title=quoted(markup))
    ok("build", "--part", "all", "--part", "report")
    for part in ("sheets", "booklet", "boards", "host-cards", "report"):
        assert markup in text_of(f"out/{part}.pdf")


def test_fonts_are_embedded_and_the_viewer_is_asked_not_to_scale():
    ok("build", write_set(FOUR), "--part", "all")
    for path in Path("out").iterdir():
        pdf = path.read_bytes()
        assert b"/PrintScaling /None" in pdf
        assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0


TEXTS = st.text("AEIBCTXéøŁß  -/&'7", min_size=1, max_size=14)


@settings(max_examples=40)
@given(
    st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=3),
    st.lists(st.integers(1, 30), min_size=1, max_size=10),
    st.sampled_from(["en", "nb", "pl", "{extends: tr, word_list: ''}"]),
    st.lists(st.sampled_from([1, 70, 10**9, "bankrupt", "free-spin", "lose-turn"]), min_size=1),
    st.sampled_from([0, 250, 10**9]),
)
def test_any_set_that_checks_also_builds_and_plays_to_the_end(
    puzzles, rows, language, wheel, price
):
    write_set(
        [f"{quoted('C' + category)}: {quoted('B' + text)}" for category, text in puzzles],
        board=f"{{rows: {[*rows[1:], max(rows[0], 16)]}}}",
        language=language,
        rules=f"{{wheel: {[5, *wheel]}, vowel_price: {price}}}",
    )
    checked = run("check").status
    assert (
        run(
            "build",
            "--part",
            "sheets",
            "--part",
            "booklet",
            "--part",
            "host-cards",
            "--part",
            "boards",
        ).status
        == checked
    )
    if checked == 0:
        ok("play", "--bot", "easy", "--bot", "hard", "--seed", 1, "--save", "game.yaml", "--force")
        assert as_json("replay", "game.yaml")["games"][0]["over"]
