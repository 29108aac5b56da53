import pytest

from authoring.actions.read_list import Overrides, read_list
from authoring.sets.templates.lookup import language_named
from tests.importing import peoples_lists
from tests.support.command import as_json, run
from tests.support.sets import shown, write

LISTS = pytest.mark.parametrize(
    "kept", peoples_lists.FIRST + peoples_lists.SECOND, ids=lambda kept: kept.name
)


def imported(kept, *flags):
    words = "import", write(kept.name, kept.content), "-o", "puzzles.yaml", "--board", "tv"
    language = as_json(*words, *flags)["language"]
    default = language_named(language).phrasebook.label("phrase")
    return language, [
        ("" if each["category"] == default else f"{each['category']}: ")
        + each["text"]
        + (f" = {each['hint']}" if each["hint"] else "")
        for each in shown()
    ]


@LISTS
def test_a_list_comes_out_as_its_owner_means(kept):
    if kept.flags:
        refusal = run("import", write(kept.name, kept.content), "-o", "puzzles.yaml")
        assert refusal.status == 1
        assert " ".join(kept.flags) in refusal.err.splitlines()
    assert imported(kept, *kept.flags) == (kept.language, kept.puzzles.split(" | "))


@LISTS
def test_every_reading_on_offer_is_what_its_flags_give(kept):
    # With the language given, no time goes on guessing it for each reading.
    for offer in read_list(kept.content, kept.name, Overrides(language=kept.language)).offers:
        again = read_list(kept.content, kept.name, offer.overrides)
        assert (again.sure, again.offers[0].first) == (True, offer.first), offer.flags
