"""Planning a game, and looking up letters."""

from itertools import chain

import pytest
import yaml

from authoring.actions.play import GameOptions
from authoring.web.show.app import Show
from authoring.web.show.comeback import LaunchOptions
from tests.support.carrier import Bench
from tests.support.sets import read, write
from tests.web.show.quiz import (
    buttons,
    move,
    names,
    numbers,
    opened_by_play,
    planned,
    present,
    press,
    rows,
    set_text,
    still_board,
)


def test_with_no_choice_made_two_teams_play_the_first_sheet():
    host = present(()).open("host")
    assert names(host) == ["Team 1", "Team 2"]
    assert planned(host) == [("round", number) for number in (1, 2, 3, 4)]
    assert "JUMPING" not in "".join(host.sent)


def test_the_game_is_the_one_that_was_planned(tmp_path):
    host = present(()).open("host")
    host.ask(do="add_bot")
    host.ask(do="add_team")
    host.ask(do="set_bot_level", seat=3, value="hard")
    host.ask(do="rename_team", seat=0, value=" Owls ")
    host.ask(do="remove_seat", seat=1)
    host.ask(do="set_rules", value="classroom")
    host.ask(do="set_sheet", value=2)
    host.ask(do="set_round_kind", round=3, value="bonus")
    host.ask(do="set_round_kind", round=0, value="toss-up")
    host.ask(do="add_round")
    host.ask(do="remove_round", round=1)
    host.ask(do="set_puzzle", round=0, value=7)
    host.ask(do="set_clock", value=True)
    assert planned(host) == [("toss-up", 7), ("round", 5), ("round", 8), ("bonus", 9)]
    press(host, "Start")
    assert host.view["scene"]["round"] == {
        "name": "Round 1 of 4",
        "kind": "Toss-up",
        "prize": "Prize: 10 points",
    }
    press(host, "Owls")
    assert (host.view["scene"]["puzzle"]["category"], host.view["scene"]["clock"]["seconds"]) == (
        "Kind 7",
        30,
    )
    (file,) = tmp_path.glob("out/*.yaml")
    players = yaml.safe_load(read(file))["players"]
    assert players == ["Owls", "Team 3", {"name": "Ada", "bot": "hard"}]


@pytest.mark.parametrize(
    ("message", "notice"),
    [
        ({"do": "set_round_kind", "round": 0, "value": "bonus"}, "cannot be the first round"),
        ({"do": "set_sheet", "value": 9}, "from 1 to 10"),
        ({"do": "set_puzzle", "round": 0, "value": 0}, "from 1 to 10"),
        ({"do": "set_rules", "value": "puzzles.yaml"}, ""),
        ({"do": "set_round_kind", "round": 0, "value": "table"}, ""),
        ({"do": "remove_round", "round": 4}, ""),
    ],
)
def test_a_change_that_cannot_be_played_leaves_the_plan(message, notice):
    host = present().open("host")
    before = host.view
    assert notice in (host.ask(message) or {"notice": ""})["notice"]
    assert host.view == before


def test_a_plan_keeps_within_its_limits():
    host = present().open("host")
    for _ in range(45):
        host.ask(do="add_team")
        host.ask(do="add_round")
    assert (len(names(host)), len(planned(host))) == (40, 10)
    for _ in range(45):
        host.ask(do="remove_seat", seat=0)
        host.ask(do="remove_round", round=0)
    assert (len(names(host)), len(planned(host))) == (1, 1)


def test_one_click_starts_the_next_unplayed_puzzles_until_they_come_round_again(tmp_path):
    bench = present(("Ann",))
    still_board(bench)
    host, played = bench.open("host"), []
    press(host, "Start")
    for _ in range(3):
        move(host, "spin 100")
        while host.view["scene"]["kind"] == "game":
            played.append(host.view["scene"]["puzzle"]["category"])
            press(host, "Right")
            host.ask(do="next_round")
        press(host, "Next game")
    assert played == [f"Kind {number}" for number in range(1, 11)]
    assert (host.view["scene"]["puzzle"]["category"], names(host)) == ("Kind 1", ["Ann"])
    assert len(list(tmp_path.glob("out/*.yaml"))) == 4


def test_the_editors_play_button_offers_the_set_as_it_is_now():
    bench = Bench(path := write("puzzles.yaml", "puzzles: ["))
    host = bench.open("host")
    assert host.view["kind"] == "no_set"
    write("puzzles.yaml", set_text(language="nb"))
    opened_by_play(bench, set=path.name)
    assert (planned(host)[0], names(host)) == (("round", 1), ["Lag 1", "Lag 2"])


def test_the_host_can_look_up_letters_instead_of_using_the_booklet():
    bench = present()
    host, board = bench.open("host"), bench.open("board")
    host.ask(do="set_sheet", value=2)
    host.ask(do="open_booklet")
    press(host, "T")
    windows = [n for n, t in enumerate(chain(*host.view["puzzle"]["rows"]), 1) if t == "T"]
    assert host.view["caption"]["question"] == "T: 2 times, in windows {}, {}.".format(*windows)
    solve = host.view["controls"]["field"]["send"]
    host.ask(solve, answer="magic")
    assert (rows(host), host.view["caption"]["question"]) == ("_____ T____T", "Wrong.")
    host.ask(solve, answer="magic teapot")
    assert list(buttons(host)) == ["Next puzzle", "Close"]
    press(host, "Next puzzle")
    assert host.view["heading"].startswith("Puzzle 6: Kind 6")
    press(host, "Close")
    assert (host.view["kind"], board.view["scene"]["kind"]) == ("host_setup", "title")


