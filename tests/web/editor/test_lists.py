"""The screen that shows a list before it is saved, and lists that are pasted among the rows."""

from pathlib import Path

import yaml

from tests.support.carrier import Bench
from tests.support.sets import read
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
