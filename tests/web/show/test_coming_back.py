"""Saving games, and coming back to them."""

import json
import time
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from PIL import Image

from authoring.problems.problem import SpinsheetError
from tests.support.carrier import Bench
from tests.support.command import ok, run
from tests.support.server import state_in
from tests.support.sets import read, write
from tests.web.show.quiz import (
    HINT,
    buttons,
    move,
    numbers,
    opened_by_play,
    panel,
    phone,
    present,
    press,
    set_text,
    still_board,
)


def into_round_three(bench):
    board, host = still_board(bench), bench.open("host")
    press(host, "Start")
    for words in ("spin 900", "spin 100", "right", "", "right", "", "spin 500", "call T"):
        move(host, words) if words else press(host, "Next round")
    press(host, "Hint")
    return board


def seen(board):
    """Return what the room sees, which a restart must not change."""
    scene = {key: value for key, value in board.view["scene"].items() if key != "revision"}
    return scene | {key: board.view[key] for key in ("alphabet", "appearance", "picture")}


def record():
    (file,) = Path("out").glob("*.yaml")
    return file


def test_a_restart_comes_back_to_the_same_moment_with_the_phones_in_their_seats():
    bench = present()
    bench.open("host").ask(do="use_phones", on=True)
    ann = phone(bench, 0)
    before = seen(into_round_three(bench))
    bench = present()
    assert seen(bench.open("board")) == before
    assert before["puzzle"]["hint"] == HINT
    again = bench.open("player", guest=True)
    again.ask(do="hello", reduced_motion=False, token=ann.token)
    assert bench.phones
    assert "Spin" in buttons(again)


def test_a_plan_and_a_game_that_the_editor_offered_come_back_too():
    path = write("puzzles.yaml", set_text())
    bench = Bench(path)
    host = opened_by_play(bench, set=path.name)
    host.ask(do="set_sheet", value=2)
    host.ask(do="set_rules", value="classroom")
    host.ask(do="set_round_kind", round=3, value="bonus")
    host.ask(do="set_clock", value=True)
    host.ask(do="add_bot")
    bench.close()
    bench = Bench(path)
    again = bench.open("host")
    assert again.view["form"] == host.view["form"]
    press(again, "Start")
    bench.close()
    assert Bench(path).open("board").view["scene"]["puzzle"]["category"] == "Kind 5"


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
def test_otherwise_the_unfinished_game_is_offered_and_on_another_day_phones_are_not_let_in(
    why, monkeypatch
):
    bench = present()
    bench.open("host").ask(do="use_phones", on=True)
    before = seen(into_round_three(bench))
    if why == "another day":
        tomorrow = time.time() + 24 * 3600
        monkeypatch.setattr(time, "time", lambda: tomorrow)
    bench = present() if why == "another day" else present(("Cy",))
    host, board = bench.open("host"), bench.open("board")
    assert host.view["controls"]["note"] == "You have an unfinished game: Ann and Bo, round 3 of 4."
    assert (numbers(host)[0], bench.phones) == (3, why == "other teams")
    press(host, "Continue that game")
    assert seen(board) == before


def test_with_no_board_open_a_game_is_continued_on_one_screen_which_leads_back_to_the_form():
    bench = present()
    into_round_three(bench).leave()
    host = bench.open("host")
    host.ask(do="leave_game")
    assert [each["opens"]["role"] for each in host.view["controls"]["buttons"]] == ["screen"] * 2
    press(host, "Continue that game")
    screen = bench.open("screen")
    screen.ask(do="finish_game")
    bench.wait(9)
    press(screen, "Results")
    set_up = screen.view["controls"]["buttons"][-1]
    assert (set_up["label"], set_up["opens"]["role"]) == ("Set up the game", "host")


def test_a_game_that_was_left_by_mistake_is_one_click_away():
    bench = present()
    board, host = into_round_three(bench), bench.open("host")
    before = board.view["scene"]["teams"]
    host.ask(do="leave_game")
    press(host, "Continue that game")
    assert board.view["scene"]["teams"] == before


