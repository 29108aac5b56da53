"""Arguments, pipes and NUL, on which Windows has ideas of its own."""

import subprocess
import sys

import pytest

from tests.support.command import run_apart
from tests.support.sets import read, write, write_set


def test_arguments_are_taken_as_typed():
    write("list [2].txt", "Teapot\n")
    write("list 2.txt", "Kettle\n")
    write("game1.yaml", "mine")
    assert run_apart("import", "list [2].txt", "-o", "game[1].yaml", "--force").status == 0
    assert (read("game1.yaml"), "Teapot" in read("game[1].yaml")) == ("mine", True)


def test_any_script_goes_through_a_pipe():
    result = run_apart("show", "--text", "Ёжик", "--language", "ru")
    assert (result.status, "Ж" in result.out) == (0, True)


@pytest.mark.parametrize("clock", [[], ["--clock"]])
def test_a_bom_before_the_first_move_is_not_part_of_it(clock):
    words = ["play", write_set(), "--seed", 1, "--plain", *clock]
    plain, marked = (run_apart(*words, typed=f"{bom}spin\r\n") for bom in ("", "\ufeff"))
    assert marked == plain != run_apart(*words)


def test_the_null_device_is_no_terminal():
    program = (
        "import sys; from authoring.terminal import output as o; o.clear_screen()\n"
        "print(o.is_terminal(sys.stdin), o.is_terminal(sys.stdout), o.moves_cursor(),"
        " file=sys.stderr)"
    )
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    done = subprocess.run([sys.executable, "-c", program], **streams)
    assert done.stderr.split() == [b"False"] * 3
