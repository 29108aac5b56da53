import string

import pytest

from tests.support.book import chart_entries, solutions_in
from tests.support.card import Card
from tests.support.command import ok
from tests.support.pdf import bookmarks_of, metadata_of, pages_of, text_of
from tests.support.sets import FOUR, made_up, write_set

MANY_ALIKE = "Noise: Aaaaaaaaaaa aaaaaaaaaaa aaaaaaaaaah"
OPENS_WITH = str.maketrans("ÈÉÛ", "EEU")


@pytest.mark.parametrize(("board", "more"), [("classic", 0), ("classic", 65), ("tv", 13)])
def test_charts_and_solutions_agree_with_the_printed_sheets(board, more):
    ok("build", write_set([*FOUR, MANY_ALIKE, *made_up(more)], board=board), "--duplex", "none")
    sides, printed = pages_of("out/sheets.pdf"), {}
    card = Card(board, sides[0].box)
    for side in sides:
        for turned in (False, True):
            label, characters = card.read(side, turned)
            if characters:
                printed[int(label[0])] = characters
    assert list(printed) == list(range(1, 6 + more))

    expected = {
        (letter, number): [w for w, c in characters.items() if c.translate(OPENS_WITH) == letter]
        for number, characters in printed.items()
        for letter in string.ascii_uppercase
    }
    for part in ("charts", "booklet"):
        assert chart_entries(pages_of(f"out/{part}.pdf")) == expected
    for part in ("solutions", "booklet"):
        pages = pages_of(f"out/{part}.pdf")
        solutions = {n: s for page in pages for n, s in solutions_in(page.text).items()}
        assert {n: solution.replace(" ", "") for n, solution in solutions.items()} == {
            n: "".join(characters.values()) for n, characters in printed.items()
        }


def test_charts_follow_the_alphabet_with_bookmarks_and_tabs():
    ok("build", write_set(["Ord: Żółw"], language="{extends: pl, code: en}"), "--part", "charts")
    alphabet = list("AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ")
    assert [name for name in bookmarks_of("out/charts.pdf") if len(name) == 1] == alphabet
    pages = pages_of("out/charts.pdf")
    at_the_edge = [
        t.text
        for p in pages
        for t in p.texts
        if t.size < 24 and not 20 < t.ink.centre[0] < 190 and t.text in alphabet
    ]
    assert at_the_edge == alphabet
    entries = chart_entries(pages)
    assert (entries["Ł", 1], entries["L", 1]) == ([17], [])


def test_no_answer_is_in_the_charts_a_bookmark_or_the_metadata():
    ok("build", write_set(), "--part", "all")
    places = [text_of(f"out/{part}.pdf") for part in ("charts", "boards", "kit", "calibration")]
    for part in ("sheets", "charts", "solutions", "booklet", "boards", "host-cards"):
        places += [*bookmarks_of(f"out/{part}.pdf"), *metadata_of(f"out/{part}.pdf").values()]
    for word in ("DON'T", "GRAND", "CANYON", "RUBBER", "BOOTS", "BRÛLÉE"):
        assert word not in " ".join(places).upper()
