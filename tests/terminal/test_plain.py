from pathlib import Path

from tests.support.command import as_json, ok, run
from tests.support.sets import FOUR, read, write, write_set

STEADY = "{wheels: [[300, 301]]}"
ANN = "play", "--plain", "--player", "Ann", "--seed", 1


def lines(*typed):
    return "".join(f"{line}\n" for line in typed)


def test_a_whole_game_with_the_table_in_view_and_no_answer_early():
    write_set(rules=STEADY)
    first = "spin", "spin", "call n", "buy O", "solve dont look up", "solve dont look down"
    said = ok(*ANN, typed=lines(*first, "give-up", "solve rubber boots", "solve creme brulee"))
    for words in ("puzzle 1: Phrase", "_ O N ' _", "Called: N O.", "0 tokens", "buy VOWEL"):
        assert words in said
    before, _, after = said.partition("solves it: DON'T LOOK DOWN")
    assert "DOWN" not in before
    assert "CANYON" not in after.partition("given up")[0]
    assert "The winner is Ann, with $1500." in after
    assert "Puzzle 1, DON'T LOOK DOWN: 2 turns, 50% open, solved by Ann" in after


def test_a_mistyped_line_costs_nothing():
    write_set(rules=STEADY)
    slips = "", "spni", "spin 300", "call", "call 7", "call RS", "buy E", "token", "\x1b[2J", "help"
    ok(*ANN, "--save", "clean.yaml", typed=lines("spin", "spin", "call n"))
    said = ok(*ANN, "--save", "slips.yaml", typed=lines("spin", "spin", *slips, "call n"))
    assert read("slips.yaml") == read("clean.yaml")
    assert "\x1b" not in said


def test_the_screen_says_what_is_left():
    write_set(["Tree: Oak"], rules=STEADY)
    assert "No consonant is left." in ok(*ANN, typed=lines("spin", "spin", "call k"))


def test_undo_takes_back_the_bots_moves_too_and_gives_no_second_spin():
    write_set()
    ok(*ANN, "--bot", "hard", "--save", "once.yaml", typed=lines("spin"))
    ok(*ANN, "--bot", "hard", "--save", "undone.yaml", typed=lines("spin", "undo"))
    ok(*ANN, "--bot", "hard", "--save", "again.yaml", typed=lines("spin", "undo", "spin"))
    assert read("undone.yaml").endswith("moves: []\n")
    assert read("again.yaml") == read("once.yaml")


def test_a_record_stands_alone_and_resumes_as_the_game_would_have_gone():
    write("house.yaml", "wheel: [10, 20]\ncurrency: 100 pts")
    write_set([*FOUR, "Dyr: Blåhval"], rules="house.yaml", language="nb", board="{rows: [9, 9]}")
    start, more = ("spin", "spin", "call l"), ("spin", "call v", "solve blåhval")
    chosen = "--puzzle", 5, "--puzzle", 2
    ok(*ANN, *chosen, "--save", "whole.yaml", typed=lines(*start, *more))
    ok(*ANN, *chosen, "--save", "game.yaml", typed=lines(*start, "quit"))
    Path("house.yaml").unlink()
    Path("puzzles.yaml").unlink()
    said = ok("play", "--resume", "game.yaml", typed=lines(*more))
    assert all(words in said for words in ("puzzle 5: Dyr", "500 pts", "puzzle 2: Place"))
    assert read("game.yaml") == read("whole.yaml")


def test_resuming_keeps_what_someone_typed_in_the_record():
    typed = "# Mine\nmoves:\n- spin 100  # lucky\nplayers: [Ann]\npuzzles:\n- Tree: Oak\n"
    ok("play", "--resume", write("game.yaml", typed), typed=lines("pass"))
    assert read("game.yaml") == typed.replace("lucky\n", "lucky\n- pass\n")


def test_a_long_game_goes_on_into_the_next_sheet():
    write_set([*FOUR, *(f"Next: {word}" for word in ("Ash", "Elm"))], rules="{rounds: 5}")
    assert "Round 5 of 5, puzzle 5" in ok(*ANN, typed=lines("spin", *["give-up"] * 4))
    assert "Round 1 of 2, puzzle 5" in ok(*ANN, "--sheet", 2, typed="spin\n")


def test_names_and_categories_stay_text():
    write_set(["Song [live]: Oak"])
    said = ok("play", "--player", "[/b]", typed="spin\n")
    assert "Song [live]" in said
    assert "[/b] to play" in said
    assert run("play", "--player", "A", "--player", "A").status == 2


def test_replay_tells_each_move_and_points_at_an_illegal_one():
    write_set(name="good.yaml", players="[Ann]", moves="[spin 100, spin 300, call N]")
    write_set(name="bad.yaml", players="[Ann]", moves="\n  - spin 100\n  - buy E")
    assert "3. Ann calls N: 2 windows, $600." in ok("replay", "good.yaml")
    result = as_json("replay", "bad.yaml", "good.yaml", status=1)
    assert [game.get("error", {}).get("move") for game in result["games"]] == [2, None]
    assert [(p["code"], p["line"]) for p in result["problems"]] == [("illegal-move", 4)]
