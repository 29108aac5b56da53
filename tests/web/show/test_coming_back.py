"""An evening is never lost."""

import os
from pathlib import Path

import pytest
from PIL import Image

from authoring.problems.problem import SpinsheetError
from tests.support.carrier import Bench
from tests.support.command import ok, run
from tests.support.server import state_in
from tests.support.sets import read, write
from tests.web.show.quiz import HINT, buttons, calm_board, move, phone, present, press, set_text

SEEN = ("round", "puzzle", "letters", "teams", "caption", "look", "picture")


def into_round_three(bench):
    board, host = calm_board(bench), bench.open("host")
    press(host, "Start")
    for words in ("spin 900", "spin 100", "right", "", "right", "", "spin 500", "call T"):
        move(host, words) if words else press(host, "Next round")
    press(host, "Hint")
    return board


def seen(board):
    return {key: board.view[key] for key in SEEN}


def record():
    (file,) = Path("out").glob("*.yaml")
    return file


def test_a_restart_comes_back_to_the_same_moment_with_the_phones_in_their_seats():
    bench = present()
    bench.open("host").ask(do="phones-on")
    ann = phone(bench, 0)
    before = seen(into_round_three(bench))
    bench = present()
    assert seen(bench.open("board")) == before
    assert before["puzzle"]["hint"] == HINT
    again = bench.open("player", guest=True)
    again.ask(do="hello", calm=False, token=ann.token)
    assert bench.phones
    assert "Spin" in buttons(again)


def test_a_plan_and_a_game_that_the_editor_offered_come_back_too():
    path = write("puzzles.yaml", set_text())
    bench = Bench(path)
    bench.start_show(path, 2)
    host = bench.open("host")
    host.ask(do="rules", value="classroom")
    host.ask(do="kind", round=3, value="bonus")
    host.ask(do="clock", value=True)
    host.ask(do="add-bot")
    again = Bench(path).open("host")
    assert again.view["setup"] == host.view["setup"]
    press(again, "Start")
    assert Bench(path).open("board").view["puzzle"]["category"] == "Kind 5"


def test_a_broken_set_loses_no_game_but_starts_none():
    before = seen(into_round_three(present()))
    assert seen(present(board="gone.yaml").open("board")) == before
    with pytest.raises(SpinsheetError):
        present(("Cy",), board="gone.yaml").open("board")


def test_a_toss_up_waits_for_the_room_after_a_restart():
    bench = present(rules="tv")
    press(bench.open("host"), "Start")
    bench.wait(5)
    saved, bench = read(record()), present(rules="tv")
    bench.open("board")
    bench.wait(600)
    assert read(record()) == saved
    press(bench.open("host"), "Go on")
    bench.wait(2)
    assert read(record()) != saved


@pytest.mark.parametrize("why", ["another day", "other teams"])
def test_otherwise_the_unfinished_game_is_offered_and_phones_are_not_let_in(why):
    bench = present()
    bench.open("host").ask(do="phones-on")
    before = seen(into_round_three(bench))
    if why == "another day":
        os.utime(record(), (10**9, 10**9))
    bench = present() if why == "another day" else present(("Cy",))
    host, board = bench.open("host"), bench.open("board")
    assert host.view["controls"]["note"] == "A game is not finished: Ann and Bo, round 3 of 4."
    assert (host.view["setup"]["schedule"][0]["puzzle"]["value"], bench.phones) == (4, False)
    press(host, "Carry on")
    assert board.view["teams"] == before["teams"]


def test_a_game_that_was_left_by_mistake_is_one_click_away():
    bench = present()
    board, host = into_round_three(bench), bench.open("host")
    before = board.view["teams"]
    host.ask(do="leave-game")
    press(host, "Carry on")
    assert board.view["teams"] == before


def test_a_record_alone_keeps_its_theme_and_finds_its_picture_while_that_is_there():
    Image.new("RGB", (40, 30), "red").save("us.png")
    before = seen(into_round_three(present(theme="wedding", picture="us.png")))
    assert before["picture"]
    for picture in (before["picture"], None):
        Path(".memory.json").unlink(missing_ok=True)
        board = present((), opening={"resume": record()}).open("board")
        assert (board.view["look"], board.view["picture"]) == (before["look"], picture)
        Path("us.png").unlink(missing_ok=True)
    ok("replay", record())


def test_a_game_that_cannot_be_saved_goes_on_with_a_warning():
    write("out", "a file, where the folder should be")
    host = present().open("host")
    press(host, "Start")
    assert "could not be saved" in host.view["unsaved"]
    Path("out").unlink()
    press(host, "Spin")
    press(host, "Faster")
    assert (host.view["unsaved"], "spin" in read(record())) == ("", True)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (("--save", "puzzles.yaml"), 1, "file-exists"),
        (("--save", "puzzles.yaml/game.yaml"), 1, "cannot-write"),
        (("--sheet", "9"), 1, "no-such-puzzle"),
        (("--theme", "weding"), 1, "wedding"),
        (("--resume", "gone.yaml"), 1, "gone.yaml"),
        (("--resume", "game.yaml", "--player", "Ann"), 2, "--resume"),
    ],
)
def test_the_command_refuses_before_it_serves(words, status, said, monkeypatch, tmp_path):
    write("puzzles.yaml", set_text())
    for name, value in state_in(tmp_path).items():
        monkeypatch.setenv(name, value)
    result = run("present", "--no-open", "--port", "0", *words)
    assert (result.status, said in result.err, "Host:" in result.out) == (status, True, False)
