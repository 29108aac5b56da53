"""One test or more for each of rules 23 to 32, numbered as in docs/rules.md."""

import pytest

from tests.support.command import as_json, ok
from tests.support.games import ANN_STARTS, ANSWERS, PUZZLES, WITH_900, after, game, refused
from tests.support.sets import only_problem, write_set

HOST_MOVES = {"right", "wrong", "adjust", "seat"}


def show(schedule, *moves, more="", **settings):
    return game(*moves, opening=(), rules=f"{{schedule: [{schedule}], {more}}}", **settings)


def where(played):
    now = played.standing()
    return now["round"], now["kind"], now["awaiting"], now["to_move"]


def banks(played):
    return [player["bank"] for player in played.standing()["players"]]


def purses(played):
    return [player["round_money"] for player in played.standing()["players"]]


def test_23_each_round_of_the_schedule_takes_the_next_puzzle_and_spare_ones_are_left():
    played = show("toss-up 5, bonus 7", "buzz 1", ANSWERS[0], "pick C D M A", ANSWERS[1])
    assert (played.over, banks(played)) == (True, [12, 0, 0])


def test_23_too_few_puzzles_leave_rounds_out_from_the_front():
    schedule = "round, toss-up 5, speed-up 6, bonus 7"
    kinds = [show(schedule, puzzles=PUZZLES[:n]).standing()["kind"] for n in (4, 3, 2, 1)]
    assert kinds == ["round", "toss-up", "speed-up", "round"]
    assert show("bonus 7", puzzles=PUZZLES[:1]).standing()["kind"] == "bonus"


def test_23_schedule_and_rounds_each_drop_the_inherited_other():
    assert where(game(opening=(), rules="{extends: tv, rounds: 2}"))[1] == "round"
    assert where(game(opening=(), rules="{extends: deluxe, schedule: [bonus 1]}"))[1] == "bonus"


def test_23_only_the_wheel_rounds_that_are_played_count_in_wheels():
    wheels = "wheels: [[1, 2], [3, 4], [5, 6]]"
    moves = "buzz 1", "right", "spin 1", "pass", "right", "give-up"
    played = show(
        "round, toss-up 9, round, toss-up 9, speed-up 0", *moves, more=wheels, puzzles=PUZZLES[:4]
    )
    refused(played, "spin 5")
    played.play("spin 3")


@pytest.mark.parametrize(
    ("schedule", "moves", "starter"),
    [
        ("toss-up 1, toss-up 1, round", ["buzz 2", "right", "buzz 3", "right"], "Cy"),
        ("toss-up 1, toss-up 1, round", ["buzz 2", "right", "give-up"], "Bo"),
        ("toss-up 1, round, round", ["buzz 2", "right", "pass", "right"], "Cy"),
        ("round, toss-up 1, round", [*ANN_STARTS, "give-up", "give-up"], "Bo"),
        ("round, bonus 1, speed-up 1", [*ANN_STARTS, "give-up", "give-up"], "Bo"),
    ],
)
def test_24_who_starts_a_wheel_round(schedule, moves, starter):
    assert where(show(schedule, *moves))[::3] == (3, starter)


def test_24_with_no_toss_up_won_the_opening_spin_comes_before_the_first_wheel_round():
    assert where(show("toss-up 1, speed-up 1", "give-up")) == (2, "speed-up", "opening-spin", "Ann")


def test_25_a_reveal_opens_one_hidden_window_and_calls_no_letter():
    played = show("toss-up 1000", "reveal 2")
    assert (played.rows[0].strip(), played.standing()["called"]) == ("R□□ □□□□□", [])
    assert (where(played)[2:], set(played.legal)) == (("buzz", None), {"reveal", "buzz", "give-up"})
    for window in (2, 1, 5, 0, 99):
        refused(played, f"reveal {window}")


def test_25_a_right_answer_banks_exactly_the_prize():
    assert banks(show("toss-up 100", "buzz 2", ANSWERS[0])) == [0, 100, 0]


@pytest.mark.parametrize("miss", ["solve no", "wrong", "pass", "timeout"])
def test_25_a_seat_has_one_answer_and_the_round_ends_when_none_is_left(miss):
    played = show("toss-up 1, toss-up 1", "buzz 2", miss)
    for move in ("buzz 2", "buzz 4", "buzz 0"):
        refused(played, move)
    for move in ("buzz 1", miss, "buzz 3", miss, "buzz 2"):
        played.play(move)
    assert (where(played), banks(played)) == ((2, "toss-up", "answer", "Bo"), [0, 0, 0])


