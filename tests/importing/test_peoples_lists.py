import pytest

from authoring.importing.admit import usual_categories
from authoring.sets.templates.lookup import language_named
from tests.importing import peoples_lists
from tests.importing.reading import drafts, read
from tests.support.command import as_json, run
from tests.support.sets import shown, write

LISTS = pytest.mark.parametrize(
    "kept", peoples_lists.FIRST + peoples_lists.SECOND, ids=lambda kept: kept.name
)


def imported(kept, *flags):
    words = "import", write(kept.name, kept.content), "-o", "puzzles.yaml", "--board", "tv"
    language = as_json(*words, *flags)["language"]
    usual = usual_categories(language_named(language))
    return language, [
        ("" if each["category"] in usual else f"{each['category']}: ")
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
    words = "import", write(kept.name, kept.content), "-o", "puzzles.yaml", "--force"
    for offer in read(kept.content, kept.name).offers:
        assert drafts(kept.content, kept.name, **offer.recipe._asdict())[:3] == offer.first
        as_json(*words, *offer.flags, "--board", "fit")
        assert shown()[0]["text"] == offer.first[0].written.upper(), offer.flags
