"""A title, a category or a hint may be in any script. Only printing needs a font for it."""

import pytest

import authoring
from authoring.sets.records.reader import check_record
from tests.support.sets import FOUR, problems, write_set

TEXTS = ["水壶", "שלום", "می\u200cخواهم", "หน้าต่าง", "Family 👨\u200d👩\u200d👧"]


@pytest.mark.parametrize("text", TEXTS)
def test_it_passes_the_check_and_stays_as_it_was_typed(text):
    write_set([f"{{category: {text}, text: Teapot, hint: {text}}}", *FOUR[:3]], title=text)
    assert problems("--strict", status=0) == []
    puzzle_set = authoring.load("puzzles.yaml")
    first = puzzle_set.puzzles[0]
    assert (puzzle_set.title, first.category, first.hint) == (text, text, text)


def test_a_players_name_keeps_the_joiners_that_its_script_needs():
    name = "علی\u200cرضا"
    saved = write_set(name="game.yaml", players=f"[{name}, A\u200cnn]", moves="[]")
    assert [seat.name for seat in check_record(saved).record.seats] == [name, "Ann"]
