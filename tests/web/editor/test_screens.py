"""What each screen asks for and is shown."""

import re
from pathlib import Path
from typing import get_args

import pytest
import yaml

import authoring
from authoring.languages.folders import language_data
from authoring.printing.instructions import Code
from tests.support.carrier import Bench
from tests.support.command import ok
from tests.support.sets import made_up, problems, read, write, write_set
from tests.web.editor.author import SET, Author


def test_the_menus_follow_the_browser_and_the_puzzles_keep_their_language():
    write("puzzles.yaml", SET.replace("Polar", "Poolar-bear-cubs-and-all-of-their-many"))
    author = Author(Bench(Path("puzzles.yaml")), languages=["is", "no-NO", "en"])
    assert (author["summary"]["size"], author["list"]["category"]) == ("4 oppgaver", "Phrase")
    assert "luke" in author.rows[0]["problems"][0]["message"]
    author.do("speak", language="fr")
    assert author["words"]["enter"] == "Entrée"
    author.do("speak", language="en")
    assert "window" in author.rows[0]["problems"][0]["message"]


def test_every_word_that_a_page_or_a_step_needs_is_in_the_phrasebook():
    words, web = language_data("en", "editor"), Path(authoring.__file__).parent / "web"
    files = [*web.glob("editor/*.py"), *web.glob("static/editor/*.js")]
    asked = r'\b(?:t|tab\.say|tab\.notify)\("(\w+)"'
    wanted = {key for file in files for key in re.findall(asked, read(file))}
    wanted |= {f"step_{code.replace('-', '_')}" for code in get_args(Code) if code != "two-sided"}
    assert len(wanted) > 100
    assert wanted - words.keys() - Author(Bench())["words"].keys() == set()


def test_a_pack_is_offered_and_opened_without_an_answer():
    author = Author(Bench(), languages=["en-US"])
    author.do("start", ready=author["home"]["ready"][0]["name"])
    name = author["file"]["name"]
    author.do("look", row=author.rows[5]["id"], screen="source")
    author.do("look", screen="print")
    author.do("proof", parts=["booklet"], duplex="auto", flip="short", right="0", down="0")
    assert author.do("page", file=0, page=1) is None
    made = yaml.safe_load(read(name))
    answers = [text for each in made["puzzles"] for text in each.values() if text.count(" ") > 1]
    sent = "".join(author.window.sent).casefold()
    assert (len(made["puzzles"]), made["paper"]) == (96, "letter")
    assert [answer for answer in answers if answer.casefold() in sent] == []
    assert Author(Bench())["file"]["hidden"]


def test_a_hidden_answer_stays_off_the_board_when_its_letters_are_not_the_languages():
    author = Author.at("language: el\n" + SET.replace("Polar bear", "Πολική αρκούδα"))
    author.do("hide", hidden=True)
    author.do("set", key="language", value="en")
    assert {window for row in author["board"]["rows"] for window in row} == {" ", ""}


def test_sets_are_started_copied_and_opened_and_none_is_replaced():
    write("board.yaml", "rows: [9, 9]\n")
    author = Author(Bench(Path("new.yaml")))
    assert (author["screen"], Path("new.yaml").exists()) == ("home", False)
    author.do("start", ready="starter")
    for _ in range(2):
        author.do("copy", file="new.yaml")
    author.do("look", screen="home")
    names = [each["name"] for each in author["home"]["sets"]]
    assert names == ["my-game-copy-2.yaml", "my-game-copy.yaml", "new.yaml"]
    assert problems("my-game-copy-2.yaml", "--strict", status=0) == []


def test_a_list_is_shown_first_and_its_columns_can_be_reassigned():
    author = Author(Bench())
    author.do("read", text="Word,Definition\nOtter,Swims on its back\nMole,Digs all day\n")
    assert [row["text"] for row in author["listing"]["rows"]] == ["Otter", "Mole"]
    author.do("reread", column=2, part="text")
    author.do("reread", column=1, part="category")
    assert list(Path().glob("*.yaml")) == []
    author.do("accept", title="Con/../fusing")
    assert yaml.safe_load(read("con-fusing.yaml"))["puzzles"][1] == {"Mole": "Digs all day"}


def test_readings_in_doubt_are_there_to_pick_from():
    author = Author(Bench())
    author.do("read", text="dog\thund\ncat\tkatt\nhorse\thest\ncow\tku\nsheep\tsau\nbird\tfugl\n")
    firsts = [offer[0][1] for offer in author["listing"]["offers"]]
    author.do("reread", offer=firsts.index("hund"))
    assert author["listing"]["rows"][0]["text"] == "hund"