def test_a_record_alone_keeps_its_theme_and_finds_its_picture_while_that_is_there():
    Image.new("RGB", (40, 30), "red").save("us.png")
    before = seen(into_round_three(present(theme="wedding", picture="us.png")))
    assert before["picture"]
    for picture in (before["picture"], None):
        Path(".memory.json").unlink(missing_ok=True)
        board = present((), launch={"resume": record()}).open("board")
        assert (board.view["appearance"], board.view["picture"]) == (before["appearance"], picture)
        Path("us.png").unlink(missing_ok=True)
    ok("replay", record())


def test_a_game_that_cannot_be_saved_goes_on_with_a_warning():
    write("out", "a file, where the folder should be")
    host = present().open("host")
    press(host, "Start")
    assert "could not be saved" in host.view["save_warning"]
    Path("out").unlink()
    press(host, "Spin")
    press(host, "Faster")
    assert (host.view["save_warning"], "spin" in read(record())) == ("", True)


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (("--save", "puzzles.yaml"), 1, "file-exists"),
        (("--save", "puzzles.yaml/game.yaml"), 1, "cannot-write"),
        (("--sheet", "9"), 1, "no-such-puzzle"),
        (("--theme", "weding"), 1, "wedding"),
        (("--pack", "famly"), 1, "family"),
        (("--pack", "family", "puzzles.yaml"), 2, "--pack"),
        (("--language", "nb"), 2, "--pack"),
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


def moves_in(file):
    return yaml.safe_load(read(file))["moves"]


def test_a_second_show_leaves_the_running_game_alone_and_keeps_a_record_of_its_own():
    first = present()
    board, host = into_round_three(first), first.open("host")
    file = record()
    other_host = present(restart=False).open("host")
    assert list(buttons(other_host)) == ["Start"]
    press(other_host, "Start")
    move(host, "pass")
    move(other_host, "spin 300")
    (other_file,) = set(Path("out").glob("*.yaml")) - {file}
    assert (moves_in(file)[-2:], moves_in(other_file)) == (["call T", "pass"], ["spin 300"])
    # The second has not taken the first one's place in what is remembered.
    assert seen(present().open("board"))["puzzle"] == seen(board)["puzzle"]


def test_a_second_editors_show_keeps_a_record_of_its_own():
    path = write("puzzles.yaml", set_text())
    hosts = []
    for wedge in (100, 200):
        bench = Bench(path)
        hosts.append(opened_by_play(bench, set=path.name))
        press(hosts[-1], "Start")
        move(hosts[-1], f"spin {wedge}")
    saved = [moves_in(file) for file in sorted(Path("out").glob("*.yaml"))]
    assert saved == [["spin 100"], ["spin 200"]]


@pytest.mark.parametrize("option", ["resume", "save"])
def test_a_game_that_is_being_played_cannot_be_resumed_or_replaced(option):
    into_round_three(present())
    before = read(record())
    with pytest.raises(SpinsheetError, match="being played"):
        present(launch={option: record(), "force": True}, restart=False).open("host")
    assert read(record()) == before


def test_a_record_that_is_edited_during_the_game_is_left_as_it_is():
    bench = present()
    into_round_three(bench)
    host, file = bench.open("host"), record()
    edited = read(file) + "# Checked by Kim\n"
    write(file, edited)
    move(host, "pass")
    (new_file,) = set(Path("out").glob("*.yaml")) - {file}
    assert (read(file), moves_in(new_file)[-2:]) == (edited, ["call T", "pass"])
    assert new_file.name in host.view["save_warning"]
    move(host, "pass")
    assert host.view["save_warning"] == ""
    assert seen(present().open("board"))["teams"] == host.view["scene"]["teams"]


@pytest.mark.parametrize("force", [False, True])
def test_the_same_command_with_save_continues_the_game_and_never_erases_it(force):
    launch = {"save": Path("party.yaml"), "force": force}
    before = seen(into_round_three(present(launch=launch)))
    assert seen(present(launch=launch).open("board")) == before


def test_the_editors_show_saves_nothing_through_a_link_out_of_its_folder(tmp_path_factory):
    elsewhere = tmp_path_factory.mktemp("elsewhere")
    # Windows may refuse, and Wine makes none without saying so.
    with suppress(OSError):
        Path("out").symlink_to(elsewhere, target_is_directory=True)
    if not Path("out").is_symlink():
        pytest.skip("links cannot be made here")
    host = Bench(write("puzzles.yaml", set_text())).open("host")
    press(host, "Start")
    move(host, "spin 100")
    assert "could not be saved" in host.view["save_warning"]
    assert list(elsewhere.iterdir()) == []


