"""The form of settings: its fields, its errors, and the user's own templates."""

from pathlib import Path

import pytest
import yaml

from authoring.languages.folders import language_data
from authoring.problems.codes import ERRORS, WARNINGS
from tests.support.carrier import Bench
from tests.support.sets import problems, read, write
from tests.web.editor.author import SET, Author


def at_settings(settings=""):
    author = Author.at(settings + SET)
    author.do("navigate", screen="settings")
    return author


def saved():
    return yaml.safe_load(read("puzzles.yaml"))


def test_credit_edition_prizes_and_a_race_are_saved():
    author = at_settings()
    typed = {"credit": "Kim", "edition": "2", "rules.prizes": "A pen, red\n\n 蛋糕 \n"}
    for key, value in (typed | {"rules.repeat": "true"}).items():
        author.do("set_field", key=key, value=value)
    author.do("set_schedule", rounds=[{"kind": "race", "amount": "5", "label": ""}])
    assert (saved()["credit"], saved()["edition"], problems(status=0)) == ("Kim", "2", [])
    assert saved()["rules"] == {
        "extends": "classic",
        "prizes": ["A pen, red", "蛋糕"],
        "repeat": True,
        "schedule": ["race 5"],
    }
    assert author["form"]["fields"]["rules.prizes"]["value"] == "A pen, red\n蛋糕"


@pytest.mark.parametrize(
    ("length", "value", "sentence"),
    [
        ("pitch.across", "30", "at the side of the card. Measure A, C, E, G again"),
        ("pitch.down", "90", "at the bottom of the card. Measure B, D, F, H, I, J again"),
        ("window.width", "23", "overlap each other. Measure E, G again"),
        ("window.width", "2", "too small for a letter. Measure G, H again"),
        ("label.top", "12", "label overlaps the windows. Measure D, L, N again"),
        ("label.width", "300", "sticks out of the card. Measure A, K, M again"),
        ("card.height", "170", "the two overlap. Measure B, D, F, H, I, J again"),
        ("card.width", "400", "too large for the paper. Measure A, B again"),
    ],
)
def test_lengths_that_clash_are_named_by_letter_and_marked(length, value, sentence):
    author = at_settings()
    author.do("set_field", key=f"board.frame.{length}", value=value)
    (problem,) = author["form"]["problems"]
    assert sentence in problem["text"]
    assert f"board.frame.{length}" in problem["fields"]


@pytest.mark.parametrize(
    ("kind", "own", "command"),
    [
        ("board", "{extends: classic, frame: {pitch: {across: 22.4}}}", "fit_board"),
        ("board", "{extends: classic, frame: {pitch: {across: 22.4}}}", "set_field"),
        ("rules", "{extends: tv, wheel: [100, bankrupt, 900], one_letter: true}", "set_field"),
    ],
)
def test_the_users_own_template_stays_to_go_back_to_after_a_restart(kind, own, command):
    author = Author.at(f"{kind}: {own}\n" + SET.replace("Polar bear", "Hippopotamuses"))
    author.do(command, key=kind, value="tv")
    assert saved()[kind] == "tv"
    author = Author(Bench(Path("puzzles.yaml")), screen="settings")
    (card,) = author["form"]["own_templates"][kind]
    author.do("set_field", key=kind, value=card["id"])
    assert saved()[kind] == yaml.safe_load(own)
    assert author["form"]["fields"][kind]["value"] == card["id"]


@pytest.mark.parametrize(
    ("line", "field", "name"),
    [
        ("first_number: 98", "first_number", "Number of the first puzzle"),
        ("rules: {vowel_price: 2.50}", "rules.vowel_price", "Rules"),
        (f"edition: {'x' * 31}", "edition", "Edition"),
        ("picture: gone.jpg", "picture", "Picture"),
    ],
)
def test_a_wrong_setting_is_named_and_its_field_is_marked(line, field, name):
    author = Author.at(f"{line}\n{SET}")
    assert author["summary"]["wrong_settings"] == [name]
    author.do("navigate", screen="settings")
    assert [problem["fields"] for problem in author["form"]["problems"]] == [[field]]


def test_an_error_in_the_text_is_translated_with_its_line_and_its_remedy():
    author = Author.at(SET.replace("  - Thing", "\t- Thing"))
    (english,) = author["source"]["errors"]
    author.do("set_ui_language", language="nb")
    (error,) = author["source"]["errors"]
    assert (error["line"], error["english"]) == (10, english["text"])
    assert "Bruk bare mellomromstasten" in error["text"]


def test_every_translated_error_is_that_of_a_real_code():
    keys = [key for key in language_data("en", "editor") if key.startswith("error_")]
    codes = {key.removeprefix("error_").replace("_", "-") for key in keys}
    assert codes - ERRORS.keys() - WARNINGS.keys() == {"other"}


def test_a_frame_that_was_measured_for_another_set_is_offered():
    board = "{extends: classic, frame: {pitch: {across: 22.4}}}"
    write("box.yaml", f"board: {board}\n" + SET.replace("Party", "First box"))
    write("rows.yaml", "board: {rows: [12, 12]}\n" + SET)
    author = at_settings()
    (card,) = author["form"]["own_templates"]["board"]
    assert card["name"] == "Measured for First box"
    author.do("set_field", key="board", value=card["id"])
    assert saved()["board"] == yaml.safe_load(board)
    assert [card["name"] for card in author["form"]["own_templates"]["board"]] == ["Your own"]
