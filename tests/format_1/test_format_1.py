"""Format 1 is released. Never change the files here: every later version must reproduce them."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

import authoring
from authoring.files.codes import ERRORS, WARNINGS
from tests.support.command import as_json, ok
from tests.support.sets import read, write, write_set

HERE = Path(__file__).parent
EXPECTED = json.loads((HERE / "expected.json").read_bytes())


def windows_and_codes(name, board):
    path = write("a.yaml", f"board: {board}\n{read(HERE / name)}") if board else HERE / name
    puzzle_set = authoring.load(path)
    rows = {str(puzzle.number): "|".join(puzzle.rows) for puzzle in puzzle_set.puzzles}
    return rows | {"codes": " ".join(sheet.code for sheet in puzzle_set.sheets)}


def template_values(kind, name):
    puzzle_set = authoring.load(write_set(["A: Я" if name == "ru" else "A: B"], **{kind: name}))
    values = asdict(getattr(puzzle_set, kind))
    if kind == "language":
        values = {key: values[key] for key in ("letters", "vowels", "folds", "upper", "and_word")}
    return json.loads(json.dumps(values), parse_float=lambda number: round(float(number), 4))


def result_of_the_record():
    (game,) = as_json("replay", HERE / "record.yaml")["games"]
    return game | {"file": None}


@pytest.mark.parametrize("case", EXPECTED["sets"])
def test_each_puzzle_keeps_its_number_and_windows_and_each_sheet_its_code(case):
    name, _, board = case.partition(" ")
    assert windows_and_codes(name, board) == EXPECTED["sets"][case]


@pytest.mark.parametrize("case", EXPECTED["templates"])
def test_templates_keep_their_values(case):
    expected, values = EXPECTED["templates"][case], template_values(*case.split(" ", 1))
    assert {key: values[key] for key in expected} == expected


def test_the_record_replays_and_resumes():
    assert result_of_the_record().items() >= EXPECTED["record"].items()
    assert "win" in ok("play", "--resume", write("game.yaml", read(HERE / "record.yaml")))


def test_the_custom_set_still_prints():
    assert len(as_json("build", HERE / "custom.yaml")["files"]) == 4


def test_problem_codes_stay():
    assert set(EXPECTED["errors"].split()) <= ERRORS.keys()
    assert set(EXPECTED["warnings"].split()) <= WARNINGS.keys()