@pytest.mark.parametrize(
    ("text", "button", "result"),
    [
        ("Hippopotamuses", "Split as", "Animal: Hippopota- / muses  # Kim"),
        ("Poalr bear", "Change to", "Animal: Polar bear  # Kim"),
        ("Polar baer", "Accept", "known_words: [Baer]"),
        ("Bear 2026", "Hide the digits", "digits: called"),
    ],
)
def test_a_remedy_is_a_button(text, button, result):
    author = Author.at(SET.replace("Polar bear", text))
    (fixes,) = (each["fixes"] for each in author.rows[0]["problems"])
    author.on_row("fix", 0, button=next(each for each in fixes if each.startswith(button)))
    assert result in read("puzzles.yaml")
    assert author.rows[0]["problems"] == []


@pytest.mark.parametrize("remedy", ["split", "fit"])
def test_all_misfits_are_mended_at_once(remedy):
    author = Author.at(SET.replace("Polar bear", "Hippopotamuses").replace("Apple", "Blackcurrant"))
    assert not author["board"]["fits"]
    author.do(remedy)
    assert problems(status=0) == []


def test_it_asks_before_it_renumbers_printed_sheets_even_those_of_the_command():
    write_set(made_up(8))
    ok("build", "--part", "sheets")
    author, before = Author(Bench()), read("puzzles.yaml")
    assert "sheet 2 and" in author.on_row("remove", 5)["confirm"]
    assert "sheet 1 and" in author.do("set", key="first_number", value="97")["confirm"]
    assert read("puzzles.yaml") == before
    author.on_row("remove", 5, sure=True)
    assert author.on_row("move", 4, by=1) == {"index": 5}
    first_sheet = author.texts[:4]
    assert author.do("arrange")["otherwise"]
    author.do("arrange", otherwise=True)
    assert (author.texts[:4], len(author.texts)) == (first_sheet, 7)


def test_only_a_window_of_a_large_set_is_sent_and_any_row_is_found():
    write_set(made_up(1000))
    author = Author(Bench())
    assert len(author.rows) < 130
    assert author.do("find", words="900") == {"index": 899}
    index = 899 - author["list"]["first"]
    author.do("write", **author.typing(index, text="Needle"))
    assert len(author.window.sent[-2]) < 3000


def test_settings_are_written_as_changes_to_the_built_ins():
    author = Author.at()
    author.do("look", screen="settings")
    wheel = author["form"]["values"]["rules.wheels"][0][9:11]
    for key, value in {
        "theme": "party",
        "board.frame.pitch.across": "22.4",
        "rules.vowel_price": "100",
        "rules.schedule": [{"kind": "round"}, {"kind": "bonus", "amount": "900"}],
        "rules.wheels": [[*wheel, {"kind": "amount", "amount": "50", "label": "Cake"}]],
    }.items():
        author.do("set", key=key, value=value)
    made = yaml.safe_load(read("puzzles.yaml"))
    assert made["board"] == {"extends": "classic", "frame": {"pitch": {"across": 22.4}}}
    assert made["rules"] == {
        "extends": "classic",
        "vowel_price": 100,
        "schedule": ["round", "bonus 900"],
        "wheel": ["bankrupt", 500, {"amount": 50, "label": "Cake"}],
    }
    assert (problems(status=0), "Cake" in author["wheels"][0]) == ([], True)


def test_a_wrong_measurement_stays_in_the_form_with_its_problem():
    author = Author.at("board: {rows: [10, 10]}\n" + SET)
    author.do("look", screen="settings")
    author.do("set", key="board.frame.window.width", value="40")
    assert author["form"]["values"]["board.frame.window.width"] == "40"
    problems = author["form"]["problems"]
    assert {(each["about"], each["code"]) for each in problems} == {("board", "bad-frame")}
    assert author["card"]["window"][0][2] == 40
    author.do("look", screen="print")
    assert (author["printer"]["inSettings"], author["printer"]["measured"]) == (True, True)


def test_the_paper_that_is_promised_is_what_the_pdfs_take():
    proof = Author.at().print("sheets", "worksheets")
    assert proof["paper"][0] == "1 sheet of card"
    ok("build", "--part", "sheets", "--part", "worksheets", "-o", "theirs")
    for file in proof["files"]:
        assert Path("out", file["name"]).read_bytes() == Path("theirs", file["name"]).read_bytes()


def test_long_work_can_be_cancelled():
    author = Author.at()
    author.bench.hold_jobs = True
    author.do("arrange")
    author.window.cancel(author["job"]["id"])
    author.bench.run_jobs()
    assert (author["job"], author["file"]["saved"], read("puzzles.yaml")) == (None, True, SET)
