import pytest

from tests.support.command import as_json, run
from tests.support.sets import BOX, FOUR, only_problem, problems, shown, write, write_set


def test_a_problem_shows_its_line_and_points_at_the_spot():
    write_set([*FOUR[:3], "Phrase: To congratulations"])
    assert run("check").out.splitlines()[:4] == [
        "puzzles.yaml:5:16: error[word-too-long]: "
        "CONGRATULATIONS needs 15 squares, but the widest row has only 11",
        "    5 |   - Phrase: To congratulations",
        "      |                ^^^^^^^^^^^^^^^",
        "   help: choose a shorter word, or split it: CONGRATU~ / LATIONS; "
        "if you have no frame yet, use `board: {rows: [15, 15]}`, which fits every puzzle",
    ]
    problem = only_problem()
    assert list(problem) == [
        "severity",
        "code",
        "message",
        "help",
        "file",
        "line",
        "column",
        "puzzle",
    ]
    assert (problem["line"], problem["column"], problem["puzzle"]) == (5, 16, 4)


@pytest.mark.parametrize(
    ("item", "code", "says"),
    [
        (
            "A: Look before you leap into the lake",
            "does-not-fit",
            ["LAKE (4 squares)", "board: tv"],
        ),
        ("A: Straßenbahn", "word-too-long", ["12 squares", "board: tv"]),
        ("A: 14.06.2026", "nothing-to-call", ["in words"]),
        ("A: Party 🎉", "unprintable-character", ["🎉", "PARTY POPPER"]),
        ("A: The 漢", "unprintable-character", ["漢"]),
        ("A: שלום", "unprintable-character", ["HEBREW"]),
        ("A: ab\u202ecd", "unprintable-character", ["U+202E"]),
        ("漢\u202e: Teapot", "unprintable-character", ["U+202E"]),
        ("{category: A, text: B, hint: Caf\ufffd}", "unprintable-character", ["U+FFFD"]),
        ('A: "Tea\\e[31mpot"', "unprintable-character", ["ESCAPE"]),
        ('{category: A, text: B, note: "\\e"}', "unprintable-character", ["ESCAPE"]),
        ("A: Ωmega", "not-in-language", ["Ω"]),
        ("Just a text", "no-category", ["- Phrase: Just a text"]),
        ("Thing:Teapot", "no-category", ["space after the colon"]),
        ("text: Teapot", "no-category", ["category"]),
        ("Thing:", "no-text", []),
        ("category: Thing", "no-text", []),
        ("catgory: Thing\n    text: Teapot", "unknown-key", ["did you mean category?"]),
        ("category: A\n    text: B\n    text: C", "repeated-key", ["lines 3 and 4"]),
        ("category: A\n    text: B\n    rows: [C]", "repeated-key", ["lines 3 and 4"]),
        ("Thing: Teapot\n    Place: Oslo", "repeated-key", ["lines 2 and 3", "dash"]),
        ("Wide " * 40 + "one: Teapot", "text-too-long", ["category"]),
    ],
)
def test_errors_in_a_puzzle(item, code, says):
    write_set([item])
    problem = only_problem()
    assert (problem["severity"], problem["code"], problem["puzzle"]) == ("error", code, 1)
    assert all(words in problem["message"] + problem["help"] for words in says), problem


@pytest.mark.parametrize(
    ("key", "value", "code", "says"),
    [
        ("titel", "Fun", "unknown-key", "did you mean title?"),
        ("title", '"Fun \\e"', "unprintable-character", "ESCAPE"),
        ("title", "x" * 121, "text-too-long", "120"),
        ("title", "A\ntitle: B", "repeated-key", "lines 1 and 2"),
        ("format", "2", "newer-format", "upgrade Spinsheet"),
        ("first_number", "96", "bad-value", "93 and 97"),
        ("paper", "leter", "bad-value", "did you mean letter?"),
        ("ignore", "[word-too-long]", "bad-value", "warning"),
        ("known_words", "Oslo", "bad-value", "[Oslo]"),
        ("players", "[Ann]\nmoves: []", "unknown-key", "spinsheet replay"),
    ],
)
def test_errors_in_the_settings(key, value, code, says):
    write_set(**{key: value})
    problem = only_problem()
    assert problem["code"] == code
    assert says in problem["message"] + problem["help"]


@pytest.mark.parametrize(
    ("text", "code"),
    [("puzzles: []", "no-puzzles"), ("title: Fun", "missing-key"), ("- A: B", "missing-key")],
)
def test_a_set_without_puzzles(text, code):
    assert only_problem(write("a.yaml", text))["code"] == code


def test_every_problem_comes_in_one_run_from_the_top():
    write_set(["A: 1", "B: Congratulations", "C: Fine", "D: fine"], paper="b5", rules="{rounds: 0}")
    codes = ["bad-value", "bad-value", "nothing-to-call", "word-too-long", "repeated-puzzle"]
    assert [problem["code"] for problem in problems()] == codes


def test_numbers_carry_on_from_first_number():
    write_set([*FOUR, "A: Fifth"], first_number=97)
    assert [(p["number"], p["sheet"]) for p in shown()][3:] == [(100, 25), (101, 26)]
    assert [p["text"] for p in shown("--sheet", 26, "--puzzle", 98)] == ["FIFTH", "GRAND CANYON"]
    assert "puzzles 97 to 101" in run("show", "--puzzle", 1).err


def test_the_sample_set_is_a_clean_box():
    assert as_json("check", BOX, "--strict", "--spell") == {
        "problems": [],
        "puzzles": 96,
        "sheets": 24,
    }
    assert len({(puzzle["sheet"], puzzle["category"]) for puzzle in shown(BOX)}) == 96
