"""The shapes in which people keep the lists of their own word games."""

import json

import pytest

from tests.importing.reading import choices, puzzles
from tests.support.command import as_json, ok
from tests.support.sets import shown, write


def test_a_separator_that_shows_the_rows_of_the_board():
    content = "A WALK IN;THE RAIN\nTEAPOT\nFRESH BREAD;AND SALTED;BUTTER\nOLD OAK;TREE\nRED KITE\n"
    assert choices(content)[0][:3] == [
        "-|A WALK IN THE RAIN|",
        "-|TEAPOT|",
        "-|FRESH BREAD AND SALTED BUTTER|",
    ]


def test_a_semicolon_that_only_ends_the_row():
    content = "Place,Old harbour;\nThing,Copper kettle;\nPlace,Town square;\n"
    assert puzzles(content)[0] == "Place|Old harbour|"


def test_semicolons_between_the_tags_in_a_cell():
    content = (
        "What do bees make?,honey,easy;food;farm,0\nWhere do otters live?,rivers,hard;wild,0\n"
        "What falls in winter?,snow,easy;sky;cold,1\n"
    )
    assert [each.partition("|")[2] for each in choices(content)[0]][:2] == [
        "honey|What do bees make?",
        "rivers|Where do otters live?",
    ]


@pytest.mark.parametrize("mark", [": ", " // "])
def test_words_to_learn_that_also_name_topics(mark):
    pairs = "kitchen Küche", "weather Wetter", "flower Blume", "money Geld", "world Welt"
    content = "\n".join(pair.replace(" ", mark) for pair in pairs)
    assert {each[0] for each in choices(content)[:2]} == {"-|kitchen|Küche", "-|Küche|kitchen"}


def test_comments_and_headings_among_columns():
    content = (
        "# One on a line: the word;what it means\n\n## Land\nglacier;a slow river of ice\n"
        "volcano;a mountain that erupts\n## Sea\nisland;land with water all round\n"
    )
    assert puzzles(content) == [
        "Land|glacier|a slow river of ice",
        "Land|volcano|a mountain that erupts",
        "Sea|island|land with water all round",
    ]
    content = "Red kite,Animal\n# more soon, I hope\nOld harbour,Place\nGrey seal,Animal\n"
    assert puzzles(content) == ["Animal|Red kite|", "Place|Old harbour|", "Animal|Grey seal|"]


def test_lines_in_capitals_that_take_turns_with_others_are_pairs():
    content = "SEA LIFE\nGrey seal\nMY STREET\nRed door\nUP HIGH\nBox kite\n"
    assert len(choices(content)[0]) == 3


def test_an_outline_that_is_indented_with_tabs():
    content = "Level: easy:\n\tKategorie: Tiere:\n\t\tIgel\n\t\tHase\n\tEssen:\n\t\tBrot\n"
    assert puzzles(content) == ["Tiere|Igel|", "Tiere|Hase|", "Essen|Brot|"]


@pytest.mark.parametrize("label", ["Kategoria:", "Catégorie :", "CATEGORÍA:"])
def test_a_heading_that_says_that_it_is_a_category(label):
    content = f"{label} Lac\nAnnecy\nLéman\n{label} Mont\nVentoux\nRose\n"
    assert puzzles(content)[1:3] == ["Lac|Léman|", "Mont|Ventoux|"]


@pytest.mark.parametrize(("key", "category"), [("words", "-"), ("name", "-"), ("bird", "bird")])
def test_objects_that_all_have_the_same_one_key(key, category):
    assert puzzles(json.dumps([{key: "wren"}, {key: "rook"}]))[0] == f"{category}|wren|"


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Who?\n1. Ann\n2. Bo\n3. Cy\nWhen?\n1. Now\n2. Soon\n3. Never\n", "multiple-choice"),
        (json.dumps(["+--+", "|  o", "| /|", "=====", "Game over"]), "not a list"),
    ],
)
def test_a_games_other_files_are_refused(content, said):
    (problem,) = as_json("import", write("a.txt", content), "-o", "b.yaml", status=1)["problems"]
    assert said in problem["message"]


@pytest.mark.parametrize("heading", ["#{}", "<{}>"])
def test_headings_with_a_slight_mark(heading):
    content = f"{heading}\nwren\nrook\n{heading}\npear\nplum\n".format("Birds", "Fruit")
    assert puzzles(content) == ["Birds|wren|", "Birds|rook|", "Fruit|pear|", "Fruit|plum|"]


def test_as_many_commas_after_each_category_are_still_no_columns():
    content = "Place;Oslo,Rome,Lima\nThing;Pot,Pan,Cup\nAnimal;Cat,Dog,Hen\n"
    assert puzzles(content)[2:4] == ["Place|Lima|", "Thing|Pot|"]


def test_a_number_sign_before_a_number_starts_no_comment():
    assert puzzles("# 1 fan,Person\nPot,Thing\nPan,Thing\n")[0] == "Person|# 1 fan|"


def test_a_banner_is_no_category():
    content = "*********\n*** Add yours below ***\n*** and save it ***\n*********\nKite\nKettle\n"
    assert puzzles(content) == ["-|Kite|", "-|Kettle|"]


def test_a_column_that_repeats_the_text_is_no_category():
    content = json.dumps({word: word.upper() for word in ("otter", "kettle", "harbour")})
    assert puzzles(content) == ["-|otter|", "-|kettle|", "-|harbour|"]
    assert puzzles("Word,Answer\ncat,CAT\ndog,DOG\n") == ["-|CAT|", "-|DOG|"]


def test_a_header_above_a_single_row():
    assert puzzles("word,tries\nharbour,6\n") == ["-|harbour|"]


@pytest.mark.parametrize(
    ("key", "category"),
    [("dinosaurs", "dinosaurs"), ("sea_life", "sea_life")]
    + [
        (key, "-") for key in ("passwords", "data", "wordList", "sentences", "secret_words", "mots")
    ],
)
def test_a_lone_key_is_a_category_unless_it_names_the_list(key, category):
    assert puzzles(json.dumps({key: ["Big one", "Small one"]}))[0] == f"{category}|Big one|"


def test_a_category_that_is_named_like_a_wrapper_hides_no_other():
    content = json.dumps({"Animals": ["Otter"], "Cards": ["Ace of spades"]})
    assert puzzles(content) == ["Animals|Otter|", "Cards|Ace of spades|"]


def test_an_unused_column_is_among_the_problems():
    words = "import", write("a.csv", "Category,Text,Points\nThing,Teapot,5\n"), "-o", "b.yaml"
    (problem,) = as_json(*words)["problems"]
    assert problem["code"] == "unused-column"
    assert problem["message"] == "column 3 (Points) is not used"
    assert "Not used: column 3 (Points)" in ok(*words, "--force")


@pytest.mark.parametrize("name", ["Wort", "Word", "Answer"])
def test_a_set_keeps_categories_that_could_name_a_column(name):
    content = f"language: de\npuzzles:\n- {name}: Hausaufgabenheft\n- {name}: Igel\n"
    said = ok("import", write("old.yaml", content), "--split-words", "-o", "puzzles.yaml")
    assert f"{name}: HAUSAUFGABENHEFT" in said
    assert [puzzle["category"] for puzzle in shown()] == [name, name]
