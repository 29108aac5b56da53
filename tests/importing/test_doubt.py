"""A result that looks wrong is asked about, however sure the rules were. A clean one is not."""

from pathlib import Path

import pytest

from tests.importing.reading import drafts, read
from tests.support.command import as_json, ok
from tests.support.sets import shown, write

WORDS = "otter\nbadger\nheron\nstoat\nweasel\nnewt\nlapwing\n"
LONG = "it lives beside slow rivers and comes out to hunt when the sun has gone down"
PROVERBS = """Haste makes waste
A stitch in time saves nine
You can lead a horse to water, but you cannot make it drink from the trough
Time flies
People who live in glass houses should not throw stones at their neighbours
Why buy the cow when the milk is free?
Still waters run deep
Look before you leap
Many hands make light work
"""
TWO_LANGUAGES = """Good morning
Guten Morgen
The kitchen window
A long journey
Eine lange Reise
Fresh bread
Frisches Brötchen
Wir gehen spazieren
My little sister
Meine kleine Schwester
Summer holidays
Schöne Ferien
"""


@pytest.mark.parametrize(
    ("content", "example"),
    [
        (WORDS + "vole -> mouse\ntoad -> frog\n", "vole -> mouse"),
        (WORDS + "vole: a mouse\ntoad: a frog\n", "vole: a mouse"),
        (WORDS + "выдра\nбарсук\n", "выдра"),
        (f"{WORDS}{LONG}\nvole\ntoad\n{LONG} again\n", LONG[:60] + "…"),
        (WORDS + "Which of these has a black mask?\nB\n", "Which of these has a black mask?"),
        (TWO_LANGUAGES, "Good morning"),
        (
            "Who digs a sett?|badger::otter\nWho eats eels?|otter::vole\nWho flies?|heron::newt\n",
            "badger::otter",
        ),
    ],
)
def test_odd_answers_are_asked_about_until_a_reading_is_chosen(content, example):
    result = as_json("import", write("a.txt", content), "-o", "puzzles.yaml", status=1)
    [problem] = result["problems"]
    assert problem["message"] == f"some answers do not look like puzzles, such as “{example}”"
    assert not Path("puzzles.yaml").exists()
    flags = result["readings"][0]["flags"]
    ok("import", "a.txt", "-o", "puzzles.yaml", "--language", "en", *flags)
    assert shown()


def test_the_flags_for_a_doubtful_grid_keep_its_layout():
    content = "otter,badger,heron\nstoat,newt*,vole=mouse\ntoad=frog,hare,mole\nwren,lark,rook\n"
    [offer, *_] = read(content, "a.csv").offers
    ok("import", write("a.csv", content), "-o", "puzzles.yaml", *offer.flags)
    assert {"OTTER", "BADGER", "ROOK"} <= {puzzle["text"] for puzzle in shown()}


def test_the_end_of_a_long_list_is_looked_at_too():
    assert read(WORDS * 300 + "выдра\nбарсук\nцапля\n" * 250).doubt.key == "odd_answers"


@pytest.mark.parametrize(
    "content",
    [
        WORDS,
        WORDS + "vole -> mouse\n",
        PROVERBS,
        "What are you doing?;Baking bread\nWhat are you doing?;Flying a kite\nThing;A red kettle\n"
        "Thing;A garden gate\nPlace;The old harbour\nPlace;A quiet beach\n",
        "Jaws\nUp\nAlien: Covenant\nM*A*S*H\nWho Framed Roger Rabbit?\nUs\nThor: Ragnarok\nE.T.\n",
        "Семь бед — один ответ\nТише едешь — дальше будешь\nНет дыма без огня\nДелу время\n"
        "Не всё то золото, что блестит\nУтро вечера мудренее\nПервый блин комом\n",
        "What has a neck but no head at all?\nWhat has hands but cannot clap them?\n"
        "What gets wetter the more it dries?\nWhat has teeth but never bites anyone?\n",
    ],
)
def test_a_clean_list_is_not_asked_about(content):
    assert len(drafts(content)) == content.count("\n")
