"""Lists with an answer key, examples or closing lines, and lists whose headings are the puzzles."""

import pytest

from authoring.problems.problem import SpinsheetError
from tests.importing.reading import choices, drafts, puzzles

MEANINGS = {
    "brave": "not afraid of danger",
    "ancient": "very old indeed",
    "whisper": "to speak very softly",
    "fragile": "easy to break",
    "shelter": "a place that keeps you safe",
    "vanish": "to go out of sight",
}
WITH_HINTS = [f"-|{word}|{meaning}" for word, meaning in MEANINGS.items()]
RIDDLES = {
    "What has keys but opens no locks?": "A piano",
    "What gets wetter as it dries?": "A towel",
    "What has a neck but no head?": "A bottle",
    "What has hands but cannot clap?": "A clock",
}
GROUPS = "sand sea towel", "cheese slice oven", "nurse sick pill", "lens flash photo"
GROUPS += "moon launch fly", "quiet read borrow"


def numbered(lines):
    return "".join(f"{number}. {line}\n" for number, line in enumerate(lines, 1))


def under_headings(headings):
    groups = zip(headings.split(), GROUPS, strict=True)
    return "\n\n".join("\n".join([heading, *words.split()]) for heading, words in groups)


@pytest.mark.parametrize("title", ["", "RIDDLES\n\n", "# Riddles\n"])
@pytest.mark.parametrize("key", ["ANSWERS", "Answer key:", "## Solutions"])
def test_riddles_get_their_answers_from_the_key_below_them(title, key):
    content = f"{title}{numbered(RIDDLES)}\n{key}\n{numbered(RIDDLES.values())}"
    assert puzzles(content) == [f"-|{answer}|{riddle}" for riddle, answer in RIDDLES.items()]


def test_a_heading_above_its_definition_and_an_example_is_offered_as_the_answer():
    content = "".join(f"## {w}\n\n{m}\n\n> We wrote {w} today.\n\n" for w, m in MEANINGS.items())
    assert choices(content, "words.md")[0] == WITH_HINTS


def test_the_top_word_of_each_taboo_card_is_offered_as_the_answer():
    tops = "BEACH PIZZA DOCTOR CAMERA ROCKET LIBRARY"
    assert [f"-|{top}|" for top in tops.split()] in choices(under_headings(tops))


def test_groups_of_one_size_under_topics_need_no_question():
    content = under_headings("HOLIDAY FOOD HEALTH HOBBIES SPACE SCHOOL")
    assert puzzles(content)[:2] == ["HOLIDAY|sand|", "HOLIDAY|sea|"]


def test_an_example_below_each_definition_is_its_note():
    content = "".join(f"{w}: {m}\nExample: We wrote {w} today.\n" for w, m in MEANINGS.items())
    assert puzzles(content) == WITH_HINTS
    assert drafts(content)[0].note == "We wrote brave today."


@pytest.mark.parametrize("closing", ["Test on Friday!", "## Licence\n\nMIT"])
def test_a_short_closing_line_below_a_numbered_list_is_no_puzzle(closing):
    content = f"{numbered(MEANINGS)}\n{closing}\n"
    assert [draft.written for draft in drafts(content)] == list(MEANINGS)


def test_a_line_below_a_table_is_no_puzzle():
    rows = "".join(f"| {word} | {meaning} | easy |\n" for word, meaning in MEANINGS.items())
    content = f"| Word | Meaning | Level |\n|---|---|---|\n{rows}\nSource: my textbook\n"
    assert puzzles(content, "words.md") == WITH_HINTS


def test_the_options_of_a_quiz_with_tick_boxes_do_not_become_puzzles():
    content = "".join(f"### {q}\n- [ ] A fox\n- [x] {a}\n- [ ] A hat\n" for q, a in RIDDLES.items())
    with pytest.raises(SpinsheetError, match="multiple-choice quiz"):
        puzzles(content, "quiz.md")


def test_a_checklist_of_questions_is_no_quiz():
    content = "".join(f"- [ ] {riddle}\n" for riddle in RIDDLES)
    assert [draft.written for draft in drafts(content, "list.md")] == list(RIDDLES)


def test_a_column_for_each_level_of_difficulty_gives_all_their_puzzles():
    content = "Easy,Medium,Hard\ncat,Flying a kite,Mary Poppins\nsun,Making the bed,Toy Story\n"
    assert puzzles(content, "charades.csv")[::2] == [
        "Easy|cat|",
        "Medium|Flying a kite|",
        "Hard|Mary Poppins|",
    ]