def test_the_phone_of_a_team_that_was_removed_from_the_record_is_unseated():
    bench = present(("Ann", "Bo", "Cy"))
    tokens = [phone(bench, seat).token for seat in range(3)]
    press(bench.open("host"), "Start")
    saved = yaml.safe_load(read(record())) | {"players": ["Ann", "Cy"]}
    write(record(), yaml.safe_dump(saved))
    bench = present(("Ann", "Bo", "Cy"))
    phones = [bench.open("player", guest=True) for _ in tokens]
    for page, token in zip(phones, tokens, strict=True):
        page.ask(do="hello", reduced_motion=False, token=token)
    assert [page.view.get("own", {}).get("seat") for page in phones] == [0, None, 1]
    bench.open_phones()
    assert [row["team"] for row in panel(bench.open("host"), "phones")["phones"]] == ["Ann", "Cy"]


def with_one_value_replaced(data, new):
    """Yield every copy of some JSON in which one value, at any depth, is replaced."""
    yield new
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            for changed in with_one_value_replaced(data[key], new):
                copy = data.copy()
                copy[key] = changed
                yield copy


@pytest.mark.parametrize("odd", [None, -1, 10**30, "", "table", "\0", []], ids=repr)
def test_no_damage_to_what_is_remembered_keeps_the_show_from_running(odd):
    rules = {"schedule": ["toss-up 100"]}
    bench = present((), rules=rules)
    token = phone(bench, 1).token
    press(bench.open("host"), "Start")
    for damaged in with_one_value_replaced(json.loads(read(".memory.json")), odd):
        bench.close()
        write(".memory.json", json.dumps(damaged))
        bench = Bench("puzzles.yaml")
        host = bench.open("host")
        bench.open("player").ask(do="hello", reduced_motion=False, token=token)
        if host.view["kind"] == "no_set":
            host.ask(do="open_set", set="puzzles.yaml")
        host.ask(do="leave_game")
        host.ask(do="start_game")
        assert host.view["kind"] == "host_game", damaged


def test_an_error_in_the_set_does_not_give_its_answer_away(monkeypatch, tmp_path):
    for name, value in state_in(tmp_path).items():
        monkeypatch.setenv(name, value)
    write("puzzles.yaml", "puzzles:\n  - Thing: Quokka © Zoo\n")
    result = run("present", "--no-open", "--port", "0")
    assert (result.status, "puzzles.yaml:2" in result.err) == (1, True)
    assert "QUOKKA" not in result.text.upper()


def test_what_release_1_1_remembered_comes_back_without_a_click():
    bench = present(())
    board, host = into_round_three(bench), bench.open("host")
    press(host, "Right")
    before, path = seen(board), str(Path("puzzles.yaml").absolute())
    bench.close()
    plan = {"own": 1, "rules": "", "schedule": [["round", 0]], "numbers": [1], "clock": False}
    remembered = {
        "played": [],
        "teams": ["Team 1", "Team 2"],
        "bots": [],
        "plan": plan,
        "game": str(record().absolute()),
        "on": True,
        "asked": "Choices(seats=(), sheet=None, puzzles=(), rules=None, seed=None, clock=None)",
        "moment": {"resting": True, "hint": True, "paused": False},
        "guests": [],
        "phones": False,
    }
    write(".memory.json", json.dumps({"show": path, f"show {path}": remembered}))
    assert seen(Bench(installed=False).open("board")) == before


def test_a_restart_on_the_title_screen_keeps_the_phones_in_their_seats():
    bench = present()
    bench.open("host").ask(do="use_phones", on=True)
    token = phone(bench, 1).token
    bench = present(seed=2)
    again = bench.open("player", guest=True)
    again.ask(do="hello", reduced_motion=False, token=token)
    assert (bench.phones, again.view["own"]["name"]) == (True, "Bo")


def test_a_restart_keeps_the_letters_that_have_been_picked_for_a_bonus_round():
    rules = {"schedule": ["bonus 100"]}
    host = present(rules=rules).open("host")
    for label in ("Start", "J", "O"):
        press(host, label)
    alphabet = present(rules=rules).open("board").view["alphabet"]
    assert [entry["letter"] for entry in alphabet if entry["picked"]] == ["J", "O"]
