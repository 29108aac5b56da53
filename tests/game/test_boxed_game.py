"""One test for each of rules 1 to 22, numbered as in docs/rules.md."""

import pytest

from tests.support.command import ok
from tests.support.games import ANSWERS, PUZZLES, WITH_900, after, game, refused
from tests.support.sets import quoted, write_set


def test_1_and_39_one_to_forty_play():
    forty = [f"Pupil {number}" for number in range(40)]
    assert len(game(opening=(), players=forty).standing()["players"]) == 40
    for players in ([], [*forty, "Ann"], ["Ann", "Ann"], "Ann"):
        with pytest.raises(ValueError, match=r"1 to 40|different name|list of names"):
            game(opening=(), players=players)


def test_2_the_highest_spin_starts_and_play_passes_to_the_next_seat():
    opening = ["spin 100", "spin 200", "spin 900"]
    assert after(opening=opening)[0] == "Cy"
    assert after("pass", opening=opening)[0] == "Ann"


def test_3_the_category_is_announced():
    write_set(PUZZLES)
    assert "Place" in ok("play", "--player", "Ann", typed="spin\n")


def test_4_a_consonant_earns_the_amount_times_its_count():
    assert after(*WITH_900) == ("Ann", "turn", 900, 0, 0)
    assert [row.strip() for row in game(*WITH_900).rows] == ["R□□ R□□□R", "□□□□", ""]


def test_5_going_on_is_spinning_buying_or_solving():
    assert {"spin", "buy", "solve"} <= set(game(*WITH_900).legal)


def test_6_a_vowel_has_one_price_and_earns_nothing():
    assert after(*WITH_900, "buy E") == ("Ann", "turn", 650, 0, 0)
    assert after(*WITH_900, "buy E", "buy I") == ("Ann", "turn", 400, 0, 0)
    assert after(*WITH_900, "buy E", rules="{vowel_price: 100}")[2] == 800


@pytest.mark.parametrize(
    ("moves", "left"),
    [
        (["spin 300", "call Z"], 900),
        (["buy O"], 650),
        (["spin 300", "call R"], 900),
        (["spin 300", "call E"], 900),
        (["spin lose-turn"], 900),
        (["spin bankrupt"], 0),
        (["solve red river band"], 900),
    ],
)
def test_7_ways_to_lose_the_turn(moves, left):
    assert after(*WITH_900, *moves) == ("Bo", "turn", left, 0, 0)


def test_7_bankrupt_leaves_the_bank():
    assert after(*WITH_900, ANSWERS[0], "pass", "pass", "spin bankrupt")[3] == 900


def test_8_a_token_buys_another_spin():
    assert after("spin free-spin") == ("Ann", "turn", 0, 0, 1)
    assert after("spin free-spin", "solve no") == ("Ann", "token", 0, 0, 1)
    assert after("spin free-spin", "solve no", "token") == ("Ann", "spin", 0, 0, 0)


def test_9_only_the_solver_banks():
    now = game(*WITH_900, "pass", "spin 600", "call D", ANSWERS[0]).standing()
    assert [(p["round_money"], p["bank"]) for p in now["players"]] == [(0, 0), (0, 1200), (0, 0)]
    assert (now["round"], now["called"]) == (2, [])


def test_10_the_minimum_win():
    assert after("spin 100", "call B", ANSWERS[0])[3] == 500
    assert after(ANSWERS[0], rules="{minimum_win: 50}")[3] == 50


def test_11_the_most_money_after_four_rounds_wins():
    played = game(*ANSWERS[:4])
    assert (played.over, played.standing()["winners"]) == (True, ["Ann"])
    assert "over" in refused(played, "spin 100")


def test_12_the_opening_spin():
    tied = ["spin free-spin", "spin 300", "spin 300"]
    assert after(opening=tied) == ("Bo", "opening-spin", 0, 0, 0)
    assert after(opening=[*tied, "spin bankrupt", "spin 100"])[:2] == ("Cy", "turn")
    assert after(opening=[], players=["Ann"])[1] == "opening-spin"
    assert after(opening=["spin bankrupt"], players=["Ann"])[1] == "turn"


def test_13_nothing_depends_on_what_is_left_hidden():
    opened = ["spin 900", "call K", "buy O", "buy A"]
    played = game(*opened, puzzles=["Tree: Oak"])
    assert (played.over, played.rows[1].strip()) == (False, "OAK")
    assert {"spin", "buy", "solve"} <= set(played.legal)
    assert after(*WITH_900, "pass", "pass", "pass", "buy E")[2] == 650


def test_14_vowels_are_paid_from_this_rounds_money():
    assert "$250" in refused(game(*WITH_900, ANSWERS[0], "pass", "pass"), "buy A")
    assert "only buy vowels" in refused(game(*WITH_900), "buy D")


