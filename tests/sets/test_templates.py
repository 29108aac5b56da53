import json
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.support.command import as_json, ok
from tests.support.sets import BOX, LANGUAGES, only_problem, problems, read, shown, write, write_set


def frame(changes):
    return f"{{extends: classic, frame: {changes}}}"


@pytest.mark.parametrize("place", ["in the set", "in a file", "in a record"])
@pytest.mark.parametrize(
    ("kind", "value", "code", "says"),
    [
        ("board", "{extends: clasic}", "unknown-template", "did you mean classic?"),
        ("board", "{extends: other.yaml}", "unknown-template", "built-in"),
        ("board", "{row: [5]}", "unknown-key", "did you mean rows?"),
        ("board", frame("{window: {width: 18,5}}"), "bad-number", "18.5"),
        ("board", frame("{window: {width: nan}}"), "bad-number", "digits"),
        ("board", frame("{window: {width: 23}}"), "bad-frame", "overlaps window"),
        ("board", frame("{pitch: {down: 45}}"), "bad-frame", "of the upside-down puzzle"),
        ("board", frame("{label: {left: 200}}"), "bad-frame", "is outside"),
        ("board", frame("{window: {width: 4}}"), "bad-frame", "at least"),
        ("board", frame("{card: {width: 300}}"), "card-too-large", "paper: legal"),
        ("rules", "{wheel: [1,500, 500]}", "bad-number", "1500"),
        ("rules", "{vowel_price: 1.000}", "bad-number", "1000"),
        ("rules", "{vowel_price: 1,000}", "bad-number", "1000"),
        ("rules", "{vowel_price: -5}", "bad-value", "from 0"),
        ("rules", "{wheel: [500]}", "unplayable-rules", "tie"),
        ("rules", "{wheel: [bankrupt, lose-turn]}", "unplayable-rules", "no money"),
        ("rules", "{wheels: [[1, 2], [free-spin]]}", "unplayable-rules", "no money"),
        ("rules", "{wheel: [100, bankrup]}", "bad-value", "did you mean bankrupt?"),
        ("rules", "{wheel: [1, 2], wheels: [[1, 2]]}", "repeated-key", "one of the two"),
        ("rules", "{currency: kr}", "bad-value", "100 kr"),
        ("rules", "{tokens_carry_over: maybe}", "bad-value", "true or false"),
        ("language", "{extends: Norwegian}", "unknown-template", "did you mean nb?"),
        ("language", "{extends: en, vowels: AEÖ}", "bad-language", "Ö"),
        ("language", "{letters: [A, CH], vowels: A}", "bad-language", "separately"),
        ("language", '{extends: en, labels: {sheet: "{x}"}}', "bad-value", "{x}"),
        ("language", "{extends: en, labels: {sheet: 漢}}", "unprintable-character", "漢"),
    ],
)
def test_errors_in_a_template(place, kind, value, code, says):
    if place == "in a record":
        record = write_set(**{kind: value}, players="[Ann]", moves="[]")
        (problem,) = as_json("replay", record, status=1)["problems"]
    else:
        write_set(**{kind: write("own.yaml", value) if place == "in a file" else value})
        problem = only_problem()
    in_file = place == "in a file" and code != "card-too-large"
    assert (problem["code"], problem["line"]) == (code, 1)
    assert problem["file"] == ("own.yaml" if in_file else "puzzles.yaml")
    assert says in problem["message"] + problem["help"]


def test_a_path_is_relative_to_the_set():
    Path("game/boards").mkdir(parents=True)
    write("game/boards/wide.yml", "rows: [20]")
    write_set(name="game/set.yaml", board=r"boards\wide.yml")
    assert shown("game/set.yaml")[1]["rows"] == ["    GRAND CANYON    "]


def test_a_missing_template_is_reported_where_it_is_named():
    problem = only_problem(write_set(title="Fun", rules="house.yaml"))
    assert (problem["code"], problem["file"], problem["line"]) == ("cannot-read", "puzzles.yaml", 2)


def test_an_alphabet_of_ones_own():
    greek = "{letters: ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ, vowels: ΑΕΗΙΟΥΩ, folds: {Ή: Η}}"
    write_set(["Πόλη: Αθήνα"], language=greek)
    assert shown()[0]["letters"] == {"Α": [15, 19], "Θ": [16], "Η": [17], "Ν": [18]}
    assert only_problem("--spell", status=0)["code"] == "no-word-list"


@cache
def validator(kind):
    schema = json.loads(ok("schema", kind))
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


BUILT_INS = [("board", "classic"), ("board", "tv"), ("rules", "classic"), ("rules", "deluxe")]


@pytest.mark.parametrize(("kind", "name"), BUILT_INS + [("language", code) for code in LANGUAGES])
def test_a_printed_template_works_as_a_file_and_fits_its_schema(kind, name):
    assert f"  {name} " in ok("template", kind)
    copy = write("copy.yaml", ok("template", kind, name))
    validator(kind).validate(yaml.load(read(copy), yaml.CSafeLoader))
    puzzles = {"ru": ["A: Да"], "uk": ["A: Так"], "el": ["A: Ναι"]}.get(name, ["Word: Teapot"])
    assert shown(write_set(puzzles, **{kind: copy})) == shown(write_set(puzzles, **{kind: name}))


def test_the_schema_agrees_with_check():
    schema = validator("set")
    assert schema.is_valid(yaml.safe_load(read(BOX)))
    write_set(["Word: NO", "Word: NULL", "{category: A, rows: [B]}"], rules="{extends: deluxe}")
    assert schema.is_valid(yaml.safe_load(read("puzzles.yaml")))
    for puzzles, settings in (
        (["{category: A}"], {}),
        (["{A: B, C: D}"], {}),
        (["A: B"], {"board": "clasic"}),
        (["A: B"], {"titel": "x"}),
    ):
        assert not schema.is_valid(yaml.safe_load(read(write_set(puzzles, **settings))))
        assert problems()
