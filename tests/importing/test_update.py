"""A set goes out as a spreadsheet, and `import --update` takes the changes back."""

import csv
import io
import json
import random
from pathlib import Path

import openpyxl
import pytest

from tests.support.command import as_json, ok, run
from tests.support.sets import read, shown, write

SET = """\
# For the school fair.
title: Our set
first_number: 9
rules: {extends: classic, rounds: 2}
puzzles:
  # Sheet 3
  - Phrase: Don't look down  # Kim's favourite
  - category: Thing
    rows: ["  Rubber", "", "     boots"]
    note: "=1+1"
  - Event: Grand~ / parenthood
  - category: 地理
    text: Volcano
    hint: 会喷火的山
    picture: art/volcano.jpg
    open: o
    note: |
      Two lines,
      "quoted"
  - "007": -Crème  brûlée
  - {category: Sum, text: "'=A' is true", note: <r>raw</r>}
"""
NOTHING = {"changed": [], "added": [], "missing": [], "problems": []}


@pytest.fixture
def rows():
    """Export the set, and return the workbook's rows as dictionaries, by their numbers."""
    write("puzzles.yaml", SET)
    ok("show", "--format", "xlsx", "-o", "out.xlsx")
    header, *cells = openpyxl.load_workbook("out.xlsx").active.values
    return {int(row[0]): dict(zip(header, row, strict=True)) for row in cells}


def save(rows, name="back.xlsx"):
    """Save rows as a co-author's program would."""
    rows = list(rows)
    table = [list(rows[0]), *([row.get(key) for key in rows[0]] for row in rows)]
    if name.endswith(".csv"):
        csv.writer(file := io.StringIO(), delimiter=";").writerows(table)
        return write(name, file.getvalue())
    book = openpyxl.Workbook()
    for cells in table:
        book.active.append(cells)
        for cell in book.active[book.active.max_row]:
            if cell.data_type == "f":
                cell.data_type = "s"
    book.save(name)
    return name


def update(file, *flags, status=0):
    result = as_json("import", file, "-o", "puzzles.yaml", "--update", *flags, status=status)
    return {key: result[key] for key in NOTHING}


def test_every_cell_is_text_and_a_plain_import_gives_the_same_puzzles(rows):
    cells = [cell for row in openpyxl.load_workbook("out.xlsx").active for cell in row]
    assert {cell.data_type for cell in cells if cell.value is not None} == {"s"}
    assert (rows[10]["note"], rows[13]["category"]) == ("=1+1", "007")
    ok("import", "out.xlsx", "-o", "copy.yaml", "--language", "en")
    assert shown("copy.yaml") == shown()


def test_an_unchanged_list_changes_nothing_however_it_was_saved(rows):
    openpyxl.load_workbook("out.xlsx").save("again.xlsx")
    ok("show", "-o", "out.csv")
    shuffled = [dict(reversed(row.items())) | {"number": n} for n, row in rows.items()]
    random.Random(1).shuffle(shuffled)
    few_columns = [{"Number": n, "Text": row["text"]} for n, row in rows.items()]
    files = save(shuffled), save(shuffled, "back.csv"), save(few_columns, "few.xlsx")
    for file in ("out.xlsx", "again.xlsx", "out.csv", *files):
        assert update(file) == NOTHING, file
        assert read("puzzles.yaml") == SET


def test_what_excel_loses_in_a_plain_csv_is_not_taken_for_a_change(rows):
    rows[13]["category"] = 7
    file = save(rows.values(), "back.csv")
    write(file, read(file).encode("cp1252", "replace"))
    assert b";??;" in file.read_bytes()
    assert update(file, "--encoding", "cp1252") == NOTHING
    assert read("puzzles.yaml") == SET


@pytest.mark.parametrize("name", ["back.xlsx", "back.csv"])
def test_changes_come_back_by_number_and_all_else_stays(rows, name):
    rows[9]["text"] = "Don't look up"
    rows[10]["category"] = "Things"
    rows[12]["hint"] = "It spits fire"
    del rows[13]
    file = save([*reversed(rows.values()), {"text": "Pie chart"}], name)
    said = ok("import", file, "-o", "puzzles.yaml", "--update")
    expected = SET.replace("down", "up").replace("Thing", "Things")
    expected = expected.replace("会喷火的山", "It spits fire") + "  - Phrase: Pie chart\n"
    assert read("puzzles.yaml") == expected
    assert "Puzzle 9, text: Don't look down -> Don't look up" in said
    assert "Puzzle 15, new: Phrase: Pie chart" in said
    assert f"{name} has no row for puzzle 13. It stays in the set." in said
    assert update(file) == NOTHING | {"missing": [13]}
    write("puzzles.yaml", SET)
    assert update(file) == NOTHING | {"changed": [9, 10, 12], "added": [15], "missing": [13]}


