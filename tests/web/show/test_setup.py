from itertools import chain

import pytest
import yaml

from tests.support.carrier import Bench
from tests.support.sets import read, write
from tests.web.show.quiz import buttons, calm_board, move, present, press, rows, set_text


def planned(host):
    return [(r["kind"]["value"], r["puzzle"]["value"]) for r in host.view["setup"]["schedule"]]


def names(host):
    return [team["name"] for team in host.view["teams"]]


def test_with_no_choice_made_two_teams_play_the_first_sheet():
    host = present(()).open("host")
    assert (names(host), host.view["setup"]["open"]) == (["Team 1", "Team 2"], True)
    assert planned(host) == [("round", number) for number in (1, 2, 3, 4)]
    assert "JUMPING" not in "".join(host.sent)


def test_the_game_is_the_one_that_was_planned(tmp_path):
    host = present(()).open("host")
    host.ask(do="add-bot")
    host.ask(do="add-team")
    host.ask(do="level", seat=3, value="hard")
    host.ask(do="name", seat=0, value=" Owls ")
    host.ask(do="remove-seat", seat=1)
    host.ask(do="rules", value="classroom")
    host.ask(do="sheet", value=2)
    host.ask(do="kind", round=3, value="bonus")
    host.ask(do="kind", round=0, value="toss-up")
    host.ask(do="add-round")
    host.ask(do="remove-round", round=1)
    host.ask(do="puzzle", round=0, value=7)
    host.ask(do="clock", value=True)
    assert planned(host) == [("toss-up", 7), ("round", 6), ("round", 5), ("bonus", 8)]
    press(host, "Start")
    assert host.view["round"] == {
        "name": "Round 1 of 4",
        "kind": "Toss-up",
        "prize": "Prize: 10 points",
    }
    press(host, "Owls")
    assert (host.view["puzzle"]["category"], host.view["clock"]["seconds"]) == ("Kind 7", 30)
    (file,) = tmp_path.glob("out/*.yaml")
    players = yaml.safe_load(read(file))["players"]
    assert players == ["Owls", "Team 3", {"name": "Ada", "bot": "hard"}]


@pytest.mark.parametrize(
    ("message", "notice"),
    [
        ({"do": "name", "seat": 0, "value": "Bo"}, "a name of its own"),
        ({"do": "name", "seat": 0, "value": " "}, "a name of its own"),
        ({"do": "sheet", "value": 9}, "puzzles 1 to 10"),
        ({"do": "puzzle", "round": 0, "value": 0}, "puzzles 1 to 10"),
        ({"do": "rules", "value": "puzzles.yaml"}, ""),
        ({"do": "kind", "round": 0, "value": "table"}, ""),
        ({"do": "remove-round", "round": 4}, ""),
    ],
)
def test_a_change_that_cannot_be_played_leaves_the_plan(message, notice):
    host = present().open("host")
    before = host.view
    assert notice in (host.ask(message) or {"notice": ""})["notice"]
    assert host.view == before


def test_a_plan_keeps_within_its_limits():
    host = present().open("host")
    for _ in range(15):
        host.ask(do="add-team")
        host.ask(do="add-round")
    assert (len(names(host)), len(planned(host))) == (12, 10)
    for _ in range(15):
        host.ask(do="remove-seat", seat=0)
        host.ask(do="remove-round", round=0)
    assert (len(names(host)), len(planned(host))) == (1, 1)


def test_one_click_starts_the_next_unplayed_puzzles_until_they_come_round_again(tmp_path):
    bench = present(("Ann",))
    calm_board(bench)
    host, played = bench.open("host"), []
    press(host, "Start")
    for _ in range(3):
        move(host, "spin 100")
        while host.view["scene"] == "game":
            played.append(host.view["puzzle"]["category"])
            press(host, "Right")
            host.ask(do="go-on")
        press(host, "Next game")
    assert played == [f"Kind {number}" for number in range(1, 11)]
    assert (host.view["puzzle"]["category"], names(host)) == ("Kind 1", ["Ann"])
    assert len(list(tmp_path.glob("out/*.yaml"))) == 4


def test_the_editors_play_button_offers_the_set_as_it_is_now():
    bench = Bench(path := write("puzzles.yaml", "puzzles: ["))
    host = bench.open("host")
    assert host.view["scene"] == "nothing"
    write("puzzles.yaml", set_text(language="nb"))
    bench.start_show(path, 2)
    assert (planned(host)[0], names(host)) == (("round", 5), ["Lag 1", "Lag 2"])


def test_the_desk_stands_in_for_the_booklet():
    bench = present()
    host, board = bench.open("host"), bench.open("board")
    host.ask(do="sheet", value=2)
    host.ask(do="open-booklet")
    press(host, "T")
    windows = [n for n, t in enumerate(chain(*host.view["puzzle"]["rows"]), 1) if t == "T"]
    assert host.view["caption"]["question"] == "T: 2 times, in windows {}, {}.".format(*windows)
    solve = host.view["controls"]["field"]["button"]["send"]
    host.ask(solve, typed="magic")
    assert (rows(host), host.view["caption"]["question"]) == ("_____ T____T", "Wrong.")
    host.ask(solve, typed="magic teapot")
    assert list(buttons(host)) == ["Next puzzle", "Close"]
    press(host, "Next puzzle")
    assert host.view["heading"].startswith("Puzzle 6: Kind 6")
    press(host, "Close")
    assert (host.view["scene"], board.view["scene"]) == ("title", "title")
