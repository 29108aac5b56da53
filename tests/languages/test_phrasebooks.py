"""Every built-in phrasebook is held to the English one."""

import pytest
from babel import Locale

from authoring.languages.folders import language_codes, language_data
from authoring.languages.phrasebook import PLACEHOLDER, Phrasebook
from authoring.languages.plurals import plural_form
from tests.support.command import as_json, ok, run
from tests.support.phrases import forms
from tests.support.sets import only_problem, problems, write, write_set

CHAPTERS = (
    "labels",
    "game",
    "show",
    "editor",
    "printing",
    "library",
    "lists",
    "problems",
    "one_file",
)


@pytest.mark.parametrize("code", language_codes())
def test_plural_rules_are_cldrs(code):
    theirs = Locale.parse(code.partition("-")[0]).plural_form
    assert [n for n in range(1300) if plural_form(code, n) != theirs(n)] == []


@pytest.mark.parametrize("chapter", CHAPTERS)
@pytest.mark.parametrize("code", language_codes())
def test_all_keys_with_the_same_placeholders_and_the_forms_that_the_language_needs(code, chapter):
    english, own = language_data("en", chapter), language_data(code, chapter)
    assert english
    assert own.keys() == english.keys()
    needed = {plural_form(code, number) for number in range(200)} | {"other"}
    for key, phrase in own.items():
        wanted = set(PLACEHOLDER.findall(forms(english[key])[-1]))
        for form in forms(phrase):
            # A form may spell its number out, and a language's name is known only in English.
            assert wanted - {"count", "language"} <= set(PLACEHOLDER.findall(form)) <= wanted, key
        if not isinstance(english[key], str):
            assert phrase.keys() == needed, key


@pytest.mark.parametrize("code", language_codes())
def test_a_language_prints_as_one_file_that_works_as_a_template(code):
    starter = language_data(code, "starter")["puzzles"]
    write("mine.yaml", ok("template", "language", code))
    write_set(
        [f"{c}: {text}" for item in starter for c, text in item.items()], language="mine.yaml"
    )
    assert problems("--strict", status=0) == []


def test_a_missing_phrase_is_english_and_counts_as_english_does():
    own = {"game": {"vowels": {"one": "jedna", "few": "kilka", "other": "wiele"}}}
    assert [Phrasebook("pl", own).say("game", "vowels", count=n) for n in (1, 22, 12)] == [
        *("jedna", "kilka", "wiele")
    ]
    assert Phrasebook("is").say("game", "points", count=21) == "21 points"


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("{game: {pased: Hi}}", "unknown-key"),
        ("{game: {passed: '{who} passes'}}", "bad-value"),
        ("{game: {points: {one: A point}}}", "missing-key"),
    ],
)
def test_a_users_own_words_are_checked(words, code):
    write_set(language=f"{{extends: en, words: {words}}}")
    assert only_problem()["code"] == code


def test_a_language_without_words_gets_english_and_a_notice_but_still_checks_strictly():
    write_set(language="{name: Sami, letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ, vowels: AEIOU}")
    assert problems("--strict", status=0) == []
    built = as_json("build", "--part", "sheets")
    assert [problem["code"] for problem in built["problems"]] == ["english-words"]
    played = run("play", typed="spin\n")
    assert ("english-words" in played.err, "Player spins" in played.out) == (True, True)
    write_set(language="{name: Sami, code: nb, letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ, vowels: AEIOU}")
    played = run("play", typed="spin\n")
    assert ("english-words" in played.err, "Spiller havner" in played.out) == (False, True)


@pytest.mark.parametrize("code", language_codes())
def test_showing_the_host_the_answer_is_not_called_the_same_as_showing_the_room(code):
    show = language_data(code, "show")
    assert show["show_answer"] != show["show_to_all"]
