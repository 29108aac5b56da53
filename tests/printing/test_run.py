import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import authoring
from authoring.actions.build import PrintOptions, make_pdfs
from authoring.drawing.pdf import PdfPen
from authoring.puzzle.board import Rect
from tests.support.command import as_json, ok, run, run_apart
from tests.support.pdf import pages_of
from tests.support.sets import FOUR, made_up, write, write_set

# What version 1.0 wrote into the PDFs of four puzzles with each setting.
FIRST_RELEASE = {
    "title: Kim's é": "a2f94687923e9eed",
    "language: nb": "0687340aeb3bc07b",
    "language: de": "595b4d1731548361",
    "language: {extends: pl, labels: {sheet: Arkusz}}": "3599bf845130af9e",
    "rules: deluxe": "d763a439618c7193",
    "board: tv": "36d69520be88ac20",
    "board: {rows: [12, 13]}": "6855c2c2ca1b883a",
}


def test_the_default_parts_and_how_to_print_them():
    said = ok("build", write_set())
    assert sorted(path.stem for path in Path("out").iterdir()) == [
        "booklet",
        "charts",
        "sheets",
        "solutions",
    ]
    for words in ("With a frame", "Without a frame", "160 g/m²", "--part calibration", "100%"):
        assert words in said
    for file in as_json("build")["files"]:
        assert file["pages"] == len(pages_of(file["path"]))


def test_a_set_with_errors_writes_nothing():
    write_set(["A: Congratulations"])
    assert as_json("build", status=1)["files"] == []
    assert not Path("out").exists()


def test_the_same_input_gives_the_same_bytes():
    write_set()
    for seed in "12":
        result = run_apart(
            "build", "--part", "all", "--part", "report", "-o", seed, PYTHONHASHSEED=seed
        )
        assert result.status == 0
    one, other = ({p.name: p.read_bytes() for p in Path(seed).iterdir()} for seed in "12")
    assert (len(one), one) == (10, other)


def test_manual_duplex_has_fronts_backs_and_a_test_of_two_leaves():
    files = as_json("build", write_set(made_up(8)), "--part", "sheets", "--duplex", "manual")[
        "files"
    ]
    first_words = {Path(f["path"]).stem: [p.text for p in pages_of(f["path"])] for f in files}
    for side in ("front", "back"):
        for number in (1, 2):
            assert f"Sheet {number} · {side}" in first_words[f"sheets-{side}s"][number - 1]
            assert f"Leaf {number}, {side}" in first_words[f"duplex-test-{side}s"][number - 1]


def test_pdfs_from_another_version_of_the_set_are_named():
    ok("build", write_set(), "--part", "boards", "--part", "sheets")
    write("out/mine.pdf", b"%PDF-1.4 someone else's")
    assert as_json("build", "--part", "sheets")["problems"] == []
    (problem,) = as_json("build", write_set(FOUR[::-1]), "--part", "sheets")["problems"]
    assert (problem["code"], Path(problem["file"])) == ("stale-pdf", Path("out/boards.pdf"))


def test_paper_that_is_too_small_for_the_card():
    write_set(board="{extends: classic, frame: {card: {width: 300}}}", paper="a3")
    result = run("build", "--paper", "a4")
    assert (result.status, "legal" in result.err) == (1, True)


@pytest.mark.parametrize(
    "words",
    [
        ["--part", "poster"],
        ["--part", "booklet", "--sheet", 1],
        ["--back-offset", "1,5,2"],
        ["--back-offset", "nan,0"],
    ],
)
def test_wrong_usage(words):
    assert run("build", write_set(), *words).status == 2


def test_a_pdf_that_is_not_ours_is_replaced_only_by_force():
    ok("build", write_set(), "--part", "boards")
    theirs = write("out/booklet.pdf", b"%PDF-1.4 the school's own booklet")
    (problem,) = as_json("build", status=1)["problems"]
    assert (problem["code"], Path(problem["file"])) == ("file-exists", theirs)
    assert "--force" in problem["help"]
    assert (b"school" in theirs.read_bytes(), Path("out/sheets.pdf").exists()) == (True, False)
    ok("build", "--force")
    ok("build", write_set(FOUR[::-1]))


@pytest.mark.parametrize("case", FIRST_RELEASE)
def test_a_pdf_of_the_first_release_is_ours_and_stale_only_if_the_set_has_changed(case):
    Path("out").mkdir()
    for name in ("boards", "sheets"):
        write(f"out/{name}.pdf", f"%PDF-1.7\n/Keywords (spinsheet-{FIRST_RELEASE[case]})\n")
    settings = dict([case.split(": ", 1)])

    def stale():
        found = as_json("build", "--part", "sheets")["problems"]
        return [Path(problem["file"]).name for problem in found if problem["code"] == "stale-pdf"]

    write_set(**settings)
    assert stale() == []
    write_set(["{category: Phrase, text: Don't look down, open: N}", *FOUR[1:]], **settings)
    assert stale() == ["boards.pdf"]


def test_the_api_gives_the_warnings_too():
    authoring.build(write_set(), parts=["boards"])
    paths = authoring.build(write_set(FOUR[:3]), parts=["sheets"])
    assert paths == [Path("out/sheets.pdf")]
    assert [problem.code for problem in paths.problems] == ["short-sheet", "stale-pdf"]


def test_pdfs_in_memory_come_with_their_paper_and_steps():
    puzzle_set = authoring.load(write_set(made_up(8)))
    printing = make_pdfs(puzzle_set, PrintOptions(parts=["sheets", "boards"], flip="long"))
    assert [(pdf.name, pdf.pages, pdf.paper, pdf.steps[0]) for pdf in printing.pdfs] == [
        ("sheets.pdf", 4, 2, ("two-sided", {"edge": "long"})),
        ("boards.pdf", 8, 8, ("one-sided", {})),
    ]
    assert ("with-a-frame", {"missing": ["booklet", "kit"]}) in printing.steps
    assert not Path("out").exists()
    assert "4 pages on 2 sheets of paper" in ok("build", "--part", "sheets", "--flip", "long")
    assert Path("out/sheets.pdf").read_bytes() == printing.pdfs[0].data


def test_builds_in_many_threads_give_the_same_bytes():
    sets = [authoring.load(write_set(title=title)) for title in ("Żółć", "Ærlig", "Ёжик")]

    def printed(puzzle_set):
        return make_pdfs(puzzle_set, PrintOptions(parts=["sheets", "solutions"])).pdfs

    alone, interval = list(map(printed, sets)), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            assert list(pool.map(printed, sets * 6)) == alone * 6
    finally:
        sys.setswitchinterval(interval)


def test_threads_that_embed_a_font_at_the_same_moment_each_get_their_own_letters():
    theme, together = authoring.load(write_set()).theme, threading.Barrier(4)

    def printed(first, wait=lambda: None):
        pen = PdfPen(theme, title="", keywords="", flip=None)
        with pen.page(Rect(0, 0, 100, 100)):
            # Accented letters are made of parts, which are looked up in the font's file.
            pen.text(0, 50, "".join(map(chr, range(first, first + 120))), 8)
        wait()
        return pen.finish()

    def give_way(frame, event, _):
        if event == "return" and frame.f_code.co_name == "seek":
            time.sleep(1e-5)

    def race():
        together.wait(60)
        sys.setprofile(give_way)

    firsts = [0xC0, 0x100, 0x1E00, 0x1E80]
    with ThreadPoolExecutor(4) as pool:
        at_once = list(pool.map(lambda first: printed(first, race), firsts))
    assert at_once == list(map(printed, firsts))
