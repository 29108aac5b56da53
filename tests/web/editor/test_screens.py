"""What each screen asks for and is shown."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
import yaml

import authoring
from authoring.languages.folders import language_data
from authoring.printing.catalogue import WAYS_TO_PLAY
from authoring.printing.instructions import Code
from tests.support.carrier import Bench
from tests.support.command import ok
from tests.support.sets import made_up, problems, read, write, write_set
from tests.web.editor.author import SET, Author


def test_the_menus_follow_the_browser_and_the_puzzles_keep_their_language():
    write("puzzles.yaml", SET.replace("Polar", "Poolar-bear-cubs-and-all-of-their-many"))
    author = Author(Bench(Path("puzzles.yaml")), languages=["is", "no-NO", "en"])
    assert (author["summary"]["size"], author["default_category"]) == ("4 oppgaver", "Phrase")
    assert "ruter" in author.rows[0]["problems"][0]["message"]
    author.do("set_ui_language", language="fr")
    assert author["words"]["enter"] == "Entrée"
    author.do("set_ui_language", language="en")
    assert "squares" in author.rows[0]["problems"][0]["message"]


def test_every_word_that_a_page_or_a_step_needs_is_in_the_phrasebook():
    words, web = language_data("en", "editor"), Path(authoring.__file__).parent / "web"
    files = [*web.glob("editor/*.py"), *web.glob("static/editor/*.js")]
    asked = r'\b(?:t|tab\.say|tab\.notify|_say)\((?:tab, )?"(\w+)"'
    wanted = {key for file in files for key in re.findall(asked, read(file))}
    words = words | language_data("en", "printing")
    wanted |= {f"step_{code.replace('-', '_')}" for code in get_args(Code) if code != "two-sided"}
    wanted |= {f"goal_{way}{ending}" for way in WAYS_TO_PLAY for ending in ("", "_help")}
    author = Author.at()
    author.do("navigate", screen="settings")
    wanted |= {field["label"] for field in author["form"]["fields"].values()}
    assert len(wanted) > 100
    assert wanted - words.keys() - author["words"].keys() == set()


def test_a_pack_is_offered_and_opened_without_an_answer():
    author = Author(Bench(), languages=["en-US"])
    author.do("start_set", ready=author["ready_sets"][0]["name"])
    name = author["file"]["name"]
    author.on_row("select_row", 5)
    author.do("navigate", screen="source")
    author.preview("booklet")
    pages = range(author["preview"]["files"][0]["page_count"])
    assert None in [author.do("draw_page", file=0, page=page)["svg"] for page in pages]
    made = yaml.safe_load(read(name))
    answers = [text for each in made["puzzles"] for text in each.values() if text.count(" ") > 1]
    sent = "".join(author.window.sent).casefold()
    assert (len(made["puzzles"]), made["paper"]) == (96, "letter")
    assert [answer for answer in answers if answer.casefold() in sent] == []
    assert Author(Bench())["file"]["hides_answers"]


def test_a_hidden_answer_stays_off_the_board_when_its_letters_are_not_the_languages():
    author = Author.at("language: el\n" + SET.replace("Polar bear", "Πολική αρκούδα"))
    author.do("hide_answers", hidden=True)
    author.do("set_field", key="language", value="en")
    assert {window for row in author["board"]["rows"] for window in row} == {None, ""}


def test_sets_are_started_copied_and_opened_and_none_is_replaced():
    write("board.yaml", "rows: [9, 9]\n")
    author = Author(Bench(Path("new.yaml")))
    assert (author["screen"], Path("new.yaml").exists()) == ("home", False)
    author.do("start_set", ready="starter")
    for _ in range(2):
        author.do("copy_set", file="new.yaml")
    author.do("navigate", screen="home")
    names = [each["name"] for each in author["my_sets"]]
    assert names == ["my-game-copy-2.yaml", "my-game-copy.yaml", "new.yaml"]
    assert problems("my-game-copy-2.yaml", "--strict", status=0) == []


@pytest.mark.parametrize(
    ("text", "button", "result"),
    [
        ("Hippopotamuses", "Split as HIPPOPOTA~ / MUSES", "Animal: Hippopota~ / muses  # Kim"),
        ("Poalr bear", "Change to", "Animal: Polar bear  # Kim"),
        ("Polar baer", "Accept", "known_words: [Baer]"),
        ("Bear 2026", "Hide the digits", "digits: called"),
    ],
)
def test_a_fix_is_a_button(text, button, result):
    author = Author.at(SET.replace("Polar bear", text))
    (fixes,) = (each["fixes"] for each in author.rows[0]["problems"])
    fix = next(fix for fix in fixes if fix["label"].startswith(button))
    author.on_row("apply_fix", 0, code=fix["code"], value=fix["value"])
    assert result in read("puzzles.yaml")
    assert author.rows[0]["problems"] == []


@pytest.mark.parametrize("remedy", ["split_long_words", "fit_board"])
def test_all_misfits_are_fixed_at_once(remedy):
    author = Author.at(SET.replace("Polar bear", "Hippopotamuses").replace("Apple", "Blackcurrant"))
    assert not author["board"]["fits"]
    author.do(remedy)
    assert problems(status=0) == []


def test_it_asks_before_it_renumbers_printed_sheets_even_those_of_the_command():
    write_set(made_up(8))
    ok("build", "--part", "sheets")
    author, before = Author(Bench()), read("puzzles.yaml")
    assert "sheet 2 and" in author.on_row("remove_row", 5)["question"]
    assert "sheet 1 and" in author.do("set_field", key="first_number", value="97")["question"]
    assert read("puzzles.yaml") == before
    author.on_row("remove_row", 5, answer="change_anyway")
    assert author.on_row("move_row", 4, by=1) == {"index": 5}
    first_sheet = author.texts[:4]
    assert author.do("arrange")["alternative"]
    author.do("arrange", answer="alternative")
    assert (author.texts[:4], len(author.texts)) == (first_sheet, 7)


def test_only_a_window_of_a_large_set_is_sent_and_any_row_is_found():
    write_set(made_up(1000))
    author = Author(Bench())
    assert len(author.rows) < 130
    assert author.do("find", words="900") == {"index": 899}
    index = 899 - author["range"]["first"]
    author.do("write_row", **author.typing(index, text="Needle"))
    assert len(author.window.sent[-2]) < 3000


def test_settings_are_written_as_changes_to_the_built_ins():
    author = Author.at()
    author.do("navigate", screen="settings")
    wheel = author["form"]["wheels"][0][9:11]
    for key, value in {
        "theme": "party",
        "board.frame.pitch.across": "22.4",
        "rules.vowel_price": "100",
    }.items():
        author.do("set_field", key=key, value=value)
    rounds = [{"kind": kind, "amount": "900", "label": ""} for kind in ("round", "bonus")]
    author.do("set_schedule", rounds=rounds)
    author.do("set_wheels", wheels=[[*wheel, {"kind": "amount", "amount": "50", "label": "Cake"}]])
    made = yaml.safe_load(read("puzzles.yaml"))
    assert made["board"] == {"extends": "classic", "frame": {"pitch": {"across": 22.4}}}
    assert made["rules"] == {
        "extends": "classic",
        "vowel_price": 100,
        "schedule": ["round", "bonus 900"],
        "wheel": ["bankrupt", 500, {"amount": 50, "label": "Cake"}],
    }
    assert (problems(status=0), "Cake" in author["wheel_pictures"][0]) == ([], True)


def test_a_wrong_measurement_stays_in_the_form_with_its_problem():
    author = Author.at("board: {rows: [10, 10]}\n" + SET)
    author.do("navigate", screen="settings")
    author.do("set_field", key="board.frame.window.width", value="40")
    assert author["form"]["fields"]["board.frame.window.width"]["value"] == "40"
    assert [problem["setting"] for problem in author["form"]["problems"]] == ["board"]
    assert author["card_drawing"]["windows"][0][2] == 40
    author.do("navigate", screen="print")
    assert author["obstacle"]["screen"] == "settings"
    assert author["print_form"]["is_frame_measured"]


def test_the_paper_that_is_promised_is_what_the_pdfs_take():
    proof = Author.at().print("sheets", "worksheets")
    assert proof["paper_needed"][0] == "1 sheet of card"
    ok("build", "--part", "sheets", "--part", "worksheets", "-o", "theirs")
    for file in proof["files"]:
        assert Path("out", file["name"]).read_bytes() == Path("theirs", file["name"]).read_bytes()


def test_long_work_can_be_cancelled():
    author = Author.at()
    author.bench.hold_jobs = True
    author.do("arrange")
    author.window.cancel(author["job"]["id"])
    author.bench.run_jobs()
    assert (author["job"], author["file"]["is_saved"], read("puzzles.yaml")) == (None, True, SET)


def test_a_sheet_that_is_retyped_after_printing_is_marked_until_it_is_printed_again():
    write_set(made_up(8))
    author = Author(Bench())
    author.print("sheets", "boards")
    assert (author["printed_count"], author["changed_sheets"]) == (8, [])
    author.type(5, text="Something else")
    assert author["changed_sheets"] == Author(Bench())["changed_sheets"] == [2]
    assert author.print("sheets")["stale_files"] == ["boards.pdf"]
    assert author["changed_sheets"] == []


@pytest.mark.parametrize("facts", [7, [], {"hidden": "no"}, {"printed": -1}, {"cards": [1]}])
def test_a_set_with_damaged_remembered_state_opens_with_its_answers_hidden(facts):
    write(".memory.json", json.dumps({"editor": {"puzzles.yaml": facts}}))
    author = Author.at()
    assert (author.texts, author["printed_count"]) == (["", "", "", ""], 0)
