"""The ways into a show: a Play button, playing alone, a ready-made set, and a shared plan."""

import json
from pathlib import Path

import pytest

from authoring.sets.sharing.extras import Extras
from authoring.web.shared_extras import remember_shared_show, show_to_share
from tests.support.carrier import Bench
from tests.support.sets import write
from tests.web.show.quiz import (
    ANSWERS,
    buttons,
    move,
    names,
    numbers,
    opened_by_play,
    press,
    rows,
    set_text,
)

# With no opening spin and one round, the person solves before any computer player moves.
ONE_ROUND = {"extends": "classic", "opening_spin": False, "rounds": 1}


def editor_with(*file_names, **settings):
    paths = [write(name, set_text(title=name, **settings)) for name in file_names]
    return Bench(paths[0])


@pytest.mark.parametrize("name", ["../outside.yaml", "gone.yaml", ".memory.json", "\0"])
def test_play_opens_only_a_set_in_the_editors_folder(name):
    write("outside.yaml", set_text(title="Outside"))
    Path("sets").mkdir()
    bench = Bench(write("sets/a.yaml", set_text()))
    host = opened_by_play(bench, set=name)
    assert ("notice" in host.reply, host.view["appearance"]["title"]) == (True, "Quiz night")


@pytest.mark.parametrize("language", ["xx", "../en", "own.yaml"])
def test_a_ready_made_set_needs_a_built_in_language(language):
    assert "notice" in opened_by_play(editor_with("a.yaml"), pack="family", language=language).reply


def test_play_during_a_game_opens_that_game_and_leaves_the_board_alone():
    bench = editor_with("a.yaml", "b.yaml")
    first, board = opened_by_play(bench, set="a.yaml"), bench.open("board")
    press(first, "Start")
    before = board.view
    same, other = opened_by_play(bench, set="a.yaml"), opened_by_play(bench, set="b.yaml")
    assert (same.reply, same.view["kind"], other.view["kind"]) == (None, "host_game", "host_game")
    assert ("still going on" in other.reply["notice"], board.view) == (True, before)


def test_a_game_whose_pages_are_all_closed_gives_way_to_another_set_and_comes_back():
    bench = editor_with("a.yaml", "b.yaml", rules="lesson")
    host = opened_by_play(bench, set="a.yaml")
    press(host, "Start")
    for words in ("spin 7", "call N"):
        move(host, words)
        bench.wait(9)
    host.leave()
    other = opened_by_play(bench, set="b.yaml")
    assert (other.view["kind"], other.view["appearance"]["title"]) == ("host_setup", "b.yaml")
    assert rows(opened_by_play(bench, set="a.yaml")) == "_____N_ _____"


def test_a_ready_made_set_is_played_alone_with_no_file_and_comes_back_after_a_restart():
    bench = Bench(installed=False)
    screen = opened_by_play(bench, "screen", pack="family", language="nb", alone=True)
    screen.ask(do="set_difficulty", value="hard")
    screen.ask(screen.view["controls"]["buttons"][0]["send"])
    assert (names(screen), list(Path().glob("*.yaml"))) == (["Spiller", "Ada", "Blaise"], [])
    assert "bot: hard" in next(Path("out").glob("*.yaml")).read_text(encoding="utf-8")
    bench.close()
    assert (
        Bench(installed=False).open("screen").view["scene"]["puzzle"]
        == screen.view["scene"]["puzzle"]
    )


def test_alone_there_is_no_way_to_win_without_the_answer_and_a_best_score_to_beat():
    bench = editor_with("a.yaml", rules=ONE_ROUND)
    screen = opened_by_play(bench, "screen", set="a.yaml", alone=True)
    press(screen, "Start")
    assert list(buttons(screen)) == ["Spin", "Solve", "Pass"]
    before = screen.view
    for words in ("right", "adjust 1 900", "spin 900", "finish"):
        move(screen, words)
    screen.ask(do="adjust_score", seat=0, amount=900, of_round=False)
    assert (screen.view, bench.open("host").view["kind"]) == (before, "no_set")
    for answer, note in zip(
        ANSWERS, ["A new best score: $500!", "Your best score: $500"], strict=False
    ):
        screen.ask(do="solve", answer=answer, revision=screen.view["scene"]["revision"])
        bench.wait(5)
        press(screen, "Results")
        assert screen.view["scene"]["note"] == note
        press(screen, "Play again")
    screen.ask(do="leave_game")
    assert screen.view["scene"]["note"] == "Your best score: $500"
    # What one person has played alone is still new to a room.
    assert numbers(opened_by_play(bench)) == [1]


def test_a_sets_teams_and_plan_can_be_taken_to_another_folder():
    bench = editor_with("a.yaml")
    host = opened_by_play(bench, set="a.yaml")
    host.ask(do="rename_team", seat=0, value="Owls")
    host.ask(do="set_rules", value="tv")
    host.ask(do="set_prizes", value="A cake")
    host.ask(do="set_puzzle", round=0, value=10)
    data = json.loads(json.dumps(show_to_share(bench, Path("a.yaml"))))
    Path("friend").mkdir()
    other = Bench(path := write("friend/copy.yaml", set_text()))
    remember_shared_show(other, path, Extras(show=data))
    assert opened_by_play(other, set="copy.yaml").view["form"] == host.view["form"]
    remember_shared_show(other, path, Extras(show={"teams": 5}))
    assert "Team 1" in str(opened_by_play(Bench(path), set="copy.yaml").view["form"])
