"""Imports into a set that someone has typed, and of one."""

from pathlib import Path

import pytest

import authoring
from tests.support.command import as_json, ok
from tests.support.sets import read, write

NOTED = "puzzles:\n  - category: Thing\n    text: Teapot\n    note: "
NEW = "  - Place: Oslo\n"


def append(listed="Place,Oslo\nPlace,Rome\n"):
    return as_json("import", write("a.csv", listed), "-o", "puzzles.yaml", "--append")


@pytest.mark.parametrize(
    ("top", "rest"),
    [
        (f"{NOTED}|\n      To be continued\n      ...\n", ""),
        (f"{NOTED}|\n      For our\n      # 1 fan\n", "\n# The end\n"),
        (f"{NOTED}|+\n      Kept\n\n", "title: Fun\n"),
        (f'{NOTED}"For our\n      # 1 fan"\n', ""),
        (f"{NOTED}Mine\n", "... # end\n"),
        (f"---\n{NOTED}Mine\n", "---\n"),
    ],
)
def test_append_adds_only_the_new_lines(top, rest):
    before = authoring.load(write("puzzles.yaml", top + rest)).puzzles
    append()
    assert read("puzzles.yaml") == f"{top}{NEW}  - Place: Rome\n{rest}"
    assert authoring.load("puzzles.yaml").puzzles[:1] == before


@pytest.mark.parametrize("empty", ["puzzles:\n", "puzzles: []\n"])
def test_append_fills_an_empty_list(empty):
    write("puzzles.yaml", f"first_number: 97\n{empty}")
    append()
    assert read("puzzles.yaml") == f"first_number: 97\npuzzles:\n{NEW}  - Place: Rome\n"


def test_append_to_brackets_keeps_a_remark_as_a_note():
    write("puzzles.yaml", '{"puzzles": [{"Thing": "Teapot"}]}')
    append("Category,Puzzle,Notes\nPlace,Oslo,Cold\n")
    puzzles = authoring.load("puzzles.yaml").puzzles
    assert [(p.text, p.note) for p in puzzles] == [("TEAPOT", ""), ("OSLO", "Cold")]


@pytest.mark.parametrize(("town", "encoding"), [("Tromsø", "cp1252"), ("Łódź", "utf-8")])
def test_append_says_so_if_the_code_page_must_go(town, encoding):
    top = "puzzles:\r\n  - Food: Crème brûlée\r\n"
    write("puzzles.yaml", top.encode("cp1252"))
    problems = append(f"Category,Puzzle\nPlace,{town}\n")["problems"]
    assert Path("puzzles.yaml").read_bytes() == f"{top}  - Place: {town}\r\n".encode(encoding)
    assert ["saved as UTF-8" in p["message"] for p in problems] == [True] * (encoding == "utf-8")


def test_a_mixed_set_keeps_its_settings_and_comments():
    top = "# Mine\ntitle: Fun\nfirst_number: 97\nboard: tv\nrules: {}  # ours\npuzzles:\n"
    items = [
        f"  # About {c} {word}\n  - {c}: {c[0]}{word}  # beside\n"
        for c in ("Thing", "Place", "Food", "Animal")
        for word in ("abracadabra", "ey")
    ]
    write("house.yaml", "vowel_price: 111")
    write("mine.yaml", top.format("house.yaml") + "".join(items))
    ok("import", "mine.yaml", "-o", "new/set.yaml", "--mix")
    mixed, text = authoring.load("new/set.yaml"), read("new/set.yaml")
    assert (mixed.title, mixed.puzzles[0].number, mixed.rules.vowel_price) == ("Fun", 97, 111)
    assert len({(puzzle.sheet, puzzle.category) for puzzle in mixed.puzzles}) == 8
    assert text == top.format('"../house.yaml"') + "".join(sorted(items, key=text.index))


def test_an_imported_set_is_mended_in_place():
    top = "title: Fun\nlanguage: en\npuzzles:\n  - Place: Oslo  # a\n"
    write("mine.yaml", f"{top}  - Teapot  # b\n  - Town: Oslo\n  - Thing: Extraordinary  # c\n")
    ok("import", "mine.yaml", "-o", "new.yaml", "--split-words")
    assert read("new.yaml").startswith(
        f"{top}  - Phrase: Teapot  # b\n  - Thing: Extra~ / ordinary  # c\n\n# Skipped"
    )
    assert "# - Town: Oslo  # line 6: repeats line 4" in read("new.yaml")
