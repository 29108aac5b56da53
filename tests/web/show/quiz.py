"""A set for the show's tests, ways to play it, and a search for leaked answers."""

import json
from pathlib import Path

from authoring.actions.play import GameOptions, make_seats
from authoring.web.show.app import Show
from authoring.web.show.comeback import LaunchOptions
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
# The show that is running in each folder.
_running = {}


def set_text(**settings):
    puzzles = [{"category": f"Kind {n}", "text": text} for n, text in enumerate(ANSWERS, 1)]
    puzzles[2] |= {"hint": HINT, "note": "For the author alone"}
    return json.dumps({"title": "Quiz night", "puzzles": puzzles, **settings})


def present(
    people=("Ann", "Bo"), bots=(), *, seed=1, clock=None, launch=None, restart=True, **settings
):
    """Start the show as `present` does. With `restart`, one that runs in this folder stops."""
    if restart and Path.cwd() in _running:
        _running.pop(Path.cwd()).close()
    path = write("puzzles.yaml", set_text(**settings))
    options = GameOptions(seats=make_seats(people, bots), seed=seed, clock=clock)
    launch = LaunchOptions(options, **launch or {})
    bench = Bench(show=lambda runtime: Show(runtime, path, launch))
    _running.setdefault(Path.cwd(), bench)
    return bench


def buttons(page):
    """Return the message of each button that can be pressed, by its label."""
    controls = page.view.get("controls", {"buttons": [], "letters": [], "teams": []})
    tools = page.view.get("toolbar", {"buttons": []})
    listed = [*controls["buttons"], *controls["letters"], *controls["teams"], *tools["buttons"]]
    return {button["label"]: button["send"] for button in listed if button["send"]}


def panel(host, kind):
    """Return one of the host's panels."""
    if host.view["kind"] == "host_setup":
        return host.view[kind]
    toolbar = host.view["toolbar"]
    panels = [*toolbar["panels"], *toolbar["more_panels"]]
    return next(panel for panel in panels if panel["kind"] == kind)


def planned(host):
    """Return the kind and the puzzle's number of each planned round."""
    rounds = host.view["form"]["details"]["rounds"]
    return [(row["kind"]["value"], row["puzzle"]["send"]["value"]) for row in rounds]


def numbers(host):
    return [number for _, number in planned(host)]


def names(host):
    """Return the teams on the setup form, or in the game."""
    if host.view["kind"] == "host_setup":
        return [seat["field"]["send"]["value"] for seat in host.view["form"]["players"]["seats"]]
    return [team["name"] for team in host.view["scene"]["teams"]]


def scores(page):
    return [team["score"] for team in page.view["scene"]["teams"]]


def opened_by_play(bench, role="host", **request):
    """Open a page as a Play button does."""
    page = bench.open(role)
    page.reply = page.ask(request, do="open_set")
    return page


def press(page, label):
    return page.ask(buttons(page)[label])


def move(page, words):
    return page.ask(do="move", words=words, revision=page.view["scene"]["revision"])


def begun(bench):
    """Ann has won the opening spin."""
    host = bench.open("host")
    press(host, "Start")
    for wedge in (900, 100):
        move(host, f"spin {wedge}")
        bench.wait(6)
    return host


def still_board(bench):
    """Open a board with reduced motion, so that no move waits for an animation."""
    board = bench.open("board")
    board.ask(do="hello", reduced_motion=True, token="")
    return board


def phone(bench, seat, name=""):
    page = bench.open("player", guest=True)
    page.token = page.ask(do="join_team", seat=seat, name=name)["token"]
    return page


def pupil(bench, name):
    """Join under one's own name."""
    page = bench.open("player", guest=True)
    page.bench = bench
    page.token = page.ask(do="join_by_name", name=name)["token"]
    return page


def guess(page, answer):
    """Send an answer in a race, and wait the moment in which the show gathers others."""
    page.ask(page.view["controls"]["field"]["send"], answer=answer)
    page.bench.wait(0.1)


def rows(page):
    """Return the board as one line, with _ for a hidden letter."""
    puzzle = page.view.get("scene", page.view)["puzzle"]
    lines = ("".join("_" if t == "" else t or " " for t in row) for row in puzzle["rows"])
    return " ".join(" ".join(lines).split())


def assert_nothing_hidden_was_sent(texts, moves):
    """Check what a page was sent against the saved game's moves, without the engine.

    A window may show only a letter that some move called, or a window that some move revealed,
    until the caption tells that the round is over; and no word of an answer may come before that.
    """
    earned = dict(zip(ANSWERS, _earned_in_each_round(moves), strict=False))
    view, over, boards = {}, set(), 0
    for text in texts:
        view |= json.loads(text).get("changed", {})
        assert "seed" not in text
        assert "For the author alone" not in text
        if view.get("scene", {}).get("kind") == "game":
            answer = ANSWERS[int(view["scene"]["puzzle"]["category"].split()[1]) - 1]
            tiles = [tile for row in view["scene"]["puzzle"]["rows"] for tile in row]
            if "" not in tiles and answer in view["scene"]["caption"]["question"]:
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
    """Yield the letters and windows that each round opened. No answer may be wrong."""
    earned = set()
    for verb, *rest in map(str.split, moves):
        if verb in ("call", "buy", "pick"):
            earned.update(rest, "RSTLNE" * (verb == "pick"))
        elif verb == "reveal":
            earned.add(int(rest[0]))
        elif verb in ("right", "solve"):
            yield earned
            earned = set()
