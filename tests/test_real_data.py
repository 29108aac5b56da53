"""Other people's lists and games. These skip unless SPINSHEET_DATA is set."""

import json
from collections import Counter

import pytest

import authoring
from tests.support.command import as_json, ok
from tests.support.sets import problems, quoted, write_set


@pytest.mark.parametrize(
    ("name", "total", "language", "category_of"),
    [
        ("en_semicolon_cp1252.csv", 1623, "en", lambda lines: lines[0].split(";")[0]),
        ("en_noheader_phrase_first.csv", 983, "en", lambda lines: lines[0].split(",")[1]),
        ("en_tab_aligned.txt", 18, "en", lambda lines: lines[0].split("\t")[0]),
        ("en_headings.txt", 996, "en", lambda lines: lines[0].strip("[]")),
        ("en_alternating.txt", 969, "en", lambda lines: lines[1]),
        ("en_wrapped_objects.json", 27, "en", lambda lines: "Phrase"),
        ("pl_csv_key_value.txt", 17, "pl", lambda lines: lines[1].split(",")[0]),
        ("fi_lines.txt", 215, "fi", lambda lines: "Sanonta"),
        ("hu_lines_bom.txt", 7, "hu", lambda lines: "Kifejezés"),
        ("it_category_map.json", 481, "it", lambda lines: lines[1].split('"')[1]),
        ("it_comma.csv", 6, "it", lambda lines: lines[0].split(",")[0]),
        ("es_objects_spanish_keys.json", 47, "es", lambda lines: lines[1].split('"')[3]),
        ("fr_slash_breaks.txt", 18, "fr", lambda lines: "Expression"),
    ],
)
def test_real_lists_import_and_build(data, name, total, language, category_of):
    path = data / "lists" / name
    result = as_json("import", path, "-o", "puzzles.yaml", "--board", "tv")
    assert (result["read"], result["language"]) == (total, language)
    first, content = (
        authoring.load("puzzles.yaml").puzzles[0],
        path.read_bytes().decode(errors="replace"),
    )
    assert first.category == category_of(content.splitlines())
    assert first.text.split()[-1] in content.upper()
    ok("build")


def test_aired_puzzles_import(data):
    assert as_json("import", data / "aired_puzzles.tsv", "-o", "puzzles.yaml")["read"] == 17_713
    categories = Counter(puzzle.category for puzzle in authoring.load("puzzles.yaml").puzzles)
    assert {"Phrase", "Thing", "Food & Drink"} <= dict(categories.most_common(8)).keys()


@pytest.mark.parametrize(("board", "least", "most"), [("classic", 0.84, 0.86), ("tv", 0.9998, 1)])
def test_aired_puzzles_check_and_build(data, board, least, most):
    lines = (data / "aired_puzzles.tsv").read_text(encoding="utf-8").split("\n")
    rows = [cells for line in lines if len(cells := line.split("\t")) == 4 and line[0] != "("]
    items = list(
        {
            " ".join(text.split()): f"{quoted(category)}: {quoted(text)}"
            for text, category, *_ in rows
        }.values()
    )
    errors = [p for p in problems(write_set(items, board=board)) if p["severity"] == "error"]
    assert {problem["code"] for problem in errors} <= {"word-too-long", "does-not-fit"}
    misfits = {problem["puzzle"] for problem in errors}
    assert least < 1 - len(misfits) / len(items) < most
    write_set([x for n, x in enumerate(items, 1) if n not in misfits][:1000], board=board)
    assert as_json("build")["files"][0]["pages"] == 500


@pytest.mark.parametrize("kind", ["games", "show-games", "lesson-games"])
def test_known_games_give_their_results(data, kind):
    folder = data.parent / kind
    if not folder.is_dir():
        pytest.skip("there are no game records beside the data")
    for name, expected in json.loads((folder / "expected.json").read_bytes()).items():
        (game,) = as_json("replay", folder / name, status=int("error" in expected))["games"]
        assert game.get("error", {}).get("move") == expected.pop("error", {}).get("move")
        if kind != "lesson-games":
            # These results list no prizes, since their games have none.
            for player in game["players"]:
                assert player.pop("prizes") == []
        assert {key: game[key] for key in expected} == expected
