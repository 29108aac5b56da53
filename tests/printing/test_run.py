from pathlib import Path

import pytest

from tests.support.command import as_json, ok, run, run_apart
from tests.support.pdf import pages_of
from tests.support.sets import FOUR, made_up, write, write_set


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
    assert (len(one), one) == (9, other)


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
