"""Commands for people who may want to play give a problem's place, but never an answer."""

import pytest

from tests.support.command import run
from tests.support.sets import FOUR, write, write_set

BROKEN = [
    "Thing: Quokkaquokkaquokka",
    "Thing: Quokka: pup",
    'Thing: "Quokka',
    "Thing: Quokka ж",
    "Quokka",
    "{category: A, text: B, quokka: C}",
    "Thing: Oak\nquokka: 1",
    "Thing: Oak\nTitle: Quokka",
    "Thing: Oak\nignore:\n  - Quokka",
    "Thing: Oak\nknown_words: Quokka",
]


@pytest.mark.parametrize("item", BROKEN)
@pytest.mark.parametrize("command", ["play", "host"])
def test_an_error_in_a_set_has_its_place_and_only_check_quotes_it(command, item):
    path = write_set([*FOUR, item])
    result = run(command, path)
    assert result.status == 1
    assert f"{path}:" in result.err
    assert "QUOKKA" not in result.text.upper()
    assert "QUOKKA" in run("check", path).text.upper()


@pytest.mark.parametrize(
    "text",
    [
        "players: [Ann]\nmoves: []\npuzzles:\n- Thing: Quokkaquokkaquokka",
        "players: [Ann]\nmoves: [solve quokka]\npuzzles:\n- Thing: Oak",
        "players: [Ann]\nmoves: solve quokka\npuzzles:\n- Thing: Oak",
        "{players: [], moves: [], puzzles: [Thing: Quokka]}",
    ],
)
@pytest.mark.parametrize(
    "words", [["replay"], ["replay", "--format", "json"], ["play", "--resume"]]
)
def test_an_error_in_a_saved_game_quotes_no_answer(words, text):
    write("game.yaml", text)
    result = run(*words, "game.yaml")
    assert result.status == 1
    assert "QUOKKA" not in result.text.upper()


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ({"paper": "a5"}, "a5 is not a paper size"),
        ({"rules": "deluxxe"}, "did you mean deluxe?"),
        ({"rules": "{vowel_prise: 100}"}, "did you mean vowel_price?"),
        ({"rules": "{tokens: 1000}"}, "from 0 to 100"),
    ],
)
def test_a_mistake_in_a_setting_is_explained_in_full(setting, words):
    assert words in run("play", write_set(**setting)).err
