"""A set for the show's tests, and the search for its hidden letters in what a page was sent."""

import json

from authoring.actions.play import GameOptions, seated
from authoring.web.show.app import Show
from authoring.web.show.state import LaunchOptions
from tests.support.carrier import Bench
from tests.support.sets import write

ANSWERS = [
    "JUMPING FOXES",
    "VELVET KAZOO",
    "TIN TRUMPET",
    "WOBBLY JETTY",
    "MAGIC TEAPOT",
    "QUILTED YACHT",
    "FROSTY PUMPKIN",
    "GIDDY WOMBAT",
    "SLEEPY TURNIP",
    "BRAVE OTTER",
]
HINT = "Brass, but cheaper"


def set_text(**settings):
    puzzles = [{"category": f"Kind {n}", "text": text} for n, text in enumerate(ANSWERS, 1)]
    puzzles[2] |= {"hint": HINT, "note": "For the author alone"}
    return json.dumps({"title": "Quiz night", "puzzles": puzzles, **settings})


def present(people=("Ann", "Bo"), bots=(), *, seed=1, clock=None, opening=None, **settings):
    """As the command would. A second call in the same folder is a restart."""
    path = write("puzzles.yaml", set_text(**settings))
    choices = GameOptions(seats=seated(people, bots), seed=seed, clock=clock)
    opening = LaunchOptions(choices, **opening or {})
    return Bench(show=lambda carrier: Show(carrier, path, opening))


def buttons(page):
    view = page.view
    controls = view.get("controls", {})
    listed = [*controls.get("buttons", ()), *controls.get("letters", ()), *view.get("tools", ())]
    return {each["label"]: each["send"] for each in listed if each.get("send")}


def press(page, label):
    return page.ask(buttons(page)[label], revision=page.view.get("revision"))


def move(page, words):
    return page.ask(do="move", words=words, revision=page.view["revision"])


def calm_board(bench):
    board = bench.open("board")
    board.ask(do="hello", calm=True, token="")
    return board


def phone(bench, seat, name=""):
    page = bench.open("player", guest=True)
    page.token = page.ask(do="join", seat=seat, typed=name)["token"]
    return page


def rows(page):
    """With _ for a closed window."""
    lines = (
        "".join("_" if t == "" else t or " " for t in row) for row in page.view["puzzle"]["rows"]
    )
    return " ".join(" ".join(lines).split())


def assert_nothing_hidden_was_sent(texts, moves):
    """Holds a page's messages to the record's moves, without the engine.

    A window may show only a letter that some move called, or a window that some move revealed,
    until the caption tells that the round is over; and no word of an answer may come before that.
    """
    earned = dict(zip(ANSWERS, _earned_in_each_round(moves), strict=False))
    view, over, boards = {}, set(), 0
    for text in texts:
        view |= json.loads(text).get("changed", {})
        assert "seed" not in text
        assert "For the author alone" not in text
        if view.get("scene") == "game":
            answer = ANSWERS[int(view["puzzle"]["category"].split()[1]) - 1]
            tiles = [tile for row in view["puzzle"]["rows"] for tile in row]
            if "" not in tiles and answer in view["caption"]["question"]:
                over.add(answer)
            if answer not in over:
                boards += 1
                shown = [{n, tile} for n, tile in enumerate(tiles, 1) if tile]
                assert all(each & earned[answer] for each in shown), text
        words = [word for each in set(ANSWERS) - over for word in each.split() if len(word) > 4]
        assert not [word for word in words if word in text], text
    assert boards
    assert over


def _earned_in_each_round(moves):
    """Letters and windows, in a game where no answer is wrong."""
    earned = set()
    for verb, *rest in map(str.split, moves):
        if verb in ("call", "buy", "pick"):
            earned.update(rest, "RSTLNE" * (verb == "pick"))
        elif verb == "reveal":
            earned.add(int(rest[0]))
        elif verb in ("right", "solve"):
            yield earned
            earned = set()
