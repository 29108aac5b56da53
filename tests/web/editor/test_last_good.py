"""A set that is emptied or broken stays listed, and its last good text can be brought back."""

from pathlib import Path

import pytest

from tests.support.carrier import Bench
from tests.support.sets import read, write
from tests.web.editor.author import SET, Author

ACCIDENTS = {
    "emptied": "",
    "typo": SET.replace("puzzles:", "puzles:"),
    "other key": SET.replace("puzzles:", "riddles:"),
    "no colon": SET.replace("puzzles:", "puzzles"),
    "no puzzles": "title: Party\npuzzles:\n",
    "one letter": "p",
}


def editing_party(text=SET):
    write("party.yaml", text)
    return Author(Bench(), file="party.yaml")


def restarted():
    """An editor that remembers nothing, on its first screen."""
    Path(".memory.json").unlink()
    return Author(Bench())


def files():
    return sorted(path.name for path in Path().iterdir() if path.name != ".memory.json")


@pytest.mark.parametrize("text", ACCIDENTS.values(), ids=ACCIDENTS)
def test_the_last_good_text_comes_back_after_a_restart(text):
    author = editing_party()
    author.do("replace_source", text=text, seen=[SET])
    author.do("replace_source", text=f"{text}\n", seen=[text])
    assert (read("party.yaml"), author["file"]["can_restore"]) == (f"{text}\n", True)
    author = restarted()
    assert [card["name"] for card in author["my_sets"]] == ["party.yaml"]
    author.do("open_file", file="party.yaml")
    author.do("restore_last_good")
    assert (read("party.yaml"), author["file"]["can_restore"]) == (SET, False)
    assert files() == ["party.yaml"]


def test_a_set_that_another_program_empties_while_it_is_open_comes_back_too():
    author = editing_party()
    write("party.yaml", "")
    author.bench.wait(1)
    author = restarted()
    author.do("open_file", file="party.yaml")
    author.do("restore_last_good")
    assert read("party.yaml") == SET


def test_a_typo_made_elsewhere_is_listed_and_opens_as_text_at_its_line():
    write("party.yaml", ACCIDENTS["typo"])
    write("board.yaml", "rows: [9, 9]\n")
    author = Author(Bench())
    assert [(card["title"], card["size"]) for card in author["my_sets"]] == [
        ("Party", "Needs fixing")
    ]
    author.do("open_file", file="party.yaml")
    assert (author["screen"], author["source"]["errors"][0]["line"]) == ("source", 3)


def test_fixing_the_text_or_deleting_the_only_puzzle_leaves_no_backup():
    only = "puzzles:\n  - Animal: Cat\n"
    author = editing_party()
    author.do("replace_source", text="", seen=[SET])
    author.do("replace_source", text=only, seen=[""])
    author.on_row("remove_row", 0)
    assert (files(), author["file"]["can_restore"]) == (["party.yaml"], False)


def test_the_set_is_not_emptied_if_its_backup_cannot_be_written():
    Path(".party.yaml.last-good").mkdir()
    author = editing_party()
    author.do("replace_source", text="", seen=[SET])
    author.bench.wait(5)
    assert (read("party.yaml"), author["file"]["is_saved"]) == (SET, False)
    assert author["file"]["io_problems"]
