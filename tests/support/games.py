"""Games for tests, played through the public `Game`."""

import pytest

import authoring
from tests.support.sets import write_set

PUZZLES = ["Place: Red river bend", "Fruit: Banana", "Thing: Teapot", "Animal: Otter", "Tree: Oak"]
ANSWERS = ["solve red river bend", "solve banana", "solve teapot", "solve otter", "solve oak"]
ANN_STARTS = ["spin 900", "spin 100", "spin 100"]
WITH_900 = ["spin 300", "call R"]


def game(*moves, opening=ANN_STARTS, players=("Ann", "Bo", "Cy"), puzzles=PUZZLES, **settings):
    played = authoring.Game(authoring.load(write_set(puzzles, **settings)), players)
    for move in (*opening, *moves):
        played.play(move)
    return played


def after(*moves, **settings):
    """Who is to move and what is awaited; then Ann's round money, bank and tokens."""
    now = game(*moves, **settings).standing()
    return now["to_move"], now["awaiting"], *list(now["players"][0].values())[1:4]


def refused(played, move):
    before = played.standing(), played.moves
    with pytest.raises(ValueError) as error:
        played.play(move)
    assert (played.standing(), played.moves) == before
    return str(error.value)