def speed_up(*moves):
    return show("speed-up 1000", *ANN_STARTS, *moves)


def test_26_the_starter_spins_until_there_is_money():
    played = speed_up("spin bankrupt", "spin free-spin", "spin lose-turn")
    assert (where(played)[2:], played.legal) == (("final-spin", "Ann"), ("spin",))
    assert played.standing()["players"][0]["tokens"] == 0


def test_26_a_consonant_earns_and_a_vowel_is_free_and_either_gives_one_answer():
    played = speed_up("spin 300", "call R", "wrong", "call E")
    assert (purses(played), where(played)[2:]) == ([3900, 0, 0], ("answer", "Bo"))


@pytest.mark.parametrize("moves", [["call Z"], ["solve no"], ["pass"], ["call R", "timeout"]])
def test_26_anything_but_a_right_solution_passes_the_turn(moves):
    assert where(speed_up("spin 300", *moves))[2:] == ("letter", "Bo")
    assert where(speed_up("spin 300", "call D", "pass", "call D"))[2:] == ("letter", "Cy")


def test_26_tokens_are_not_used_and_the_solver_banks_as_in_any_round():
    moves = "spin free-spin", "give-up", "spin 100", "call N", "pass", "pass", "call Z", ANSWERS[1]
    assert banks(show("round, speed-up 1000", *ANN_STARTS, *moves)) == [0, 2200, 0]
    assert banks(speed_up("spin 300", ANSWERS[0])) == [500, 0, 0]


def test_27_the_largest_bank_plays_and_of_equals_the_earliest():
    played = show("toss-up 5, bonus 9", "adjust 3 5", "buzz 2", "right")
    assert (where(played)[2:], played.standing()["called"]) == (("pick", "Bo"), list("ELNRST"))


@pytest.mark.parametrize("pick", ["C D M", "C D M A O", "C D M P", "C C D A", "C D R A", "C D M E"])
def test_27_a_pick_is_exact(pick):
    refused(show("bonus 9"), f"pick {pick}")


def test_27_any_number_of_answers_and_exactly_the_prize():
    played = show("bonus 9", "pick i b d v", "solve no", "wrong")
    assert played.rows[0].strip() == "RED RIVER"
    played.play(ANSWERS[0])
    assert banks(played) == [9, 0, 0]
    for ending in ("pass", "timeout"):
        assert show("bonus 9", "pick A B C D", ending).over


def test_27_all_that_remain_if_fewer():
    more = "bonus: {open: AEIOU, consonants: 1, vowels: 2}"
    assert where(show("bonus 9", "pick D", more=more))[2] == "answer"


@pytest.mark.parametrize(
    ("language", "letters"),
    [("en", "RSTLNE"), ("pl", "RSTLNE"), ("es", "RSFYO"), ("it", "NRTE"), ("nb", "RTNSLE")],
)
def test_27_the_open_letters_come_from_the_language(language, letters):
    assert show("bonus 9", language=language).standing()["called"] == sorted(letters)


def test_28_the_host_judges_wherever_a_solution_is_legal():
    assert after(*WITH_900, "right") == ("Bo", "turn", 0, 900, 0)
    assert after(*WITH_900, "wrong") == ("Bo", "turn", 900, 0, 0)
    assert after("spin free-spin", "wrong")[1] == "token"
    for played in (game("spin 300"), game(opening=()), show("toss-up 1"), show("bonus 1")):
        refused(played, "right")


def test_29_the_host_adjusts_a_bank_at_any_moment_but_never_below_zero():
    played = game("adjust 2 400", "adjust 2 -400", "adjust 3 +7", opening=())
    assert (banks(played), where(played)[2]) == ([0, 0, 7], "opening-spin")
    for move in ("adjust 3 -8", "adjust 4 1", "adjust 1", "adjust 1 1.5"):
        refused(played, move)


