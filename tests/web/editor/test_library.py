"""My sets: renaming, deleting, combining, and what a new set starts from."""

import os
import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image

from tests.support.carrier import Bench
from tests.support.command import ok
from tests.support.sets import problems, read, write
from tests.web.editor.author import SET, Author

ZOO = """\
title: Zoo
known_words: [Okapi]
puzzles:
  - Animal: Polar bear
  - {category: Animal, text: Okapi, hint: زرافة صغيرة, picture: okapi.jpg}
"""


def at_home(**sets):
    for name, text in sets.items():
        write(f"{name}.yaml", text)
    Image.new("RGB", (40, 30), "teal").save("okapi.jpg")
    return Author(Bench())


def hide(author, name):
    author.do("open_file", file=name)
    author.do("hide_answers", hidden=True)
    author.do("navigate", screen="home")


def names(author, shelf="my_sets"):
    author.do("navigate", screen="home")
    return [card["name"] for card in author[shelf]]


def opens_hidden(name):
    author = Author(Bench(), file=name)
    assert author["file"]["name"] == name
    return author["file"]["hides_answers"]


def test_the_newest_set_is_first():
    author = at_home(a=SET, b=SET, c=SET)
    for name, seconds in {"a": 2000, "b": 3000, "c": 1000}.items():
        os.utime(f"{name}.yaml", (seconds, seconds))
    assert names(author) == ["b.yaml", "a.yaml", "c.yaml"]
    assert author["my_sets"][0]["changed"] == 3000


def test_a_title_that_yaml_cannot_read_is_listed_as_it_was_typed():
    author = at_home(party=SET.replace("Party   # keep it short", "Year 5: volcanoes"))
    assert [card["title"] for card in author["my_sets"]] == ["Year 5: volcanoes"]


def test_a_renamed_set_keeps_its_comments_its_pdfs_its_teams_and_its_hiding():
    author = at_home(party=SET, **{"anna-ben": ZOO})
    other = Author(author.bench, file="party.yaml")
    other.print("sheets")
    other.type(0, hint="White", pause=False)
    hide(author, "party.yaml")
    author.bench.remember(f"show {Path('party.yaml').absolute()}", {"teams": ["Foxes"]})
    author.do("rename_set", file="party.yaml", title="Anna & Ben")

    assert sorted(names(author)) == ["anna-ben-2.yaml", "anna-ben.yaml"]
    assert read("anna-ben.yaml") == ZOO
    for kept in ("Anna & Ben", "# keep it short", "hint: White"):
        assert kept in read("anna-ben-2.yaml")
    assert Path("out/anna-ben-2/sheets.pdf").exists()
    assert author.bench.recall(f"show {Path('anna-ben-2.yaml').absolute()}") == {"teams": ["Foxes"]}
    assert (other["screen"], other["file"]["name"]) == ("write", "anna-ben-2.yaml")
    assert other["file"]["hides_answers"]


def test_the_file_that_commands_use_keeps_its_name():
    author = at_home(puzzles=SET)
    author.do("rename_set", file="puzzles.yaml", title="Anna & Ben")
    assert names(author) == ["puzzles.yaml"]
    assert author["my_sets"][0]["title"] == "Anna & Ben"


def test_a_new_set_is_named_after_its_title_even_if_that_comes_later():
    author = at_home()
    author.do("start_set", title="हिंदी 5B")
    assert author["file"]["name"] == "हिंदी-5b.yaml"
    author.do("start_set", ready="starter")
    author.do("navigate", screen="settings")
    author.do("set_field", key="title", value="Anna & Ben")
    author.do("navigate", screen="write")
    assert (author["screen"], author["file"]["name"]) == ("write", "anna-ben.yaml")
    author.do("undo")
    assert author["file"]["title"] == "My game"
    author.do("navigate", screen="settings", file="my-game.yaml")
    assert (author["screen"], author["file"]["name"]) == ("settings", "anna-ben.yaml")
    assert sorted(names(author)) == ["anna-ben.yaml", "हिंदी-5b.yaml"]


def test_a_title_that_was_typed_just_before_a_restart_still_names_the_file():
    author = at_home()
    author.do("start_set")
    author.do("set_field", key="title", value="Anna & Ben")
    assert names(Author(Bench())) == ["anna-ben.yaml"]


def test_deleted_sets_come_back_whole_after_a_restart_and_replace_nothing():
    author = at_home(party=ZOO)
    other = Author(author.bench, file="party.yaml")
    other.type(0, text="Brown bear", pause=False)
    hide(author, "party.yaml")
    for _ in range(2):
        author.do("delete_set", file="party.yaml")
    author.bench.wait(5)
    assert (names(author), other["screen"], Path("party.yaml").exists()) == ([], "home", False)
    write("party.yaml", SET)
    assert not opens_hidden("party.yaml")

    author = Author(Bench())
    assert names(author, "deleted_sets") == ["party.yaml"]
    number = author["deleted_sets"][0]["number"]
    for _ in range(2):
        author.do("restore_set", number=number)
    assert (read("party.yaml"), read("party-2.yaml")) == (SET, ZOO.replace("Polar", "Brown"))
    assert (len(author["my_sets"]), author["deleted_sets"]) == (2, [])
    assert opens_hidden("party-2.yaml") and Path("okapi.jpg").exists()


