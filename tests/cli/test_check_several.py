"""`check` with several files, with templates, and against other sets."""

from pathlib import Path

import pytest

from authoring.actions.folder_repeats import FolderRepeats
from authoring.actions.template import KINDS, template_names
from authoring.languages.phrasebook import Phrasebook
from authoring.sets.check.whole_set import check_document
from authoring.sets.set_file import open_document
from tests.support.command import as_json, ok, run
from tests.support.sets import write

OLD = ["Apple pie", "A stitch in time", "Salt & pepper", "Crème brûlée", "Grand- / parenthood"]


def write_texts(path, *texts, settings=""):
    lines = "".join(f"  - Phrase: {text}\n" for text in texts)
    write(path, f"{settings}ignore: [short-sheet]\npuzzles:\n{lines}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("APPLE PIE!", "this is the same as puzzle 1 in old.yaml"),
        ("Salt and pepper", "this is the same as puzzle 3 in old.yaml"),
        ("Creme brulee", "this is the same as puzzle 4 in old.yaml"),
        ("Grandpar- / enthood", "this is the same as puzzle 5 in old.yaml"),
        ("Stitch in time", "this is nearly the same as puzzle 2 in old.yaml"),
        ("A switch in time", "this is nearly the same as puzzle 2 in old.yaml"),
        ("In time a stitch", "this is nearly the same as puzzle 2 in old.yaml"),
        ("Apple tree", None),
    ],
)
def test_a_repeat_of_another_set_is_a_warning_at_its_place(text, message):
    write_texts("old.yaml", *OLD)
    write_texts("puzzles.yaml", "Rocket", text)
    problems = as_json("check", "--against", "old.yaml")["problems"]
    expected = [("repeat-elsewhere", "puzzles.yaml", 4, 2, message)] if message else []
    assert [
        (p["code"], p["file"], p["line"], p["puzzle"], p["message"]) for p in problems
    ] == expected
    assert run("check", "--against", "old.yaml", "--strict").status == (1 if message else 0)


def test_a_set_is_not_compared_with_itself_and_the_warning_can_be_ignored():
    write_texts("old.yaml", *OLD)
    write("puzzles.yaml", "ignore: [short-sheet, repeat-elsewhere]\npuzzles: [Food: Apple pie]")
    ok("check", "old.yaml", "puzzles.yaml", "--against", Path("old.yaml").absolute(), "--strict")


def test_another_set_that_cannot_be_read_is_an_error_that_quotes_no_answer():
    write_texts("old.yaml", "Supercalifragilistic")
    write_texts("puzzles.yaml", "Rocket")
    result = run("check", "--against", "old.yaml", "--against", "missing.yaml")
    assert result.status == 1
    assert "word-too-long" in result.out
    assert "missing.yaml: error[cannot-read]" in result.out
    assert "supercal" not in result.text.lower()


def test_several_files_are_all_checked_and_a_shared_problem_comes_once():
    write("board.yaml", "extends: classic\nwrap: sideways\n")
    write_texts("a.yaml", "Rocket", settings="board: board.yaml\n")
    write_texts("b.yaml", *OLD)
    files = "missing.yaml", "a.yaml", "board.yaml", "b.yaml"
    result = as_json("check", *files, status=1)
    assert [(p["file"], p["code"]) for p in result["problems"]] == [
        ("missing.yaml", "cannot-read"),
        ("board.yaml", "bad-value"),
    ]
    assert (result["puzzles"], result["sheets"]) == (6, 3)
    assert run("check", *files).out.splitlines()[-3:] == [
        "a.yaml: 1 puzzle on 1 sheet, 1 error.",
        "board.yaml: a board template, 1 error.",
        "b.yaml: 5 puzzles on 2 sheets, no problems.",
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_a_copy_of_a_built_in_template_is_known_and_sound(kind):
    for name in template_names(kind)[:8]:
        write("mine.yaml", ok("template", kind, name))
        assert ok("check", "mine.yaml") == f"mine.yaml: a {kind} template, no problems.\n"


@pytest.mark.parametrize(
    ("text", "code", "summary"),
    [
        ("extends: tv\nrow: [12, 12]", "unknown-key", "a board template, 1 error"),
        ("rounds: 0", "bad-value", "a rules template, 1 error"),
        ("extends: nb\nvowels: AE7", "bad-language", "a language template, 1 error"),
        ("ornament: cats", "bad-value", "a theme template, 1 error"),
        ("title: Party\nrounds: 3", "unknown-key", "1 error"),
    ],
)
def test_a_file_with_a_mistake_is_still_known_for_what_it_is(text, code, summary):
    write("mine.yaml", text)
    result = run("check", "mine.yaml")
    assert result.status == 1
    assert f"error[{code}]" in result.out
    assert result.out.endswith(f"mine.yaml: {summary}.\n")


def test_the_folders_repeats_follow_its_files_and_tell_nothing_of_a_hidden_set():
    write_texts("old.yaml", *OLD, "Supercalifragilistic", settings="title: Last year\n")
    write("broken.yaml", "puzzles: [")
    write_texts("puzzles.yaml", "Apple pie", "Rocket", "Stitch in time")
    checked, folder = check_document(open_document(Path("puzzles.yaml"))), FolderRepeats()

    def said(hidden=()):
        warnings = folder.find(checked, sorted(Path().glob("*.yaml")), hidden)
        return {number: warning.say(Phrasebook())[0] for number, warning in warnings.items()}

    assert said() == {
        1: "this is the same as puzzle 1 in Last year (old.yaml)",
        3: "this is nearly the same as puzzle 2 in Last year (old.yaml)",
    }
    vague = "a set with hidden answers has a puzzle like this one"
    assert said(["old.yaml"]) == {1: vague, 3: vague}
    write_texts("old.yaml", "Rocket")
    assert said() == {2: "this is the same as puzzle 1 in old.yaml"}
