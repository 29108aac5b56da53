import pytest

import authoring
from authoring.puzzle.chart import letter_charts
from authoring.puzzle.sheet import with_decoys
from tests.support.command import as_json, ok
from tests.support.sets import FOUR, problems, shown, write_set

DATES = ["Day: 14.06.2026", "Event: Summer of 1969", "Title: Apollo 13", "Thing: The 4th wall"]


def test_a_date_is_a_puzzle_whose_digits_are_called():
    write_set(DATES, digits="called")
    assert problems("--strict", "--spell", status=0) == []
    date = shown()[0]
    assert (date["letters"]["2"], date["given"]) == ([18, 20], [14, 17])
    puzzles = authoring.load("puzzles.yaml").puzzles
    assert puzzles[0].showing("26")[1].strip() == "□□.□6.2□26"
    assert [len(entry.windows) for entry in letter_charts(puzzles)["9"]] == [0, 2, 0, 0]
    assert "2026" not in ok("show", "--puzzle", 1, "--called", "2")


def test_a_called_digit_earns_like_a_consonant():
    game = authoring.Game(authoring.load(write_set(DATES, digits="called")), ["Ann"])
    for move in ("spin 500", "spin 300", "call 2"):
        game.play(move)
    assert game.standing()["players"][0]["round_money"] == 600
    with pytest.raises(ValueError, match="vowel"):
        game.play("buy 6")


def test_only_sheets_with_a_digit_change():
    given, called = (
        authoring.load(write_set([*FOUR, *DATES[1:]], digits=how)) for how in ("given", "called")
    )
    assert given.sheets[0].code == called.sheets[0].code
    assert given.sheets[1].code != called.sheets[1].code
    before, after = (
        [with_decoys(puzzle, each.language.lexicon.frequencies) for puzzle in each.puzzles]
        for each in (given, called)
    )
    assert before[:4] == after[:4]
    assert sum(map(str.isdigit, after[4])) > 4


def test_the_chance_of_a_solve_grows_as_digits_open():
    write_set(DATES, digits="called")
    chances = [shown("--called", called)[0]["solve_chance"] for called in ("T", "20", "20614")]
    assert chances[0] < chances[1] < chances[2] == 1


def test_dates_can_be_rated():
    write_set(DATES, digits="called")
    assert all(0 < puzzle["turns"] < 40 for puzzle in as_json("rate")["puzzles"])
