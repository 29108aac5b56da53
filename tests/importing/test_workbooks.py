import datetime
import re
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from tests.importing.documents import docx, paragraph, zipped
from tests.support.command import as_json, ok, run
from tests.support.sets import shown, write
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


def with_changes(book, **changes):
    """Each part whose name ends in a keyword is changed by its function."""
    with ZipFile(book) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for name in parts:
        parts[name] = changes.get(Path(name).stem, str)(parts[name])
    return write(book.name, zipped(parts))


def test_a_long_text_that_many_cells_repeat_is_past_the_limit():
    def lengthen(text):
        return text.replace("Teapot", "tea " * 50_000)

    def repeat(text):
        return lengthen(text).replace("-row>", '-row table:number-rows-repeated="1000">', 1)

    def share(text):
        rows = '<row><c t="s"><v>0</v></c></row>' * 1000
        return re.sub("<sheetData>.*</sheetData>", f"<sheetData>{rows}</sheetData>", text)

    ods = with_changes(write_ods("a.ods", [["Teapot"]]), content=repeat)
    xlsx = with_changes(write_xlsx("a.xlsx", [["Teapot"]]), sheet1=share)
    with ZipFile(xlsx, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", lengthen("<sst><si><t>Teapot</t></si></sst>"))
    for book in (ods, xlsx):
        (problem,) = as_json("import", book, "-o", "puzzles.yaml", status=1)["problems"]
        assert "more text than the limit" in problem["message"]


def test_a_word_document_that_was_cut_short_is_not_called_a_workbook():
    torn = write("a.docx", docx(paragraph("Teapot"))[:-60])
    assert "Word document is damaged" in run("import", torn, "-o", "puzzles.yaml").err
