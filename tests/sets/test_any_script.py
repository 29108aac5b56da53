"""A title, a category or a hint may be in any script. Only printing needs a font for it."""

from pathlib import Path

import pytest

import authoring
from tests.support.command import ok, run
from tests.support.sets import FOUR, problems, write_set

TEXTS = ["水壶", "שלום", "می\u200cخواهم", "หน้าต่าง", "Family 👨\u200d👩\u200d👧"]


@pytest.mark.parametrize("text", TEXTS)
def test_it_passes_the_check_and_stays_as_it_was_typed(text):
    write_set([f"{{category: {text}, text: Teapot, hint: {text}}}", *FOUR[:3]], title=text)
    assert problems("--strict", status=0) == []
    puzzle_set = authoring.load("puzzles.yaml")
    first = puzzle_set.puzzles[0]
    assert (puzzle_set.title, first.category, first.hint) == (text, text, text)


def test_only_a_part_that_prints_it_is_refused():
    write_set(["{category: Thing, text: Kettle, hint: 水壶}", *FOUR[:3]])
    ok("build", "--part", "sheets")
    refused = run("build", "--part", "worksheets")
    assert (refused.status, "no-font" in refused.err) == (1, True)
    assert not Path("out/worksheets.pdf").exists()
