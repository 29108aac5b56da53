"""Small lists that are easy to misread. cases/expected.tsv has the right result of each."""

import json
import re
from pathlib import Path

import pytest

from tests.support.command import run
from tests.support.sets import shown

CASES = Path(__file__).with_name("cases")
# A category has lower-case letters, unlike the part of a title before a colon.
PUZZLE = re.compile(r"(?:([^:]*[a-z][^:]*): )?(.+?)(?: \[(.+)\])?")
ROWS = [line.split("\t") for line in (CASES / "expected.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(
    ("name", "flags", "language", "puzzles", "refusal"), ROWS, ids=[row[0] for row in ROWS]
)
def test_a_list_is_read_right_or_named(name, flags, language, puzzles, refusal):
    words = "import", CASES / name, "-o", "puzzles.yaml", "--board", "tv", *flags.split()
    result = run(*words, "--format", "json")
    if result.status or not puzzles:
        assert refusal, result.text
        assert re.search(refusal, run(*words).err.replace(str(CASES / name), ""))
        return
    assert json.loads(result.out)["language"] == language
    wanted = [PUZZLE.fullmatch(puzzle).groups() for puzzle in puzzles.split(" | ")]
    assert [
        (category and puzzle["category"], puzzle["text"], hint and puzzle["hint"])
        for puzzle, (category, _, hint) in zip(shown(), wanted, strict=True)
    ] == wanted
