"""Undo says what it did, does all of it, and outlasts a reload."""

from tests.support.carrier import Bench
from tests.support.sets import made_up, read, write_set
from tests.web.editor.author import SET, Author


def test_a_deletion_and_each_undo_say_what_happened():
    author = Author.at()
    author.do("set_field", key="theme", value="party")
    author.on_row("remove_row", 2)
    author.do("navigate", screen="print")
    for step in ("undo", "undo", "undo", "redo"):
        author.do(step)
    assert [(notice["text"], notice["action"]) for notice in author.window.messages] == [
        ("Puzzle 3 was deleted.", "undo"),
        ("The change to puzzle 3 was undone.", "redo"),
        ("The change to “Theme” was undone.", "redo"),
        ("The change to “Theme” was made again.", "undo"),
    ]


def test_undo_brings_back_the_marks_on_printed_sheets():
    write_set(made_up(8))
    author = Author(Bench())
    author.print("sheets")
    author.on_row("move_row", 5, by=1, answer="change_anyway")
    counts = [author["printed_count"]]
    for step in ("undo", "redo", "undo"):
        author.do(step)
        counts.append(author["printed_count"])
    assert counts == [4, 8, 4, 8]


def test_a_reload_keeps_undo_and_a_pasted_list():
    author = Author.at()
    author.type(0, text="Brown bear")
    author.do("read_list", content="Place: The moon\nFood: Fish and chips", adds=True)
    listing = author["listing"]
    author.window.leave()
    author.bench.wait(60)
    reloaded = Author(author.bench, file="puzzles.yaml", screen="list")
    assert reloaded["listing"] == listing
    reloaded.do("undo")
    assert read("puzzles.yaml") == SET
