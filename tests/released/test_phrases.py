"""A stored language template still opens, prints and plays, whatever became of the English words.

A copy of a language holds every phrase. Instead of 23 such copies, a release's folder has the keys,
the placeholders and the greatest length that it accepted. Each of its languages kept within those,
and so did any wording that a user wrote.
"""

import json

import pytest

import authoring
from tests.released.releases import for_each_release, recorded, stored
from tests.support.command import as_json, ok
from tests.support.pdf import text_of
from tests.support.sets import FOUR, write, write_set


def longest_phrase(limits):
    """Make up a phrase that uses all its placeholders, all its room and all its plural forms."""
    placeholders = " ".join(f"{{{name}}}" for name in limits["placeholders"])
    sentence = placeholders.ljust(limits["most"], "i")
    if "forms" in limits:
        return dict.fromkeys(limits["forms"], sentence)
    return sentence


def fullest_language(release):
    """Write a language template with the most that a release accepted for every phrase."""

    def chapter(name):
        limits = recorded(release, "interface").get(name, {})
        return {key: longest_phrase(limits[key]) for key in limits}

    template = {"extends": "de", "labels": chapter("labels")}
    if chapter("game"):
        template["words"] = {"game": chapter("game"), "show": chapter("show")}
    return write("language.yaml", json.dumps(template))


def assert_it_opens_prints_and_plays(language):
    """Use a language for every part and every kind of round, and find no unfilled placeholder."""
    write_set(FOUR * 2, language=language.as_posix(), rules="tv")
    problems = authoring.check("puzzles.yaml")
    assert [problem.message for problem in problems if problem.severity == "error"] == []
    built = as_json("build", "--part", "all", "--duplex", "manual")
    # The calibration page shows a line of YAML, in which a brace follows a colon.
    printed = " ".join(text_of(file["path"]) for file in built["files"]).replace(": {", "")
    assert "{" not in printed
    assert "{" not in ok("play", "--bot", "hard", "--bot", "hard", "--seed", 1)


@for_each_release
def test_every_phrase_may_have_the_length_and_the_placeholders_that_it_had(release):
    assert_it_opens_prints_and_plays(fullest_language(release))


@pytest.mark.parametrize("code", ["en", "nb"])
def test_a_whole_copy_of_a_language(code):
    assert_it_opens_prints_and_plays(stored("1.1.0", f"copied-{code}.yaml"))


def test_a_users_own_words_are_still_used():
    write_set(language=stored("1.1.0", "own-language.yaml").as_posix())
    ok("build", "--part", "solutions")
    assert "lausnir" in text_of("out/solutions.pdf").lower()
