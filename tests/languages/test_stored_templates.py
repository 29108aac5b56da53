"""A user's own wording from an earlier release opens, whatever has become of the English."""

import pytest

import authoring
from authoring.languages.folders import language_data
from tests.support.sets import only_problem, write_set

POINTS = "{one: '{count} star', other: '{count} stars'}"


def own_words(words):
    path = write_set(language=f"{{extends: en, words: {{game: {words}}}}}")
    return authoring.load(path).language.phrasebook


@pytest.fixture
def english_without_points():
    english = language_data("en", "game")
    whole = dict(english)
    del english["points"]
    yield
    # In the same order, which the schema follows.
    english.clear()
    english.update(whole)


def test_a_retired_key_is_ignored_and_a_typo_is_still_reported(english_without_points):
    assert own_words(f"{{points: {POINTS}}}").changes("game") == {}
    write_set(language="{extends: en, words: {game: {ponts: Stars}}}")
    problem = only_problem()
    assert (problem["code"], "mean points" in problem["help"]) == ("unknown-key", False)


def test_a_phrase_is_not_too_long_because_the_english_became_shorter(monkeypatch):
    monkeypatch.setitem(language_data("en", "game"), "passed", "{player}")
    phrasebook = own_words("{passed: '{player} lets the next one have a go.'}")
    assert phrasebook.say("game", "passed", player="Ada") == "Ada lets the next one have a go."


@pytest.mark.parametrize(("key", "stored"), [("passed", "'{player} waits.'"), ("points", POINTS)])
def test_a_phrase_whose_placeholder_is_gone_gives_way_to_todays(monkeypatch, key, stored):
    monkeypatch.setitem(language_data("en", "game"), key, "Today")
    assert own_words(f"{{{key}: {stored}}}").say("game", key) == "Today"
