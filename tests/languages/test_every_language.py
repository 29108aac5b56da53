"""Each language prints every part and plays the whole show, with no English left."""

import re

import pytest
import yaml

from authoring.languages.folders import language_data
from authoring.languages.phrasebook import PLACEHOLDER
from tests.support.command import as_json, ok, run
from tests.support.pdf import pages_of
from tests.support.phrases import forms
from tests.support.sets import LANGUAGES, read, write

TRANSLATED = [code for code in LANGUAGES if code != "en"]


def english_in(text, code, chapter):
    """The runs of English words, between placeholders, that this language does not also have."""

    def runs(language):
        phrases = (form for p in language_data(language, chapter).values() for form in forms(p))
        return {run.strip(" .,:") for form in phrases for run in PLACEHOLDER.split(form)[::2]}

    own = " ".join(runs(code))
    english = (run for run in runs("en") if len(run) > 5 and run not in own)
    return [run for run in english if run in text and re.search(rf"\b{re.escape(run)}\b", text)]


def first_of_the_pack(code, puzzles):
    ok("init", "--language", code, "--pack", "family")
    pack = yaml.load(read("puzzles.yaml"), yaml.BaseLoader)
    pack |= {"rules": "tv", "puzzles": pack["puzzles"][:puzzles]}
    write("puzzles.yaml", yaml.dump(pack, allow_unicode=True))


def test_english_would_be_noticed():
    first_of_the_pack("en", 8)
    assert "is a toss-up, for" in english_in(ok("play", "--bot", "easy"), "de", "game")
    ok("build", "--part", "wheel")
    assert "Bankrupt" in english_in(pages_of("out/wheel.pdf")[0].text, "de", "labels")


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_part_prints_in_type_that_can_be_read(code):
    first_of_the_pack(code, 4)
    built = as_json("build", "--part", "all", "--duplex", "manual")
    assert built["problems"] == []
    texts = [t for file in built["files"] for page in pages_of(file["path"]) for t in page.texts]
    assert english_in(" ".join(each.text for each in texts), code, "labels") == []
    # A text that does not fit its place is set smaller than the usual least, which is 8 points.
    assert {each.text for each in texts if each.size < 7.9} == set()


@pytest.mark.parametrize("code", TRANSLATED)
def test_bots_play_the_whole_show(code):
    first_of_the_pack(code, 8)
    played = run("play", "--bot", "easy", "--bot", "easy", "--seed", 1, "--save", "game.yaml")
    assert (played.status, played.err) == (0, "")
    assert as_json("replay", "game.yaml")["games"][0]["over"]
    assert english_in(played.out, code, "game") == []
