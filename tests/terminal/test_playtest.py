"""Playing a pack with no file, the summary after a playtest, and races in plain mode."""

import re
import shlex
from pathlib import Path

import pytest

from tests.support.command import as_json, ok, run
from tests.support.sets import FOUR, made_up, write_set

GIVING_UP = "spin\n" + "give-up\n" * 4


def test_a_pack_is_played_with_no_file_and_the_next_sheet_is_named():
    said = ok("play", "--pack", "family", "--language", "nb", "--player", "Ann", typed=GIVING_UP)
    assert "Runde 4 av 4" in said
    assert "spinsheet play --pack family --language nb --sheet 2 --player Ann" in said
    assert "Vanskegrad" not in said
    assert not list(Path().glob("*.yaml"))


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        ((), 1, "spinsheet play --pack family"),
        (("--pack", "famly"), 1, "did you mean family"),
        (("--pack", "family", "--language", "xx"), 1, "no built-in language called xx"),
        (("--pack", "family", "mine.yaml"), 2, "cannot be combined"),
        (("--language", "nb"), 2, "only works with --pack"),
    ],
)
def test_without_a_set_or_with_a_bad_pack_it_says_what_to_do(options, status, words):
    result = run("play", *options, typed="y\n")
    assert result.status == status
    assert words in " ".join(result.err.split())


def test_the_summary_has_each_puzzles_rating_and_a_command_that_plays_the_next_sheet():
    write_set([*FOUR, *made_up(4)])
    said = ok("play", "--player", "Ann Lee", "--plain", typed=GIVING_UP)
    rated = as_json("rate", "--sheet", 1, "--jobs", 1)["puzzles"]
    shown = re.findall(r"not solved\n +Rated (\d+) .* Expected: (\d+) turn", said)
    assert shown == [(str(puzzle["difficulty"]), str(round(puzzle["turns"]))) for puzzle in rated]
    command = shlex.split(said.partition("To play the next sheet: spinsheet ")[2])
    last = ok(*command, typed=GIVING_UP)
    assert "puzzle 5:" in last
    assert "The winner is Ann Lee" in last
    assert "next sheet" not in last


def test_a_race_is_played_with_enter_and_numbers_and_no_guess_is_repeated():
    write_set(["Fruit: Banana", "Tree: Oak"], rules="race")
    typed = "1\nzucchini\nundo\n\n2\nbanana\n\nsolve banana\n\n\n\n\n"
    said = ok("play", "--player", "Ann", "--player", "Bo", typed=typed)
    race, _, rest = said.partition("The answer was BANANA. 2 got it, and Bo was first.")
    assert not re.search("zucchini|banana", race, re.IGNORECASE)
    assert "The winner is Bo, with 5 points." in rest
    assert "Puzzle 2, OAK: 100% open, not solved" in rest
