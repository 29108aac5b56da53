"""A live race, finishing early, and random games under the rules for lessons and parties."""

import random
from dataclasses import replace

import pytest

import authoring
from authoring.game.refusals import Reason, RefusedMove
from authoring.play.clocks import Pace
from authoring.play.session import Session
from authoring.play.transcript import Transcript
from authoring.sets.puzzle_set import GameRecord, Seat
from tests.support.sets import write_set

FRUIT = ["Fruit: Banana", "Thing: Teapot", "Animal: Otter"]
HOSTED, TIMED = Pace(bot=1, rest=None), Pace(bot=1, rest=None, race_window=5)


def start(people=2, bots=(), pace=HOSTED, rules="race", puzzles=FRUIT, seed=1):
    seats = [Seat(f"P{number}") for number in range(people)]
    seats += [Seat(f"B{number}", level) for number, level in enumerate(bots)]
    puzzle_set = authoring.load(write_set(puzzles, rules=rules))
    return Session(Transcript(GameRecord(puzzle_set, tuple(seats), seed=seed)), 0, pace=pace)


def reason(session, words, **sender):
    with pytest.raises(RefusedMove) as refused:
        session.play(words, 0, **sender)
    return refused.value.reason


def test_forty_guesses_that_answer_the_same_revision_all_count():
    session = start(40)
    revision = session.revision
    session.open_window(0)
    for seat in range(40):
        session.play(f"guess {seat + 1} banana", 0, seat=seat, revision=revision)
    now = session.moment(0)
    assert now.resting
    assert [player.bank for player in now.view.players] == [5] * 40
    session.start_next_round(0)
    assert reason(session, "guess 1 banana", seat=0, revision=revision) is Reason.TOO_LATE


def test_a_seat_guesses_only_for_itself_and_does_not_run_the_race():
    session = start(bots=["hard"])
    for words in ("guess 2 banana", "close", "reveal 1"):
        assert reason(session, words, seat=0) is Reason.NOT_YOURS
    assert reason(session, "guess 3 banana", host=True) is Reason.NOT_YOURS
    for words in ("award 1", "finish", "correct 1 5"):
        assert reason(session, words) is Reason.HOST_ONLY


def test_no_guess_shows_until_the_race_has_ended():
    session = start(3)
    session.play("guess 1 zucchini", 0, seat=0)
    session.play("guess 2 banana", 0, seat=1)
    now = session.moment(0)
    seen = f"{now} {session.narrator.tell(now.events)} {session.undo(0)}".lower()
    assert "zucchini" not in seen
    assert "banana" not in seen
    session.play("close", 0)
    assert [answer.text for answer in session.moment(0).outcomes[0].answers] == ["zucchini"]


def test_with_a_host_only_bots_move_by_themselves_until_the_people_are_done():
    session = start(1, ["hard", "easy"])
    while "reveal" in session.moment(0).view.legal:
        assert session.due() is None
        session.open_window(0)
        while session.due() is not None:
            session.tick(0, early=True)
            assert session.record.moves[-1].startswith("guess")
    hard, easy = (player.bank for player in session.moment(0).view.players[1:])
    assert hard >= easy >= 1
    session.play("award 1", 0, host=True)
    session.start_next_round(0)
    session.play("guess 1 teapot", 0)
    while session.due() is not None:
        session.tick(0, early=True)
    assert len(session.moment(0).outcomes) == 2


def test_without_a_host_windows_open_on_time_whatever_is_guessed():
    session = start(pace=TIMED)
    assert session.moment(0).paused
    session.pause(False, 0)
    session.tick(10)
    session.play("guess 1 cabana", 12, seat=0)
    assert session.due() == 15
    while (due := session.due()) is not None:
        session.tick(due)
    assert session.record.moves[-1] == "close"


def test_finishing_between_rounds_keeps_the_next_answer_secret():
    session = start()
    session.play("close", 0)
    session.play("finish", 0, host=True)
    for now in (session.moment(0), Session(Transcript(session.record), 0).moment(0)):
        assert (now.over, now.resting, len(now.outcomes)) == (True, False, 1)
        assert "TEAPOT" not in str(now)
        assert session.narrator.question(now.view) == "The game is over."


def test_a_correction_in_the_break_gives_the_bonus_round_to_the_new_leader():
    session = start(rules="{schedule: [race 1, bonus 100]}")
    for words in ("award 1", "close", "adjust 2 7"):
        session.play(words, 0, host=True)
    assert session.moment(0).resting
    session.start_next_round(0)
    assert session.moment(0).view.seat == 1
    session.undo(0)
    assert session.moment(0).view.seat == 0


@pytest.mark.parametrize("words", ["adjust 1 5", "finish"])
def test_undoing_a_hosts_move_in_the_break_stays_in_the_break(words):
    session = start()
    session.play("close", 0)
    session.play(words, 0, host=True)
    session.undo(0)
    assert (session.moment(0).resting, session.moment(0).view.number) == (True, 1)


def any_move(session, rng):
    """Make some move that is allowed: a bot's, or any that a host could type."""
    if session.due() is not None and rng.random() < 0.7:
        session.tick(0, early=True)
        return
    seat, answer = rng.randint(1, len(session.seats)), session.puzzle.text
    words = rng.choice(
        [
            *["spin"] * 4,
            *("spin prize", "token", "pass", "give-up", "close", "pick B C D A", f"buzz {seat}"),
            *(f"call {rng.choice('BNTPRAE')}", "buy A", f"solve {answer}", "solve no"),
            *(f"guess {seat} {answer}", f"guess {seat} no", f"award {seat}", "window", "window"),
            *(f"adjust {seat} 5", f"correct {seat} 5", f"correct {seat} -5", f"seat {seat}"),
        ]
    )
    before = session.record
    try:
        session.open_window(0) if words == "window" else session.play(words, 0, host=True)
    except RefusedMove:
        assert session.record == before


@pytest.mark.parametrize("seed", range(30))
def test_a_random_game_can_be_resumed_and_undone_at_every_move_and_can_end(seed):
    rng = random.Random(seed)
    kinds = rng.sample(
        ["round", "round", "race 3", "race 1", "toss-up 5", "speed-up 5", "bonus 9"], 3
    )
    switches = (f"{key}: {rng.random() < 0.5}" for key in ("all_bank", "opening_spin", "repeat"))
    rules = f"{{schedule: {kinds}, prizes: [Cake, Hug], {', '.join(switches)}}}"
    bots = ["easy"] * rng.randint(0, 2)
    session = start(rng.choice([1, 2, 7, 38]), bots, Pace(), rules, FRUIT * 2, seed)
    states = {0: session.moment(0).view}
    for _ in range(80):
        any_move(session, rng)
        record, now = session.record, session.moment(0)
        if len(record.moves) in states:
            continue
        states[len(record.moves)] = now.view
        resumed = Session(Transcript(record), 0)
        assert resumed.moment(0)[1:4] == now[1:4]
        if resumed.undo(0):
            assert resumed.moment(0).view == states[len(resumed.record.moves)]
    if not session.moment(0).over:
        finished = Transcript(replace(session.record, moves=(*session.record.moves, "finish")))
        assert finished.state.winners
    for _ in range(3000):
        view = session.moment(0).view
        if session.due() is not None:
            session.tick(0, early=True)
        elif view.legal:
            way_out = next(v for v in ("close", "give-up", "pass", "spin") if v in view.legal)
            session.play(way_out, 0)
    assert session.moment(0).over
