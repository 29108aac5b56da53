import re
from itertools import pairwise, product

import pytest

from tests.support.book import solutions_in
from tests.support.command import as_json, ok
from tests.support.pdf import pages_of, text_of
from tests.support.sets import BOX, THEMES, made_up, write_set


def sheet_of(number):
    return (number + 3) // 4


def printed_sides(part, duplex):
    if duplex != "manual":
        return pages_of(f"out/{part}.pdf")
    fronts, backs = (pages_of(f"out/{part}-{side}.pdf") for side in ("fronts", "backs"))
    return [side for leaf in zip(fronts, backs, strict=True) for side in leaf]


def bundles(sides, said):
    listed = re.search(r"in each: ([\d, ]+)", " ".join(said.split()))
    return list(map(int, listed[1].split(","))) if listed else [len(sides) // 2]


def folded(sides, flip, said):
    """The text of each page, once the leaves are stacked, folded and bundled as `build` said."""
    halves = []
    for index, side in enumerate(sides):
        # Turned about its long edge, a leaf's back is upside down.
        assert side.upside_down == (flip == "long" and index % 2 == 1)
        left = side.box._replace(right=side.box.right / 2)
        both = [side.text_in(left), side.text_in(left.moved(left.right, 0))]
        halves.append(both[::-1] if side.upside_down else both)
    pages = []
    for leaves in bundles(sides, said):
        assert leaves <= 12
        mine, halves = halves[: 2 * leaves], halves[2 * leaves :]
        pages += [pair[1 - n % 2] for n, pair in enumerate(mine)]
        pages += [pair[n % 2] for n, pair in enumerate(mine)][::-1]
    assert not halves
    return pages


def assert_safe_to_handle(sides, said):
    """No solution is on the strips' paper, or on the outside or the middle of a bundle."""
    texts = [side.text_in(side.box) for side in sides]
    strips = next(n for n, text in enumerate(texts) if "Cut out each strip" in text)
    handled, first = [strips, strips ^ 1], 0
    for paper in bundles(sides, said):
        handled += [first, first + 2 * paper - 1]
        first += 2 * paper
    assert [n for n in handled if solutions_in(texts[n])] == []


def assert_nothing_spoils(pages, total, two_sided=True):
    openings = [pages[:1]] + [pages[n : n + 2] for n in range(1, len(pages), 2)]
    if not two_sided:
        openings = [[page] for page in pages]
    found = []
    for opening in openings:
        numbers = [list(solutions_in(page)) for page in opening]
        together = [number for page in numbers for number in page]
        charts = sum(page.count("how often") for page in opening)
        assert len({sheet_of(number) for number in together}) == len(together)
        assert charts <= (0 if together else 4)
        for page in numbers:
            assert len({number % 10 for number in page}) <= (1 if total > 16 else 2)
            rows = [pair for pair in pairwise(page) if pair[0] % 10 == pair[1] % 10]
            assert all(sheet_of(lower) - sheet_of(upper) > 1 for upper, lower in rows)
        if len(numbers) == 2 and all(numbers) and total > 16:
            assert (numbers[1][0] - numbers[0][0]) % 10 == 5
        found += together
    assert sorted(found) == list(range(1, total + 1))


# Every printer for a booklet of one bundle, and each kind of printer for a thick one.
@pytest.mark.parametrize(
    ("total", "duplex", "flip"),
    [
        *product([1, 5, 16], ["auto", "manual"], ["short", "long"]),
        *product([1, 5, 16], ["none"], ["short"]),
        *((96, "auto", "short"), (96, "manual", "long"), (96, "none", "short")),
        *((500, "auto", "short"), (150, "auto", "long"), (150, "manual", "short")),
    ],
)
def test_the_folded_booklet_reads_in_order_and_spoils_nothing(total, duplex, flip):
    write_set(made_up(total), title="Our game")
    said = ok("build", "--part", "booklet", "--duplex", duplex, "--flip", flip)
    sides = printed_sides("booklet", duplex)
    pages = [s.text_in(s.box) for s in sides] if duplex == "none" else folded(sides, flip, said)
    assert pages[0].startswith("Our game")
    assert pages[-1].startswith("Called letters")
    assert [int(page.split()[-1]) for page in pages[1:-1]] == list(range(2, len(pages)))
    assert all(len(page) > 20 for page in pages)
    strips = next(n for n, page in enumerate(pages) if page.startswith("Reading strips"))
    if duplex != "none":
        assert (strips % 2, "back of the reading strips" in pages[strips + 1]) == (0, True)
    assert_nothing_spoils(pages, total, two_sided=duplex != "none")
    if duplex != "none":
        assert_safe_to_handle(sides, said)


@pytest.mark.parametrize("theme", THEMES)
def test_no_theme_spoils_and_each_prints_four_sheets_on_24_pages(theme):
    said = ok("build", write_set(made_up(16), theme=theme), "--part", "booklet")
    sides = pages_of("out/booklet.pdf")
    whole = "Fold" not in said
    pages = [side.text_in(side.box) for side in sides] if whole else folded(sides, "short", said)
    assert (whole, len(pages) <= 24) == (theme == "large-print", True)
    assert_nothing_spoils(pages, 16)
    for words, grey in (("Cut out each strip", 199), ("back of the reading strips", 235)):
        (side,) = (side for side in sides if words in side.text_in(side.box))
        assert sum(its == grey and box.right - box.left > 100 for box, its in side.shapes) == 2


@pytest.mark.parametrize("part", ["booklet", "charts", "solutions"])
def test_a_one_sided_book_has_its_tabs_on_the_right_and_no_filler_pages(part):
    ok("build", write_set(made_up(5)), "--part", part, "--duplex", "none")
    pages = pages_of(f"out/{part}.pdf")
    tabbed = [page for page in pages if "how often" in page.text or "ending in" in page.text]
    assert len(tabbed) >= 5
    # The last tab and the page's number are drawn last.
    assert all(text.ink.left > 175 for page in tabbed for text in page.texts[-2:])
    words = " ".join(page.text for page in pages)
    assert ("back of the" in words, "Score pad" in words) == (False, False)


@pytest.mark.parametrize("first", range(1, 21, 4))
def test_four_sheets_have_four_openings_whatever_their_numbers(first):
    ok("build", write_set(made_up(16), first_number=first), "--part", "solutions")
    pages = [page.text_in(page.box) for page in pages_of("out/solutions.pdf")]
    openings = [solutions_in(" ".join(pages[n : n + 2])) for n in range(1, len(pages), 2)]
    assert [len({sheet_of(number) for number in its}) for its in openings] == [4] * 4


@pytest.mark.parametrize("total", [1, 5, 96, 500])
def test_the_solutions_printed_two_sided_spoil_nothing(total):
    ok("build", write_set(made_up(total)), "--part", "solutions")
    assert_nothing_spoils([p.text_in(p.box) for p in pages_of("out/solutions.pdf")], total)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("settings", [{}, {"board": "tv", "rules": "deluxe"}])
@pytest.mark.parametrize(("total", "most"), [(4, 24), (16, 24), (24, 32), (96, 48)])
def test_the_booklet_stays_thin(total, most, settings, paper):
    lines = re.findall(r"^  - (.*)", BOX.read_text(encoding="utf-8"), re.MULTILINE)
    write_set(lines[:total], paper=paper, **settings)
    assert 2 * as_json("build", "--part", "booklet")["files"][0]["pages"] <= most


def test_the_printed_rules_have_the_sets_numbers_and_switches():
    rules = """{extends: deluxe, rounds: 3, vowel_price: 175, minimum_win: 640, tokens: 7,
      seconds: {letter: 8, solve: 25}, token_saves_money: true, tokens_carry_over: false,
      currency: 100 pts}"""
    ok("build", write_set(rules=rules), "--part", "booklet", "--duplex", "none")
    text = text_of("out/booklet.pdf")
    for words in (
        *("after round 3", "costs 175 pts", "at least 640 pts", "there are 7", "8 seconds"),
        *("25 seconds to say", "A token brings back", "handed back", "250 pts to 2,500 pts"),
        "Setting up",
    ):
        assert words in text
    assert "5000" not in text


def test_printed_words_follow_the_language_or_fall_back_to_english():
    ok("build", write_set(language="nb"), "--part", "booklet")
    assert "En vokal koster 250 kr" in text_of("out/booklet.pdf")
    ok("build", write_set(language="{extends: de, code: xx, labels: {solutions: Lösungen}}"))
    assert all(x in text_of("out/booklet.pdf") for x in ("Lösungen", "A vowel costs 250 €"))
