"""Vocabulary lists, quizzes and grids, which leave no doubt about how to read them."""

import json

import pytest

from tests.importing.documents import xlsx
from tests.importing.reading import puzzles

WORDS = "window", "kettle", "bus stop", "ladder", "pillow", "mirror", "candle"
CHINESE = "窗户", "水壶", "车站", "梯子", "枕头", "镜子", "蜡烛"


@pytest.mark.parametrize(
    "pattern",
    [
        *("{w} {c}", "{c} {w}", "{w}：{c}", "{w}，{c}", "{c}\t{w}", "{w}\n{c}", "{w}///{c}"),
        *("{w} /ˈsʌm/ {c}", "{w} [ˈsʌm] {c}", "{n},{w},{c}", "{n}.- {w} - {c}", "{w} แปลว่า {c}"),
    ],
)
def test_the_side_in_another_script_is_the_hint(pattern):
    pairs = list(zip(WORDS, CHINESE, strict=True))
    content = "\n".join(pattern.format(w=w, c=c, n=n) for n, (w, c) in enumerate(pairs, 1))
    assert puzzles(content) == [f"-|{word}|{hint}" for word, hint in pairs]


@pytest.mark.parametrize(
    "content",
    [
        xlsx(
            [None, "Quiz template"],
            [
                None,
                "Question - max 120 characters",
                "Answer 1 - max 75 characters",
                "Answer 2 - max 75 characters",
                "Correct answer(s) - choose at least one",
            ],
            [1, "Who hoots?", "Fox", "Owl", 2],
            [2, "Who moos?", "Cow", "Hen", 1],
            [3],
        ),
        "question,option_a,option_b,answer\nWho hoots?,Fox,Owl,B\nWho moos?,Cow,Hen,A\n",
        json.dumps(
            [
                {"question": "Who hoots?", "options": ["Fox", "Owl"], "answer": 1},
                {"question": "Who moos?", "options": ["Cow", "Hen"], "answer": 0},
            ]
        ),
    ],
    ids=["kahoot", "letters", "json"],
)
def test_a_quiz_gives_its_correct_answers(content):
    assert puzzles(content) == ["-|Owl|Who hoots?", "-|Cow|Who moos?"]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        (
            "B,I,N,G,O\nhat,map,jam,fox,key\ncup,net,owl,bus,egg\n",
            "hat map jam fox key cup net owl bus egg",
        ),
        ("hat,map,jam,fox\ncup,net,owl,bus\n", "hat map jam fox cup net owl bus"),
        ("1,hat,帽子,3,map,地图\n2,cup,杯子,4,net,渔网\n", "hat cup map net"),
        ("Word,Taboo 1,Taboo 2,Taboo 3\nsea,blue,swim,salt\nsun,hot,sky,day\n", "sea sun"),
    ],
)
def test_grids(content, texts):
    assert [puzzle.split("|")[1] for puzzle in puzzles(content)] == texts.split()


def test_a_sentence_after_a_glossary_is_no_puzzle():
    content = "Delta - land at a mouth\nMeander - a bend\nFord - a shallow place\n"
    content += "Learn these for Friday!"
    assert [puzzle.split("|")[1] for puzzle in puzzles(content)] == ["Delta", "Meander", "Ford"]


def test_a_quiz_goes_by_the_names_of_its_options_and_not_their_order():
    assert puzzles("Question,Answer 2,Answer 1,Correct\nWho hoots?,Owl,Fox,2.0\n") == [
        "-|Owl|Who hoots?"
    ]


def test_an_anki_file_that_a_spreadsheet_has_put_in_quotes():
    content = '"#separator:Comma",""\n"drizzle","very light rain"\n"breeze","a gentle wind"\n'
    assert puzzles(content) == ["-|drizzle|very light rain", "-|breeze|a gentle wind"]


def test_a_column_of_ticks_is_no_category():
    content = "Word,Meaning,Seen\ncow,gives milk,done\nhen,lays eggs,done\nbee,makes honey,done\n"
    assert puzzles(content)[0] == "-|cow|gives milk"


def test_notes_at_the_end_of_a_checklist_are_no_puzzles():
    films = [f"- [ ] Film {letter}" for letter in "ABCDEFGHIJ"]
    content = "\n".join(["## Comedy", *films, "## How we choose", "- Roll the dice"])
    assert puzzles(content, "a.md") == [f"Comedy|Film {letter}|" for letter in "ABCDEFGHIJ"]


@pytest.mark.parametrize("stray", ["Event:", "Shrub:", "Round 2:", "[To do]"])
@pytest.mark.parametrize("pattern", ["{}: {}", "- {}: {}", "{} - {}"])
def test_lines_keep_their_own_categories_beside_a_heading_or_an_unfinished_line(stray, pattern):
    pairs = [("Thing", "A rusty can"), ("Place", "Under the tree"), ("Person", "Head gardener")]
    pairs += [("Thing", "Wheelbarrow"), ("Event", "First frost")]
    lines = [pattern.format(*pair) for pair in pairs]
    content = "\n".join([*lines[:2], stray, *lines[2:]])
    assert puzzles(content) == [f"{category}|{text}|" for category, text in pairs]
