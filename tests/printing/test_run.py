import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import authoring
from authoring.actions.build import job_for, make_pdfs
from authoring.drawing.pdf import PdfPen
from authoring.printing.options import PrintOptions
from authoring.puzzle.board import Rect
from tests.support.command import as_json, ok, run, run_apart
from tests.support.pdf import pages_of, text_of
from tests.support.sets import FOUR, made_up, write, write_set


def test_the_default_parts_and_how_to_print_them():
    said = ok("build", write_set())
    assert sorted(path.stem for path in Path("out").iterdir()) == [
        "booklet",
        "charts",
        "sheets",
        "solutions",
    ]
    said = " ".join(said.split())
    for words in ("With a frame", "Without a frame", "160 g/m²", "--part calibration", "100%"):
        assert words in said
    assert "With a frame" not in ok("build", "--part", "quick", "-o", "tonight")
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
    assert (len(one), one) == (15, other)


def test_manual_duplex_has_fronts_backs_and_a_test_of_two_leaves():
    files = as_json("build", write_set(made_up(8)), "--part", "sheets", "--duplex", "manual")[
        "files"
    ]
    first_words = {Path(f["path"]).stem: [p.text for p in pages_of(f["path"])] for f in files}
    for side in ("front", "back"):
        for number in (1, 2):
            assert f"Sheet {number} · {side}" in first_words[f"sheets-{side}s"][number - 1]
            assert f"Page {number}, {side}" in first_words[f"duplex-test-{side}s"][number - 1]


def test_pdfs_from_another_version_of_the_set_are_named():
    ok("build", write_set(), "--part", "boards", "--part", "sheets")
    write("out/mine.pdf", b"%PDF-1.4 someone else's")
    assert as_json("build", "--part", "sheets")["problems"] == []
    (problem,) = as_json("build", write_set([*FOUR[:3], "A: Oak"]), "--part", "sheets")["problems"]
    assert (problem["code"], Path(problem["file"])) == ("stale-pdf", Path("out/boards.pdf"))


def test_paper_that_is_too_small_for_the_card():
    write_set(board="{extends: classic, frame: {card: {width: 300}}}", paper="a3")
    result = run("build", "--paper", "a4")
    assert (result.status, "legal" in result.err) == (1, True)


@pytest.mark.parametrize(
    "words",
    [
        ["--part", "poster"],
        ["--part", "wheel", "--sheet", 1],
        ["--sheet", "6-3"],
        ["--sheet", "3,6"],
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


def test_a_pdf_of_an_earlier_release_is_ours_and_out_of_date():
    Path("out").mkdir()
    for name in ("boards", "sheets"):
        write(f"out/{name}.pdf", "%PDF-1.7\n/Keywords (spinsheet-a2f94687923e9eed)\n")
    built = as_json("build", write_set(), "--part", "sheets")
    assert [(p["code"], Path(p["file"]).name) for p in built["problems"]] == [
        ("stale-pdf", "boards.pdf")
    ]
    assert built["changed_sheets"] is None


def test_sets_of_one_name_in_two_folders_do_not_overwrite_each_other():
    for folder, puzzle in (("ours", "Oak"), ("theirs", "Elm")):
        Path(folder).mkdir()
        ok("build", write_set([f"Tree: {puzzle}"], name=f"{folder}/a.yaml"), "--part", "solutions")
    assert "OAK" in text_of("ours/out/a/solutions.pdf")
    assert "ELM" in text_of("theirs/out/a/solutions.pdf")


def test_two_sets_do_not_overwrite_each_other():
    for name, puzzle in (("puzzles", "Oak"), ("a", "Elm"), ("b", "Ash")):
        ok("build", write_set([f"Tree: {puzzle}"], name=f"{name}.yaml"), "--part", "solutions")
    for folder, answer in (("out", "OAK"), ("out/a", "ELM"), ("out/b", "ASH")):
        assert answer in text_of(f"{folder}/solutions.pdf")
    assert authoring.build("a.yaml", parts=["pads"]) == [Path("out/a/pads.pdf")]
    assert authoring.build(authoring.load("b.yaml"), parts=["pads"]) == [Path("out/b/pads.pdf")]
    assert authoring.build("a.yaml", parts=["pads"], out="out") == [Path("out/pads.pdf")]


@pytest.mark.parametrize("output_format", ["text", "json"])
@pytest.mark.parametrize(
    ("item", "status"),
    [("Thing: Quokkaquokkaquokka", 1), ("Thing: Quokka ж", 1), ("Quokka: Quokka pup", 0)],
)
def test_no_warning_or_error_quotes_an_answer(item, status, output_format):
    path = write_set([*FOUR[:3], item])
    result = run("build", "--part", "pads", "--format", output_format)
    assert (result.status, path.name in result.text) == (status, True)
    assert "QUOKKA" not in result.text.upper()
    assert "QUOKKA" in run("check").text.upper()


def test_the_api_gives_the_warnings_too():
    authoring.build(write_set(), parts=["boards"])
    paths = authoring.build(write_set(FOUR[:3]), parts=["sheets"])
    assert paths == [Path("out/sheets.pdf")]
    assert [problem.code for problem in paths.problems] == ["short-sheet", "stale-pdf"]


def test_pdfs_in_memory_come_with_their_paper_and_steps():
    puzzle_set = authoring.load(write_set(made_up(8)))
    pdfs = make_pdfs(job_for(puzzle_set, PrintOptions(parts=["sheets", "boards"], flip="long")))
    assert [(pdf.name, pdf.plan.card, pdf.plan.paper, pdf.plan.steps[0]) for pdf in pdfs] == [
        ("sheets.pdf", 2, 0, ("two-sided", {"edge": "long"})),
        ("boards.pdf", 0, 8, ("one-sided", {})),
    ]
    assert not Path("out").exists()
    assert "4 pages on 2 sheets of card" in ok("build", "--part", "sheets", "--flip", "long")
    assert Path("out/sheets.pdf").read_bytes() == pdfs[0].data


def test_builds_in_many_threads_give_the_same_bytes():
    sets = [authoring.load(write_set(title=title)) for title in ("Żółć", "Ærlig", "Ёжик")]

    def printed(puzzle_set):
        return [
            pdf.data
            for pdf in make_pdfs(job_for(puzzle_set, PrintOptions(parts=["sheets", "solutions"])))
        ]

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
        pen = PdfPen(theme)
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
