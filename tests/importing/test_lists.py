import json

import pytest

from tests.support.command import as_json, ok, run
from tests.support.sets import read, shown, write

THREE = [("Phrase", "BREAK A LEG"), ("Place", "GRAND CANYON"), ("Thing", "RED TEAPOT")]
NO_CATEGORIES = [("Phrase", text) for _, text in THREE]


def each(pattern, between="\n"):
    lines = (pattern.format(c=c, t=t.capitalize(), n=n) for n, (c, t) in enumerate(THREE, 1))
    return between.join(lines) + "\n"


def imported(content, *flags, name="list.txt"):
    ok("import", write(name, content), "-o", "puzzles.yaml", "--force", *flags)
    return [(puzzle["category"], puzzle["text"]) for puzzle in shown()]


@pytest.mark.parametrize(
    "content",
    [
        *(
            each(f"{{c}}{mark}{{t}}")
            for mark in (",", ";", "\t", "|", ", ", ": ", " - ", "=", ":", "   ")
        ),
        *(each(f"{{t}}{mark}{{c}}") for mark in (",", "\t", ": ", " – ")),
        each("{c};{t};", "\r\n"),
        each('"{c}","{t}"', "\r"),
        "Category,Puzzle\n" + each("{c},{t}", "\n\n,\n"),
        "ANSWER;CATEGORY\n" + each("{t};{c}"),
        "Nr;Løsning;Kategori;Dato\n" + each("{n};{t};{c};0{n}.03.2026"),
        "Our party list\n\nid,Clue,Solution\n" + each("{n},{c},{t}"),
        "Made by,Ann\nCategory,Phrase\n" + each("{c},{t}"),
        "sep=;\nWheel Category;Wheel Puzzle\n" + each("{c};{t}"),
        "| Category | Puzzle |\n|---|:--|\n" + each("| {c} | {t} |"),
        "Category,Line 1,Line 2\nPhrase,Break,a leg\nPlace,Grand,Canyon\nThing,Red teapot,\n",
        "Phrase,Place,Thing\nBreak a leg,Grand canyon,Red teapot\n",
        "Phrase\tBreak a leg\nPlace\t\tGrand canyon\nThing\t\t\tRed teapot\n",
        each("{n}. {c}: {t}"),
        each("{t} ({c})"),
        each("[{c}] {t}"),
        each("{t}\n{c}"),
        each("{c}\n{t}"),
        each("Category: {c}\nAnswer: {t}", "\n\n"),
        each("[{c}]\n\n{t}", "\n=====\n"),
        each("## {c}\n- {t}"),
        each("{c}:\n  {t}"),
        each("{c}\n-----\n{t}", "\n\n"),
        "Round one\n" + each("{n}) {c}: {t}"),
        each("{c},<b>{t}</b>"),
        json.dumps([{"id": 7, "answer": t, "category": c} for c, t in THREE]),
        json.dumps({"v": 1, "data": {"puzzles": [{"frase": t, "categoria": c} for c, t in THREE]}}),
        json.dumps({c: [t] for c, t in THREE}),
        json.dumps([{"name": c, "puzzles": [t]} for c, t in THREE]),
        json.dumps([{"category": c, "lines": t.split()} for c, t in THREE]),
        json.dumps({t: c for c, t in THREE}),
        json.dumps(THREE),
        each('{{"text": "{t}", "topic": "{c}"}}'),
        "```json\n// exported\n" + json.dumps(THREE) + "\n```\n",
        each("- category: {c}\n  text: {t}"),
        "puzzles:\n" + each("  - {c}: {t}"),
    ],
)
def test_a_list_is_known_by_its_content(content):
    assert imported(content) == THREE


@pytest.mark.parametrize(
    "content",
    [
        *(each(pattern) for pattern in ("{t}", "{n}. {t}", "• {t}", "- {t}", '"{t}"', "  {t}  \n")),
        "Puzzle\n" + each("{t}"),
        "# my list\n# one a line\n" + each("{t}"),
        json.dumps([text for _, text in THREE]),
    ],
)
def test_a_list_without_categories(content):
    assert imported(content) == NO_CATEGORIES
    assert {category for category, _ in imported(content, "--category", "Mine")} == {"Mine"}


def test_an_empty_cell_in_a_csv_of_one_column():
    assert imported(each("{t}", '\n""\n'), name="list.csv") == NO_CATEGORIES


