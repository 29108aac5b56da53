import csv
import re
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authoring.puzzle.layout import place, split_at_breaks
from tests.support.sets import only_problem, shown, write_set

BOARDS = {"classic": ((11, 11, 11), "balanced"), "tv": ((12, 14, 14, 12), "fill")}


def used_rows(rows):
    return "|".join(row.strip() for row in rows or () if row.strip())


@pytest.mark.parametrize(
    ("text", "board", "rows"),
    [
        ("Don't stop", "classic", ["", "DON'T STOP", ""]),
        ("A stitch in time", "classic", [" A STITCH", " IN TIME", ""]),
        ("Ab cd / ef", "classic", ["   AB CD", "   EF", ""]),
        ("AC/DC live", "classic", ["", "AC/DC LIVE", ""]),
        ("Ab /cd/ ef", "classic", ["    AB", "    CD", "    EF"]),
        ("A well-kept secret", "classic", ["A WELL-KEPT", "SECRET", ""]),
        ("Jack-in-the-box", "classic", [" JACK-IN-", " THE-BOX", ""]),
        ("Congratu- / lations", "classic", [" CONGRATU-", " LATIONS", ""]),
        ("Teapot", "tv", ["", "    TEAPOT", "", ""]),
        ("Hot dog", "tv", ["", "     HOT", "     DOG", ""]),
        (
            "One two three four five six seven",
            "tv",
            ["ONE TWO", "THREE FOUR", "FIVE SIX SEVEN", ""],
        ),
    ],
)
def test_placement(text, board, rows):
    (puzzle,) = shown("--text", text, "--board", board)
    assert [row.rstrip() for row in puzzle["rows"]] == rows
    assert tuple(map(len, puzzle["rows"])) == BOARDS[board][0]


def test_a_text_that_fits_only_from_the_second_row():
    (puzzle,) = shown("--text", "Extraordinary international affairs", "--board", "tv")
    assert [row.strip() for row in puzzle["rows"]] == [
        "",
        "EXTRAORDINARY",
        "INTERNATIONAL",
        "AFFAIRS",
    ]


def test_rows_placed_by_hand_stay_where_they_are():
    write_set(['{category: Thing, rows: ["", "   Tea  pot"]}'])
    (puzzle,) = shown()
    assert puzzle["rows"] == [" " * 11, "   TEA  POT", " " * 11]
    assert (puzzle["text"], puzzle["letters"]["T"]) == ("TEA POT", [15, 22])


@pytest.mark.parametrize("rows", ['["      Teapot"]', "[a, b, c, d]"])
def test_rows_placed_by_hand_must_fit(rows):
    write_set([f"{{category: Thing, rows: {rows}}}"])
    assert only_problem()["code"] == "does-not-fit"


def brute_force_places(parts, widths):
    text = "\n".join(parts)
    forced = {found.end() for found in re.finditer("\n", text)}
    free = [found.end() for found in re.finditer(" |-(?=[^ \n])", text)]
    for extra in range(len(widths)):
        for chosen in combinations(free, extra):
            cuts = [0, *sorted(forced.union(chosen)), len(text)]
            lines = [text[a:b].strip() for a, b in pairwise(cuts)]
            for top in range(len(widths) - len(lines) + 1):
                if all(
                    len(line) <= width for line, width in zip(lines, widths[top:], strict=False)
                ):
                    return True
    return False


@settings(max_examples=600)
@given(
    st.lists(
        st.tuples(st.integers(1, 9), st.sampled_from([" ", " ", " ", "-", " / "])), max_size=7
    ),
    st.integers(1, 14),
    st.sampled_from([(11, 11, 11), (12, 14, 14, 12), (6, 13, 9), (20,), (5, 7, 9, 11, 13)]),
    st.sampled_from(["balanced", "fill"]),
)
def test_refuses_only_what_brute_force_cannot_place(words, last, widths, wrap):
    text = "".join("ABCDEFGHI"[:length] + joint for length, joint in words) + "Z" * last
    parts = split_at_breaks(text)
    rows = place(parts, widths, wrap)
    assert (rows is not None) == brute_force_places(parts, widths)
    if rows:
        assert tuple(map(len, rows)) == widths
        assert "".join(rows).replace(" ", "") == "".join(parts).replace(" ", "")


@pytest.mark.parametrize(("board", "share"), [("classic", 0.95), ("tv", 0.87)])
def test_matches_real_row_breaks(data, board, share):
    with (data / f"row_breaks_{board}.tsv").open(encoding="utf-8") as file:
        real = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    same = sum(used_rows(place([row["text"]], *BOARDS[board])) == row["rows"] for row in real)
    assert same / len(real) >= share
