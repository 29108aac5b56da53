"""What is in doubt is asked about, and what is no list is named."""

import shlex

import pytest

from authoring.problems.problem import SpinsheetError
from tests.importing import reading
from tests.importing.documents import xlsx, zipped
from tests.support.command import as_json, ok, run
from tests.support.sets import read, shown, write

WORDS = {
    "glacier": "a slow river of ice",
    "volcano": "a mountain that erupts",
    "island": "land with water all round",
    "desert": "a very dry place",
}


def puzzles(content, name="list.txt", **recipe):
    drafts = reading.drafts(content, name, **recipe)
    return [(draft.category or "Phrase", draft.written, draft.hint) for draft in drafts]


def refusal(content, name="list.txt"):
    (problem,) = as_json("import", write(name, content), "-o", "set.yaml", status=1)["problems"]
    return problem["message"]


@pytest.mark.parametrize(
    "pattern",
    [
        *(f"{{w}}{mark}{{d}}" for mark in (*",;\t|:=#~*-\n", ", ", ": ", " – ", " / ", " -> ")),
        *(f"{{d}}{mark}{{w}}" for mark in ("\t", " - ", "\n", ",")),
        "{w} ({d})",
        "{w}\n{d}\n",
        "{w}:\n  {d}",
        "• {w} (n.): {d}",
        '{{"front": "{w}", "back": "{d}"}},',
        '{{"word": "{w}", "hint": "{d}"}}',
        '{{"{w}": {{"definition": "{d}"}}}}',
    ],
)
def test_the_word_is_the_puzzle_and_its_definition_the_hint(pattern):
    content = "\n".join(pattern.format(w=word, d=meaning) for word, meaning in WORDS.items())
    assert puzzles(content) == [("Phrase", *pair) for pair in WORDS.items()]


@pytest.mark.parametrize(
    "texts",
    [
        ["Mr. Bean", "Mr. Darcy", "Mr. Spock", "Mr. Toad"],
        ["X-ray", "X-Men", "X-Files", "T-shirt"],
        ["Teapot", "Better late than never", "Cup", "Out of the blue"],
        ["Yesterday (The Beatles)", "Waterloo (Abba)", "Jolene (Dolly Parton)"],
    ],
)
def test_a_mark_or_a_rhythm_that_texts_have_by_chance_parts_nothing(texts):
    assert [text for _, text, _ in puzzles("\n".join(texts))] == texts


def test_a_category_may_have_the_name_of_a_column():
    content = "puzzles:\n- Place: Oslo\n- Word: Rubber\n- Answer: Boots\n"
    assert [category for category, *_ in puzzles(content, "a.yaml")] == ["Place", "Word", "Answer"]
    assert puzzles("puzzles:\n- Wort: Igel\n- Wort: Hase\n", "a.yaml")[0] == ("Wort", "Igel", "")


def test_a_lone_clue_that_is_a_label_stays_the_category():
    content = "Clue,Answer\nIn the kitchen,Frying pan\nAt the beach,Sand castle\n"
    assert puzzles(content)[0] == ("In the kitchen", "Frying pan", "")
    assert puzzles(content, hint_column="clue")[0] == ("Phrase", "Frying pan", "In the kitchen")


def test_columns_are_joined_and_none_is_dropped_unsaid():
    write("a.xlsx", xlsx(["le", "chat", 2024], ["l'", "école", 2025], ["la", "lune", 2026]))
    assert "Not used: columns 1, 3" in ok("import", "a.xlsx", "-o", "alone.yaml")
    ok("import", "a.xlsx", "-o", "puzzles.yaml", "--text-column", "1+2")
    assert [puzzle["text"] for puzzle in shown()] == ["LE CHAT", "L'ÉCOLE", "LA LUNE"]


