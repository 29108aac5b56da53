import re
from pathlib import Path

import pytest
import yaml

from authoring.disk.writing import write_files
from authoring.problems.problem import refusal
from tests.support.command import as_json, ok, run
from tests.support.phrases import TYPED_WORDS, english_only
from tests.support.sets import BOX, FOUR, read, write, write_set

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
    assert "CANYON" not in after.partition("Nobody solved it")[0]
    assert "The winner is Ann, with $1,500." in after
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
    assert "No consonants left." in ok(*ANN, typed=lines("spin", "spin", "call k"))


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
    assert all(words in said for words in ("oppgave 5: Dyr", "500 pts", "oppgave 2: Place"))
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
    assert "3. Ann calls N: it appears 2 times, for $600." in ok("replay", "good.yaml")
    result = as_json("replay", "bad.yaml", "good.yaml", status=1)
    assert [game.get("error", {}).get("move") for game in result["games"]] == [2, None]
    assert [(p["code"], p["line"]) for p in result["problems"]] == [("illegal-move", 4)]


def saved_moves():
    return yaml.safe_load(read("game.yaml"))["moves"]


def test_enter_opens_a_toss_ups_windows_and_a_seats_number_buzzes():
    write_set(["Fruit: Banana"], rules="{schedule: [toss-up 1000]}")
    typed = lines("", "", "2", "solve bandana", "2", "", "buzz", "solve banana")
    said = ok(*ANN, "--player", "Bo", "--save", "game.yaml", typed=typed)
    verbs = [move if "buzz" in move else move.split()[0] for move in saved_moves()]
    assert verbs == ["reveal", "reveal", "buzz 2", "solve", "reveal", "buzz 1", "solve"]
    assert "Bo has already answered" in said
    assert "The winner is Ann, with $1,000." in said


def test_a_player_cannot_make_the_hosts_moves_or_a_bots():
    write_set(rules="{schedule: [toss-up 1000]}")
    typed = lines("adjust 1 500", "buzz 2", "1", "right", "seat 1")
    said = ok(*ANN, "--bot", "easy", "--save", "game.yaml", typed=typed)
    assert (saved_moves(), said.count("Not allowed")) == (["buzz 1"], 4)


def test_a_hint_is_shown_only_when_asked_for():
    write_set(["{category: Thing, text: Teapot, hint: It pours, note: Secret}"])
    assert "It pours" not in ok(*ANN, typed="spin\n")
    said = ok(*ANN, typed="spin\nhint\n")
    assert ("Hint: It pours" in said, "Secret" in said) == (True, False)


def test_other_rules_are_tried_with_a_flag_and_saved_with_the_game():
    said = ok(*ANN, BOX, "--rules", "tv", "--sheet", 3, "--save", "game.yaml")
    assert "Round 1 of 8, puzzle 9" in said
    assert as_json("replay", "game.yaml")["games"][0]["kind"] == "toss-up"
    house = write(
        "house.yaml", "wheel: [{amount: 5, label: Kiss}, {amount: 5, label: Hug}, bankrupt]"
    )
    live = ok(*ANN, BOX, "--rules", house, "--save", "kiss.yaml", typed="spin\npass\n" * 6)
    labels = re.findall(r"spins \$5: (\w+)!", live)
    assert set(labels) == {"Kiss", "Hug"}
    assert re.findall(r"spins \$5: (\w+)!", ok("replay", "kiss.yaml")) == labels
    assert "did you mean classroom?" in run(*ANN, BOX, "--rules", "clasroom").err


def test_a_norwegian_game_has_no_english_but_the_words_to_type():
    write_set(
        ["Dyr: Blåhval", "Tre: Eik", "Bakst: Lefse", "Sted: Tromsø"], language="nb", rules="tv"
    )
    typed = (
        "help",
        "tull",
        "undo",
        "hint",
        "spin",
        "spin",
        "call 7",
        "buy b",
        *["give-up", "pass"] * 9,
    )
    said = ok("play", "--seed", 1, "--clock", typed=lines(*typed))
    said += ok("play", "--bot", "easy", "--bot", "hard", "--seed", 1, "--save", "spill.yaml")
    said += ok("replay", "spill.yaml") + ok("host", typed=lines("a", "a", "feil", "", "give-up"))
    words = set(re.findall(r"\w{2,}", said.lower())) - TYPED_WORDS
    assert {"spiller", "kappgjetting", "vinneren"} <= words
    assert words & english_only("nb") == set()


@pytest.mark.parametrize("code", ["", "code: nb\n"])
def test_a_resumed_game_keeps_its_language_and_the_users_own_words(code):
    own = "labels: {bankrupt: Blakk}\nwords: {game: {passed: '{player} melder pass.'}}\n"
    alphabet = "name: Norwegian\nletters: ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ\nvowels: AEIOUYÆØÅ\n"
    write("mine.yaml", code + alphabet + own)
    write_set(language="mine.yaml", rules="{wheel: [bankrupt, bankrupt, bankrupt, 100]}")
    ok(*ANN, "--save", "game.yaml")
    Path("mine.yaml").unlink()
    said = ok("play", "--resume", "game.yaml", typed="spin\npass\n" * 4)
    assert all(words in said for words in ("Ann havner på Blakk.", "Ann melder pass."))


def test_the_game_goes_on_when_it_cannot_be_saved_for_a_while(monkeypatch):
    saves = iter([True, True, False, False, True])

    def sometimes(contents):
        if not next(saves):
            raise refusal("cannot-write", "held", "wait", "game.yaml")
        write_files(contents)

    monkeypatch.setattr("authoring.sets.records.file.write_files", sometimes)
    result = run(*ANN, write_set(), "--save", "game.yaml", typed=lines("spin", *["pass"] * 3))
    assert (result.status, result.err.count("could not be saved")) == (0, 1)
    assert saved_moves()[1:] == ["pass"] * 3


def test_an_answer_without_its_verb_is_told_the_moves_that_work_now():
    write_set(["Tree: Oak"], rules="{schedule: [toss-up 5]}")
    said = ok(*ANN, typed=lines("1", "oak", "solve oak"))
    assert "the moves are solve ANSWER, pass. You lose nothing." in said
    assert "Ann solves it" in said
