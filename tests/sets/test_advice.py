import pytest

from tests.support.command import run
from tests.support.sets import FOUR, only_problem, problems, write_set


@pytest.mark.parametrize(
    ("last", "code", "says"),
    [
        ("Saying: DONT look down!", "repeated-puzzle", "puzzle 1"),
        ("Place: The Grand Canyon", "similar-puzzle", "puzzle 2"),
        ("Thing: Rubber boats", "similar-puzzle", "puzzle 3"),
        ("Thing: Boots, rubber", "similar-puzzle", "puzzle 3"),
        ("Event: Married 14.06.2026", "digits-show", "in words"),
        ("Birds: Bird of paradise", "category-gives-away", "BIRD"),
    ],
)
def test_warnings(last, code, says):
    write_set([*FOUR[:3], last])
    problem = only_problem(status=0)
    assert (problem["severity"], problem["code"], problem["line"]) == ("warning", code, 5)
    assert says in problem["message"] + problem["help"]
    assert run("check", "--strict").status == 1
    write_set([*FOUR[:3], last], ignore=f"[{code}]")
    assert problems("--strict", status=0) == []


@pytest.mark.parametrize("last", ["Title: Apollo 13", "On the Map: The Alps", "Thing: Rubber duck"])
def test_no_needless_warning(last):
    assert problems(write_set([*FOUR[:3], last]), status=0) == []


def test_a_short_sheet_shows_how_to_set_the_rounds():
    (problem,) = problems(write_set(FOUR[:3]), status=0)
    assert problem["code"] == "short-sheet"
    write_set(FOUR[:3], rules=problem["help"].split("`")[1].removeprefix("rules: "))
    assert problems(status=0) == []


def test_the_shorter_game_keeps_the_sets_own_rules():
    (problem,) = problems(write_set(FOUR[:3], rules="classroom"), status=0)
    assert "{extends: classroom, rounds: 3}" in problem["help"]
    (problem,) = problems(write_set(FOUR[:3], rules="{vowel_price: 10}"), status=0)
    assert problem["help"].endswith("in your rules, set `rounds: 3`")


def test_a_shorter_game_is_not_advised_where_it_would_skip_puzzles():
    (problem,) = problems(write_set([*FOUR, "A: Oak", "B: Elm", "C: Birch"]), status=0)
    assert problem["help"] == "add 1 more, or take 3 out"


def test_a_second_known_words_line_is_not_advised():
    write_set([*FOUR[:3], "A: Recieve"], known_words="[Hobbiton]")
    (problem,) = problems("--spell", status=0)
    assert problem["help"].endswith("add Recieve to your `known_words`")
