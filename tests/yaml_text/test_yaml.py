import contextlib

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import authoring
from authoring.yaml_text.writer import inline, scalar
from tests.support.command import run
from tests.support.sets import FOUR, only_problem, problems, read, shown, write, write_set


@pytest.mark.parametrize("text", ["NO", "Agent 007", "See you at 9:30", "NULL", "0x1F", "1e3"])
def test_text_stays_text(text):
    write_set([f"{text}: {text}  # a comment"])
    (puzzle,) = shown()
    assert (puzzle["category"], puzzle["text"]) == (text, text.upper())


@pytest.mark.parametrize(
    "text",
    [
        "We are #1",
        "#1 fan",
        "&More fun",
        "!Hola amigo",
        "*NSYNC",
        "Alien: Covenant",
        "'Tis fine",
        '"Hi" there',
        "[live] show",
        "[live]",
        "@home",
        "- dash",
        "> more",
        "Read this:",
        "% off",
    ],
)
def test_a_text_that_needs_quotes_gets_the_line_to_paste(text):
    write_set([FOUR[1], f"Title: {text}", FOUR[2]])
    problem = only_problem()
    assert (problem["code"], problem["line"]) == ("needs-quotes", 3)
    line = problem["help"].removeprefix("put it in quotes: - ").partition(" (a comment")[0]
    write_set([line])
    assert shown()[0]["text"] == text.upper()


@pytest.mark.parametrize(
    "lines",
    [
        ["Phrase: 'Tis the season", "Thing: Teapot", "Song: Keep on Rockin'"],
        ["Phrase: Hello\n      - there"],
    ],
)
def test_a_text_that_swallows_lines(lines):
    write_set(lines)
    problem = only_problem()
    assert (problem["code"], problem["line"]) == ("swallowed-lines", 2)


@pytest.mark.parametrize(
    ("text", "line", "named"),
    [
        ("puzzles:\n\t- Thing: Teapot\n", 2, "tab"),
        ("puzzles:\n\u00a0\u00a0- Thing: Teapot\n", 2, "no-break space"),
        ("title:\u00a0Fun\npuzzles:\n  - Thing: Teapot\n", 1, "no-break space"),
        ("```yaml\npuzzles:\n  - Thing: Teapot\n```\n", 1, "not part of the set"),
        ("puzzles:\n  - Thing: Teapot\n   - Thing: Kettle\n", 3, "cannot read"),
        ("puzzles:\n  - Thing: Teapot\n---\npuzzles: []\n", 4, "second YAML document"),
        ("puzzles:\n  - Thing: Tea\x1b[31mpot\n", 2, "ESCAPE"),
    ],
)
def test_faults_are_named_at_their_line(text, line, named):
    write("puzzles.yaml", text)
    problem = problems()[0]
    assert problem["line"] == line
    assert named in problem["message"]
    assert "\x1b" not in run("check").text


def test_every_unquoted_text_is_found_in_one_run():
    write_set(["A: *NSYNC", "B: Alien: Covenant", "C: Congratulations", "D: &More"])
    assert [problem["line"] for problem in problems()] == [2, 3, 4, 5]


@settings(max_examples=300)
@given(st.text(st.characters(exclude_categories=["Cs", "Cc"]), max_size=30))
def test_any_text_survives_being_written_and_read_back(text):
    assert yaml.safe_load(f"{scalar(text)}: {inline([text])}") == {text: [text]}
    write_set([f"category: Thing\n    text: Teapot\n    note: {scalar(text)}"])
    assert authoring.load("puzzles.yaml").puzzles[0].note == text


PIECES = [
    *b"\n\n  -:#'\"[]{},&*!|>?\t\xff\xe9\0a1/",
    *b"puzzles text rows board rules extends".split(),
]
PIECES += [b": ", b"\n  - ", b"language", b"wheel", b"frame", b"labels", b"x.yaml", b"\xef\xbb\xbf"]
JUNK = st.lists(
    st.sampled_from([bytes([p]) if isinstance(p, int) else p for p in PIECES]), max_size=9
)


@settings(max_examples=500)
@given(
    st.one_of(st.binary(max_size=60), JUNK.map(b"".join)), st.integers(0, 260), st.integers(0, 260)
)
def test_any_bytes_give_a_set_or_problems(junk, at, dropped):
    write_set(
        ["Thing: Teapot", "{category: Place, rows: [Oslo], note: x}"],
        board="{rows: [9, 9]}",
        rules="{extends: deluxe, wheel: [100, bankrupt], seconds: {letter: 3}}",
        language="{extends: nb, folds: {Ö: Ø}}",
    )
    sound = read("puzzles.yaml").encode()
    write("puzzles.yaml", sound[:at] + junk + sound[at + (dropped if dropped % 2 else 0) :])
    errors = [problem for problem in authoring.check("puzzles.yaml") if problem.severity == "error"]
    loaded = None
    with contextlib.suppress(authoring.SpinsheetError):
        loaded = authoring.load("puzzles.yaml")
    assert bool(errors) != bool(loaded)
    assert all(problem.message and problem.help and problem.file for problem in errors)
