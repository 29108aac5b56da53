"""The editor and the show open what the HTML file kept in a browser, here without the browser.

The storage has a ready set whose answers are hidden; "Zoo day", which has a picture and has been
printed; and a game of it, in which the Foxes have just won $400. tests/web/test_released_storage.py
opens the same storage in the HTML file itself.
"""

import json
from pathlib import Path

import pytest

import authoring
from authoring.languages.phrasebook import Phrasebook
from tests.released.releases import browser_files
from tests.support.carrier import Bench
from tests.support.sets import write
from tests.web.editor.author import Author
from tests.web.show.quiz import buttons, press

FILES = browser_files("1.1.0")


@pytest.fixture
def bench():
    """Put the stored files in this folder, and start the editor and the show there."""
    for name, content in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        write(name, content)
    # The remembered paths are those of the HTML file's own folder.
    here = json.dumps(str(Path.cwd() / "_"))[1:-2].encode()
    write(".memory.json", FILES[".memory.json"].replace(b"/Spinsheet/", here))
    return Bench(installed=False)


def everything_sent(window):
    """Return all that a page has been sent, as one text."""
    return "\n".join(window.sent)


def opened(bench, name):
    """Open a set in the editor, and return the author who is looking at it."""
    author = Author(bench)
    author.do("open_file", file=name)
    return author


def test_both_sets_are_listed(bench):
    author = Author(bench)
    author.do("navigate", screen="home")
    sent = everything_sent(author.window)
    assert "zoo-day.yaml" in sent
    assert "games-for-children.yaml" in sent


def test_a_set_opens_with_its_puzzles_and_its_picture(bench):
    author = opened(bench, "zoo-day.yaml")
    assert author.texts == ["Polar bear", "Under the sea", "Apple pie", "Rubber boots"]
    assert "Sweet and round" in everything_sent(author.window)
    assert Path("zoo-day.yaml").read_bytes() == FILES["zoo-day.yaml"]
    (booklet,) = authoring.build("zoo-day.yaml", parts=["booklet"])
    assert b"/Subtype /Image" in booklet.read_bytes()


def test_a_hidden_set_stays_hidden(bench):
    author = opened(bench, "games-for-children.yaml")
    assert len(author.rows) == 48
    assert b"Kangaroo" in FILES["games-for-children.yaml"]
    assert "kangaroo" not in everything_sent(author.window).lower()


def test_a_printed_set_still_asks_before_its_sheet_changes(bench):
    author = opened(bench, "zoo-day.yaml")
    reply = author.on_row("remove_row", 0)
    assert Phrasebook().say("editor", "printed_warning", sheet=1) in reply.values()
    assert len(author.rows) == 4


def test_the_game_goes_on_where_it_stood(bench):
    host = bench.open("host")
    bench.wait(1)
    # After an upgrade, the show may ask before it goes on.
    carry_on = Phrasebook().say("show", "carry_on")
    if carry_on in buttons(host):
        press(host, carry_on)
    for words in ("Owls", "Foxes", "$400", "Animal"):
        assert words in everything_sent(host)
    assert "POLAR" not in everything_sent(host)
