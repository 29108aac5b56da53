"""The commands, JSON, Python names and labels that are released. They may only be added to."""

import inspect
import json
import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
import typer

import authoring
from authoring.cli.app import make_app
from authoring.cli.main import COMMANDS
from tests.support.command import as_json, ok
from tests.support.pdf import text_of
from tests.support.sets import only_problem, problems, quoted, write, write_set

EXPECTED = json.loads((Path(__file__).parent / "1.0.0/interface.json").read_bytes())
RUNS = {
    "check": ("check", "odd.yaml"),
    "check of no file": ("check", "none.yaml"),
    "show": ("show", "--called", "E"),
    "build": ("build", "--part", "sheets"),
    "import": ("import", "list.txt", "-o", "new.yaml"),
    "rate": ("rate", "--games", "5"),
    "replay": ("replay", "game.yaml", "bad.yaml"),
}


def choices(kind):
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return [choice for inner in get_args(kind) for choice in choices(inner)]


def flags(command):
    """Each spelling of each option, and each argument by its place."""
    found, place = {}, 0
    for each in typer.main.get_command(make_app(COMMANDS)).commands[command].params:
        argument = each.param_type_name == "argument"
        place += argument
        for name in [str(place)] if argument else [*each.opts, *each.secondary_opts]:
            found[name] = {
                "takes": "nothing" if getattr(each, "is_flag", False) else "a value",
                "many": bool(each.multiple or each.nargs < 0),
                "required": each.required,
                "choices": choices(each.type_descriptor.annotation),
            }
    return found


def paths(value, path=""):
    """Every key of some JSON, with the type of what it holds."""
    if isinstance(value, dict) and not path.endswith("letters"):
        return {found for key, inner in value.items() for found in paths(inner, f"{path}.{key}")}
    if isinstance(value, list) and value:
        return {found for inner in value for found in paths(inner, f"{path}[]")}
    return {f"{path}: {type(value).__name__}"}


def json_keys(case):
    write_set()
    write_set(["Tree: Oak"], name="odd.yaml")
    write("list.txt", "Polar bear\nCongratulations\n")
    write_set(name="game.yaml", players="[Ann]", moves="[spin 100, spin 300, call N]")
    write_set(name="bad.yaml", players="[Ann]", moves="[buy E]")
    return paths(as_json(*RUNS[case], status=int(case in ("replay", "check of no file"))))


def arguments(name):
    thing = authoring
    for part in name.split("."):
        thing = getattr(thing, part)
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(thing).parameters.values()
    ]


@pytest.mark.parametrize("command", EXPECTED["flags"])
def test_flags(command):
    now, released = flags(command), EXPECTED["flags"][command]
    for name, was in released.items():
        assert now[name]["takes"] == was["takes"]
        assert now[name]["many"] == was["many"]
        assert now[name]["required"] <= was["required"]
        assert not now[name]["choices"] or set(now[name]["choices"]) >= set(was["choices"] or "?")
    assert not any(now[name]["required"] for name in now.keys() - released.keys())


@pytest.mark.parametrize("case", EXPECTED["json"])
def test_json_keys(case):
    assert json_keys(case) >= set(EXPECTED["json"][case])


@pytest.mark.parametrize("name", EXPECTED["arguments"])
def test_arguments(name):
    now, released = arguments(name), EXPECTED["arguments"][name]
    in_order = [each for each in released if each[1] != "KEYWORD_ONLY"]
    assert now[: len(in_order)] == in_order
    assert all(each in now for each in released)
    assert all(each[2] is not None for each in now if each not in released)


def test_attributes():
    puzzle_set = authoring.load(write_set())
    with pytest.raises(authoring.SpinsheetError) as raised:
        authoring.load("none.yaml")
    things = {
        "PuzzleSet": puzzle_set,
        "Puzzle": puzzle_set.puzzles[0],
        "Game": authoring.Game(puzzle_set, ["Ann"]),
        "SpinsheetError": raised.value,
        "Problem": raised.value.problems[0],
    }
    for kind, attributes in EXPECTED["attributes"].items():
        assert isinstance(things[kind], getattr(authoring, kind))
        now = {name: type(getattr(things[kind], name)).__name__ for name in attributes}
        assert now == attributes


@pytest.mark.parametrize("kind", EXPECTED["schemas"])
def test_keys_of_files(kind):
    assert json.loads(ok("schema", kind))["properties"].keys() >= set(EXPECTED["schemas"][kind])


def with_labels(labels):
    own = ", ".join(f"{key}: {quoted(text)}" for key, text in labels.items())
    return write_set(language=f"{{extends: de, labels: {{{own}}}}}", rules="deluxe")


def test_every_label_may_be_as_long_as_it_was_and_use_its_placeholders():
    with_labels(
        {
            key: " ".join(f"{{{name}}}" for name in label["placeholders"]).ljust(label["most"], "i")
            for key, label in EXPECTED["labels"].items()
        }
    )
    assert problems("--strict", status=0) == []
    ok("build", "--part", "all", "--duplex", "manual")


def test_a_label_past_its_length_is_still_an_error():
    with_labels({"puzzle": "i" * (EXPECTED["labels"]["puzzle"]["most"] + 1)})
    assert only_problem()["code"] == "text-too-long"


def test_each_label_that_was_printed_still_is():
    marked = {
        key: " ".join([f"q{number}q", *(f"{{{name}}}" for name in label["placeholders"])])
        for number, (key, label) in enumerate(EXPECTED["labels"].items())
    }
    with_labels(marked)
    built = as_json("build", "--part", "all", "--part", "report", "--duplex", "manual")
    text = " ".join(text_of(file["path"]) for file in built["files"])
    printed = {list(marked)[int(number)] for number in re.findall(r"q(\d+)q", text, re.I)}
    assert printed >= set(EXPECTED["printed"].split())
    assert "{" not in text.replace(": {", "")
