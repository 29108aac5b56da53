"""Whatever the pages offer can be pressed in any order, twice, and across a restart."""

import random

import pytest

from tests.support.carrier import Bench
from tests.support.command import ok
from tests.support.sets import write
from tests.web.show.quiz import ANSWERS, set_text

STEPS = 250


def offered(part):
    """Yield every message that a view offers, at any depth."""
    if isinstance(part, dict) and "do" in part:
        yield part
    elif isinstance(part, dict | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from offered(child)


def open_pages(path):
    bench = Bench(path)
    phones = [bench.open("player", guest=True) for _ in range(2)]
    return bench, [bench.open("host"), bench.open("screen"), bench.open("board"), *phones]


def any_message(page, dice):
    """Return one of the page's messages. Each kind is as likely, however many buttons it has."""
    if page.view["kind"] == "join":
        return {
            "do": dice.choice(["join_team", "join_by_name"]),
            "seat": 0,
            "name": dice.choice("AB"),
        }
    by_kind = {}
    for message in offered(page.view):
        by_kind.setdefault((message["do"], message.get("words", "")[:4]), []).append(message)
    if not by_kind or dice.random() < 0.05:
        return {"do": "adjust_score", "seat": 1, "amount": 700, "of_round": dice.random() < 0.5}
    message = dice.choice(dice.choice(list(by_kind.values())))
    if message["do"] in ("leave_game", "finish_game") and dice.random() < 0.8:
        return {"do": "hurry"}
    if isinstance(message.get("value"), bool):
        return message | {"value": dice.random() < 0.5}
    return message | {"answer": dice.choice(ANSWERS[:3])}


@pytest.mark.parametrize("kind", ["tv", "lesson", "race", "together"])
def test_no_order_of_presses_breaks_the_show_or_a_saved_game(kind, tmp_path):
    dice, scenes = random.Random(kind), set()
    path = write("puzzles.yaml", set_text())
    bench, pages = open_pages(path)
    pages[0].ask(do="set_rules", value=kind)
    pages[0].ask(do="set_prizes", value="A cake")
    pages[0].ask(do="start_game")
    for _ in range(STEPS):
        page = dice.choice(pages)
        message = any_message(page, dice)
        for _ in range(dice.choice((1, 1, 2))):
            page.ask(message)
        bench.wait(dice.choice((0, 0.5, 7)))
        scenes.add(pages[2].view["scene"]["kind"])
        if dice.random() < 0.02:
            bench.close()
            bench, pages = open_pages(path)
    assert "game" in scenes
    for file in tmp_path.glob("out/*.yaml"):
        ok("replay", file)
