"""Each input runs in a process that may not take more memory than is promised."""

import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.support.command import SPINSHEET
from tests.support.sets import only_problem, shown, write, write_set
from tests.support.workbooks import write_ods

_CAPPED = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (300 << 20, 300 << 20))
os.execv(sys.argv[1], sys.argv[1:])
"""


def refusal(path):
    words = ["check", path] if path.suffix == ".yaml" else ["import", path, "-o", "new.yaml"]
    cap = [sys.executable, "-c", _CAPPED] if sys.platform == "linux" else []
    done = subprocess.run(
        [*cap, *SPINSHEET, *words, "--format", "json"], capture_output=True, timeout=120
    )
    assert done.returncode == 1, done.stderr
    (problem,) = json.loads(done.stdout)["problems"]
    assert problem["code"] == "over-limit"
    return problem["message"]


@pytest.mark.parametrize(
    ("name", "head", "repeated", "times", "limit"),
    [
        ("a.yaml", "puzzles:\n", "# padding\n", 3_400_000, "32 MB"),
        (
            "a.yaml",
            "puzzles:\n",
            "  - {category: A, rows: [b, c, d], note: e}\n",
            200_001,
            "200,000",
        ),
        ("a.yaml", "puzzles: ", "[", 100_000, "32 deep"),
        ("a.yaml", "puzzles:\n  - A: ", "x", 30_000_000, "500 characters"),
        ("a.csv", "category,text\n", "Thing,Teapot,a,b,c,d\n", 300_000, "200,000"),
        ("a.txt", "", "a\n", 15_000_000, "200,000"),
        ("a.txt", "Teapot\n", "x", 501, "500 characters"),
        ("a.json", "", '{"a":"b"}', 3_000_000, "200,000"),
        ("a.json", "", "[", 100_000, "32"),
    ],
)
def test_input_past_a_limit(name, head, repeated, times, limit):
    assert limit in refusal(write(name, head + repeated * times))


def test_a_stray_cell_in_a_workbook_is_named():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["CQ1048576"] = "Teapot"
    book.save("a.xlsx")
    assert "CQ1048576" in refusal(Path("a.xlsx"))


def test_a_stray_cell_after_repeated_rows_is_named():
    gap = (
        '<table:table-row table:number-rows-repeated="999999"><table:table-cell/></table:table-row>'
    )
    assert "C1000000" in refusal(write_ods("a.ods", [["a", "b", "c"]], before=gap))


@pytest.mark.parametrize("rows", [[5] * 11, [31]])
def test_a_board_past_the_limit(rows):
    write_set(board=f"{{rows: {rows}}}")
    assert only_problem()["code"] == "over-limit"


def test_the_limits_themselves_are_allowed():
    write_set([f"{{category: A, text: B, note: {'x' * 500}}}"], board=f"{{rows: {[30] * 10}}}")
    assert len("".join(shown()[0]["rows"])) == 300
