"""Pasting hints, typing in a hidden set, and repeats of the folder's other sets."""

from pathlib import Path

import yaml

from tests.support.carrier import Bench
from tests.support.command import ok
from tests.support.sets import read, write
from tests.web.editor.author import SET, Author


def test_a_pasted_column_fills_the_hints_as_one_step_and_loses_no_line():
    author = Author.at()
    author.on_row("paste_hints", 1, lines=["Wet", "", " Muddy ", "Extra"])
    assert [row["hint"] for row in author.rows] == ["", "Wet", "", "Muddy", "Extra"]
    author.do("undo")
    assert read("puzzles.yaml") == SET


def test_a_new_row_in_a_hidden_set_can_be_typed_and_tells_nothing_of_the_others():
    author = Author.at()
    author.do("hide_answers", hidden=True)
    author.on_row("insert_row", 0)
    author.type(1, text="Apple pie")
    author.add("Rubber boots")
    assert author.texts == ["", "Apple pie", "", "", "", "Rubber boots"]
    assert [row["is_hidden"] for row in author.rows] == [True, False, True, True, True, False]
    assert [row["problems"] for row in author.rows] == [[]] * 6
    assert not any(Author(author.bench).texts)


def test_a_repeat_of_another_set_is_marked_but_a_hidden_set_is_not_named():
    write("old.yaml", "title: Last year\npuzzles:\n  - Food: Cake\n  - Food: Apple pie\n")
    author = Author.at()
    author.type(0, text="Cake")
    notes = [[problem["message"] for problem in row["problems"]] for row in author.rows]
    same = "this is the same as puzzle {} in Last year (old.yaml)"
    assert notes == [[same.format(1)], [], [same.format(2)], []]
    other = Author(author.bench, file="old.yaml")
    other.do("hide_answers", hidden=True)
    restarted = Author(Bench(Path("puzzles.yaml")))
    for page in (author, restarted):
        (note,) = page.rows[2]["problems"]
        assert note["message"] == "a set with hidden answers has a puzzle like this one"


def test_a_copy_is_compared_with_other_sets_but_not_with_its_original():
    write("old.yaml", "puzzles:\n  - Food: Apple pie\n")
    author = Author.at()
    author.do("copy_set", file="puzzles.yaml")
    author.add("Teapot")
    for page in (author, Author(author.bench, file="puzzles.yaml")):
        notes = [problem["message"] for row in page.rows for problem in row["problems"]]
        assert notes == ["this is the same as puzzle 1 in old.yaml"]


def test_a_pack_that_has_never_been_opened_counts_as_hidden():
    ok("init", "--pack", "family")
    Path("puzzles.yaml").rename("pack.yaml")
    first = yaml.safe_load(read("pack.yaml"))["puzzles"][0]
    author = Author.at()
    author.type(0, text=first.get("text") or next(iter(first.values())))
    (note,) = author.rows[0]["problems"]
    assert note["message"] == "a set with hidden answers has a puzzle like this one"


def test_a_hidden_row_that_cannot_be_read_does_not_quote_its_line():
    author = Author.at(SET.replace("Rubber boots", "[Rubber boots]"))
    author.do("hide_answers", hidden=True)
    page = Author(author.bench)
    assert page.rows[3]["problems"]
    assert "Rubber" not in "".join(page.window.sent)
