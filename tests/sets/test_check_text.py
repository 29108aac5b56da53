import gc
from pathlib import Path

import pytest

import authoring
from authoring.problems.progress import reported_to
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import add_puzzles
from authoring.sets.edit.settings import set_setting
from authoring.sets.set_file import new_document, open_document
from tests.support.edits import change_puzzle, move_puzzle
from tests.support.sets import FOUR, made_up, only_problem, read, shown, write, write_set

PATH = Path("new.yaml")


def check_text(text, path, **options):
    return check_document(new_document(text, path), **options)


def codes(problems):
    return [problem.code for problem in problems]


@pytest.mark.parametrize(
    ("typed", "draft", "code"),
    [
        ("Thing:", Draft("Thing", ""), "no-text"),
        ("", Draft("", ""), "no-text"),
        ("Teapot", Draft("", "Teapot"), "no-category"),
        ("Word: Extraordinary", Draft("Word", "Extraordinary"), "word-too-long"),
        ("Title: Alien: Covenant", Draft("Title", "Alien: Covenant"), "needs-quotes"),
        ("Title: We are #1", Draft("Title", "We are #1"), "needs-quotes"),
        ("Title: [Untitled]", Draft("Title", "[Untitled]"), "needs-quotes"),
        ("Band: *NSYNC", Draft("Band", "*NSYNC"), "needs-quotes"),
        ("Thing: 'Tea\x07pot'", Draft("Thing", "Tea\x07pot"), "unprintable-character"),
        ("text: Teapot\n    note: Mine", Draft("", "Teapot", "Mine"), "no-category"),
        ("category: Thing", Draft("Thing", ""), "no-text"),
        ("category: Thing\n    rows: Tea", Draft("Thing", ("Tea",)), "bad-value"),
        ("Thing: Teapot\n    hint: Hot", Draft("Thing", "Teapot", hint="Hot"), "repeated-key"),
    ],
)
def test_a_faulty_item_is_given_as_typed_and_can_be_mended(typed, draft, code):
    text = f"puzzles:\n  - Place: Oslo\n  - {typed}\n  - Place: Rome  # kept\n"
    checked = check_text(text, PATH, advise=False)
    first, faulty, last = checked.items
    assert (first.puzzle.text, last.puzzle.text, last.number) == ("OSLO", "ROME", 3)
    assert (faulty.draft, faulty.puzzle, codes(faulty.problems)) == (draft, None, [code])
    assert text[slice(*faulty.span)] == typed.replace(" #1", "")
    assert (checked.puzzle_set, checked.other_problems) == (None, ())

    for mended in (Draft("Title", "We are #1"), Draft("Thing", "Tea", "Mine", "Hot")):
        after = check_document(change_puzzle(checked.document, 1, mended), advise=False)
        assert (after.problems, after.items[1].draft) == ([], mended)
        assert after.document.text.endswith("\n  - Place: Rome  # kept\n")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("puzzles:\n  - Thing: Tea\n - Thing: Pot\n", "yaml-syntax"),
        ("puzzles: [{Thing: Tea}", "yaml-syntax"),
        ("# nothing yet\n", "empty-file"),
        ("- Thing: Tea\n", "missing-key"),
        ("format: 2\npuzzles: []\n", "newer-format"),
    ],
)
def test_a_text_that_is_no_set_gives_its_problem(text, code):
    checked = check_text(text, PATH)
    assert (codes(checked.other_problems), checked.items) == ([code], [])
    assert checked.document.text == text


def test_settings_are_given_as_far_as_they_could_be_read():
    Path("sets").mkdir()
    write("sets/house.yaml", "vowel_price: 111")
    text = "title: Fun\npaper: a9\nrules: house.yaml\nfirst_number: 5\npuzzles: [Thing: Tea]"
    checked = check_text(text, Path("sets/new.yaml"), advise=False)
    assert codes(checked.other_problems) == ["bad-value"]
    assert checked.settings["paper"] == "a9"
    assert (checked.partial_set.title, checked.partial_set.rules.vowel_price) == ("Fun", 111)
    assert checked.items[0].puzzle.number == 5

    without_board = check_text(f"board: huge\n{text}", Path("sets/new.yaml"))
    assert [(item.draft, item.puzzle) for item in without_board.items] == [
        (Draft("Thing", "Tea"), None)
    ]


