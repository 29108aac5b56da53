"""Rules 33 to 39, and the host's correction of a round's money."""

import pytest

import authoring
from tests.support.command import as_json, ok, run
from tests.support.games import ANSWERS, PUZZLES, WITH_900, after, game, refused
from tests.support.sets import made_up, read, write_set

FRUIT = ["Fruit: Banana", "Thing: Teapot", "Animal: Otter"]


def column(played, key):
    return [player[key] for player in played.standing()["players"]]


def where(played):
    now = played.standing()
    return now["round"], now["kind"], now["awaiting"], now["to_move"]


def race(*moves, schedule="race 10, round"):
    return game(*moves, opening=(), puzzles=FRUIT, rules=f"{{schedule: [{schedule}]}}")


@pytest.mark.parametrize(
    ("ending", "banks"), [(ANSWERS[0], [900, 700, 0]), ("give-up", [900, 200, 0])]
)
def test_33_everyone_banks_and_the_solver_gets_the_minimum_on_top(ending, banks):
    played = game(*WITH_900, "pass", "spin 200", "call B", ending, rules="{all_bank: true}")
    assert (column(played, "bank"), column(played, "round_money")) == (banks, [0, 0, 0])


def test_33_holds_in_a_speed_up_too():
    rules = "{all_bank: true, schedule: [speed-up 0]}"
    played = game("spin 100", "call R", "pass", ANSWERS[0], rules=rules)
    assert column(played, "bank") == [300, 500, 0]


def test_34_without_an_opening_spin_the_first_seat_starts():
    assert where(game(opening=(), rules="{opening_spin: false}")) == (1, "round", "turn", "Ann")
    assert after("give-up", opening=(), rules="{opening_spin: false}")[0] == "Bo"
    assert after(opening=(), rules="{opening_spin: false, wheel: [5]}")[0] == "Ann"


def test_35_the_rounds_repeat_until_each_puzzle_has_had_one():
    rules = "{schedule: [race 1, toss-up 5], repeat: true}"
    played, kinds = game(opening=(), rules=rules), []
    while not played.over:
        kinds.append(where(played)[1])
        played.play(played.legal[-1])
    assert kinds == ["race", "toss-up", "race", "toss-up", "race"]
    assert where(game(opening=(), puzzles=PUZZLES[:1], rules=rules))[1] == "race"


@pytest.mark.parametrize(
    ("options", "heading"),
    [
        ((), "Round 1 of 200, puzzle 1:"),
        (("--sheet", 50), "Round 1 of 12, puzzle 197:"),
        (("--puzzle", 9, "--sheet", 1), "Round 1 of 5, puzzle 1:"),
    ],
)
def test_35_a_game_has_the_chosen_puzzles_or_all_from_its_sheet_up_to_200(options, heading):
    write_set(made_up(208), rules="lesson")
    assert heading in ok("play", "--player", "Ann", "--save", "game.yaml", *options, typed="")
    assert heading in ok("play", "--resume", "game.yaml", typed="")


def test_36_a_right_guess_banks_the_amount_for_each_hidden_window_and_at_least_once():
    assert where(race()) == (1, "race", "race", None)
    assert race().legal == ("reveal", "guess", "close")
    windows = sorted(sum(authoring.load(write_set(FRUIT)).puzzles[0].letters.values(), ()))
    first, *rest = (f"reveal {window}" for window in windows)
    played = race("guess 1 banana", first, "guess 3 BAN-ANA!", *rest)
    assert played.legal == ("guess", "close")
    played.play("award 2")
    assert column(played, "bank") == [60, 10, 50]
    assert where(played) == (2, "round", "opening-spin", "Ann")


def test_36_a_wrong_guess_waits_for_the_next_window_but_the_host_may_accept_it():
    played = race("guess 1 bandana", "guess 2 cabana")
    assert "must wait" in refused(played, "guess 1 banana")
    played.play("award 2")
    played.play(f"reveal {authoring.load(write_set(FRUIT)).puzzles[0].letters['B'][0]}")
    played.play("guess 1 banana")
    assert column(played, "bank") == [50, 60, 0]
    for move in ("guess 1 banana", "award 2", "guess 4 x", "guess 3", "guess x", "solve banana"):
        refused(played, move)
    refused(game(), "award 1")


