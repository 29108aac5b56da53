"""Files that a released version wrote or accepted. Never change the fixtures here."""

import json
import re
from pathlib import Path

import pytest
import yaml

import authoring
from tests.support.command import as_json, ok
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, problems, read, shown, write, write_set

FILES = Path(__file__).parent / "1.0.0/files"
EXPECTED = json.loads(FILES.with_suffix(".json").read_bytes())


def saved(**settings):
    """A record spells out the templates that it was played with, in their public keys."""
    write_set(["A: Я" if settings.get("language") == "ru" else "A: B"], **settings)
    ok("play", "--player", "Ann", "--save", "game.yaml", "--force")
    return yaml.safe_load(read("game.yaml"))


def marks(board):
    ok("build", write_set(FOUR[2:], board=board), "--part", "sheets")
    shapes = pages_of("out/sheets.pdf")[0].shapes
    return [length for box, _ in shapes for length in box]


@pytest.mark.parametrize("case", EXPECTED["sets"])
def test_each_puzzle_keeps_its_number_and_windows_and_each_sheet_its_code(case):
    name, _, board = case.partition(" ")
    path = write("a.yaml", f"board: {board}\n{read(FILES / name)}") if board else FILES / name
    expected = dict(EXPECTED["sets"][case])
    codes = expected.pop("codes").split()
    assert {str(p["number"]): "|".join(p["rows"]) for p in shown(path)} == expected
    ok("build", path, "--part", "sheets")
    printed = re.findall(r"\b(?:[A-Z]\d){3}\b", text_of("out/sheets.pdf"))
    assert list(dict.fromkeys(printed)) == codes


@pytest.mark.parametrize("case", EXPECTED["templates"])
def test_languages_and_rules_keep_their_values(case):
    kind, name = case.split()
    assert saved(**{kind: name})[kind].items() >= EXPECTED["templates"][case].items()


@pytest.mark.parametrize("board", EXPECTED["boards"])
def test_boards_keep_their_measurements(board):
    assert marks(board) == pytest.approx(marks(json.dumps(EXPECTED["boards"][board])), abs=0.01)


@pytest.mark.parametrize(
    ("kind", "name"),
    [("board", "tv"), ("rules", "deluxe"), ("language", "nb"), ("language", "tr")],
)
def test_a_copied_template_is_as_good_as_its_original(kind, name):
    copy = FILES / f"copied-{name if kind == 'language' else kind}.yaml"
    fresh = write("fresh.yaml", ok("template", kind, name))
    results = []
    for template in (name, copy.as_posix(), fresh):
        write_set(**{kind: template})
        assert problems("--strict", status=0) == []
        game = ok("play", "--player", "Ann", "--seed", 3, typed="spin\nspin\ncall n\n")
        results.append((shown(), game))
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize("name", EXPECTED["records"])
def test_a_record_replays(name):
    (game,) = as_json("replay", FILES / name)["games"]
    assert game.items() >= EXPECTED["records"][name].items()


def test_a_record_of_bots_resumes_to_its_end_and_keeps_its_lines():
    before = read(FILES / "record.yaml")
    ok("play", "--resume", write("game.yaml", before))
    assert as_json("replay", "game.yaml")["games"][0]["over"]
    assert read("game.yaml").startswith(before)


def test_a_record_goes_on_with_the_spins_of_its_seed():
    write("game.yaml", read(FILES / "saved-nb.yaml"))
    ok("play", "--resume", "game.yaml", typed="spin\npass\n" * 3)
    assert yaml.safe_load(read("game.yaml"))["moves"] == EXPECTED["resumed"]


@pytest.mark.parametrize("seed", EXPECTED["spins"])
def test_a_seed_gives_the_same_spins(seed):
    write_set(rules="{tokens: 0}")
    ok("play", "--player", "Ann", "--seed", seed, "--save", "game.yaml", typed="spin\npass\n" * 12)
    moves = yaml.safe_load(read("game.yaml"))["moves"]
    assert [move for move in moves if move != "pass"] == EXPECTED["spins"][seed]


def test_the_custom_set_passes_strictly_and_prints():
    assert problems(FILES / "custom.yaml", "--strict", status=0) == []
    assert len(authoring.build(FILES / "custom.yaml")) == 4


def test_problem_codes_stay():
    listed = read(Path(__file__).parents[2] / "docs" / "problems.md")
    errors, warnings = listed.split("## Errors")[1].split("## Warnings")
    for kind, section in (("errors", errors), ("warnings", warnings)):
        assert [code for code in EXPECTED[kind].split() if f"`{code}`" not in section] == []
    write_set(ignore=f"[{', '.join(EXPECTED['warnings'].split())}]")
    assert problems(status=0) == []
