"""Results, the set of hard puzzles, earlier games, and prizes."""

import csv
from pathlib import Path

import yaml

from tests.support.command import ok
from tests.support.sets import read
from tests.web.show.quiz import (
    ANSWERS,
    move,
    names,
    numbers,
    panel,
    present,
    press,
    still_board,
)

TEAMS = ("=Owls", "Foxes", "Bats")


def after_three_races(bench):
    """All know the first, one knows the second, and all need most letters of the third."""
    still_board(bench)
    host = bench.open("host")
    press(host, "Start")
    for label in (*TEAMS, "Next round", "Foxes", "End the round", "Next round"):
        press(host, label)
    for label in (*["Open a letter"] * 8, *TEAMS):
        press(host, label)
    host.ask(do="finish_game")
    return host


def test_the_hard_puzzles_come_first_and_become_a_set_that_can_be_played_at_once():
    host = after_three_races(present(TEAMS, rules="race"))
    listed = [(row["answer"], row["hard"]) for row in host.view["results"]["puzzles"]]
    assert listed == [(ANSWERS[1], "Hard"), (ANSWERS[2], "Hard"), (ANSWERS[0], "")]
    assert host.view["results"]["puzzles"][1]["outcome"] == (
        "Solved by 3 of 3, with 80% of the letters showing"
    )
    for _ in range(2):
        host.ask(do="save_hard_puzzles")
    (file,) = set(Path().glob("*.yaml")) - {Path("puzzles.yaml")}
    made = yaml.safe_load(read(file))
    assert (made["title"], made["rules"]) == ("Quiz night: the hard ones", "race")
    assert [puzzle["text"] for puzzle in made["puzzles"]] == ANSWERS[1:3]
    ok("check", file)
    host.ask(host.view["results"]["buttons"][1]["send"])
    assert (numbers(host), names(host)) == ([1, 2], list(TEAMS))


def test_the_results_are_saved_as_csv_in_which_a_name_is_never_a_formula():
    host = after_three_races(present(TEAMS, rules="race"))
    saved = host.ask(do="save_results")
    assert saved["file_name"].endswith(".csv")
    assert list(csv.reader(saved["content"].decode("utf-8-sig").splitlines())) == [
        ["Place", "Name", "Score", *ANSWERS[:3]],
        ["1", "Foxes", "25", "12", "11", "2"],
        ["2", "'=Owls", "14", "12", "0", "2"],
        ["2", "Bats", "14", "12", "0", "2"],
    ]


def test_an_earlier_game_can_be_opened_after_the_next_has_begun_and_after_a_restart():
    host = after_three_races(present(TEAMS, rules="race"))
    standings = host.view["results"]["standings"]
    press(host, "Next game")
    host.ask(do="leave_game")
    host = present(TEAMS, rules="race").open("host")
    (earlier,) = host.view["earlier"]["games"]
    host.ask(earlier["send"])
    assert host.view["earlier"]["results"]["standings"] == standings
    assert "notice" in host.ask(do="show_earlier_game", file=str(Path("puzzles.yaml").absolute()))
    Path(earlier["send"]["file"]).unlink()
    assert "deleted" in host.ask(earlier["send"])["notice"]


def test_no_results_are_given_out_during_a_game():
    bench = present(rules="lesson")
    still_board(bench)
    host = bench.open("host")
    press(host, "Start")
    assert (host.ask(do="save_results"), host.view["results"]) == (None, None)


def test_a_prize_is_on_every_wheel_fills_the_screen_and_stays_with_its_winner():
    bench = present(rules={"extends": "deluxe", "opening_spin": False, "rounds": 2})
    board, host = still_board(bench), bench.open("host")
    host.ask(do="set_prizes", value=" A cake \n\nA hat\nA pen")
    host.ask(do="set_clock", value=False)
    press(host, "Start")
    for seat, prize in enumerate(["A cake", "A hat"]):
        assert "Prize" in [wedge["label"] for wedge in panel(host, "real_wheel")["buttons"]]
        move(host, "spin prize")
        assert board.view["prize"] is None
        bench.wait(2)
        assert (board.view["prize"]["prize"], board.view["prize"]["seat"]) == (prize, seat)
        bench.wait(10)
        assert (board.view["prize"], board.view["scene"]["teams"][0]["prizes"]) == (
            None,
            ["A cake"],
        )
        move(host, "right")
        host.ask(do="next_round")
    podium = {place["name"]: place["prizes"] for place in board.view["scene"]["podium"]}
    assert podium == {"Ann": ["A cake"], "Bo": ["A hat"]}
    press(host, "Next game")
    move(host, "spin prize")
    assert board.view["scene"]["teams"][0]["prizes"] == ["A pen"]
    host.ask(do="leave_game")
    assert host.view["form"]["prizes"]["send"]["value"] == "A cake\nA hat\nA pen"