def test_a_deleted_set_is_removed_for_good_with_its_pdfs_and_nothing_else():
    author = at_home(party=SET, zoo=ZOO)
    ok("build", "zoo.yaml", "--part", "sheets")
    for name in ("zoo.yaml", "party.yaml"):
        author.do("delete_set", file=name)
    party, zoo = (card["number"] for card in author["deleted_sets"])
    for command in ("erase_set", "erase_set", "restore_set"):
        author.do(command, number=zoo)
    assert (names(author), names(author, "deleted_sets")) == ([], ["party.yaml"])
    assert [path for path in Path().rglob("*") if "zoo" in path.name or path.suffix == ".pdf"] == []
    author.do("restore_set", number=party)
    assert read("party.yaml") == SET and Path("okapi.jpg").exists()


def test_a_set_with_changes_that_cannot_be_saved_is_not_deleted():
    author = at_home(party=SET)
    author.do("open_file", file="party.yaml")
    author.type(0, text="Brown bear", pause=False)
    write("party.yaml", SET.replace("Polar", "Black"))
    author.bench.wait(3)
    author.do("delete_set", file="party.yaml")
    assert "not saved" in author.notices[-1] and Path("party.yaml").exists()


def test_combined_sets_have_each_puzzle_once_with_its_picture_and_are_hidden_if_any_was():
    wide = "board: {rows: [20, 20]}\npuzzles:\n  - Event: Misunderstandings\n"
    author = at_home(party=SET, zoo=ZOO, wide=wide)
    hide(author, "zoo.yaml")
    author.window.sent.clear()
    author.do("combine_sets", files=["party.yaml", "zoo.yaml", "wide.yaml"], title="All")
    assert author["file"]["hides_answers"] and "Okapi" not in "".join(author.window.sent)
    made = yaml.safe_load(read("all.yaml"))
    assert (made["title"], made["known_words"], len(made["puzzles"])) == ("All", ["Okapi"], 6)
    assert made["puzzles"][4] == yaml.safe_load(ZOO)["puzzles"][1]
    problems("all.yaml", status=0)
    assert (read("party.yaml"), read("zoo.yaml")) == (SET, ZOO)


@pytest.mark.parametrize(
    ("text", "words"),
    [(f"language: nb\n{ZOO}", "different languages"), (f"theme: 'x\n{ZOO}", "needs fixing")],
)
def test_sets_that_cannot_be_combined_say_why(text, words):
    author = at_home(party=SET, zoo=text)
    author.do("combine_sets", files=["party.yaml", "zoo.yaml"], title="All")
    assert words in author.notices[-1] and not Path("all.yaml").exists()


def test_a_new_set_starts_from_the_last_ones_language_rules_and_theme():
    style = "language: nb\ntheme: wedding\nrules:\n  extends: classic\n  vowel_price: 100\n"
    author = at_home(party=style + SET)
    author.do("open_file", file="party.yaml")
    author = Author(Bench())
    author.do("navigate", screen="home")
    assert author["puzzle_language"] == "nb"
    author.do("start_set", title="Empty")
    author.do("read_list", content="Dyr: Isbjørn\nSted: På fjellet\nMat: Vafler med brunost")
    author.do("accept_list", title="Listed")
    for name in ("empty.yaml", "listed.yaml"):
        assert yaml.safe_load(read(name)).items() >= yaml.safe_load(style).items()


def test_a_ready_set_that_is_asked_for_twice_is_made_once():
    author = at_home()
    for _ in range(2):
        author.do("start_set", ready="family")
    assert len(names(author)) == 1


def test_a_pack_from_init_opens_hidden_even_in_the_place_of_a_known_set():
    write("puzzles.yaml", SET)
    assert not opens_hidden("puzzles.yaml")
    Path("puzzles.yaml").unlink()
    ok("init", "--pack", "family")
    author = Author(Bench())
    answer = next(iter(yaml.safe_load(read("puzzles.yaml"))["puzzles"][0].values()))
    assert author["file"]["hides_answers"] and answer not in "".join(author.window.sent)
    author.do("hide_answers", hidden=False)
    assert not opens_hidden("puzzles.yaml")


@pytest.mark.parametrize("move", [shutil.move, shutil.copy])
def test_a_hidden_set_stays_hidden_under_a_name_that_another_program_gave_it(move):
    hide(at_home(party=SET, zoo=ZOO), "party.yaml")
    move("party.yaml", "other.yaml")
    assert (opens_hidden("other.yaml"), opens_hidden("zoo.yaml")) == (True, False)
