import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Barrier

import pytest

import authoring
from authoring.actions.play import GameOptions, new_game, saved_game
from authoring.game.moves import Verb
from authoring.game.refusals import Reason, RefusedMove
from authoring.play.clocks import Pace
from authoring.play.session import Session
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import GameRecord, Seat
from tests.support.games import PUZZLES
from tests.support.sets import write_set

SLOW = Pace(bot=2, window=1, rest=None)
PEOPLE = Seat("Ann"), Seat("Bo")


def session(schedule, *moves, seats=PEOPLE, pace=SLOW):
    puzzle_set = authoring.load(write_set(PUZZLES, rules=f"{{schedule: [{schedule}]}}"))
    game = Session(
        Transcript(GameRecord(puzzle_set, seats, moves, seed=1)), 0, clock=True, pace=pace
    )
    game.pause(False, 0)
    return game


def reason(game, words, **who):
    with pytest.raises(RefusedMove) as refused:
        game.play(words, 0, **who)
    return refused.value.reason


@pytest.mark.parametrize(
    ("schedule", "moves", "seconds"),
    [
        ("round", [], None),
        ("round", ["spin 900", "spin 100"], None),
        ("round", ["spin 900", "spin 100", "spin 300"], 5),
        ("toss-up 1", ["buzz 1"], 10),
        ("speed-up 1", ["spin 900", "spin 100", "spin 300"], 5),
        ("speed-up 1", ["spin 900", "spin 100", "spin 300", "call R"], 5),
        ("bonus 1", [], None),
        ("bonus 1", ["pick A B C D"], 10),
    ],
)
def test_how_long_each_move_may_take(schedule, moves, seconds):
    game = session(schedule, *moves)
    assert game.due() == seconds
    assert game.tick((seconds or 1000) - 0.01) == ()
    if seconds:
        game.tick(seconds)
        assert game.record.moves[-1] == "timeout"


def test_a_turns_clock_starts_with_the_choice_and_again_with_each_key():
    game = session("round", "spin 900", "spin 100", "spin 300", "call R")
    for act, due in (
        (lambda: game.intend(Verb.BUY, 100), 105),
        (lambda: game.intend(None, 101), None),
        (lambda: game.intend(Verb.SOLVE, 200), 210),
        (lambda: game.typing(207), 217),
    ):
        act()
        assert game.due() == due


def test_a_bonus_round_has_one_clock_which_stands_while_paused_or_shown():
    game = session("bonus 1", pace=SLOW._replace(showing=lambda events: 2))
    game.play("pick A B C D", 0)
    game.play("wrong", 5, host=True)
    assert game.due() == 14
    game.pause(True, 8)
    assert (game.due(), game.moment(50).countdown.left, game.tick(99)) == (None, 6, ())
    game.pause(False, 100)
    assert game.due() == 106


def test_a_toss_up_opens_a_window_a_second_in_the_seeds_order_and_then_ends():
    def played(game):
        times = []
        while (due := game.due()) is not None:
            times.append(due)
            game.tick(due)
        return times, game.record.moves

    times, moves = played(session("toss-up 1"))
    assert times == [*range(3, 15), 18]
    assert moves[-1] == "give-up"
    assert list(moves[:-1]) != sorted(moves[:-1], key=lambda move: int(move.split()[1]))
    assert played(session("toss-up 1", *moves[:5]))[1] == moves


def test_a_finished_round_stays_on_show_until_someone_goes_on():
    game = session("toss-up 1, toss-up 1", "buzz 1")
    game.play("right", 0, host=True)
    moment = game.moment(0)
    assert (moment.view.board.rows[0].strip(), moment.view.number, game.due()) == (
        "RED RIVER",
        1,
        None,
    )
    assert "Round 2" not in " ".join(game.narrator.tell(moment.events))
    assert reason(game, "buzz 1") is Reason.WAIT
    game.start_next_round(50)
    assert (game.moment(50).view.number, game.due()) == (2, 53)


def test_each_may_make_only_their_own_moves():
    game = session(
        "round", "spin 900", "spin 100", "spin 100", seats=(*PEOPLE, Seat("Ada", "easy"))
    )
    assert reason(game, "spin", seat=1) is reason(game, "give-up", seat=0) is Reason.NOT_YOURS
    assert reason(game, "spin 900") is Reason.WHEEL_DECIDES
    assert reason(game, "right", seat=0) is Reason.HOST_ONLY
    game.play("seat 3", 0, host=True)
    assert reason(game, "spin") is Reason.NOT_YOURS
    assert (game.due(), game.tick(1.9), len(game.tick(2)) > 0) == (2, (), True)


