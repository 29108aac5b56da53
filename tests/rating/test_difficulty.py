from itertools import islice
from statistics import median

import pytest

import authoring
from authoring.rating.difficulty import difficulty, percentile, score
from authoring.sets.templates.lookup import language_named
from tests.support.command import ok
from tests.support.sets import write_set


def rated(*puzzles, board="tv", **settings):
    puzzle_set = authoring.load(write_set(puzzles, board=board, **settings))
    return [difficulty(puzzle, puzzle_set.language.lexicon) for puzzle in puzzle_set.puzzles]


def test_well_known_phrases_are_not_hard_and_rare_letters_are():
    seek, cake, fez = rated("A: Hide and seek", "A: Piece of cake", "A: Jazzy kiwi fez")
    assert seek < 65 > cake
    assert fez > 95


@pytest.mark.parametrize(
    "phrase", ["{} stitch in time", "Take {} bow", "{} cup of cocoa", "Fly {} kite", "{} quick nap"]
)
def test_an_article_hardly_moves_a_rating(phrase):
    one, other = rated(*(f"A: {phrase.format(word)}" for word in ("a", "the")))
    assert abs(one - other) <= 10


def test_ordinary_words_are_no_extremes():
    words = ("Igel", "Eichhörnchen", "Katze", "Hausaufgaben")
    assert all(10 <= each <= 90 for each in rated(*(f"A: {w}" for w in words), language="de"))
    assert all(10 <= each <= 90 for each in rated("A: Cat", "A: Dog", "A: Hedgehog"))


@pytest.mark.parametrize("code", ["en", "hu", "tr"])
def test_every_language_is_on_one_scale(code):
    lexicon = language_named(code).lexicon
    words = list(islice(lexicon.words(), 1001, 9000, 20))
    pairs = zip(words[::2], words[1::2], strict=True)
    assert 30 <= median(percentile(score(" ".join(pair), lexicon)) for pair in pairs) <= 50


def test_open_letters_make_a_puzzle_easier():
    opens = ("P", "PZ")
    items = [f"{{category: A, text: Fuzzy peach, open: {letters}}}" for letters in opens]
    ratings = rated("A: Fuzzy peach", *items)
    assert ratings == sorted(set(ratings), reverse=True)


def test_called_digits_count_only_in_the_puzzles_that_have_them():
    puzzles = "A: Polar bear", "A: Summer of 1969"
    given, called = rated(*puzzles), rated(*puzzles, "A: '24.12.1987'", digits="called")
    assert called[0] == given[0]
    assert called[1] > given[1]
    assert 2 < called[2] <= 100
    assert "Chance" in ok("show", "--called", "12")
    assert "24.12.1987" in ok("rate", "--games", 5)


def test_neither_case_nor_a_split_changes_a_rating():
    whole = rated("A: Hausaufgaben", language="de")
    assert rated("A: Haus- / aufgaben", language="de", board="classic", case="typed") == whole


@pytest.mark.parametrize("letters", ["AB", "ABCDEFGHIJ"])
def test_a_language_without_a_word_list_is_rated_and_says_that_it_is_rough(letters):
    write_set(["A: Abba baba"], language=f"{{letters: {letters}, vowels: A, word_list: ''}}")
    assert "no word list" in ok("rate", "--games", 2)
    assert "no word list" not in ok("rate", write_set(), "--games", 2)