def test_15_a_vowel_bought_twice_or_not_bought():
    assert after(*WITH_900, "buy E", "buy E") == ("Bo", "turn", 400, 0, 0)
    assert game("spin 300", "call E").standing()["called"] == []


@pytest.mark.parametrize("move", ["pass", "timeout"])
def test_16_passing_and_running_out_of_time(move):
    assert after("spin 300", move)[:2] == ("Bo", "turn")
    assert after("spin free-spin", move)[:2] == ("Ann", "token")
    assert after("spin free-spin", move, move) == ("Bo", "turn", 0, 0, 1)


def test_17_the_box_of_tokens():
    free = "spin free-spin"
    assert after(free, free, free, rules="{tokens: 2}") == ("Ann", "turn", 0, 0, 2)
    assert after(free, "pass", "token", free, rules="{tokens: 1}")[4] == 1


def test_17_the_token_switches():
    broke = [*WITH_900, "spin free-spin", "spin bankrupt"]
    assert after(*broke, "token") == ("Ann", "spin", 0, 0, 0)
    assert after(*broke, "token", rules="{token_saves_money: true}")[2] == 900
    assert after(*broke, "pass", rules="{token_saves_money: true}")[2:] == (0, 0, 1)
    assert after("spin free-spin", ANSWERS[0])[4] == 1
    assert after("spin free-spin", ANSWERS[0], rules="{tokens_carry_over: false}")[4] == 0


def test_18_the_next_seat_starts_the_next_round_whoever_solved():
    assert after("pass", "pass", ANSWERS[0])[0] == "Bo"
    assert after("pass", ANSWERS[0], ANSWERS[1])[0] == "Cy"


def test_19_the_length_of_a_game_and_a_shared_win():
    assert game(*ANSWERS[:2], puzzles=PUZZLES[:2]).standing()["winners"] == ["Ann", "Bo"]
    assert game(*ANSWERS[:4], rules="{rounds: 5}").standing()["round"] == 5


@pytest.mark.parametrize(
    ("language", "answer", "guess", "right"),
    [
        ("en", "Mr. & Mrs. Smith", "mr and mrs smith", True),
        ("en", "Mr. & Mrs. Smith", "MRMRSSMITH", True),
        ("en", "Mr. & Mrs. Smith", "mr or mrs smith", False),
        ("en", "Salt and pepper", "salt & pepper", True),
        ("en", "Salt and pepper", "salt pepper", False),
        ("en", "A & B & C", "a b and c", True),
        ("en", "Don’t", "dont", True),
        ("en", "Café 22", "cafe22", True),
        ("en", "Café 22", "cafe", False),
        ("nb", "Blå & grønn", "blå og grønn", True),
        ("nb", "Blå", "bla", False),
        ("tr", "İzmir ılık", "izmir ılık", True),
        ("tr", "İzmir ılık", "izmir ilik", False),
    ],
)
def test_20_a_solution_is_judged_on_letters_and_digits(language, answer, guess, right):
    played = game(f"solve {guess}", puzzles=[f"Thing: {quoted(answer)}"], language=language)
    assert played.over == right


def test_21_giving_up_banks_nothing():
    assert after(*WITH_900, "give-up") == ("Bo", "turn", 0, 0, 0)


@pytest.mark.parametrize(
    ("moves", "legal"),
    [
        (None, {"spin"}),
        (WITH_900, {"spin", "buy", "solve", "give-up", "pass", "timeout"}),
        (["spin 300"], {"call", "pass", "timeout"}),
        (["spin free-spin", "pass"], {"token", "pass", "timeout"}),
        (["spin free-spin", "pass", "token"], {"spin", "pass", "timeout"}),
    ],
)
def test_22_only_these_moves_are_legal(moves, legal):
    played = game(*moves) if moves else game(opening=())
    assert set(played.legal) == legal
    for move in ("spin 300", "call D", "buy E", "solve x", "token", "pass", "timeout", "give-up"):
        if move.split()[0] not in legal:
            refused(played, move)


@pytest.mark.parametrize("move", ["call", "call RS", "call 7", "call É", "call Ж", "dance", ""])
def test_22_a_call_is_one_letter_of_the_language(move):
    refused(game("spin 300"), move)


def test_22_a_spin_is_on_this_rounds_wheel():
    assert "not on" in refused(game(rules="deluxe"), "spin 1000")
    assert after(ANSWERS[0], "spin 1000", rules="deluxe")[1] == "consonant"
    two = "{wheels: [[100, 900], [5, 7]]}"
    assert after(*ANSWERS[:3], "spin 7", rules=two)[1] == "consonant"


@pytest.mark.parametrize("name", ["", " ", "A" * 41, "Ann\n", "A\u200bnn"])
def test_a_game_refuses_a_name_that_could_not_be_saved(name):
    with pytest.raises(ValueError, match="name"):
        game(opening=(), players=["Bo", name])