def test_a_move_sent_twice_counts_once_but_a_buzz_may_cross_a_window():
    game = session("toss-up 1")
    seen = game.revision
    game.tick(3)
    game.play("buzz 2", 3, seat=1, revision=seen)
    game.play("pass", 3, seat=1, revision=game.revision)
    assert reason(game, "buzz 1", seat=0, revision=seen) is Reason.TOO_LATE


def test_of_many_threads_that_answer_one_revision_one_is_heard():
    game, start = session("round", "spin 900", "spin 100"), Barrier(8)

    def pass_turns(_):
        heard = 0
        for _ in range(25):
            seen = game.revision
            start.wait()
            with suppress(RefusedMove):
                game.play("pass", 0, revision=seen)
                heard += 1
            game.moment(0)
            start.wait()
        return heard

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(pass_turns, range(8))) == len(game.record.moves) - 2 == 25


def any_move(dice, game):
    view, letters = game.moment(0).view, "RDBNTAEIOZ"
    seat = dice.randint(1, len(view.players))
    left = [c for c in "BCDFGHJKMPAIOU" if c not in view.board.called]
    words = {
        "call": dice.choice(letters),
        "buy": dice.choice(letters),
        "solve": dice.choice(["no", "no", game.puzzle.text]),
        "reveal": dice.randint(1, 22),
        "buzz": seat,
        "seat": seat,
        "adjust": f"{seat} {dice.randint(-9, 9)}",
        "pick": " ".join(left[:3] + left[-1:]),
    }
    verbs = [verb for verb in view.legal if verb != "give-up" or dice.random() < 0.2]
    verb = dice.choice(verbs * 6 + list(game.moment(0).host_moves))
    return f"{verb} {words.get(verb, '')}"


def can_end(record):
    game = authoring.Game(record.puzzle_set, [seat.name for seat in record.seats])
    dice = random.Random(0)
    for move in record.moves:
        game.play(move)
    for _ in range(200):
        if game.legal == ("spin",):
            game.play(f"spin {dice.choice(record.puzzle_set.rules.wheels[0])}")
        elif game.legal:
            game.play("give-up" if "give-up" in game.legal else "pass")
    return game.over


@pytest.mark.parametrize("seed", range(12))
def test_a_random_game_can_always_end_and_be_undone_and_resumed(seed):
    dice = random.Random(seed)
    kinds = dice.choices(["round", "toss-up 10", "speed-up 10", "bonus 10"], k=dice.randint(2, 6))
    switches = ", ".join(f"{key}: {dice.random() < 0.4}" for key in ("call_vowels", "one_letter"))
    puzzles = [*PUZZLES[:3], "{category: Tree, text: Maple, open: AZ, hint: Syrup}"]
    puzzle_set = authoring.load(write_set(puzzles, rules=f"{{schedule: {kinds}, {switches}}}"))
    choices = GameOptions(seats=[Seat(name) for name in "ABC"[: dice.randint(1, 3)]], seed=seed)
    game = new_game(puzzle_set, choices, Path("game.yaml")).session(0, Pace(), clock=False)

    def seen(each):
        return each.moment(0)._replace(revision=0, can_undo=True)

    while not (before := seen(game)).over:
        hidden = set(filter(str.isalpha, game.puzzle.text)) - before.view.board.called
        if before.view.round.kind != "toss-up":
            assert not hidden & set("".join(before.view.board.rows))
        with suppress(RefusedMove):
            game.play(words := any_move(dice, game), 0, host=True)
            after = seen(game)
            assert seen(saved_game(Path("game.yaml")).session(0, Pace(), clock=False)) == after
            assert can_end(game.record)
            game.undo(0)
            assert seen(game) == before
            game.play(words, 0, host=True)
            assert seen(game) == after


@pytest.mark.parametrize("asked_for", [False, True])
def test_an_undo_out_of_a_toss_up_ends_its_own_pause_and_no_other(asked_for):
    game = session("round, toss-up 5", "spin 900", "spin 100", "give-up", "buzz 1")
    game.pause(asked_for, 0)
    game.undo(0)
    assert game.moment(0).paused
    game.undo(0)
    assert game.moment(0).view.awaiting == "turn"
    assert game.moment(0).paused == asked_for


@pytest.mark.parametrize(("moves", "seconds"), [((), 10), (("spin 300",), 5)])
def test_a_whole_line_that_may_be_a_solution_has_the_solving_time(moves, seconds):
    start, pace = ("spin 900", "spin 100"), Pace(whole_lines=True)
    assert session("round", *start, *moves, pace=pace).due() == seconds
    assert session("speed-up 0", *start, "spin 300", pace=pace).due() == 10
