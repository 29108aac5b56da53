import datetime

import openpyxl
import pytest

from tests.support.command import as_json, ok, run
from tests.support.sets import shown
from tests.support.workbooks import write_ods, write_xls, write_xlsx

ROWS = [["Quiz night"], [""], ["No", "Category", "Answer"], [1, "Thing", "Crème pot"]]
ROWS += [[2, "Year", 1984], [3, "Place", ""], [4, "Place", "Oslo"]]


@pytest.mark.parametrize("write_book", [write_xlsx, write_xls, write_ods])
def test_each_format_is_read_whatever_its_name(write_book):
    write_book("book.xlsx", ROWS).rename("list.dat")
    result = as_json("import", "list.dat", "-o", "puzzles.yaml")
    assert [(p["category"], p["text"]) for p in shown()] == [
        ("Thing", "CRÈME POT"),
        ("Place", "OSLO"),
    ]
    named = {problem["line"]: problem["message"] for problem in result["problems"]}
    assert "1984: a number or a date" in named[5]
    assert "no text" in named[6]


def test_a_date_is_named():
    write_xlsx("a.xlsx", [["Teapot"], [datetime.date(2026, 6, 14)], ["Kettle"]])
    assert "Line 2: 2026-06-14" in ok("import", "a.xlsx", "-o", "puzzles.yaml")


def test_of_several_worksheets_one_must_be_chosen():
    write_xlsx("a.xlsx", [["Teapot"]], Animals=[["Otter"]])
    assert "--worksheet" in run("import", "a.xlsx", "-o", "puzzles.yaml").err
    ok("import", "a.xlsx", "-o", "puzzles.yaml", "--worksheet", "animals")
    assert shown()[0]["text"] == "OTTER"


def test_a_merged_category_belongs_to_each_of_its_rows():
    book = openpyxl.load_workbook(
        write_xlsx("a.xlsx", [["Category", "Text"], ["Animal", "Cat"], ["", "Dog"]])
    )
    book.active.merge_cells("A2:A3")
    book.save("a.xlsx")
    ok("import", "a.xlsx", "-o", "puzzles.yaml")
    assert [puzzle["category"] for puzzle in shown()] == ["Animal", "Animal"]