def solve_rounds(bench, host, count):
    """Start a lesson, solve some rounds, and go back to the setup form in the next."""
    still_board(bench)
    press(host, "Start")
    for label in ("Right", "Next round") * count:
        press(host, label)
    host.ask(do="leave_game")


def test_a_puzzle_counts_as_played_when_its_round_ends_and_start_over_forgets():
    bench = present(rules="lesson")
    host = bench.open("host")
    solve_rounds(bench, host, 0)
    assert (numbers(host), host.view["controls"]["note"]) == (list(range(1, 11)), "")
    solve_rounds(bench, host, 2)
    assert (
        host.view["form"]["puzzles"]["summary"]
        == "Puzzles in this game: 8 of 10. Already played: 2."
    )
    host.ask(do="start_over")
    assert numbers(host) == list(range(1, 11))


def test_a_named_group_keeps_its_teams_and_what_it_has_played_across_sets():
    write("other.yaml", set_text(title="Other", rules="lesson"))
    bench = Bench(write("puzzles.yaml", set_text(rules="lesson")))
    host = bench.open("host")
    host.ask(do="rename_team", seat=0, value="Owls")
    host.ask(do="choose_group", value="5B")
    solve_rounds(bench, host, 3)
    host.ask(do="choose_group", value="6A")
    assert (names(host), numbers(host)[0]) == (["Team 1", "Team 2"], 1)
    bench.close()
    host = opened_by_play(Bench("puzzles.yaml"), set="other.yaml")
    host.ask(do="choose_group", value=" 5b ")
    assert (names(host), numbers(host)[0]) == (["Owls", "Team 2"], 4)
    host.ask(do="remove_group", name="5B")
    assert [group["label"] for group in host.view["form"]["players"]["groups"]] == ["6A"]


def test_the_puzzles_can_be_all_or_some_and_shuffled():
    host = present(rules="tv").open("host")
    host.ask(do="set_which_puzzles", value="all")
    assert [kind for kind, _ in planned(host)[-4:]] == ["round", "round", "speed-up", "bonus"]
    host.ask(do="set_shuffle", value=True)
    assert sorted(numbers(host)) == list(range(1, 11)) != numbers(host)
    host.ask(do="set_shuffle", value=False)
    host.ask(do="clear_puzzles")
    assert "at least one puzzle" in press(host, "Start")["notice"]
    for number in (9, 2):
        host.ask(do="include_puzzle", number=number, value=True)
    assert (numbers(host), "VELVET" in "".join(host.sent)) == ([2, 9], False)
    host.ask(do="list_answers", value=True)
    assert host.view["form"]["puzzles"]["pickable"][1]["text"] == "VELVET KAZOO"


@pytest.mark.parametrize("rules", ["classroom", "tv", "lesson", "race"])
def test_the_planned_rounds_stay_when_the_rules_are_chosen_and_all_are_played(rules):
    host = present().open("host")
    for _ in range(6):
        host.ask(do="add_round")
    host.ask(do="remove_round", round=1)
    host.ask(do="set_rules", value=rules)
    assert numbers(host) == [1, *range(3, 11)]
    press(host, "Start")
    assert host.view["scene"]["round"]["name"] == "Round 1 of 9"


@pytest.mark.parametrize("typed", ["Bo", "bo", " ", "x" * 41])
def test_a_name_that_is_refused_stays_on_the_form_and_stops_start(typed):
    host = present().open("host")
    host.ask(do="rename_team", seat=0, value=typed)
    assert names(host) == [typed, "Bo"]
    assert "a different name" in press(host, "Start")["notice"]
    host.ask(do="rename_team", seat=0, value="Cy")
    press(host, "Start")
    assert (host.view["kind"], names(host)) == ("host_game", ["Cy", "Bo"])


def test_the_form_names_the_rules_that_the_command_gave():
    path = write("puzzles.yaml", set_text())
    launch = LaunchOptions(GameOptions(rules="classroom"))
    form = Bench(show=lambda runtime: Show(runtime, path, launch)).open("host").view["form"]
    assert [kind["label"] for kind in form["kind"]["kinds"] if kind["on"]] == ["Classroom"]


def test_the_next_game_has_a_puzzle_as_it_was_corrected_during_this_one():
    bench = present(rules={"extends": "classroom", "opening_spin": False, "rounds": 1})
    still_board(bench)
    host = bench.open("host")
    press(host, "Start")
    write("puzzles.yaml", read("puzzles.yaml").replace("VELVET KAZOO", "RED KAZOO"))
    for label in ("Right", "Results", "Next game"):
        press(host, label)
    assert rows(host) == "___ _____"
