"""Arguments, pipes and NUL, on which Windows has ideas of its own."""

import os
import subprocess
import sys

import pexpect
import pyte
import pytest

from tests.support.command import as_json, ok, run, run_apart
from tests.support.sets import read, write, write_set


def test_arguments_are_taken_as_typed():
    write("list [2].txt", "Teapot\n")
    write("list 2.txt", "Kettle\n")
    write("game1.yaml", "mine")
    assert run_apart("import", "list [2].txt", "-o", "game[1].yaml", "--force").status == 0
    assert (read("game1.yaml"), "Teapot" in read("game[1].yaml")) == ("mine", True)


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the shell expands patterns")
def test_replay_takes_a_pattern():
    write_set()
    for name in ("game[1].yaml", "game[2].yaml", "game1.yaml"):
        ok("play", "--save", name, typed="spin\n")
    games = as_json("replay", "game[?].yaml")["games"]
    assert [game["file"] for game in games] == ["game[1].yaml", "game[2].yaml"]


def test_any_script_goes_through_a_pipe():
    result = run_apart("show", "--text", "Ёжик", "--language", "ru")
    assert (result.status, "Ж" in result.out) == (0, True)


@pytest.mark.parametrize("clock", [[], ["--clock"]])
def test_a_bom_before_the_first_move_is_not_part_of_it(clock):
    words = ["play", write_set(), "--seed", 1, "--save", "game.yaml", "--force", *clock]
    marked = run_apart(*words, typed="\ufeffspin\r\n")
    assert marked == run(*words, typed="spin\n") != run(*words)


def test_the_null_device_is_no_terminal():
    program = (
        "import sys; from authoring.terminal import output as o; o.clear_screen()\n"
        "print(o.is_terminal(sys.stdin), o.is_terminal(sys.stdout), o.moves_cursor(),"
        " file=sys.stderr)"
    )
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    done = subprocess.run([sys.executable, "-c", program], **streams)
    assert done.stderr.split() == [b"False"] * 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")
@pytest.mark.parametrize("kind", ["xterm", "dumb"])
def test_a_cleared_screen_shows_nothing_of_what_it_held(kind):
    program = "import authoring.terminal.output as o; print('OLD'); o.clear_screen(); print('NEW')"
    child = pexpect.spawn(
        sys.executable, ["-c", program], env=os.environ | {"TERM": kind}, timeout=120
    )
    sent, screen = child.read(), pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(sent)
    assert ("".join(screen.display).strip(), b"\x1b" in sent) == ("NEW", kind != "dumb")
