import string
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import authoring
from authoring import solve_chance
from tests.support.command import ok
from tests.support.sets import BOX, shown

TEXTS = [puzzle.text for puzzle in authoring.load(BOX).puzzles]


@given(
    st.sampled_from(TEXTS), st.permutations(string.ascii_uppercase), st.sampled_from(["en", "nb"])
)
def test_it_rises_from_closed_to_open_and_never_falls(text, order, language):
    chances = [solve_chance(text, "".join(order[:n]), language) for n in range(27)]
    assert chances[0] < 0.1
    assert chances[-1] > 0.95
    assert all(before <= after for before, after in pairwise(chances))


def test_a_rare_word_is_harder_than_a_common_one():
    assert solve_chance("Big house", "RSTLNE") > solve_chance("Big louse", "RSTNE") > 0


def test_a_long_phrase_with_most_letters_open_is_likely_solved():
    text = "The quick brown fox jumps over the lazy dog and then it runs back to the forest"
    assert solve_chance(text, "rstlne") < 0.5 < solve_chance(text, "rstlneaoihdcubf")


def test_other_alphabets():
    assert (
        solve_chance("Белый медведь", "", "ru")
        < 0.1
        < 0.8
        < solve_chance("Белый медведь", "белймдвь", "ru")
    )
    with pytest.raises(authoring.SpinsheetError, match="unknown-template"):
        solve_chance("Hello", "", "xx")


def test_show_gives_the_chance_and_hides_the_rest():
    words, chance = ("--text", "Grand Canyon", "--called", "rn"), solve_chance("Grand Canyon", "RN")
    assert shown(*words)[0]["solve_chance"] == round(chance, 4)
    said = ok("show", *words)
    assert f"{chance:.0%}" in said
    assert [c for line in said.splitlines() if "│" in line for c in line if c.isalpha()] == list(
        "RNNN"
    )
