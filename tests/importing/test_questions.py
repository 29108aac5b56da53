"""An import that is not sure writes nothing: it asks at a terminal, and refuses in a pipe."""

import sys
from pathlib import Path

import pytest

from tests.importing.reading import choices, puzzles
from tests.support.command import SPINSHEET, as_json, ok
from tests.support.sets import shown, write
from tests.support.workbooks import write_xlsx

TRANSLATIONS = "dog\tHund\nhouse\tHaus\nhorse\tPferd\nbread\tBrot\nwindow\tFenster\n"


def readings(name):
    result = as_json("import", name, "-o", "puzzles.yaml", status=1)
    assert [problem["code"] for problem in result["problems"]] == ["cannot-tell"]
    assert not Path("puzzles.yaml").exists()
    return result["readings"]


def chosen(name, reading):
    ok("import", name, "-o", "puzzles.yaml", "--force", "--board", "fit", *reading["flags"])
    return [(puzzle["category"], puzzle["text"], puzzle["hint"]) for puzzle in shown()]


@pytest.mark.parametrize(
    "content",
    [
        TRANSLATIONS,
        "Star Wars: A New Hope\nMission: Impossible\nAlien: Covenant\nThor: Ragnarok\n",
        "wer rastet, der rostet\nende gut, alles gut\nwer wagt, gewinnt\nklein, aber fein\n",
        "Red fox,Old hen,Wet dog\nBig cat,Shy elk,Sly rat\n",
    ],
)
def test_each_line_as_it_is_is_among_at_most_four_readings(content):
    offered = {reading["name"]: reading for reading in readings(write("a.txt", content))}
    assert 1 < len(offered) <= 4
    lines = [" ".join(line.upper().split()) for line in content.splitlines()]
    assert [text for _, text, _ in chosen("a.txt", offered["Each line as it is"])] == lines


@pytest.mark.parametrize("mark", [",", ";", "\t", " - "])
def test_words_with_short_definitions_never_become_categories_unasked(mark):
    pairs = "Hund bellt", "Tisch Möbelstück", "Regen nass", "Zitrone sauer", "Hammer Werkzeug"
    content = "\n".join(pair.replace(" ", mark) for pair in pairs)
    assert choices(content)[0][:2] == ["-|Hund|bellt", "-|Tisch|Möbelstück"]


def test_a_topic_with_a_longer_phrase_is_never_reversed_unasked():
    content = "grandpa;always tells old stories\npasta;best served hot\nsnow;covers every roof\n"
    assert ["grandpa|always tells old stories|"] in [first[:1] for first in choices(content)]


def test_worksheets_of_one_shape_can_be_had_together_or_by_name():
    def week(*words):
        return [["Word", "Meaning"], *([word, f"the {len(word)} letters"] for word in words)]

    write_xlsx("a.xlsx", [], **{"Week 1": week("otter", "heron"), "Week 2": week("spade")})
    together, first, second = readings("a.xlsx")
    assert [puzzle[:2] for puzzle in chosen("a.xlsx", together)] == [
        ("Week 1", "OTTER"),
        ("Week 1", "HERON"),
        ("Week 2", "SPADE"),
    ]
    assert (first["flags"], second["flags"]) == (
        ["--worksheet", "Week 1"],
        ["--worksheet", "Week 2"],
    )


def test_a_header_without_answers_is_said():
    write("a.csv", "category,hint\nAnimal,It barks at night\nFood,Round and sweet\n")
    (problem,) = as_json("import", "a.csv", "-o", "puzzles.yaml", status=1)["problems"]
    assert "no column holds answers" in problem["message"]


def test_words_with_only_spaces_between_them_are_asked_about():
    words = "crib shark ring seesaw plate cheek bowl clock moon doll orange bike wax goblin chef"
    words += " swarm plough kettle ladder pillow drawer curtain mirror candle carpet shelf basket"
    words = (words + " bucket anchor paddle cabin mast compass").split()
    content = "\n".join(" ".join(words[start : start + 3]) for start in range(0, len(words), 3))
    assert choices(content)[0] == [f"-|{word}|" for word in words]


@pytest.mark.parametrize("separator", [">>", "///", " means "])
def test_a_separator_may_have_several_characters(separator):
    content = f"Red fox{separator}Old hen\nBig cat{separator}Shy elk\n"
    flags = {"separator": separator, "text_column": "1", "hint_column": "2"}
    assert puzzles(content, **flags) == ["-|Red fox|Old hen", "-|Big cat|Shy elk"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "first"), [(["7", "2"], "HUND"), ([""], None)])
def test_a_terminal_gets_a_question(typed, first):
    import pexpect

    words = *SPINSHEET[1:], "import", str(write("a.txt", TRANSLATIONS)), "-o", "puzzles.yaml"
    terminal = pexpect.spawn(SPINSHEET[0], list(words), encoding="utf-8", timeout=60)
    terminal.expect("2. Answers in column 2, hints in column 1")
    for line in typed:
        terminal.expect("Type a number")
        terminal.sendline(line)
    terminal.expect("--text-column 2 --hint-column 1" if first else "Nothing was imported")
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == (0 if first else 1)
    assert shown()[0]["text"] == first if first else not Path("puzzles.yaml").exists()
