"""Multiple-choice quizzes, in which the right option is the puzzle and the question its hint."""

import pytest

from authoring.problems.problem import SpinsheetError
from tests.importing.documents import docx, paragraph
from tests.importing.reading import choices, puzzles, read

QUIZ = [
    ("Which bird hoots?", ["Fox", "Owl", "Cow", "Hen"], 1),
    ("What do bees make?", ["Honey", "Milk", "Silk", "Wool"], 0),
    ("Where do otters live?", ["Deserts", "Caves", "Trees", "Rivers"], 3),
    ("What falls in winter?", ["Sand", "Ash", "Snow", "Soot"], 2),
]
RIGHT = [f"-|{options[right]}|{question}" for question, options, right in QUIZ]


def typed(block, option="{a}) {text}", between="\n", right_option=None):
    """The quiz with each question as `block`, and each of its options as `option`."""
    blocks = []
    for number, (question, texts, right) in enumerate(QUIZ, 1):
        marks = [{"a": "abcd"[n], "A": "ABCD"[n], "i": n + 1, "text": texts[n]} for n in range(4)]
        forms = [(right_option or option) if n == right else option for n in range(4)]
        options = between.join(form.format(**mark) for form, mark in zip(forms, marks, strict=True))
        blocks.append(block.format(n=number, q=question, options=options, **marks[right]))
    return "\n".join(blocks) + "\n"


@pytest.mark.parametrize(
    "content",
    [
        typed("{q}\n{options}\nAnswer: {a}\n"),
        typed("{q}\n{options}\nANSWER: {A}", "{A}. {text}"),
        "Nature quiz\n\n" + typed("{n}. {q}\n{options}\nAnswer: {a}) {text}\nNote: it is so.\n"),
        typed("Q{n}. {q}\n{options}\nCorrect answer: {text}", between="  "),
        typed("{n}. {q} {options} Answer: {a}", between=" "),
        typed("{n}.\nFrage: {q}\n{options}\nRichtig: {A}\n", "{A}: {text}"),
        typed("### Question {n}\n{q}\n\n{options}\n\n**Answer:** {A}\n", "- {a}) {text}"),
        typed("Question: {q}\nOptions:\n{options}\nAns. {A}\n"),
        typed("{n}\n{q}\n{options}\n{i}"),
        typed("{q}\n{options}\n{i}", "{i}) {text}"),
        typed("{n}. {q}\n{options}", right_option="*{a}) {text}"),
        typed("{n}. {q}\n{options}", right_option="{a}) {text} (correct)"),
        typed("**{n}. {q}**\n{options}", "- {text}", right_option="- **{text}**"),
        typed("### {q}\n{options}", "- [ ] {text}", right_option="- [x] {text}"),
        typed("{n}. {q}\n{options}") + "Answers: 1-b, 2-a, 3-d, 4-c\n",
        typed("{n}. {q}\n{options}") + "\nAnswers\n" + typed("{n}. {text}"),
        typed("{q}\n{options}\n{A}", "{text}"),
        typed("{q}\n{A}\n{options}", "{text}"),
        typed("{q}\n{options}\nAnswer: {text}\n", "{text}"),
        typed("{q}\n{options}\n{text}", "{text}", ", "),
        typed("{q},{options},{A}", "{text}", ","),
        typed("{q}|{options}|{A}", between="|"),
        typed("{n}|{q}|{options}|{text}", "{text}", "|"),
    ],
)
def test_the_right_options_are_the_puzzles(content):
    assert puzzles(content) == RIGHT


def test_a_quiz_in_a_word_document():
    lines = typed("{n}. {q}\n{options}\nAnswer: {a}").splitlines()
    assert puzzles(docx(*map(paragraph, lines)), "quiz.docx") == RIGHT


def test_rounds_are_categories():
    lines = typed("{q}\n{options}\nAnswer: {a}").splitlines()
    content = "\n".join(["# Farm", *lines[:12], "# Outdoors", *lines[12:]])
    assert [each.split("|")[0] for each in puzzles(content)] == ["Farm"] * 2 + ["Outdoors"] * 2


@pytest.mark.parametrize(
    "content", [typed("{q}\n{options}\n{i}", "{text}"), typed("{q};{options};{i}", "{text}", ";")]
)
def test_a_bare_number_may_be_a_level_so_it_is_only_the_first_offer(content):
    assert choices(content)[0] == RIGHT


def test_numbers_that_may_count_from_0_or_from_1_give_both_offers():
    content = "Who hoots?;Fox;Owl;Cow;Hen;2\nWho moos?;Cow;Bee;Cat;Eel;1\n"
    assert [offer[0] for offer in choices(content)[:2]] == ["-|Owl|Who hoots?", "-|Cow|Who hoots?"]


def test_the_first_option_is_offered_where_none_has_a_mark():
    first = [f"-|{options[0]}|{question}" for question, options, _ in QUIZ]
    assert choices(typed("{q}\n{options}", "{text}"))[0] == first


@pytest.mark.parametrize(
    "block",
    [
        "{q}\n{options}",
        "{n}\n{q}\n{options}",
        "{q}\n{options}\nPoints: {i}",
        "{q}\n{options}\nLevel: {A}",
    ],
)
def test_other_numbers_and_letters_are_not_taken_for_answers(block):
    with pytest.raises(SpinsheetError, match="not clear which options are correct"):
        puzzles(typed(block))


def test_lettered_items_under_headings_are_no_quiz():
    content = "Birds:\na) robin\nb) wren\nc) owl\nFish:\na) cod\nb) eel\nc) pike\n"
    assert puzzles(content)[2:4] == ["Birds|owl|", "Fish|cod|"]


def test_the_questions_show_the_language_where_the_answers_are_a_few_names():
    content = "Quem chegou primeiro à escola hoje?\na) Zoé\nb) Rui\nc) Ana\nResposta: a\n"
    assert read(content).language().code == "pt"


def test_sentences_to_finish_are_questions_too():
    content = typed("{q}\n{options}\n{A}", "{text}").replace("?", " ...")
    assert puzzles(content) == [each.replace("?", " ...") for each in RIGHT]
