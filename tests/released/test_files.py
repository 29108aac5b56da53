"""The sets, templates and saved games that people stored still open, and mean what they meant."""

import json
import re
import shutil

import pytest
import yaml

import authoring
from tests.released.releases import for_each, recorded, stored
from tests.support.command import as_json, ok
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, read, shown, write, write_set


def template_values(kind, template):
    """Return a template's values in their public keys, as a saved game spells them out."""
    write_set(['A: "1"'], digits="called", **{kind: template})
    ok("play", "--player", "Ann", "--save", "game.yaml", "--force")
    return yaml.safe_load(read("game.yaml"))[kind]


def marks(board):
    """Return the position of every shape on the first page of a board's sheets."""
    ok("build", write_set(FOUR[2:], board=board), "--part", "sheets")
    shapes = pages_of("out/sheets.pdf")[0].shapes
    return [length for box, _ in shapes for length in box]


def printed_text(path, part):
    """Build one part of a set, and return its words with single spaces between them."""
    ok("build", path, "--part", part, "-o", "out")
    return " ".join(text_of(f"out/{part}.pdf").split())


def sheet_codes(path):
    """Return the codes that are printed on a set's sheets, in order."""
    codes = re.findall(r"\b(?:[A-Z]\d){3}\b", printed_text(path, "sheets"))
    return " ".join(dict.fromkeys(codes))


def set_of(release, case):
    """Return the path of a stored set. A case such as "wraps.yaml tv" puts it on another board."""
    name, _, board = case.partition(" ")
    if board:
        return write("puzzles.yaml", f"board: {board}\n{read(stored(release, name))}")
    return stored(release, name)


def first_moves(record, count):
    """Write a saved game as it was after so many moves, and return its path."""
    head, moves = read(record).split("\nmoves:\n")
    return write("game.yaml", "\n".join([head, "moves:", *moves.splitlines()[:count], ""]))


def replayed(path):
    """Return where a saved game stands."""
    (game,) = as_json("replay", path)["games"]
    return game


def like(value, expected):
    """Return a value without the keys that were added after `expected` was recorded."""
    if isinstance(value, dict) and isinstance(expected, dict) and expected:
        return {key: like(value[key], expected[key]) for key in expected if key in value}
    if isinstance(value, list) and isinstance(expected, list) and len(value) == len(expected):
        return [like(*pair) for pair in zip(value, expected, strict=True)]
    return value


@for_each("files", "sets")
def test_each_puzzle_keeps_its_number_and_windows_and_each_sheet_its_code(release, case, expected):
    path = set_of(release, case)
    windows = {str(puzzle["number"]): "|".join(puzzle["rows"]) for puzzle in shown(path)}
    assert windows | {"codes": sheet_codes(path)} == expected


@for_each("files", "solutions")
def test_each_puzzle_keeps_its_solution(release, case, expected):
    printed = printed_text(stored(release, case), "solutions")
    assert [solution for solution in expected if f" {solution} " not in f"{printed} "] == []


@for_each("files", "puzzles")
def test_each_puzzle_keeps_its_category_hint_and_letters(release, case, expected):
    assert like(shown(stored(release, case)), expected) == expected


@pytest.mark.parametrize(
    ("release", "name"), [("1.0.0", "custom.yaml"), ("1.1.0", "every-setting.yaml")]
)
def test_a_set_with_every_setting_prints(release, name):
    built = authoring.build(stored(release, name), out="out")
    assert {"sheets", "charts", "solutions", "booklet"} <= {path.stem for path in built}
    assert "Spilakvöld" in text_of("out/booklet.pdf")
    has_picture = b"/Subtype /Image" in built[0].with_name("booklet.pdf").read_bytes()
    assert has_picture == ("picture:" in read(stored(release, name)))


@for_each("files", "templates")
def test_built_in_languages_and_rules_keep_their_values(release, case, expected):
    kind, name = case.split()
    assert like(template_values(kind, name), expected) == expected


@for_each("files", "boards")
def test_built_in_boards_keep_their_measurements(release, case, expected):
    assert marks(case) == pytest.approx(marks(json.dumps(expected)), abs=0.01)


@for_each("files", "own_templates")
def test_a_stored_template_keeps_its_values(release, case, expected):
    kind, name = case.split()
    assert like(template_values(kind, stored(release, name).as_posix()), expected) == expected


@pytest.mark.parametrize(
    ("kind", "name", "copy"),
    [
        ("board", "tv", "copied-board.yaml"),
        ("rules", "deluxe", "copied-rules.yaml"),
        ("language", "nb", "copied-nb.yaml"),
        ("language", "tr", "copied-tr.yaml"),
    ],
)
def test_a_first_release_copy_has_the_values_of_its_original(kind, name, copy):
    values = template_values(kind, stored("1.0.0", copy).as_posix())
    original = template_values(kind, name)
    for key in recorded("1.0.0", "files")["templates"].get(f"{kind} {name}", original):
        assert values[key] == original[key], key


@for_each("files", "records")
def test_a_saved_game_replays(release, case, expected):
    assert like(replayed(stored(release, case)), expected) == expected


@for_each("files", "unfinished")
def test_a_game_saved_in_any_kind_of_round_stands_where_it_stood(release, case, expected):
    name, count = case.split()
    game = replayed(first_moves(stored(release, name), int(count)))
    assert like(game, expected) == expected


@pytest.mark.parametrize(
    ("release", "name", "count"), [("1.0.0", "record.yaml", None), ("1.1.0", "tv.yaml", 3)]
)
def test_a_game_of_bots_resumes_to_its_end_and_keeps_its_lines(release, name, count):
    before = read(first_moves(stored(release, name), count))
    ok("play", "--resume", "game.yaml")
    assert replayed("game.yaml")["over"]
    assert read("game.yaml").startswith(before)


def test_a_saved_game_goes_on_with_the_spins_of_its_seed():
    shutil.copy(stored("1.0.0", "saved-nb.yaml"), "game.yaml")
    ok("play", "--resume", "game.yaml", typed="spin\npass\n" * 3)
    assert yaml.safe_load(read("game.yaml"))["moves"] == recorded("1.0.0", "files")["resumed"]
