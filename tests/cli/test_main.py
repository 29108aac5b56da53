import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from authoring.cli.main import COMMANDS
from tests.support.command import SPINSHEET, ok, run, run_apart, without_progress
from tests.support.sets import BOX, LANGUAGES, problems, read, write_set


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_an_example(command):
    assert f"Example: spinsheet {command}" in ok(command, "-h")
    assert f"  {command} " in ok("--help")


def test_the_version():
    assert re.fullmatch(r"spinsheet \d+\.\d+\.\d+\s+", run_apart("--version").out)


@pytest.mark.parametrize(
    "words",
    [
        ["bild"],
        ["check", "--nope"],
        ["build", "--paper", "a4", "--paper", "letter"],
        ["play", "--sheet", 1, "--sheet", 2],
        ["play", "--bot", "genius"],
        ["play", "--resume", "a.yaml", "--seed", 1],
        ["show", "--board", "tv"],
        ["rate", "--games", 0],
        ["import", "a.csv", "-o", "b.yaml", "--append", "--force"],
        ["import", "a.csv", "-o", "b.yaml", "--encoding", "klingon"],
    ],
)
def test_wrong_usage(words):
    write_set()
    assert run(*words).status == 2


def test_a_bug_says_that_it_is_one(monkeypatch):
    monkeypatch.setattr("authoring.sets.check.puzzle_builder.place", lambda *_: 1 / 0)
    result = run("check", write_set(), "--format", "json")
    assert (result.status, "bug in Spinsheet" in result.err) == (70, True)
    assert json.loads(result.out)["problems"][0]["code"] == "internal-error"


def test_output_in_a_code_page_is_readable():
    result = run_apart("show", "--text", "Łąka", "--language", "pl", PYTHONIOENCODING="cp1252")
    assert (result.status, result.err) == (0, "")
    assert "| L || A || K || A |" in result.out


@pytest.mark.parametrize("words", [["show", BOX], ["show", BOX, "--format", "csv"], ["check", BOX]])
def test_a_closed_pipe_gives_no_traceback(words):
    with subprocess.Popen(
        [*SPINSHEET, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.close()
        assert without_progress(child.stderr.read().decode()) == ""


def test_closed_streams_give_no_traceback():
    closed = (
        "import sys, authoring.cli.main as m; sys.stdin = sys.stdout = None; m.run_as_process()"
    )
    done = subprocess.run(
        [sys.executable, "-c", closed, "play", BOX], capture_output=True, timeout=120
    )
    assert (done.returncode, without_progress(done.stderr.decode())) == (0, "")


@pytest.mark.skipif(sys.platform == "win32", reason="this is bash's completion")
def test_shell_completion():
    typed = {"COMP_WORDS": "spinsheet build --part bo", "COMP_CWORD": "3"}
    result = run_apart(_SPINSHEET_COMPLETE="complete_bash", **typed)
    assert result.out.split() == ["booklet", "boards"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_starter_checks_clean_and_finds_its_schema(language):
    assert "spinsheet build" in ok("init", "game", "--language", language)
    assert problems("game/puzzles.yaml", "--strict", status=0) == []
    schema = read("game/puzzles.yaml").splitlines()[0].partition("$schema=")[2]
    assert read(Path("game") / schema) == ok("schema")