def test_a_hint_that_holds_its_answer_or_cannot_be_shown_is_named():
    content = f"Word,Meaning\nowl,an owl hoots\nfox,{'sly ' * 130}\nart,seen at a party 🎉\n"
    result = as_json("import", write("a.csv", content), "-o", "puzzles.yaml")
    assert [(p["code"], p["line"]) for p in result["problems"]] == [
        ("hint-gives-away", 2),
        ("set-aside", 3),
    ]
    assert [puzzle["hint"] for puzzle in shown()] == ["an owl hoots", "", "seen at a party 🎉"]
    assert "- Phrase: fox  # sly sly" in read("puzzles.yaml")


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        ("France,Paris\nSpain,Madrid\nItaly,Rome\n", "Paris  (hint: France)"),
        ("Hello, world\nYes, please\n", "Hello, world"),
        ("Pirates: parrot, map, plank\nCowboys: lasso, saddle, spur\n", "Pirates: parrot"),
        ("Fach,Inhalt\n" + "Keller,Roter Topf\nKeller,Alte Tasse\n" * 2, "Keller: Roter Topf"),
    ],
)
def test_a_refusal_shows_each_reading_under_flags_that_give_it(content, wanted):
    words = "import", write("list.txt", content), "-o", "puzzles.yaml", "--language", "en"
    result = run(*words)
    lines = result.err.splitlines()
    assert result.status == 1
    ok(*words, *shlex.split(lines[lines.index(f"    {wanted}") - 2]))
    assert shown()[0]["text"] == wanted.partition("  ")[0].rpartition(": ")[2].upper()


def test_the_language_says_which_side_of_a_translation_is_to_be_learnt():
    content = "dog\tHund\nhouse\tHaus\nhorse\tPferd\nbread\tBrot\nwindow\tFenster\n"
    assert reading.read(content).doubt
    assert puzzles(content, language="de")[0][1:] == ("Hund", "dog")


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("words = ['apple', 'pear']\n", "program code"),
        ('public class W {\n  String[] w = {"cat"};\n}\n', "program code"),
        ("('Place', 'Fish market'),\n('Thing', 'Paper kite');\n", "program code"),
        ('[[puzzle]]\ntext = "Red fox"\n', "TOML"),
        ("<Puzzles><Puzzle>Red fox</Puzzle></Puzzles>", "XML"),
        ("1. Who hoots?\na) Owl\nb) Fox\nc) Cow\n", "multiple-choice"),
        ("Question,Correct\nWho hoots?,A\nWho moos?,B\n", "multiple-choice"),
        ("https://example.org/a\nhttps://example.org/b\n", "not a list"),
        (zipped({"Index/Document.iwa": "x"}), "Numbers"),
        (zipped({"xl/workbook.bin": "x"}), "xlsb"),
        (zipped({"list.txt": "x"}), "a ZIP file"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "old Word"),
        ("Góðan daginn\nÞetta er hús\nFallegur hestur\nÉg tala íslensku\n", "Icelandic"),
        ("Добро утро\nКъщата е голяма\nЧервена ябълка\nКъде е гарата\n", "Bulgarian"),
        ("שלום עולם\nבוקר טוב\n", "Hebrew"),
        ("Head ööd sõber\nSüdamlikud õnnesoovid\nKülm õhtu\nPõhjamaa öökull\n", "none of the"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "packed",
)
def test_what_cannot_be_read_is_named(content, kind):
    assert kind in refusal(content)


@pytest.mark.parametrize(
    "content",
    [
        "Antonín Dvořák\nBjörk Guðmundsdóttir\nLech Wałęsa\nNadia Comăneci\n",
        "Sofia\nLiam\nMateo\nPriya\nOmar\nElif\nLucia\nEmre\nZoë\nDiego\n",
        "Amara Okafor\nJosé Álvarez\nMei Lin\nPriya Patel\nTomasz Nowak\nFatma Demir\n",
        "Teapot",
        "Café\nZulu",
    ],
)
def test_names_and_very_short_lists_fall_back_to_english(content):
    assert reading.read(content).language().code == "en"


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("Emre\nElif\nMurat\nDeniz\nZeynep\nMehmet\n", "tr"),
        ("Harry Potter\nJens Stoltenberg\nTromsø\nNew York\nMarit Bjørgen\nLillehammer\n", "nb"),
        ("Hund\nComputer\nSchule\nPizza\nFahrrad\nTaxi\n", "de"),
    ],
)
def test_names_and_nouns_of_one_country_keep_its_language(content, code):
    assert reading.read(content).language().code == code


def test_pasted_text_that_is_empty_is_no_list():
    with pytest.raises(SpinsheetError, match="empty"):
        reading.read(" \n")
