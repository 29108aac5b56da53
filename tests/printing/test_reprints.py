"""Printing only what is needed: chosen sheets, and what has changed since the last build."""

import re
from pathlib import Path

import pytest

from authoring import load
from authoring.actions.editing import proofs
from authoring.actions.editing.files import SetFolder
from authoring.actions.editing.printed_sheets import cards_in_folder, sheet_status
from tests.support.book import chart_entries, solutions_in
from tests.support.command import as_json, ok, run
from tests.support.pdf import pages_of, text_of
from tests.support.sets import made_up, shown, write_set

PUZZLES = made_up(12)


def with_sixth(puzzle):
    return [*PUZZLES[:5], puzzle, *PUZZLES[6:]]


def build_sheets(puzzles, *flags, **settings):
    return as_json("build", write_set(puzzles, **settings), "--part", "sheets", *flags)


def test_every_part_with_puzzles_takes_a_range_of_sheets():
    write_set(made_up(28))
    built = as_json("build", "--part", "all", "--part", "report", "--sheet", "3-4", "--sheet", 7)
    names = {Path(file["path"]).stem for file in built["files"]}
    parts = ("sheets", "charts", "solutions", "booklet", "boards", "host-cards", "report")
    assert names >= {"kit", "calibration", *(f"{part}-3+4+7" for part in parts)}
    numbers = {*range(9, 17), *range(25, 29)}
    assert {number for _, number in chart_entries(pages_of("out/charts-3+4+7.pdf"))} == numbers
    pages = pages_of("out/solutions-3+4+7.pdf")
    assert {n for page in pages for n in solutions_in(page.text)} == numbers
    booklet = text_of("out/booklet-3+4+7.pdf")
    assert {p["number"] for p in shown() if p["text"] in booklet} == numbers
    assert "Puzzles 9–16, 25–28 · Sheets 3–4, 7" in booklet
    assert re.findall(r"(\d+) (?:[A-Z]\d){3}", booklet) == ["3", "4", "7"]


def test_sheets_that_are_far_apart_never_share_a_spread_of_solutions():
    ok("build", write_set(made_up(20)), "--part", "solutions", "--sheet", 1, "--sheet", 5)
    pages = [page.text for page in pages_of("out/solutions-1+5.pdf")]
    for left in range(1, len(pages), 2):
        sheets = [(number + 3) // 4 for number in solutions_in(" ".join(pages[left : left + 2]))]
        assert len(sheets) == len(set(sheets)) > 0


def test_a_range_past_the_end_is_refused_at_its_first_missing_sheet():
    result = run("build", write_set(PUZZLES), "--sheet", "2-999999999999")
    assert (result.status, "no sheet 4" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("puzzles", "settings", "changed"),
    [
        (PUZZLES, {"theme": "party", "title": "New", "paper": "letter", "rules": "deluxe"}, []),
        (with_sixth("Riddle: Old oak"), {}, [2]),
        (with_sixth(PUZZLES[5].replace("Riddle", "Thing")), {}, [2]),
        (with_sixth(f"{{category: Riddle, text: {PUZZLES[5][8:]}, hint: Easy}}"), {}, []),
        ([*PUZZLES, *(f"Tree: {tree}" for tree in ("Oak", "Elm", "Ash", "Fir"))], {}, [4]),
        (PUZZLES, {"board": "{extends: classic, frame: {label: {width: 100}}}"}, [1, 2, 3]),
    ],
)
def test_changed_sheets_are_those_whose_card_differs(puzzles, settings, changed):
    assert build_sheets(PUZZLES)["changed_sheets"] is None
    built = build_sheets(puzzles, **settings)
    assert (built["changed_sheets"], built["problems"]) == (changed, [])
    assert build_sheets(puzzles, **settings)["changed_sheets"] == []


def test_puzzles_that_get_other_numbers_are_warned_of_unless_the_set_ignores_it():
    build_sheets(PUZZLES)
    built = build_sheets([*PUZZLES[:5], *PUZZLES[6:], "Tree: Oak"])
    (warning,) = built["problems"]
    assert (warning["code"], built["changed_sheets"]) == ("puzzles-moved", [2, 3])
    assert "puzzle 7 has become puzzle 6" in warning["message"]
    assert build_sheets(PUZZLES, ignore="[puzzles-moved]")["problems"] == []


@pytest.mark.parametrize("duplex", ["auto", "manual", "none"])
def test_the_pages_to_print_again_are_the_sheets_of_paper_that_look_different(duplex):
    flags = "--part", "sheets", "--part", "boards", "--part", "solutions", "--duplex", duplex

    def looks():
        files = Path("out").iterdir()
        return {file.name: [page.picture(2).tobytes() for page in pages_of(file)] for file in files}

    ok("build", write_set(PUZZLES), *flags)
    before = looks()
    said = ok("build", write_set(with_sixth("Riddle: Æon øak")), *flags)
    assert "sheet 2." in said
    listed = dict(re.findall(r"- (\S+\.pdf): (.*)", said))
    for name, pages in looks().items():
        named = set()
        for first, last in re.findall(r"(\d+)(?:-(\d+))?", listed.get(name, "")):
            named.update(range(int(first), int(last or first) + 1))
        assert {n for n, page in enumerate(pages, 1) if page != before[name][n - 1]} <= named
    assert listed["boards.pdf"] == "5-8"
    if duplex == "manual":
        assert listed["sheets-fronts.pdf"] == listed["sheets-backs.pdf"] == "2"
    else:
        assert listed["sheets.pdf"] == "3-4"


def test_only_pdfs_that_cover_a_changed_puzzle_are_out_of_date():
    ok("build", write_set(PUZZLES), "--part", "boards", "--part", "pads")
    for sheet in (1, 2):
        ok("build", "--sheet", sheet)
    built = as_json("build", write_set(with_sixth("Tree: Oak")), "--part", "wheel")
    assert [Path(p["file"]).name for p in built["problems"]] == ["boards.pdf", "sheets-2.pdf"]


def test_the_editor_learns_which_sheets_are_printed_changed_or_new():
    ok("build", path := write_set(PUZZLES), "--sheet", "1-2")
    puzzle_set, folder = load(write_set(with_sixth("Tree: Oak"))), SetFolder(Path())
    status = sheet_status(puzzle_set, cards_in_folder(folder, path))
    assert (status.printed, status.changed, status.not_printed) == ([1], [2], [3])
    assert proofs.stale_in_folder(puzzle_set, folder, path) == ["sheets-1+2.pdf"]
    assert proofs.sheets_by_game(load(write_set(PUZZLES, rules="tv"))) == [[1, 2], [3]]
