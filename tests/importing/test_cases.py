"""Small lists that are easy to misread. cases/expected.tsv has the right result of each."""

import re
from pathlib import Path

import pytest

from authoring.languages.folders import language_codes
from tests.support.command import as_json, run
from tests.support.sets import shown

CASES = Path(__file__).with_name("cases")
ROWS = [line.split("\t") for line in (CASES / "expected.tsv").read_text("utf-8").splitlines()[1:]]


@pytest.mark.parametrize(
    ("name", "flags", "language", "puzzles", "refusal"), ROWS, ids=[row[0] for row in ROWS]
)
def test_a_list_is_read_right_or_named(name, flags, language, puzzles, refusal):
    words = "import", CASES / name, "-o", "puzzles.yaml", "--board", "tv", *flags.split()
    if language not in language_codes():
        result = run(*words)
        assert result.status == 1
        assert re.search(refusal, result.err.replace(str(CASES / name), ""))
        return
    assert as_json(*words)["language"] == language
    pattern = "{category}: {text}" if ": " in puzzles else "{text}"
    assert [pattern.format(**puzzle) for puzzle in shown()] == puzzles.split(" | ")
