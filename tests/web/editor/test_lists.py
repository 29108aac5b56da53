"""The screen that shows a list before it is saved, and lists that are pasted among the rows."""

from pathlib import Path

import openpyxl
import pytest
import yaml

import authoring
from tests.support.carrier import Bench
from tests.support.command import ok
from tests.support.sets import read, write
from tests.support.workbooks import write_xlsx
from tests.web.editor.author import Author


def test_a_list_is_shown_first_and_its_columns_can_be_reassigned():
    author = Author(Bench())
    author.do("read_list", content="Word,Definition\nOtter,Swims on its back\nMole,Digs all day\n")
    assert [row["cells"][0] for row in author["listing"]["rows"]] == ["Otter", "Mole"]
    author.do("reread_list", column=1, role="text")
    author.do("reread_list", column=0, role="category")
    assert list(Path().glob("*.yaml")) == []
    author.do("accept_list", title="Con/../fusing")
    assert yaml.safe_load(read("con-fusing.yaml"))["puzzles"][1] == {"Mole": "Digs all day"}


def test_readings_in_doubt_are_there_to_pick_from():
    author = Author(Bench())
    author.do(
        "read_list", content="dog\thund\ncat\tkatt\nhorse\thest\ncow\tku\nsheep\tsau\nbird\tfugl\n"
    )
    firsts = [offer["first"][0]["text"] for offer in author["listing"]["offers"]]
    author.do("reread_list", offer=firsts.index("hund"))
    assert [column["role"] for column in author["listing"]["columns"]] == ["hint", "text"]


def test_a_pasted_list_replaces_an_empty_row_but_not_one_with_a_hint_or_a_note():
    author = Author.at()
    author.type(0, text="", hint="White")
    for index in (1, 2):
        author.type(index, text="")
    for index in (2, 1, 0):
        pasted = f"Place: Room {index}\nPlace: Hall {index}"
        author.do(
            "read_list", content=pasted, adds=True, pasted=True, after=author.rows[index]["id"]
        )
    assert author.texts[:8] == ["", "Room 0", "Hall 0", "Room 1", "Hall 1", "", "Room 2", "Hall 2"]


def listed(content, name="", **hello):
    author = Author(Bench(), **hello)
    author.do("read_list", content=content, name=name)
    return author


def roles(author):
    return [column["role"] for column in author["listing"]["columns"]]


def saved(author):
    author.do("accept_list", title="Mine")
    return [(p.number, p.category, p.text, p.hint) for p in authoring.load("mine.yaml").puzzles]


@pytest.mark.parametrize(
    ("column", "role", "wanted"),
    [
        (2, "text", ["category", "hint", "text", ""]),
        (1, "hint", ["category", "hint", "text", ""]),
        (3, "hint", ["category", "text", "", "hint"]),
        (1, "", ["category", "", "text", ""]),
    ],
)
def test_giving_a_role_to_one_column_takes_it_from_the_other(column, role, wanted):
    author = listed("Category,Word,Meaning,Level\nFarm,Cow,It gives milk,1\n")
    author.do("reread_list", column=column, role=role)
    assert roles(author) == wanted


@pytest.mark.parametrize(
    "content",
    [
        "Thing,Teapot\nThing,tea pot!\nYear,1984\nWord,Extraordinary\nPlace,Oslo\n",
        "Igel\nsofa/couch\nEnde gut, alles gut\nIgel\nder Schlüssel\n",
        "number,category,text,rows,note\n99,A,Cup,,\n97,B,Pot,,\n98,C,Pan,,\n",
    ],
)
@pytest.mark.parametrize("board", ["classic", "fit"])
def test_the_editor_gives_the_same_puzzles_as_the_command(content, board):
    ok("import", write("a.txt", content), "-o", "command.yaml", "--board", board)
    puzzles = authoring.load("command.yaml").puzzles
    author = listed(content)
    author.do("reread_list", fit_board=board == "fit")
    assert saved(author) == [(p.number, p.category, p.text, p.hint) for p in puzzles]


def test_rows_can_be_unticked_and_hidden_ones_start_unticked():
    book = openpyxl.load_workbook(write_xlsx("a.xlsx", [["Teapot"], ["Oven"], ["Ask Kim"]]))
    book.active.row_dimensions[2].hidden = True
    book.save("a.xlsx")
    author = listed(Path("a.xlsx").read_bytes(), "a.xlsx")
    assert [row["is_ticked"] for row in author["listing"]["rows"]] == [True, False, True]
    author.do("reread_list", row=1, is_ticked=True)
    author.do("reread_list", row=2, is_ticked=False)
    author.do("reread_list", category="Kitchen")
    assert saved(author) == [(1, "Kitchen", "TEAPOT", ""), (2, "Kitchen", "OVEN", "")]


def test_only_the_rows_that_will_be_in_the_set_are_ticked():
    author = listed("Category,Answer\nA,Pot\nB,\nC,Pot\nD,Encyclopedia\nE,Pan\n")
    author.do("reread_list", fit_board=False, row=4, is_ticked=False)

    def marked(key):
        return [row["cells"][0] for row in author["listing"]["rows"] if row[key]]

    assert (marked("is_ticked"), marked("is_refused")) == (["A"], ["B", "C", "D"])
    author.do("reread_list", keep_errors=True, row=0, is_ticked=False)
    assert (marked("is_ticked"), marked("is_refused")) == (["C", "D"], ["B"])


@pytest.mark.parametrize(
    ("top", "title"),
    [("Garden days", "Garden days"), ("# Week 12", "Week 12"), ("// ask Kim", "My game")],
)
def test_the_title_above_a_pasted_list_is_suggested(top, title):
    author = listed(f"{top}\n\nThing: Teapot\nPlace: Oslo\nFood: Apple pie\nThing: Rake\n")
    assert author["listing"]["title"] == title


def test_a_separator_and_an_encoding_can_be_chosen():
    author = listed("Café then Bread\nPâté then Toast\n".encode("cp1252"), "a.txt")
    author.do("reread_list", separator=" then ")
    assert author["listing"]["rows"][0]["cells"] == ["Café", "Bread"]
    author.do("reread_list", encoding="cp1251")
    assert author["listing"]["rows"][0]["cells"] == ["Cafй", "Bread"]


def test_puzzles_that_do_not_fit_can_be_kept_to_be_fixed():
    author = listed("Thing: Teapot\nThing: Encyclopedia\n")
    assert "rows of 1" in author["listing"]["errors"]["text"]
    author.do("reread_list", fit_board=False)
    assert [row["status"] for row in author["listing"]["rows"]] == ["kept", "error"]
    assert "them" not in author["listing"]["labels"]["keep_errors"]
    author.do("reread_list", keep_errors=True)
    author.do("accept_list", title="Mine")
    assert author.texts == ["Teapot", "Encyclopedia"]


def test_a_sets_own_file_opens_as_that_set():
    text = "# Ours\ntitle: Quiz night\nfirst_number: 97\npuzzles:\n  - Thing: Teapot  # Kim's\n"
    author = listed(text.encode(), "quiz.yaml")
    assert (author["screen"], read("quiz.yaml")) == ("write", text)


def test_a_refusal_is_in_the_language_of_the_page():
    author = listed(b"<html><p>Teapot", "a.html", languages=["nb"])
    assert author.notices[-1].startswith("Dette er en nettside")
