"""A new set has no frame: its board grows to fit, until one is chosen or sheets are printed."""

import pytest
import yaml

from tests.support.carrier import Bench
from tests.support.command import ok
from tests.support.sets import problems, read
from tests.web.editor.author import Author

LONG = "Hippopotamuses"


def new_set():
    author = Author(Bench())
    author.do("start_set")
    author.add("Cat")
    return author


def board():
    return yaml.safe_load(read("my-game.yaml")).get("board")


def test_the_board_grows_at_the_key_and_shrinks_again_and_the_file_passes_check():
    author = new_set()
    author.type(0, text=LONG, pause=False)
    assert (author["board"]["fits"], len(author["board"]["rows"][0])) == (True, 14)
    author.bench.wait(1)
    author.add("A journey of a thousand miles begins with a single step")
    assert len(board()["rows"]) > 3
    assert [problem["code"] for problem in problems("my-game.yaml", status=0)] == ["short-sheet"]
    author.do("undo")
    assert board() == {"rows": [14, 14, 14]}
    author.type(0, text="Hippo")
    assert board() is None


def test_nothing_is_said_of_sheets_or_difficulty_until_a_board_is_chosen():
    author = new_set()
    assert (author["summary"]["short_sheet"], author.rows[0]["difficulty"]) == (None, None)
    author.do("set_field", key="board", value="classic")
    assert "sheet" in author["summary"]["short_sheet"]
    assert author.rows[0]["difficulty"] is not None


@pytest.mark.parametrize(("key", "value"), [("board", "classic"), ("board.rows", "12 12 12")])
def test_a_chosen_board_stays_until_the_growing_one_is_chosen_again(key, value):
    author = new_set()
    author.do("set_field", key=key, value=value)
    author.type(0, text=LONG)
    assert author.rows[0]["problems"][0]["code"] == "word-too-long"
    author.do("set_field", key="board", value="growing")
    assert (author.rows[0]["problems"], author["file"]["board_grows"]) == ([], True)


def test_the_board_stays_once_sheets_are_printed_by_the_editor_or_the_command():
    author = new_set()
    author.print("worksheets")
    assert author["file"]["board_grows"]
    author.print("sheets")
    assert not author["file"]["board_grows"]
    author.do("start_set")
    author.add("Dog")
    ok("build", author["file"]["name"], "--part", "sheets")
    author.type(0, text=LONG)
    assert author.rows[0]["problems"][0]["code"] == "word-too-long"


def test_a_set_that_exists_keeps_its_board():
    author = Author.at()
    author.type(0, text=LONG)
    assert "board" not in read("puzzles.yaml")
