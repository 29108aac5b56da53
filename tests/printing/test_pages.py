"""What holds for every page of every part."""

import random
import re
from bisect import bisect_left
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.languages.folders import language_data
from tests.support.command import as_json, ok, run
from tests.support.pdf import text_of
from tests.support.sets import FOUR, OTHER_FRAME, THEMES, quoted, write_set
from tests.support.tidy import assert_tidy

LARGEST = f"{{rows: {[30] * 10}}}"
BIG_NUMBERS = "{extends: deluxe, vowel_price: 99999, rounds: 15, currency: 100 doubloon}"


def longest_category(word, **settings):
    def refused(length):
        write_set([f"{(word * length).strip()}: A"], **settings)
        return any(problem.severity == "error" for problem in authoring.check("puzzles.yaml"))

    return (word * (bisect_left(range(500), True, lo=1, key=refused) - 1)).strip()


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
        # Four boards of 300 letters, or their table, share one page of the quick game.
        smallest = {"report": 4}
        if len(rows) == 10:
            smallest |= {"worksheets": 7, "codebreakers": 7, "lookup": 5, "quick": 3}
        assert_tidy(path, smallest.get(path.stem, 8))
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


@settings(max_examples=20)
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


def long_labels(dice):
    """Up to as long as `check` allows. Each starts and ends with a mark of its own."""
    labels = {}
    for number, (key, english) in enumerate(language_data("en", "labels").items()):
        english = english if isinstance(english, str) else english["other"]
        start = f"q{number}q{''.join(re.findall(r'{[a-z_]+}', english))}"
        end, room = f"z{number}z", len(english) * 3 // 2 + 16
        filling = "".join(dice.choices("WMmweniÅg  ", k=dice.choice([room, dice.randrange(room)])))
        labels[key] = start + filling[: room - len(start) - len(end)] + end
    return labels


def random_frame(dice):
    rows = [dice.randint(12, 30) for _ in range(dice.randint(2, 10))]
    return dice.choice(["classic", "tv", OTHER_FRAME, f"{{rows: {rows}}}", f"{{rows: {rows}}}"])


@pytest.mark.parametrize("seed", range(len(THEMES)))
def test_no_text_is_cut_or_overlaps_whatever_the_labels_theme_and_frame(seed):
    dice = random.Random(seed)
    wheel = "[5, {amount: 900, label: Sing us a song}, bankrupt, 70000, free-spin, lose-turn]"
    write_set(
        [
            "Food & Drink: Crème brûlée",
            f"{{category: A, text: Owl 7, hint: {'Who flies by night? ' * 24}, open: L}}",
            *FOUR[:3],
        ],
        title=quoted("".join(dice.choices("Wimb ♥", k=dice.randint(1, 120))) + "."),
        language=quoted({"extends": dice.choice(["en", "hu", "pl"]), "labels": long_labels(dice)}),
        theme=THEMES[seed % len(THEMES)],
        board=random_frame(dice),
        paper=dice.choice(["a4", "letter", "a3"]),
        rules=dice.choice(["tv", "classroom", f"{{wheel: {wheel}, one_letter: true}}"]),
        digits=dice.choice(["given", "called"]),
    )
    for path in authoring.build("puzzles.yaml", parts=["all"], players=dice.randint(1, 12)):
        text = "".join(page.text for page in assert_tidy(path, smallest=2)).replace(" ", "")
        starts, ends = (set(re.findall(rf"{mark}(\d+){mark}", text)) for mark in "qz")
        assert starts == ends != set(), path


def test_a_long_word_for_sheet_neither_narrows_the_category_nor_cuts_the_code():
    category, language = longest_category("Wide "), "{extends: en, labels: {sheet: Aufgabenblatt}}"
    write_set([f"{category}: Teapot", "Thing: Kettle"], language=language)
    ok("build", "--part", "sheets", "--part", "host-cards", "--part", "boards")
    for path in Path("out").iterdir():
        text = " ".join(page.text for page in assert_tidy(path))
        assert (category in text, "Aufgabenblatt 1 · " in text) == (True, True)
        assert len(re.findall(r"1 · (?:[A-Z]\d){3}", text)) >= 2
