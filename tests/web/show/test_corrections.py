"""Putting things right during a game: scores, undo, misspelt answers, and finishing early."""

from pathlib import Path

import pytest

from tests.support.command import ok
from tests.web.show.quiz import (
    begun,
    buttons,
    move,
    names,
    numbers,
    panel,
    phone,
    present,
    press,
    rows,
    scores,
    still_board,
)

ROUND_AND_BONUS = {"schedule": ["round", "bonus 5000"]}


def adjust(host, seat, amount, *, of_round=False):
    return host.ask(do="adjust_score", seat=seat, amount=amount, of_round=of_round)


def caption(page):
    return page.view["scene"]["caption"]


@pytest.mark.parametrize("in_the_break", [True, False])
def test_a_correction_that_changes_the_lead_gives_the_new_leader_the_bonus_round(in_the_break):
    bench = present(rules=ROUND_AND_BONUS)
    still_board(bench)
    host = begun(bench)
    press(host, "Right")
    if in_the_break:
        adjust(host, 1, 900)
    press(host, "Next round")
    if not in_the_break:
        adjust(host, 1, 900)
    assert caption(host)["question"].startswith("Bo, pick")
    assert "seat 2" in next(Path("out").glob("*.yaml")).read_text(encoding="utf-8")
    press(host, "Undo")
    assert (caption(host)["question"][:9], scores(host)) == ("Ann, pick", ["$500", "$0"])


def test_the_money_that_the_room_sees_can_be_corrected():
    bench = present()
    board, host = still_board(bench), begun(bench)
    for words in ("spin 500", "call N"):
        move(host, words)
    assert panel(host, "corrections")["rows"][0]["round_money"] == "$500"
    adjust(host, 0, -200, of_round=True)
    assert scores(board) == ["$300", "$0"]


def test_the_game_waits_while_the_scores_are_being_corrected():
    bench = present(clock=True)
    ann = phone(bench, 0)
    still_board(bench)
    host = begun(bench)
    move(host, "spin 500")
    call = buttons(ann)["N"]
    host.ask(do="correcting", on=True)
    bench.wait(100)
    assert "wait" in ann.ask(call)["notice"].lower()
    assert caption(ann)["question"] == "Paused"
    host.leave()
    assert buttons(ann)["N"]


def test_undo_unpicks_a_bonus_letter_and_says_what_else_it_takes_back():
    bench = present(rules=ROUND_AND_BONUS)
    board, host = still_board(bench), begun(bench)
    for label in ("Right", "Next round", "J", "M", "Undo"):
        press(host, label)
    assert [entry["letter"] for entry in board.view["alphabet"] if entry["picked"]] == ["J"]
    press(host, "Undo")
    press(host, "Undo")
    assert caption(board)["news"] == "Undone: Ann solves it."
    for words in ("spin 500", "call N"):
        move(host, words)
    press(host, "Undo")
    assert caption(board)["news"].startswith("Undone: Ann calls N")


def test_a_misspelt_answer_in_a_toss_up_stays_until_the_host_accepts_it():
    bench = present(rules="tv")
    ann, board, host = phone(bench, 0), still_board(bench), bench.open("host")
    press(host, "Start")
    press(ann, "Buzz")
    ann.ask(ann.view["controls"]["field"]["send"], answer="jumping foxs")
    bench.wait(6)
    sentence, accept = host.view["notes"]["disputed"]
    assert "foxs" in sentence
    assert "foxs" not in "".join(board.sent)
    host.ask(accept["send"])
    assert (rows(board), scores(board)[1]) == ("JUMPING FOXES", "$0")
    assert scores(board)[0] != "$0"
    assert host.view["notes"]["disputed"] is None


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_refusal_tells_a_browser_what_command_to_type(language):
    bench = present(language=language)
    still_board(bench)
    host = bench.open("host")
    host.ask(do="start_game")
    for words in ("spin 900", "spin 100"):
        move(host, words)
    for words in ("solve ...", "adjust 1 1.000", "token", "pass it", "spin x", "dance"):
        notice = move(host, words)["notice"].lower()
        assert not [verb for verb in ("solve", "adjust", "token", "pass", "spin") if verb in notice]


def test_finishing_in_a_round_shows_its_answer_and_then_the_standings():
    bench = present(("Ann", "Bo", "Cy"), rules="lesson")
    board, host = still_board(bench), bench.open("host")
    press(host, "Start")
    for words in ("spin 7", "call N", "pass", "spin 3", "call X"):
        move(host, words)
    host.ask(panel(host, "finish")["buttons"][0]["send"])
    assert rows(board) == "JUMPING FOXES"
    press(host, "Results")
    finale = board.view["scene"]
    assert [(place["name"], place["score"]) for place in finale["podium"]] == [
        ("Bo", "3"),
        ("Ann", "7"),
    ]
    # A team on no points is not on the podium.
    assert [place["name"] for place in finale["others"]] == ["Cy"]
    adjust(host, 2, 9)
    assert "Cy" in board.view["scene"]["result"]
    assert board.view["scene"]["result"] in ok("replay", next(Path("out").glob("*.yaml")))


@pytest.mark.parametrize("next_round_is_shown", [False, True])
def test_finishing_between_rounds_keeps_the_next_puzzle_for_another_day(next_round_is_shown):
    bench = present(rules="lesson")
    board, host = still_board(bench), bench.open("host")
    for label in ("Start", "Right", "Next round")[: 2 + next_round_is_shown]:
        press(host, label)
    host.ask(do="finish_game")
    assert board.view["scene"]["kind"] == "finale"
    press(host, "Set up the game")
    assert "VELVET" not in "".join(board.sent + host.sent)
    assert (numbers(host)[0], names(host)) == (2, ["Ann", "Bo"])


def test_after_a_rehearsal_start_says_that_puzzles_have_been_used_up():
    bench = present()
    host = begun(bench)
    move(host, "right")
    bench.wait(9)
    host.ask(do="finish_game")
    host.ask(do="leave_game")
    assert host.view["controls"]["note"] == "Puzzles in this game: 4 of 10. Already played: 1."
    host.ask(do="start_over")
    assert host.view["controls"]["note"] == ""