def test_a_warning_stands_with_its_item_and_its_cause():
    checked = check_text("puzzles: [Thing: Tea, Tea: Tea cup]", PATH)
    (warning,) = checked.items[1].problems
    assert (warning.code, checked.causes[warning].part) == ("category-gives-away", "TEA")
    assert checked.items[1].puzzle.text == "TEA CUP"
    assert codes(checked.other_problems) == ["short-sheet"]


def test_an_earlier_check_changes_no_result():
    checked = check_text(read(write_set([*made_up(11), "Word: Extraordinary"])), PATH)
    for edit in (
        lambda document: change_puzzle(document, 2, Draft("Thing", "Tea")),
        lambda document: add_puzzles(document, [Draft("Thing", "Tea")], 0),
        lambda document: move_puzzle(document, 11, 1),
        lambda document: set_setting(document, ["board"], "tv"),
        lambda document: set_setting(document, ["case"], "typed"),
        lambda document: set_setting(document, ["language"], "tr"),
    ):
        checked = check_document(edit(checked.document), earlier=checked)
        afresh = check_document(checked.document)
        assert checked.partial_set == afresh.partial_set
        assert [(p.code, p.line) for p in checked.problems] == [
            (p.code, p.line) for p in afresh.problems
        ]


def test_an_edited_template_is_seen_by_the_next_check():
    write("own.yaml", "rows: [11, 11]")
    checked = check_text(read(write_set(["Thing: Teapot"], board="own.yaml")), PATH)
    assert len(authoring.load("puzzles.yaml").puzzles[0].windows) == 22
    write("own.yaml", "rows: [12, 12]")
    assert len(authoring.load("puzzles.yaml").puzzles[0].windows) == 24
    assert len(check_document(checked.document, earlier=checked).items[0].puzzle.windows) == 24


def test_the_garbage_collector_stays_on_during_a_check():
    seen = []
    with reported_to(lambda *_: seen.append(gc.isenabled())):
        authoring.check(write_set())
    assert seen and all(seen)


@pytest.mark.parametrize("unseen", "\u00ad\u200b\u200e\u2060\ufeff")
def test_invisible_characters_are_dropped(unseen):
    text = """~title: Quiz~ ni~ght
language: e~n~
first_number: ~5
puz~zles:~
  - Pl~ace~: Grand~ Can~yon
~
  - Thing:~ "Tea~pot"~
  - category: ~Thing
    rows: [" Cre~\u0300me"]
    hint: So~ft
  - ~Place: Rome
"""
    clean = authoring.load(write("clean.yaml", text.replace("~", "")))
    pasted = authoring.load(write("puzzles.yaml", text.replace("~", unseen)))
    assert len(check_text(read("puzzles.yaml"), PATH).settings) == 3
    assert (
        check_document(add_puzzles(open_document(Path("puzzles.yaml")), [Draft("A", "b")])).listed
        == 5
    )
    assert pasted.title == "Quiz night"
    assert shown() == shown("clean.yaml")
    assert [puzzle.hint for puzzle in pasted.puzzles] == [puzzle.hint for puzzle in clean.puzzles]


@pytest.mark.parametrize("line", [2, 4, 5])
@pytest.mark.parametrize("start", ["\u200b  - ", "  \u200b- "])
def test_an_invisible_character_in_the_indentation_is_named(line, start):
    lines = read(write_set(FOUR)).splitlines()
    lines[line - 1] = lines[line - 1].replace("  - ", start)
    write("puzzles.yaml", "\n".join(lines))
    problem = only_problem()
    assert (problem["line"], "invisible" in problem["message"]) == (line, True)