def test_a_list_on_one_line():
    assert [text for _, text in imported("cat, dog, polar bear, emu, yak")][2:4] == [
        "POLAR BEAR",
        "EMU",
    ]


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ('Phrase,"Ready, set, go"\nThing,Teapot\n', ["READY, SET, GO", "TEAPOT"]),
        ("Phrase,Ready, set, go\nThing,Teapot\nThing,Cup\n", ["READY, SET, GO", "TEAPOT", "CUP"]),
        ("Ready, set, go\nTeapot\nCup\n", ["READY, SET, GO", "TEAPOT", "CUP"]),
        ("Alien: Covenant\nTeapot\nCup\n", ["ALIEN: COVENANT", "TEAPOT", "CUP"]),
        ("The /cat\nThe /dog\nThe /emu\n", ["THE CAT", "THE DOG", "THE EMU"]),
        ("Thing,Salt &amp; pepper\nPlace,CAF&Eacute;\n", ["SALT & PEPPER", "CAFÉ"]),
        ("Animal,Dog\nAnimal,Cat\nPhrase,The answer\n", ["DOG", "CAT", "THE ANSWER"]),
        ("Hobby: Music\nHobby: Books\n", ["MUSIC", "BOOKS"]),
        ("Thing,NO\nThing,We are #1\nThing,*NSYNC\n", ["NO", "WE ARE #1", "*NSYNC"]),
    ],
)
def test_texts_come_through_whole(content, texts):
    assert [text for _, text in imported(content)] == texts


def test_a_category_written_once_for_each_group_runs_down():
    groups = "Category,Text\nAnimal,Cat\n,Dog\n,Emu\nFood,Pie\n,Jam\n"
    assert [category for category, _ in imported(groups)] == ["Animal"] * 3 + ["Food"] * 2
    one_gap = "Category,Text\nAnimal,Cat\n,Dog\nFood,Pie\n"
    assert [category for category, _ in imported(one_gap)] == ["Animal", "Phrase", "Food"]


@pytest.mark.parametrize(
    ("language", "page", "lines"),
    [
        ("nb", "cp1252", ["Bedre sent enn aldri", "På toppen av fjellet", "Vafler med syltetøy"]),
        ("de", "cp1252", ["Übung macht den Meister", "Der große Eisbär"]),
        ("pl", "cp1250", ["Lepiej późno niż wcale", "Łąka pełna kwiatów"]),
        ("tr", "cp1254", ["Küçük bir sincap", "Fıstıklı baklava"]),
        ("ru", "cp1251", ["Красная площадь", "Белый медведь"]),
    ],
)
@pytest.mark.parametrize("unicode", [None, "utf-8-sig", "utf-16"])
def test_the_language_and_the_encoding_are_found(language, page, lines, unicode):
    write("list.txt", "\r\n".join(lines).encode(unicode or page))
    assert as_json("import", "list.txt", "-o", "puzzles.yaml")["language"] == language
    assert all(line in read("puzzles.yaml") for line in lines)


def test_it_says_what_it_took_for_what():
    said = ok("import", write("a.csv", "Kind,Answer\n" + each("{c},{t}")), "-o", "puzzles.yaml")
    for words in ("column 2 (Answer)", "column 1 (Kind)", "English", "Place: GRAND CANYON"):
        assert words in said


@pytest.mark.parametrize(
    ("content", "flag", "value", "first"),
    [
        ("Red fox,Old hen\nBig cat,Shy elk\n", "--text-column", "2", ("Red fox", "OLD HEN")),
        ("Red fox,Old hen\nBig cat,Shy elk\n", "--text-column", "all", ("Red fox", "BIG CAT")),
        ("Hello, world\nYes, please\n", "--separator", "none", ("Phrase", "HELLO, WORLD")),
    ],
)
def test_where_it_cannot_tell_it_names_the_flag(content, flag, value, first):
    result = run("import", write("list.txt", content), "-o", "puzzles.yaml")
    assert (result.status, "cannot-tell" in result.err, flag in result.err) == (1, True, True)
    assert imported(content, flag, value)[0] == first


def test_flags_override_the_guesses():
    content = "Category,Text,Other\nThing,Teapot,Café\n"
    assert imported(content, "--text-column", "other") == [("Thing", "CAFÉ")]
    assert imported(content, "--category-column", "3") == [("Café", "TEAPOT")]
    assert imported(content, "--no-header", "--text-column", 2, "--category-column", 1)[0] == (
        "Category",
        "TEXT",
    )
    assert imported("Mine,Yours\nThing,Teapot\n", "--header") == [("Thing", "TEAPOT")]
    assert imported("Café".encode("mac-roman"), "--encoding", "mac-roman") == [("Phrase", "CAFÉ")]
    assert imported("Teapot", "--language", "nb") == [("Ord", "TEAPOT")]


@pytest.mark.parametrize(
    "content", ['[{"text": "Teapot" "a"}]', "<html><p>Teapot", b"PK\x03\x04 torn"]
)
def test_a_damaged_list(content):
    (problem,) = as_json("import", write("a", content), "-o", "b.yaml", status=1)["problems"]
    assert problem["code"] == "bad-list"