def test_36_a_race_has_no_bearing_on_who_starts():
    rules = "{schedule: [round, race 1, round]}"
    assert after("give-up", "guess 3 banana", "close", rules=rules)[0] == "Bo"


def test_37_prizes_are_won_in_order_for_good_and_do_not_count():
    moves = "spin prize", "spin bankrupt", "spin prize", "spin prize"
    played = game(*moves, rules="{prizes: [Cake, A hug], rounds: 1}")
    assert where(played)[2:] == ("turn", "Bo")
    for move in ("pass", ANSWERS[0]):
        played.play(move)
    assert column(played, "prizes") == [["Cake"], ["A hug"], []]
    assert played.standing()["winners"] == ["Cy"]
    refused(game(), "spin prize")


@pytest.mark.parametrize("wedges", [2, 7, 24, 72])
def test_37_a_wheel_without_the_prize_wedge_gains_it_on_opposite_sides(wedges):
    rules = f"{{prizes: [Cake], wheel: {list(range(1, wedges + 1))}}}"
    wheel = authoring.load(write_set(rules=rules)).rules.wheel(1)
    first, second = (place for place, wedge in enumerate(wheel) if wedge == "prize")
    assert (len(wheel), second - first) == (wedges + 2, len(wheel) // 2)
    ok("play", "--player", "Ann", "--save", "game.yaml", typed="spin\n")
    assert as_json("replay", "game.yaml")["games"][0]["players"][0]["prizes"] == []
    assert "Cake" in read("game.yaml")
    own = authoring.load(write_set(rules="{prizes: [Cake], wheel: [1, prize]}"))
    assert own.rules.wheel(1) == (1, "prize")


def test_37_the_prize_wedge_does_nothing_in_an_opening_spin_or_a_speed_up():
    opening = "spin prize", "spin 100", "spin prize"
    played = game("spin prize", opening=opening, rules="{prizes: [Cake], schedule: [speed-up 0]}")
    assert (where(played)[2:], column(played, "prizes")) == (("final-spin", "Bo"), [[], [], []])


@pytest.mark.parametrize("prizes", ['[""]', f"[{'x' * 61}]", "[[a]]", str(list(range(101)))])
def test_37_bad_prizes_are_refused(prizes):
    assert run("check", write_set(rules=f"{{prizes: {prizes}}}")).status == 1


def test_38_the_host_finishes_at_any_moment_and_may_still_adjust():
    played = game(*WITH_900, "spin 100", "finish", rules="{all_bank: true}")
    assert played.standing()["winners"] == ["Ann"]
    refused(played, "finish")
    played.play("adjust 2 901")
    assert played.standing()["winners"] == ["Bo"]
    assert column(game(*WITH_900, "finish"), "bank") == [0, 0, 0]
    assert game("finish", opening=()).over
    assert race("guess 2 banana", "finish").standing()["winners"] == ["Bo"]


def test_39_forty_bots_have_names_of_their_own_and_their_game_is_saved():
    write_set(FRUIT[:1], rules="race")
    ok("play", *["--bot", "easy"] * 40, "--save", "game.yaml", typed="")
    (replayed,) = as_json("replay", "game.yaml")["games"]
    names = {player["name"] for player in replayed["players"]}
    assert replayed["over"]
    assert len(names) == 40
    assert all(name.isalpha() for name in names)


def test_40_the_host_corrects_the_money_of_a_wheel_round():
    played = game(*WITH_900, "spin 100", "correct 1 -400", "correct 3 50")
    assert (column(played, "round_money"), where(played)[2]) == ([500, 0, 50], "consonant")
    assert "below zero" in refused(played, "correct 3 -51")
    for other in (game(opening=()), race(), game("finish")):
        refused(other, "correct 1 5")


@pytest.mark.parametrize("blank", ["", '""'])
def test_blank_seconds_are_an_error_that_names_what_is_missing(blank):
    result = run("check", write_set(rules=f"{{seconds: {blank}}}"))
    assert result.status == 1
    assert "letter is missing" in result.out + result.err
