"""The names that a release's manual showed keep working, unless they are listed as withdrawn."""

import inspect
import json
from pathlib import Path

import pytest
import typer

import authoring
from authoring.cli.app import make_app
from authoring.cli.main import COMMANDS
from tests.released.releases import WITHDRAWN, for_each, for_each_release, recorded
from tests.support.command import as_json, ok
from tests.support.sets import FOUR, ROOT, problems, read, write, write_set

JSON_COMMANDS = {
    "check": ("check", "odd.yaml"),
    "check of no file": ("check", "none.yaml"),
    "show": ("show", "--called", "E"),
    "build": ("build", "--part", "sheets"),
    "import": ("import", "list.txt", "-o", "new.yaml"),
    "rate": ("rate", "--games", "5"),
    "arrange": ("arrange", "-o", "even.yaml"),
    "replay": ("replay", "game.yaml", "bad.yaml"),
}


def flags(command):
    """Describe each spelling of a command's options, and each argument by its place."""
    described, place = {}, 0
    for parameter in typer.main.get_command(make_app(COMMANDS)).commands[command].params:
        names = [*parameter.opts, *parameter.secondary_opts]
        if parameter.param_type_name == "argument":
            place += 1
            names = [str(place)]
        for name in names:
            described[name] = {
                "takes": "nothing" if getattr(parameter, "is_flag", False) else "a value",
                "many": bool(parameter.multiple or parameter.nargs < 0),
                "required": parameter.required,
                "choices": list(getattr(parameter.type, "choices", ())),
            }
    return described


def key_paths(value, path=""):
    """Return the path of every key in some JSON, with the type of what it holds."""
    if isinstance(value, dict) and not path.endswith("letters"):
        return set().union(*(key_paths(inner, f"{path}.{key}") for key, inner in value.items()))
    if isinstance(value, list) and value:
        return set().union(*(key_paths(inner, f"{path}[]") for inner in value))
    return {f"{path}: {type(value).__name__}"}


def json_keys(case):
    """Run one of JSON_COMMANDS, and return the keys of its output."""
    write_set()
    write_set(["Tree: Oak"], name="odd.yaml")
    write("list.txt", "Polar bear\nCongratulations\n")
    write_set(name="game.yaml", players="[Ann]", moves="[spin 100, spin 300, call N]")
    write_set(name="bad.yaml", players="[Ann]", moves="[buy E]")
    status = 1 if case in ("replay", "check of no file") else 0
    return key_paths(as_json(*JSON_COMMANDS[case], status=status))


def parameters(function_name):
    """Return the name, the kind and the default of each parameter of a public function."""
    function = authoring
    for part in function_name.split("."):
        function = getattr(function, part)
    return [
        [name, given.kind.name, None if given.default is given.empty else repr(given.default)]
        for name, given in inspect.signature(function).parameters.items()
    ]


def public_objects():
    """Return an instance of each public class, by the name of the class."""
    puzzle_set = authoring.load(write_set())
    with pytest.raises(authoring.SpinsheetError) as raised:
        authoring.load("none.yaml")
    return {
        "PuzzleSet": puzzle_set,
        "Puzzle": puzzle_set.puzzles[0],
        "Game": authoring.Game(puzzle_set, ["Ann"]),
        "SpinsheetError": raised.value,
        "Problem": raised.value.problems[0],
    }


@pytest.mark.parametrize("name", WITHDRAWN)
def test_the_changelog_mentions_each_withdrawn_name(name):
    assert WITHDRAWN[name] in read(ROOT / "CHANGELOG.md")


def test_the_programs_own_flags():
    shown = ok("--help")
    for flag in recorded("1.1.0", "interface")["own_flags"]:
        assert flag in shown or f"spinsheet {flag}" in WITHDRAWN


@for_each("interface", "flags")
def test_commands_and_their_flags(release, case, expected):
    now = flags(case)
    for name, released in expected.items():
        if f"spinsheet {case} {name}" in WITHDRAWN:
            continue
        assert now[name]["takes"] == released["takes"], name
        assert now[name]["many"] or not released["many"], name
        assert released["required"] or not now[name]["required"], name
        if now[name]["choices"]:
            assert released["choices"], f"{name} took any value"
            assert set(now[name]["choices"]) >= set(released["choices"]), name
    assert [name for name in now.keys() - expected.keys() if now[name]["required"]] == []


@for_each("interface", "json")
def test_json_keys(release, case, expected):
    assert set(expected) - json_keys(case) == set()


@for_each("interface", "arguments")
def test_python_parameters(release, case, expected):
    now = {name: (kind, default) for name, kind, default in parameters(case)}
    positional = [name for name, kind, _ in expected if kind != "KEYWORD_ONLY"]
    assert list(now)[: len(positional)] == positional
    for name, kind, default in expected:
        kind_now, default_now = now.pop(name)
        assert kind_now in (kind, "POSITIONAL_OR_KEYWORD"), name
        if default is not None and f"the default of {case}({name})" not in WITHDRAWN:
            assert default_now == default, name
    assert [name for name, (_, default) in now.items() if default is None] == []


@for_each("interface", "attributes")
def test_python_attributes(release, case, expected):
    instance = public_objects()[case]
    assert isinstance(instance, getattr(authoring, case))
    assert {name: type(getattr(instance, name)).__name__ for name in expected} == expected


def test_build_returns_its_paths_with_the_warnings():
    built = authoring.build(write_set(FOUR[:1]), parts=["sheets"])
    assert [path.resolve() for path in built] == [Path("out/sheets.pdf").resolve()]
    assert "short-sheet" in [problem.code for problem in built.problems]


@for_each("interface", "schemas")
def test_keys_of_sets_records_and_templates(release, case, expected):
    assert set(expected) - json.loads(ok("schema", case))["properties"].keys() == set()


@for_each("interface", "built_ins")
def test_built_in_templates(release, case, expected):
    for name in expected:
        write_set(**{case: name})
        codes = [problem.code for problem in authoring.check("puzzles.yaml")]
        assert "unknown-template" not in codes, name


@for_each("interface", "packs")
def test_packs(release, case, expected):
    for language in expected:
        ok("init", language, "--language", language, "--pack", case)
        assert Path(language, "puzzles.yaml").exists()


def test_each_part_is_written_to_a_file_of_its_name():
    parts = recorded("1.1.0", "interface")["parts"]
    ok("build", write_set(), *(f"--part={part}" for part in parts))
    assert set(parts) - {path.stem for path in Path("out").glob("*.pdf")} == set()


@for_each_release
def test_problem_codes(release):
    errors, warnings = (recorded(release, "files")[kind].split() for kind in ("errors", "warnings"))
    listed = read(ROOT / "docs/problems.md")
    assert {code for code in errors + warnings if f"`{code}`" not in listed} <= WITHDRAWN.keys()
    write_set(ignore=f"[{', '.join(warnings)}]")
    assert problems(status=0) == []
