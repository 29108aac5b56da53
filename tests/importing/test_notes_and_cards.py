"""Lists with an answer key, examples or closing lines, and lists whose headings are the puzzles."""

import pytest

from tests.importing.reading import choices, drafts, puzzles, read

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


@pytest.mark.parametrize(
    "form",
    [
        "- **{}** {}\n",
        "* **{}** `{}`\n",
        "{} (adj) {}\n",
        "{}\n: {}\n\n",
        "- {} --> {}\n",
        "{} <-> {}\n",
        "`{0}` - {1}\n> She said {0} to me.\n",
        "- {}\n\n> {}\n> as we saw on Monday\n\n",
        "- {0} - {1}\n  - She said {0} to me.\n",
        "- {0}: {1}\n  - She said {0} to me.\n  - We wrote {0} on the board.\n",
    ],
)
def test_notes_on_words_in_markdown(form):
    assert puzzles("".join(form.format(*pair) for pair in MEANINGS.items())) == WITH_HINTS


def test_bullets_above_indented_bullets_are_categories():
    content = "- At the seaside\n  - bucket\n  - crab\n- Up in the attic\n  - trunk\n  - lamp\n"
    assert puzzles(content)[1:3] == ["At the seaside|crab|", "Up in the attic|trunk|"]


def test_the_forms_of_a_verb_give_the_first():
    content = "to swim / swam / swum - to move in water\nto hum - to sing with closed lips\n"
    assert puzzles(content)[0] == "-|to swim|to move in water"


def test_a_teachers_comments_and_headings_are_neither_puzzles_nor_their_language():
    content = "# Aufbau: englisch;deutsch\n## Im Garten der Schule\nshed;Schuppen\nhedge;Hecke\n"
    content += "## Auf dem Weg nach Hause\nbridge;Brücke\nstreet;Straße\n"
    found = read(content, text_column="1", hint_column="2")
    assert [entry.text for entry in found.listed] == ["shed", "hedge", "bridge", "street"]
    assert found.language().code == "en"


def test_a_sentence_between_a_heading_and_its_bullets_is_no_puzzle():
    content = "## Farm\nMime these without a sound.\n- Milking\n- Digging\n- Shearing\n"
    content += "## Town\nThese are a little harder.\n- Parking\n- Queuing\n"
    assert puzzles(content)[2:4] == ["Farm|Shearing|", "Town|Parking|"]


def test_a_plural_ending_is_no_part_of_the_answer():
    content = (
        "die Tasse, -n: cup\nder Stuhl, ¨-e: chair\ndas Messer, -: knife\nder Tisch, -e: table"
    )
    texts = [each.split("|")[1] for each in choices(content)[0]]
    assert texts == ["die Tasse", "der Stuhl", "das Messer", "der Tisch"]


def test_an_example_is_neither_the_answer_nor_its_hint():
    content = "Idiom,Meaning,Sentence\nin hot water,in trouble,Ben is in hot water.\n"
    content += "all ears,listening,I am all ears.\nover the moon,very glad,We were over the moon.\n"
    assert puzzles(content)[0] == "-|in hot water|in trouble"
    pairs = "Fenster window", "Küche kitchen", "Straße street", "Brücke bridge", "Kirche church"
    rows = (pair.split() for pair in pairs)
    content = "".join(
        f"{word}\tDort hinten ist {word} zu sehen.\t{other}\n" for word, other in rows
    )
    assert puzzles(content)[0] == "-|Fenster|window"


def test_phrases_of_which_half_have_a_meaning_are_asked_about():
    content = "give up - to stop trying to do something\nlook after\nturn down\n"
    content += "run into - to meet someone by chance\nput off - to do something later\nset out\n"
    assert "-|give up|to stop trying to do something" in choices(content)[1]


def test_rare_words_with_english_meanings_are_english():
    content = (
        "verbose - using too many words\nlachrymose - ready to weep\nviscose - a kind of silk\n"
    )
    content += (
        "triumvirate - three who rule\nsotto voce - in a low voice\nobfuscate - to make unclear\n"
    )
    content += "bravura - a show of great skill\nmarinate - to soak in a sauce\n"
    assert read(content).language().code == "en"
