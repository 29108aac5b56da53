import random
import re

import pytest
import yaml

import authoring
from authoring.bots.moves import LEVELS, Bot
from authoring.game import engine
from authoring.game.notation import parse_move
from authoring.game.view import view_of
from tests.support.command import as_json, ok, run_apart
from tests.support.sets import BOX, FOUR, read, write_set


def next_move(text, moves, level, seed=0, **settings):
    puzzle_set = authoring.load(write_set([f"Thing: {text}"], **settings))
    state, _ = engine.start(puzzle_set.rules, puzzle_set.puzzles, ["Robo"])
    for move in ("spin 100", *moves):
        state, _ = engine.apply(state, parse_move(move, puzzle_set.language.alphabet))
    bot = Bot(puzzle_set.language.lexicon, LEVELS[level], random.Random(seed))
    return str(bot.move(view_of(state)))


def calling(letters):
    return [move for letter in letters for move in ("spin 900", f"call {letter}")]


@pytest.mark.parametrize("level", LEVELS)
def test_two_puzzles_with_the_same_view_get_the_same_move(level):
    for seed in range(5):
        for moves in (["spin 500"], calling("T"), calling("TL"), [*calling("TL"), "spin 100"]):
            moved = {next_move(text, moves, level, seed) for text in ("Table cat", "Tyzlu qit")}
            assert len(moved) == 1


def test_letters_come_from_the_words_that_fit():
    assert next_move("Elephant", [*calling("LPNT"), "buy E", "spin 100"], "hard") == "call H"
    assert (
        next_move("Kjærlighet", [*calling("KRLGHT"), "spin 100"], "hard", language="nb") == "call J"
    )


def test_hard_spins_on_for_a_sure_consonant_where_normal_solves():
    moves = ["spin 300", "call P", "buy I", "spin 100", "call M"]
    assert next_move("Mississippi", moves, "normal") == "solve MISSISSIPPI"
    assert next_move("Mississippi", moves, "hard") == "spin"


@pytest.mark.parametrize(
    ("language", "word", "rude"), [("en", "Fack", "FUCK"), ("nb", "Fytte", "FITTE")]
)
def test_no_bot_offers_an_obscenity(language, word, rude):
    write_set([f"Word: {word}"], language=language, rules="{vowel_price: 1000000}")
    for seed in range(3):
        said = ok("play", "--bot", "hard", "--bot", "easy", "--seed", seed)
        assert "guesses" in said or "gjetter" in said
        assert rude not in said


@pytest.mark.parametrize("language", ["en", "tr", "{extends: fi, word_list: ''}"])
def test_a_game_among_bots_always_ends(language):
    puzzles = ["A: AEIOU AEIOU", "B: Xqzzy vrtk", "C: Nguyen O'Dwyer", "D: R2-D2 & I"]
    write_set(puzzles, language=language)
    for seed in range(4):
        ok(
            "play",
            "--bot",
            "easy",
            "--bot",
            "normal",
            "--bot",
            "hard",
            "--seed",
            seed,
            "--save",
            f"{seed}.yaml",
        )
        assert as_json("replay", f"{seed}.yaml")["games"][0]["over"]


def test_bots_give_up_only_after_three_wrong_solutions():
    said = ok("play", write_set(["A: AEIOU AEIOU"]), "--bot", "hard", "--bot", "easy", "--seed", 1)
    assert (said.count("That is wrong"), said.count("Nobody solved it")) == (3, 1)


def test_hard_mostly_beats_easy():
    games = [
        ok("play", BOX, "--sheet", n, "--bot", "easy", "--bot", "hard", "--seed", n)
        for n in range(1, 25)
    ]
    assert sum(re.findall(r"winner is (\w+)", game) == ["Blaise"] for game in games) >= 18


def test_a_seed_repeats_a_game_whatever_the_hash_seed():
    words = "play", BOX, "--bot", "easy", "--bot", "hard", "--seed"
    assert run_apart(*words, 5, PYTHONHASHSEED="1") == run_apart(*words, 5, PYTHONHASHSEED="2")
    assert ok(*words, 5) != ok(*words, 6)


@pytest.mark.parametrize(
    "rules",
    [
        "tv",
        "classroom",
        "{one_letter: true, vowel_price: 100000}",
        "{schedule: [speed-up 0, bonus 5, toss-up 5, bonus 5], bonus: {consonants: 30, vowels: 0}}",
    ],
)
def test_bots_end_a_game_under_any_rules(rules):
    odd = ["A: AEIOU AEIOU", "B: Xqzzy vrtk", "C: Nguyen O'Dwyer", "D: R2-D2 & I"]
    write_set([*odd, *FOUR], rules=rules)
    for seed in range(2):
        ok("play", "--bot", "easy", "--bot", "hard", "--seed", seed, "--save", f"{seed}.yaml")
        assert as_json("replay", f"{seed}.yaml")["games"][0]["over"]


def moves_of(puzzle, level, schedule, seed=1):
    write_set([puzzle], rules=f"{{schedule: [{schedule}]}}")
    ok("play", "--bot", level, "--seed", seed, "--save", "game.yaml", "--force")
    return yaml.safe_load(read("game.yaml"))["moves"]


def test_a_better_bot_buzzes_sooner():
    windows = {
        level: sum(
            moves_of("Thing: Birthday present", level, "toss-up 5", seed).index("buzz 1")
            for seed in range(5)
        )
        for level in LEVELS
    }
    assert 0 < windows["hard"] < windows["easy"]


def test_a_bot_picks_its_bonus_letters_from_the_pattern_and_passes_after_three_wrong_answers():
    assert set("PHA") <= set(moves_of("Animal: Elephants", "hard", "bonus 5")[0].split())
    hopeless = moves_of("Name: Xqzzy Vokj", "hard", "bonus 5")
    assert [move.split()[0] for move in hopeless] == ["pick", "solve", "solve", "solve", "pass"]
