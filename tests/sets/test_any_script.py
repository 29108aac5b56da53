"""A title, a category or a hint may be in any script. Only printing needs a font for it."""

import pytest

import authoring
from tests.support.sets import FOUR, problems, write_set

TEXTS = ["水壶", "שלום", "می\u200cخواهم", "หน้าต่าง", "Family 👨\u200d👩\u200d👧"]


@pytest.mark.parametrize("text", TEXTS)
def test_it_passes_the_check_and_stays_as_it_was_typed(text):
    write_set([f"{{category: {text}, text: Teapot, hint: {text}}}", *FOUR[:3]], title=text)
    assert problems("--strict", status=0) == []
    puzzle_set = authoring.load("puzzles.yaml")
    first = puzzle_set.puzzles[0]
    assert (puzzle_set.title, first.category, first.hint) == (text, text, text)
