import csv
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from tests.support.command import as_json, ok, run
from tests.support.sets import read, shown, write, write_set

LIST = "Thing,Teapot\nWord,Extraordinary\nThing,tea pot!\nPlace,Party 🎉\nPlace,Oslo\n"


def test_nothing_is_lost():
    result = as_json("import", write("a.csv", LIST), "-o", "puzzles.yaml")
    assert (result["read"], result["kept"], result["set_aside"]) == (5, 2, 3)
    assert read("puzzles.yaml").splitlines()[3:] == [
        "puzzles:",
        "  - Thing: Teapot",
        "  - Place: Oslo",
        "",
        "# Skipped from a.csv:",
        "# - Word: Extraordinary  # line 2: EXTRAORDINARY needs 13 squares, "
        "but the widest row has only 11",
        "# - Thing: tea pot!  # line 3: repeats line 1",
        "# - Place: Party 🎉  # line 4: 🎉 (U+1F389 PARTY POPPER) cannot be printed",
    ]


def test_the_hint_of_a_line_that_is_set_aside_is_kept_apart_from_its_text():
    content = "Category,Word,Hint\nThing,Cup,For tea\nThing,Cup,For coffee\n"
    ok("import", write("a.csv", content), "-o", "b.yaml")
    assert read("b.yaml").endswith("# - Thing: Cup  # line 3: repeats line 2; hint: For coffee\n")


def test_a_remark_stays_as_a_comment_on_the_short_form():
    ok("import", write("a.csv", "Category,Puzzle,Notes\nThing,Teapot,#1 gift\n"), "-o", "b.yaml")
    assert read("b.yaml").endswith("  - Thing: Teapot  # #1 gift\n")
    assert shown("b.yaml")[0]["text"] == "TEAPOT"


def test_the_command_for_a_better_board_works_as_printed():
    said = ok("import", write("my list.csv", LIST), "-o", "puzzles.yaml").splitlines()
    assert said[-3] == "The tv board would keep 1 more, 3 in all:"
    ok(*shlex.split(said[-2])[1:])
    assert len(shown()) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_append_changes_no_earlier_line(encoding):
    top, rest = "# Mine\r\npuzzles:\r\n    -   Thing:  Teapot  # dear\r\n", "title: Fun\r\n"
    write("puzzles.yaml", (top + rest).encode(encoding))
    result = as_json("import", write("a.csv", LIST), "-o", "puzzles.yaml", "--append")
    assert result["kept"] == 1
    after = Path("puzzles.yaml").read_bytes().decode(encoding)
    assert after.startswith(f"{top}    - Place: Oslo\r\n{rest}")


def test_mix_gives_each_sheet_different_categories():
    lines = [
        f"{c},{c[0]}{word}\n"
        for c in ("Thing", "Place", "Food", "Animal")
        for word in ("ax", "ey", "oz")
    ]
    ok("import", write("a.csv", "".join(lines)), "-o", "puzzles.yaml", "--mix")
    assert len({(puzzle["sheet"], puzzle["category"]) for puzzle in shown()}) == 12


def test_csv_imports_back_unchanged_and_holds_no_formula():
    puzzles = ['"=Sum": "=One + two"', 'text2: "-Minus / \'s"', '"@A": "\'+B &amp; C"']
    puzzles += ['{category: note, rows: ["", "  -Tea, pot"], note: "+A \\"b\\"\\nc"}']
    before = authoring.load(write_set(puzzles, first_number=97)).puzzles
    exported = ok("show", "--format", "csv")
    assert exported.startswith("\ufeffnumber,category,text,rows,note\r\n")
    assert not any(
        cell.startswith(tuple("=+-@")) for row in csv.reader(exported.splitlines()) for cell in row
    )
    ok("import", write("a.csv", exported), "-o", "back.yaml")
    assert shown("back.yaml") == shown()
    assert [p.note.split() for p in authoring.load("back.yaml").puzzles] == [
        p.note.split() for p in before
    ]


BITS = [
    *'\n\n\n,,;\t:|"[]{}-#=( )/',
    "Thing",
    "Category",
    "text",
    "Red fox",
    "é",
    "1.",
    "&amp;",
    '"a":',
    "\0",
]


@settings(max_examples=300)
@given(
    st.one_of(st.binary(max_size=40), st.lists(st.sampled_from(BITS), max_size=25).map("".join)),
    st.sampled_from(["a.txt", "a.csv", "a.json", "a.yaml"]),
)
def test_any_list_gives_a_set_that_checks_or_problems(content, name):
    result = run(
        "import", write(name, content), "-o", "puzzles.yaml", "--force", "--language", "en"
    )
    assert result.status in (0, 1), result.err
    assert "error[" in result.err if result.status else authoring.load("puzzles.yaml").puzzles


def test_csv_carries_hints_and_open_letters_only_if_the_set_has_them():
    puzzles = [
        "{category: Thing, text: Teapot (old), hint: =Short and stout, open: T}",
        "Place: Oslo",
    ]
    write_set(puzzles)
    exported = ok("show", "--format", "csv")
    assert exported.startswith("\ufeffnumber,category,text,rows,note,hint,open\r\n")
    ok("import", write("a.csv", exported), "-o", "back.yaml")
    assert shown("back.yaml") == shown()


def test_a_set_keeps_its_title_numbers_and_comments():
    head = "# Ours\ntitle: Quiz night\nboard: tv\nfirst_number: 97\npuzzles:\n"
    items = [f"  - {c}: {t}  # {t}!\n" for c in ("Thing", "Place") for t in (c[:3], c[1:], c[::2])]
    items += ["  - Person: Papa  # one\n", "  - Person: Papá  # two\n"]
    ok("import", write("mine.yaml", head + "".join(items)), "-o", "new.yaml", "--mix")
    after = read("new.yaml")
    assert after.startswith(head)
    assert after != head + "".join(items)
    assert sorted(after.removeprefix(head).splitlines(keepends=True)) == sorted(items)


LONG_WORDS = "Igel\nHausaufgaben\nSchmetterling\nDas Eichhörnchen sammelt Nüsse für den Winter\n"


@pytest.mark.parametrize("advice", ["If you have a frame", "If you have no frame"])
def test_both_ways_to_make_room_work_as_printed(advice):
    said = ok("import", write("a.txt", LONG_WORDS), "-o", "puzzles.yaml").splitlines()
    at = next(index for index, line in enumerate(said) if line.startswith(advice))
    ok(*shlex.split(said[at + 1])[1:])
    ok("check")
    if "no frame" in advice:
        assert (len(shown()), "rows: [" in read("puzzles.yaml")) == (4, True)
    else:
        assert "board: classic" in read("puzzles.yaml")
        assert "Haus~ / aufgaben" in read("puzzles.yaml")
