"""A game in the terminal is never lost, and its file has nothing private and overwrites nothing."""

import subprocess
import tracemalloc
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml
from PIL import Image

from authoring.actions.play import saved_game
from tests.support.command import SPINSHEET, as_json, ok, run
from tests.support.sets import read, write, write_set

PLAY = "play", "--player", "Ann", "--seed", "1"
STEADY = "{wheels: [[300, 301]]}"


def kept_games():
    return sorted(Path("out").glob("*"))


def moves_in(file):
    return [move.split()[0] for move in yaml.safe_load(read(file))["moves"]]


@contextmanager
def live_game(*words):
    """`play` in a process of its own, once it has saved its opening spin."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*SPINSHEET, *PLAY, *words], text=True, **pipes) as process:
        process.stdin.write("spin\n")
        process.stdin.flush()
        assert any("Ann starts round 1" in line for line in process.stdout)
        yield process


def test_a_game_that_is_quit_is_kept_and_the_command_that_is_given_continues_it():
    write_set(["Tree: Oak"], rules=STEADY)
    said = ok(*PLAY, typed="spin\nspin\nquit\n")
    (file,) = kept_games()
    assert f"spinsheet play --resume {file}" in said
    assert "The winner is Ann" in ok("play", "--resume", file, typed="call k\nsolve oak\n")


def test_a_killed_game_is_kept_and_offered_by_the_next():
    write_set(rules=STEADY)
    with live_game() as process:
        assert "--resume" not in run(*PLAY).text
        process.kill()
    (file,) = kept_games()
    assert moves_in(file) == ["spin"]
    assert f"spinsheet play --resume {file}" in run(*PLAY).err


@pytest.mark.parametrize("typed", ["", "quit\n", "spin\nundo\n", "spin\nsolve oak\n"])
def test_an_unstarted_or_finished_game_leaves_nothing(typed):
    write_set(["Tree: Oak"], rules=STEADY)
    assert "--resume" not in ok(*PLAY, typed=typed)
    assert not Path("out").exists()


def test_a_folder_that_cannot_be_written_does_not_stop_the_game():
    write_set(["Tree: Oak"], rules=STEADY)
    write("out", "a file is in the way")
    result = run(*PLAY, typed="spin\nsolve oak\n")
    assert (result.status, result.err.count("could not be saved")) == (0, 1)
    assert "The winner is Ann" in result.out


def test_an_outside_change_stays_and_the_game_moves_to_another_file():
    write_set(rules=STEADY)
    with live_game("--save", "game.yaml") as process:
        write("game.yaml", "my shopping list")
        out, err = process.communicate("pass\n", timeout=60)
    (file,) = kept_games()
    assert read("game.yaml") == "my shopping list"
    assert moves_in(file) == ["spin", "pass"]
    assert "file-changed" in err
    assert f"--resume {file}" in out


def test_a_game_that_is_being_played_cannot_be_taken_over():
    write_set(rules=STEADY)
    with live_game("--save", "game.yaml") as process:
        for words in (["play", "--resume", "game.yaml"], [*PLAY, "--save", "game.yaml", "--force"]):
            result = run(*words, typed="pass\n")
            assert (result.status, "another window" in result.err) == (1, True)
        assert moves_in("game.yaml") == ["spin"]
        process.communicate(timeout=60)
    ok("play", "--resume", "game.yaml", typed="pass\n")
    assert moves_in("game.yaml") == ["spin", "pass"]


@pytest.mark.parametrize(("picture", "is_kept"), [("Private/us.png", False), ("us.png", True)])
def test_a_saved_game_has_no_note_and_no_folders_name(picture, is_kept):
    Path("Private").mkdir()
    Image.new("RGB", (400, 300)).save(picture)
    write_set(["{category: Tree, text: Oak, hint: Acorns, note: Secret}"], picture=picture)
    ok(*PLAY, typed="spin\n")
    (file,) = kept_games()
    assert [word for word in ("Acorns", "Secret", "Private") if word in read(file)] == ["Acorns"]
    assert bool(saved_game(file).transcript.record.puzzle_set.picture) == is_kept


def test_memory_grows_in_step_with_the_wrong_answers():
    def peak(wrong_answers):
        moves = ["spin 300", *(f"solve guess {n}" for n in range(wrong_answers))]
        write_set(["Tree: Oak"], "game.yaml", players="[Ann]", moves=f"[{', '.join(moves)}]")
        tracemalloc.start()
        try:
            assert as_json("replay", "game.yaml")["games"][0]["awaiting"] == "turn"
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(4000) < 6 * peak(1000)