@pytest.mark.parametrize(
    ("cells", "board"),
    [
        ({"text": "Rain hat"}, ["RAIN HAT"]),
        ({"rows": "Rubber|boots"}, ["RUBBER", "BOOTS"]),
        ({"rows": None}, ["RUBBER", "BOOTS"]),
        ({"text": "Rain hat", "rows": "Rain|hat"}, ["RAIN", "HAT"]),
    ],
)
def test_rows_placed_by_hand_follow_the_cell_that_changed_and_do_not_flip_back(rows, cells, board):
    rows[10] |= cells
    assert update(save(rows.values()))["changed"] == [10]
    assert [row.strip() for row in shown()[1]["rows"] if row.strip()] == board
    assert update("back.xlsx") == NOTHING


def test_a_row_that_a_filter_hides_still_counts(rows):
    book = openpyxl.load_workbook("out.xlsx")
    book.active["C2"] = "Don't look up"
    book.active.row_dimensions[2].hidden = True
    book.save("out.xlsx")
    assert update("out.xlsx") == NOTHING | {"changed": [9]}


@pytest.mark.parametrize(
    ("number", "cells", "reason"),
    [
        (9, {"text": "Internationally", "hint": "Abroad"}, "INTERNATIONALLY"),
        (9, {"text": None, "hint": "Abroad"}, "its text is empty"),
        (9, {"text": "#REF!", "hint": "Abroad"}, "spreadsheet error"),
        (10, {"rows": "Rain|hat", "hint": "Abroad"}, "different words"),
        (None, {"text": "volcano!", "hint": "Abroad"}, "the same as puzzle 12"),
    ],
)
def test_a_row_that_cannot_be_used_loses_neither_version(rows, number, cells, reason):
    rows[number] = rows.get(number, {}) | cells
    for _ in range(2):
        result = update(save(rows.values(), "back.csv"))
        (problem,) = result["problems"]
        assert (problem["code"], problem["puzzle"], result["changed"]) == ("set-aside", number, [])
        assert reason in problem["message"]
        assert read("puzzles.yaml").startswith(SET)
        assert read("puzzles.yaml").count("hint: Abroad") == 1


def test_a_long_word_is_split_if_that_is_asked_for(rows):
    rows[9]["text"] = "Internationally"
    assert update(save(rows.values()), "--split-words")["changed"] == [9]
    assert update("back.xlsx", "--split-words") == NOTHING


@pytest.mark.parametrize(
    ("number", "code", "message"),
    [
        (9, "bad-list", "rows 2 and 8 both have the number 9"),
        (15, "no-such-puzzle", "puzzles.yaml has no puzzle 15"),
        ("9b", "no-such-puzzle", "puzzles.yaml has no puzzle 9b"),
    ],
)
def test_a_wrong_number_stops_the_whole_update(rows, number, code, message):
    rows[11]["category"] = "Age"
    file = save([*rows.values(), {"number": number, "text": "Pie chart"}])
    (problem,) = update(file, status=1)["problems"]
    assert (problem["code"], problem["line"], message in problem["message"]) == (code, 8, True)
    assert read("puzzles.yaml") == SET


def test_a_list_without_numbers_or_a_missing_set_is_explained(rows):
    write("list.csv", "category,text\nThing,Pie chart\n")
    assert "--append" in update("list.csv", status=1)["problems"][0]["help"]
    assert "cannot-read" in run("import", "out.xlsx", "-o", "other.yaml", "--update").err
    assert run("import", "out.xlsx", "-o", "puzzles.yaml", "--update", "--mix").status == 2


def test_an_export_replaces_only_a_workbook_that_nobody_has_saved(rows):
    ok("show", "--sheet", 3, "-o", "out.xlsx")
    openpyxl.load_workbook("out.xlsx").save("out.xlsx")
    write("notes.csv", "mine")
    for file in ("out.xlsx", "notes.csv"):
        before = Path(file).read_bytes()
        assert "file-exists" in run("show", "-o", file).err
        assert Path(file).read_bytes() == before
        ok("show", "-o", file, "--force")
    assert run("show", "-o", "puzzles.yaml", "--force").status == 1
    assert run("show", "--format", "xlsx").status == 2


def test_the_other_formats_are_saved_as_they_are_printed(rows):
    for output_format in ("csv", "json", "text"):
        ok("show", "--format", output_format, "-o", output_format)
        assert Path(output_format).read_bytes().decode().splitlines() == (
            ok("show", "--format", output_format).splitlines()
        )
    assert len(json.loads(read("json"))["puzzles"]) == 6
