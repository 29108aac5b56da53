import sys
from itertools import pairwise
from pathlib import Path

import pytest

import authoring
from authoring.actions.arrange import arrange
from authoring.sets.set_file import new_document
from tests.support.command import as_json, ok, run
from tests.support.sets import BOX, FOUR, made_up, read, write, write_set

MIXED = [item.replace("Riddle", f"Kind {n // 4}") for n, item in enumerate(made_up(24))]


def texts(path):
    return [puzzle.text for puzzle in authoring.load(path).puzzles]


def test_the_sample_becomes_even_and_varied_and_keeps_every_line():
    result = as_json("arrange", BOX, "-o", "even.yaml")
    rated = as_json("rate", "even.yaml", "--games", 1)
    means = [sheet["difficulty"] for sheet in rated["sheets"]]
    assert result["sheets"] == rated["sheets"]
    assert max(means) - min(means) <= 5
    assert "uneven-sheets" not in [problem["code"] for problem in rated["problems"]]
    for sheet in authoring.load("even.yaml").sheets:
        its = [rated["puzzles"][puzzle.number - 1]["difficulty"] for puzzle in sheet.puzzles]
        assert its == sorted(its)
        assert len({puzzle.category for puzzle in sheet.puzzles}) == 4
    assert result["moved"] == sum(
        a != b for a, b in zip(texts(BOX), texts("even.yaml"), strict=True)
    )
    old, new = read(BOX).splitlines(), read("even.yaml").splitlines()
    assert sorted(old) == sorted(new)
    # The settings and the headings, "# Sheet 3", stay where they are.
    assert all(a == b for a, b in zip(old, new, strict=True) if not a.startswith("  - "))


def test_comments_travel_and_the_encoding_and_line_ends_stay():
    chunks = [f"  # above {n}\r\n  - {item}  # beside {n}\r\n" for n, item in enumerate(MIXED)]
    top, end = "# Mine\r\ntitle:   Café\r\npuzzles:\r\n", "\r\n# The end\r\npaper: letter\r\n"
    Path("puzzles.yaml").write_bytes((top + "".join(chunks) + end).encode("cp1252"))
    ok("arrange", "-o", "even.yaml")
    old = texts("puzzles.yaml")
    moved = "".join(chunks[old.index(text)] for text in texts("even.yaml"))
    assert moved != "".join(chunks)
    assert Path("even.yaml").read_bytes() == (top + moved + end).encode("cp1252")


def test_printed_sheets_are_left_alone():
    result = as_json("arrange", write_set(MIXED, first_number=9), "-o", "b.yaml", "--from-sheet", 5)
    old, new = texts("puzzles.yaml"), texts("b.yaml")
    assert new[:8] == old[:8]
    assert new[8:] != old[8:]
    assert [sheet["sheet"] for sheet in result["sheets"]] == [5, 6, 7, 8]
    refused = run("arrange", "-o", "c.yaml", "--from-sheet", 2)
    assert refused.status == 1
    assert "sheets 3 to 8" in refused.err


def test_a_second_run_moves_nothing_and_another_seed_deals_anew():
    ok("arrange", write_set([*MIXED, *MIXED[:3]]), "-o", "puzzles.yaml", "--force")
    once = read("puzzles.yaml")
    assert "0 of 27 puzzles got a new number" in ok("arrange", "-o", "puzzles.yaml", "--force")
    assert read("puzzles.yaml") == once
    assert as_json("arrange", "-o", "b.yaml", "--seed", 2)["moved"]


@pytest.mark.parametrize("target", ["puzzles.yaml", "other.yaml"])
def test_no_file_is_replaced_unasked(target):
    write("other.yaml", "mine")
    write_set(MIXED)
    before = read(target)
    result = as_json("arrange", "-o", target, status=1)
    assert [problem["code"] for problem in result["problems"]] == ["file-exists"]
    assert (read(target), result["moved"], result["sheets"]) == (before, 0, [])


def test_a_set_is_not_parted_from_its_templates():
    write("mine.yaml", ok("template", "board", "tv"))
    ok("arrange", write_set(board="mine.yaml"), "-o", "away/even.yaml")
    assert authoring.load("away/even.yaml").board == authoring.load("puzzles.yaml").board


@pytest.mark.parametrize(
    ("item", "status"),
    [
        ("Thing: Quokka", 0),
        ("Quokka: Quokka", 0),
        ("Thing: Quokkaquokkaquokka", 1),
        ("Thing: Quokka: pup", 1),
        ('Thing: "Quokka', 1),
        ("Thing: Quokka ж", 1),
        ("Quokka", 1),
        ("{category: A, text: B, quokka: C}", 1),
        ("Thing: Quokka\nquokka: 1", 1),
        ("Thing: Quokka \0", 1),
    ],
)
@pytest.mark.parametrize("output", ["text", "json"])
def test_no_answer_is_shown(item, status, output):
    result = run("arrange", write_set([*FOUR, item]), "-o", "b.yaml", "--format", output)
    assert (result.status, Path("b.yaml").exists()) == (status, not status)
    answers = ["QUOKKA", *(each.partition(": ")[2].upper() for each in FOUR)]
    assert not [answer for answer in answers if answer in result.text.upper()]


def test_it_says_what_the_set_does_not_allow():
    items = [f"A: {text}" for text in ("Jazzy kiwi fez", *["Eastern entrance"] * 7)]
    result = run("arrange", write_set(items), "-o", "b.yaml")
    assert "A category appears twice on 2 sheets" in result.out
    assert "uneven-sheets" in result.err


def test_a_text_is_arranged_with_no_file_and_the_order_is_data():
    lines = [f"- {item}\n" for item in MIXED]
    arranged = arrange(new_document("puzzles:\n" + "".join(lines), Path("new.yaml")))
    order = arranged.arrangement.order
    assert arranged.document.text == "puzzles:\n" + "".join(lines[index] for index in order)
    assert order != sorted(order)
    assert not Path("new.yaml").exists()


def test_mix_varies_the_pattern_and_keeps_each_categorys_order():
    items = made_up(32)
    rows = [(f"Kind {'ABCD'[n // 8]}", item.partition(": ")[2]) for n, item in enumerate(items)]
    write("a.csv", "category,text\n" + "".join(f"{kind},{text}\n" for kind, text in rows))
    ok("import", "a.csv", "-o", "puzzles.yaml", "--mix")
    puzzle_set = authoring.load("puzzles.yaml")
    patterns = [[puzzle.category for puzzle in sheet.puzzles] for sheet in puzzle_set.sheets]
    assert all(len(set(pattern)) == 4 for pattern in patterns)
    assert all(one != other for one, other in pairwise(patterns))
    by_category = sorted(puzzle_set.puzzles, key=lambda puzzle: puzzle.category)
    assert [puzzle.text for puzzle in by_category] == [text.upper() for _, text in rows]


@pytest.mark.skipif(sys.platform == "win32", reason="a link needs an administrator")
def test_a_set_written_behind_a_link_still_finds_its_template():
    Path("far/away").mkdir(parents=True)
    Path("near").symlink_to("far/away")
    write("own.yaml", "rows: [12, 12]")
    ok("arrange", write_set(board="own.yaml"), "-o", "near/even.yaml")
    ok("check", "near/even.yaml")
