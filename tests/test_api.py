import ast
import sys
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest

import authoring
from tests.support.command import ok
from tests.support.sets import ROOT, write_set


def test_what_is_promised():
    assert sorted(authoring.__all__) == [
        *("Game", "Problem", "Puzzle", "PuzzleSet", "SpinsheetError"),
        *("build", "check", "load", "solve_chance"),
    ]
    public = [name for name in dir(authoring.Game) if name[0] != "_"]
    assert public == ["legal", "moves", "over", "play", "rows", "standing"]


def test_a_loaded_set_is_read_only():
    puzzle_set = authoring.load(write_set())
    for thing, name in ((puzzle_set, "title"), (puzzle_set.puzzles[0], "text")):
        with pytest.raises(FrozenInstanceError):
            setattr(thing, name, "x")


def test_errors_are_listed_by_check_and_raised_by_load_and_build():
    write_set(["A: Congratulations"], ignore="[short-sheet]")
    listed = authoring.check("puzzles.yaml")
    assert str(listed[0]).startswith("puzzles.yaml:3:8: error[word-too-long]")
    for call in (authoring.load, authoring.build):
        with pytest.raises(authoring.SpinsheetError) as error:
            call("puzzles.yaml")
        assert error.value.problems == listed


def test_build_writes_what_the_command_writes():
    ok("build", write_set(), "--part", "sheets", "--paper", "letter", "--no-decoys")
    loaded = authoring.load("puzzles.yaml")
    (path,) = authoring.build(loaded, out="mine", parts=["sheets"], paper="letter", decoys=False)
    assert path.read_bytes() == Path("out/sheets.pdf").read_bytes()
    with pytest.raises(ValueError, match="paper"):
        authoring.build(loaded, paper="b5")


@pytest.mark.parametrize("layer", ["puzzle", "game"])
def test_the_core_needs_only_the_standard_library_and_does_no_io(layer):
    allowed = sys.stdlib_module_names - {
        "io",
        "os",
        "pathlib",
        "socket",
        "subprocess",
        "sys",
        "time",
    }
    files = list((ROOT / "authoring" / layer).rglob("*.py"))
    assert len(files) > 5
    for node in (n for file in files for n in ast.walk(ast.parse(file.read_bytes()))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            name = getattr(node, "module", None) or node.names[0].name
            assert name.split(".")[0] in allowed or name.startswith(
                ("authoring.puzzle", "authoring.game")
            )
        assert getattr(getattr(node, "func", None), "id", "") not in ("open", "print", "input")