def test_29_the_host_hands_over_the_turn_and_money_stays_with_its_seat():
    assert after(*WITH_900, "spin free-spin", "seat 3") == ("Cy", "turn", 900, 0, 1)
    assert after("seat 3", "right")[0] == "Bo"
    assert where(speed_up("spin 300", "seat 2"))[2:] == ("letter", "Bo")
    assert banks(show("bonus 9", "seat 2", "pick A B C D", "right")) == [0, 9, 0]
    refused(game("spin 300"), "seat 2")
    assert not HOST_MOVES & set(game().legal)


def test_30_call_vowels():
    played = game("spin 300", "call E", rules="{call_vowels: true}")
    assert (purses(played)[0], where(played)[2:], "buy" in played.legal) == (
        900,
        ("turn", "Ann"),
        False,
    )
    assert "not bought" in refused(played, "buy I")


def test_30_one_letter():
    rules = "{one_letter: true}"
    played = game("spin free-spin", *WITH_900, rules=rules)
    assert "one letter" in refused(played, "spin 300")
    for move in ("buy E", "pass", "token", "spin 300", "call D", "pass", "spin 300"):
        played.play(move)
    assert where(played)[2:] == ("consonant", "Bo")
    assert (
        "spin" in game(*WITH_900, "pass", players=["Ann"], opening=["spin 100"], rules=rules).legal
    )


def test_30_neither_changes_a_speed_up():
    more = "call_vowels: true, one_letter: true"
    assert purses(show("speed-up 5", *ANN_STARTS, "spin 100", "call E", more=more)) == [0, 0, 0]


@pytest.mark.parametrize("kind", ["round", "toss-up 1", "speed-up 1", "bonus 1"])
def test_31_open_letters_are_called_from_the_start_in_it_or_not(kind):
    played = show(
        kind, puzzles=["{category: Fruit, text: Banana, open: az}"], more="bonus: {open: ''}"
    )
    assert (played.rows[1].strip(), played.standing()["called"]) == ("□A□A□A", ["A", "Z"])


def test_32_a_labelled_wedge_plays_as_its_amount():
    rules = "{wheel: [100, 900, {amount: 500, label: Kiss}]}"
    assert after("spin 500", "call R", rules=rules)[2] == 1500


@pytest.mark.parametrize(
    ("rules", "code", "remedy"),
    [
        ("{schedule: [round, tossup 5]}", "bad-value", "did you mean toss-up?"),
        ("{schedule: [bonus]}", "bad-value", "bonus 1000"),
        ("{schedule: [round 5]}", "bad-value", "just: round"),
        ("{schedule: [bonus $5]}", "bad-number", "digits"),
        ("{schedule: [bonus 25,000]}", "bad-value", "no thousands separator"),
        ("{schedule: [table 5]}", "bad-value", "toss-up"),
        ("{schedule: []}", "unplayable-rules", "list them"),
        ("{schedule: [round], rounds: 2}", "repeated-key", "keep one"),
        ("{bonus: {open: Я}}", "not-in-language", "RSTLNE"),
        ("{bonus: {open: ABCDEFGHIJKLMNOPQRSTUVWXYZ}}", "unplayable-rules", "RSTLNE"),
        ("{wheel: [1, {label: Kiss}]}", "missing-key", "amount"),
        (
            "{wheel: [{amount: 1, label: A}, {amount: 1, label: B}]}",
            "unplayable-rules",
            "different",
        ),
    ],
)
def test_check_refuses_what_cannot_be_played(rules, code, remedy):
    write_set(rules=rules)
    problem = only_problem()
    assert (problem["code"], problem["line"], remedy in problem["help"]) == (code, 1, True)


def test_check_refuses_open_letters_that_leave_nothing_hidden():
    write_set(["{category: Fruit, text: Banana, open: NAB}"])
    assert only_problem()["code"] == "nothing-to-call"


def test_replay_tells_the_new_rounds():
    moves = "[reveal 2, buzz 2, right, spin 100, call N, right, adjust 1 5, pick P D M A, pass]"
    write_set(
        PUZZLES,
        players="[Ann, Bo]",
        rules="{schedule: [toss-up 7, speed-up 8, bonus 9]}",
        moves=moves,
    )
    told = ok("replay", "puzzles.yaml")
    for words in ("toss-up, for $7", "Bo buzzes", "earns $108", "picks P D M A: 2 letters"):
        assert words in told
    assert as_json("replay", "puzzles.yaml")["games"][0]["kind"] == "bonus"
