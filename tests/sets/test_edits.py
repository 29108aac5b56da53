"""What edits look like in the file. test_edit_properties.py holds what they mean."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import authoring
from authoring.puzzle.puzzle import Draft
from authoring.sets.edit.puzzles import add_puzzles, remove_puzzles
from authoring.sets.edit.settings import add_known_word, moved_to, remove_setting, set_setting
from authoring.sets.records.file import ResumedFile
from authoring.sets.records.reader import check_record
from authoring.sets.set_file import new_document, open_document, with_text
from authoring.yaml_text import edit
from authoring.yaml_text.document import change_of_encoding, save
from tests.support.edits import change_puzzle, move_puzzle
from tests.support.sets import read, write, write_set

TEA = Draft("Thing", "Tea")


def document(text):
    return new_document(text, Path("set.yaml"))


def refusal(change, *arguments, **options):
    with pytest.raises(authoring.SpinsheetError) as raised:
        change(*arguments, **options)
    return raised.value.problems[0].code


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "puzzles:\n  - Thing: Tea\n"),
        ("# Mine", "# Mine\npuzzles:\n  - Thing: Tea\n"),
        ("title: Fun\n", "title: Fun\npuzzles:\n  - Thing: Tea\n"),
        ("puzzles: []  # none\ntitle: Fun", "puzzles:  # none\n  - Thing: Tea\ntitle: Fun"),
        ("puzzles:\n- A: b\n... # end\n", "puzzles:\n- A: b\n- Thing: Tea\n... # end\n"),
        ("puzzles: [A: b]\n", "puzzles: [A: b, {Thing: Tea}]\n"),
        ("puzzles: [\n  A: b  # c\n]\n", "puzzles: [\n  A: b,  # c\n  {Thing: Tea}\n]\n"),
        ("{puzzles: }", "{puzzles: [{Thing: Tea}]}"),
        ("{puzzles}", "{puzzles: [{Thing: Tea}]}"),
        ("puzzles:\n- A: b\n\x1a", "puzzles:\n- A: b\n- Thing: Tea\n\x1a"),
    ],
)
def test_a_new_puzzle_is_written_in_the_manner_of_the_file(before, after):
    assert add_puzzles(document(before), [TEA]).data.decode() == after


@pytest.mark.parametrize(
    ("before", "draft", "after"),
    [
        ("Thing:   'Pot'  # c", TEA, "Thing:   'Tea'  # c"),
        ('Thing: "Tea "', TEA, "Thing: Tea"),
        ("Thing: >  # c\n    Pot", TEA, "Thing: Tea  # c"),
        ("Thing: Pot  # c", Draft("Thing", "No"), 'Thing: "No"  # c'),
        ("Thing: Pot #2", TEA, 'Thing: "Tea" #2'),
        ("Thing: Pot #2", Draft("Thing", "Pot #2"), 'Thing: "Pot #2"'),
        (
            "Thing: Tea  # c",
            TEA._replace(hint="Hot"),
            "category: Thing\n  text: Tea  # c\n  hint: Hot",
        ),
        ("Thing: Tea", Draft("note", "Tea"), "category: note\n  text: Tea"),
        ("note: x\n  category: Thing\n  text: Tea", TEA, "category: Thing\n  text: Tea"),
        ("hint: Tea", Draft("hint", "Pot"), "hint: Pot"),
    ],
)
def test_a_change_keeps_quotes_and_comments(before, draft, after):
    changed = change_puzzle(document(f"puzzles:\n- {before}\n"), 0, draft)
    assert changed.text == f"puzzles:\n- {after}\n"


def test_comments_travel_but_sheet_headings_and_blank_lines_stay():
    one, two = "  # Idea 1\n  - A: one  # beside\n      # below\n", "  - B: two\n"
    layout = "puzzles:\n  # Sheet 1\n{}\n  # -- Ark 2: dyr\n{}# The end\n"
    old = document(layout.format(one, two))
    assert move_puzzle(old, 0, 1).text == layout.format(two, one)
    assert add_puzzles(old, [TEA], 0).text == layout.format(f"  - Thing: Tea\n{one}", two)
    assert remove_puzzles(old, 0).text == layout.format("  # Idea 1\n      # below\n", two)


def test_a_comment_does_not_become_part_of_a_block_note():
    noted = "- category: A\n  text: b\n  note: |\n    Mine\n"
    assert remove_puzzles(document(f"puzzles:\n{noted}- C: d\n      # e\n"), 1).text == (
        f"puzzles:\n{noted}# e\n"
    )
    moved = move_puzzle(document(f"puzzles:\n      # e\n- C: d\n{noted}"), 0, 1)
    assert moved.text == f"puzzles:\n{noted}# e\n- C: d\n"


def test_a_comment_that_moves_into_a_line_of_brackets_breaks_the_line():
    moved = move_puzzle(document("puzzles: [A: a, B: b,\n  # above\n  C: c  # beside\n]\n"), 2, 0)
    assert moved.text == "puzzles: [\n  # above\n  C: c,  # beside\n   A: a,\n  B: b\n]\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "rules: {extends: classic, vowel_price: 100}\n"),
        ("rules: deluxe  # c\n", "rules: {extends: deluxe, vowel_price: 100}  # c\n"),
        ("rules:\n    tokens: 2\n", "rules:\n    tokens: 2\n    vowel_price: 100\n"),
        ("rules: {vowel_price: 50} #c\n", "rules: {vowel_price: 100} #c\n"),
    ],
)
def test_a_nested_setting(before, after):
    layout = "# Mine\n{}puzzles: [Thing: Tea]\n"
    changed = set_setting(document(layout.format(before)), ["rules", "vowel_price"], 100)
    assert changed.text == layout.format(after)
    assert authoring.load(write("set.yaml", changed.data)).rules.vowel_price == 100
    removed = remove_setting(changed, ["rules", "vowel_price"])
    assert authoring.load(write("set.yaml", removed.data)).rules.vowel_price == 250


def test_of_a_list_only_what_differs_is_rewritten():
    old = document("wheel:\n  - 100  # low\n  - 0200\n  - '300'  # high\n")
    assert set_setting(old, ["wheel"], [100, "Bankrupt", 250, 300]).text == (
        "wheel:\n  - 100  # low\n  - Bankrupt\n  - 250\n  - '300'  # high\n"
    )
    assert add_known_word(document("known_words: Bo\n"), "Al").text == "known_words: [Bo, Al]\n"


def test_what_cannot_be_done_is_refused():
    old = document("rules: house.yaml\npuzzles: [A: b]\n")
    assert refusal(set_setting, old, ["rules", "tokens"], 1) == "cannot-edit"
    assert refusal(change_puzzle, old, 1, TEA) == "no-such-puzzle"
    assert refusal(remove_puzzles, old, -1) == "no-such-puzzle"
    assert refusal(change_puzzle, old, 0, Draft("A", "b" * 501)) == "over-limit"
    assert refusal(add_puzzles, document("puzzles: Tea"), [TEA]) == "bad-value"
    assert refusal(add_puzzles, document("puzzles: [A: b"), [TEA]) == "yaml-syntax"


def test_a_new_text_that_says_something_else_is_refused(monkeypatch):
    monkeypatch.setattr(edit, "inline", lambda value: "{Thing: Coffee}")
    assert refusal(add_puzzles, document("puzzles: [A: b]"), [TEA]) == "cannot-edit"


def test_a_broken_file_is_mended_as_text_in_its_own_encoding():
    old = open_document(write("set.yaml", "# æ\npuzzles: [A: b\r\n# c\r\n".encode("utf-16")))
    new = with_text(old, old.text.replace("b\n", "b]\n"))
    assert (old.root, new.faults) == (None, ())
    assert new.data == "# æ\npuzzles: [A: b]\r\n# c\r\n".encode("utf-16")


def test_a_new_language_does_not_change_how_a_code_page_is_read():
    old = open_document(write("set.yaml", "puzzles: [Thing: Smørbrød]\n".encode("cp1252")))
    assert set_setting(old, ["language"], "nb").data.endswith("Smørbrød]\n".encode("cp1252"))
    polish = set_setting(old, ["language"], "pl")
    assert polish.data.endswith("Smørbrød]\n".encode())
    assert "UTF-8" in change_of_encoding(old, polish)[0].message


def test_a_set_in_another_folder_still_finds_its_templates():
    write("house.yaml", "vowel_price: 111")
    save(moved_to(open_document(write_set(rules="house.yaml")), Path("a/b.yaml")), over=None)
    assert authoring.load("a/b.yaml").rules.vowel_price == 111


def test_saving_refuses_if_the_file_is_not_what_was_read():
    old = open_document(write_set())
    new = add_puzzles(old, [TEA])
    write("puzzles.yaml", "# Theirs\n")
    assert refusal(save, new, over=old.data) == refusal(save, new, over=None) == "file-changed"
    assert read("puzzles.yaml") == "# Theirs\n"
    Path("puzzles.yaml").unlink()
    assert refusal(save, new, over=old.data) == "file-changed"


def test_of_threads_that_save_over_the_same_file_one_succeeds():
    old = open_document(write_set())
    versions = [add_puzzles(old, [Draft("Thing", "A" * size)]) for size in range(1, 9)]
    with ThreadPoolExecutor(8) as pool:
        saves = [pool.submit(save, new, over=old.data) for new in versions]
    saved = [new.data for new, each in zip(versions, saves, strict=True) if not each.exception()]
    assert saved == [Path("puzzles.yaml").read_bytes()]


@pytest.mark.parametrize(
    ("moves", "one_more", "one_less"),
    [
        ("\n- spin 300\n... # end\n", "\n- spin 300\n- call T\n... # end\n", " []\n... # end\n"),
        ('\n- "spin\n  300"\n# c\n', '\n- "spin\n  300"\n- call T\n# c\n', " []\n# c\n"),
        ("\n- >-\n  spin 300\n", "\n- >-\n  spin 300\n- call T\n", " []\n"),
        (" [spin 300]  # c\n", " [spin 300, call T]  # c\n", " []  # c\n"),
    ],
)
def test_a_resumed_record_changes_only_at_the_end_of_its_moves(moves, one_more, one_less):
    top = "players: [Al]\npuzzles:\n- category: A\n  text: Tea\n  note: |\n    ...\nmoves:"
    record, root = check_record(write("game.yaml", top + moves))
    file = ResumedFile(root, record.moves)
    for now, expected in (
        ((*record.moves, "call T"), one_more),
        ((), one_less),
        (record.moves, moves),
    ):
        file.save(replace(record, moves=now))
        assert read("game.yaml") == top + expected
    write("game.yaml", "# Theirs\n")
    assert refusal(file.save, record) == "file-changed"
