"""A game's moves and their showing, by messages."""

import pytest

from tests.support.command import ok
from tests.support.sets import read
from tests.web.show.quiz import (
    ANSWERS,
    HINT,
    begun,
    buttons,
    move,
    panel,
    phone,
    present,
    press,
    rows,
    scores,
    still_board,
)


def test_no_page_runs_ahead_of_the_wheel_or_the_windows():
    bench = present()
    ann, board = phone(bench, 0), bench.open("board")
    host = begun(bench)
    pages = host, board, ann
    move(host, "spin 500")
    bench.wait(4)
    assert {page.view["scene"]["caption"]["question"] for page in pages} == {"Ann spins…"}
    assert board.view["spin"]["result"] is None
    assert (list(buttons(ann)), move(ann, "call N")) == ([], None)
    bench.wait(0.5)
    assert board.view["spin"]["result"]["wedge"] == "$500"
    assert {page.view["scene"]["caption"]["news"] for page in pages} == {"Ann spins $500."}
    press(ann, "N")
    assert (rows(board), len(board.view["scene"]["puzzle"]["turning"])) == ("_____N_ _____", 1)
    assert [scores(page) for page in pages] == [["$0", "$0"]] * 3
    bench.wait(2)
    assert [scores(page) for page in pages] == [["$500", "$0"]] * 3


def test_after_a_turns_one_letter_the_golden_button_passes():
    bench = present(rules={"extends": "classic", "one_letter": True})
    host = begun(bench)
    for words in ("spin 100", "call N"):
        move(host, words)
        bench.wait(6)
    assert host.view["scene"]["caption"]["question"] == "Ann, solve it or pass."
    golden = [each["label"] for each in host.view["controls"]["buttons"] if " " in each["keys"]]
    assert golden == ["Pass"]


def test_the_wheel_stops_on_the_wedge_that_was_drawn():
    wheel = [100, 200, 300, 400, 500, 600, 700]
    bench = present(("Ann",), rules={"wheel": wheel})
    board, host = still_board(bench), bench.open("host")
    press(host, "Start")
    for _ in range(30):
        press(host, "Spin")
        spin = board.view["spin"]
        under_the_pointer = round(-spin["angle"] / 360 * len(wheel)) % len(wheel)
        assert spin["result"]["wedge"] == f"${wheel[under_the_pointer]}"
        if "Pass" in buttons(host):
            press(host, "Pass")


def test_the_clock_waits_for_the_wheel_and_stands_still_in_a_pause():
    bench = present(clock=True)
    host = begun(bench)
    move(host, "spin 500")
    bench.wait(5.7)
    assert host.view["scene"]["clock"]["seconds"] == 5
    press(host, "Pause")
    bench.wait(100)
    press(host, "Go on")
    bench.wait(4.5)
    assert host.view["scene"]["teams"][0]["state"] == "on"
    bench.wait(1)
    assert host.view["scene"]["caption"] == {
        "news": "Ann is out of time.",
        "question": "Bo to play.",
    }


def test_a_move_that_is_sent_twice_counts_once():
    host = begun(present())
    revision = host.view["scene"]["revision"]
    assert [host.ask(do="move", words="pass", revision=revision) for _ in "12"] == [None, None]
    assert host.view["scene"]["caption"]["question"] == "Bo to play."


def test_only_the_host_who_asks_is_sent_the_answer_and_only_for_that_round():
    bench = present()
    still_board(bench)
    host, other, screen = begun(bench), bench.open("host"), bench.open("screen")
    assert "JUMPING" not in "".join(host.sent)
    for page in (host, screen):
        page.ask(do="peek", on=True)
    assert host.view["notes"]["answer"] == ANSWERS[0]
    assert "JUMPING" not in "".join(other.sent + screen.sent)
    press(host, "Right")
    press(host, "Next round")
    assert "VELVET" not in "".join(host.sent)


def test_a_hint_is_sent_once_it_is_shown():
    bench = present()
    board, host = still_board(bench), begun(bench)
    assert "Hint" not in buttons(host)
    for label in ("Right", "Next round") * 2:
        press(host, label)
    assert HINT not in "".join(board.sent + host.sent)
    press(host, "Hint")
    assert board.view["scene"]["puzzle"]["hint"] == HINT


def test_a_typed_guess_is_judged_and_a_wrong_one_is_shown_only_to_the_host():
    bench = present()
    ann, bo, board = phone(bench, 0), phone(bench, 1), still_board(bench)
    host = begun(bench)
    for page, typed in ((ann, "<b>rude</b>"), (bo, "jumping, foxes")):
        press(page, "Solve")
        field = page.view["controls"]["field"]
        page.ask(field["send"], answer=typed)
    assert "rude" in "".join(host.sent)
    assert "rude" not in "".join(board.sent + bo.sent)
    assert scores(board) == ["$0", "$500"]


def test_the_real_wheel_opens_while_a_letter_does_and_takes_a_spin_after_it():
    bench = present()
    host = begun(bench)
    move(host, "spin 300")
    assert not panel(host, "real_wheel")["usable"]
    bench.wait(9)
    press(host, "X")
    wheel = panel(host, "real_wheel")
    assert (wheel["usable"], wheel["buttons"][0]["send"]) == (True, None)
    bench.wait(9)
    assert panel(host, "real_wheel")["buttons"][0]["send"]


def test_a_real_wheel_and_the_windows_for_a_cardboard_frame():
    bench = present(rules={"wheel": [900, 100, {"amount": 100, "label": "Kiss"}]})
    board, host = bench.open("board"), begun(bench)
    wedges = {each["label"]: each["send"] for each in panel(host, "real_wheel")["buttons"]}
    assert list(wedges) == ["$100", "Kiss $100", "$900"]
    host.ask(wedges["Kiss $100"])
    assert board.view["spin"]["result"] == {"wedge": "$100", "label": "Kiss"}
    press(host, "X")
    press(host, "Faster")
    window = [tile for row in board.view["scene"]["puzzle"]["rows"] for tile in row].index("X") + 1
    assert host.view["notes"]["lines"] == [f"X: 1 time, in window {window}."]


def test_corrections_and_undo():
    host = begun(present())

    def adjust(amount):
        return host.ask(do="adjust_score", seat=1, amount=amount, of_round=False)

    adjust(300)
    adjust(-100)
    assert adjust(-900) == {"notice": "A bank cannot go below zero, and Bo has $200."}
    host.ask(panel(host, "corrections")["rows"][1]["give_turn"]["send"])
    assert (host.view["scene"]["teams"][1]["bank"], host.view["scene"]["teams"][1]["state"]) == (
        "Bank $200",
        "on",
    )
    press(host, "Undo")
    press(host, "Undo")
    assert (host.view["scene"]["teams"][1]["bank"], host.view["scene"]["teams"][1]["state"]) == (
        "Bank $300",
        "waiting",
    )


def test_a_bonus_pick_offers_only_letters_that_can_complete_it():
    bench = present(("Ann",), rules={"schedule": ["bonus 100"]})
    still_board(bench)
    host = bench.open("host")
    press(host, "Start")
    assert not {"R", "E", "Pick them"} & set(buttons(host))
    for letter in "JMPO":
        press(host, letter)
    assert [label for label in buttons(host) if len(label) == 1] == list("JMOP")
    for label in ("O", "U", "Pick them"):
        press(host, label)
    assert rows(host) == "JUMP_N_ ___ES"


def test_bots_play_a_whole_show_by_themselves_and_its_record_replays(tmp_path):
    bench = present((), ("easy", "hard"), rules="tv")
    board, host = bench.open("board"), bench.open("host")
    press(host, "Start")
    bench.wait(3600)
    (file,) = tmp_path.glob("out/*.yaml")
    assert board.view["scene"]["result"] in " ".join(ok("replay", file).split())
    assert "buzz" in read(file)


@pytest.mark.parametrize("role", ["board", "player", "host", "screen"])
def test_odd_messages_change_nothing(role):
    bench = present()
    page = phone(bench, 1) if role == "player" else bench.open(role)
    host = begun(bench)
    before = host.view
    odd = [None, -1, 10**30, 0.5, "\ud800", [], {"a": 1}]
    fields = ["words", "verb", "letter", "stop", "seat", "on", "guest", "token", "answer", "amount"]
    kinds = ["move", "intend", "pick_letter", "real_spin", "join_team", "pause", "adjust_score"]
    for what in [*kinds, *odd]:
        for value in odd:
            page.ask(dict.fromkeys(fields, value), do=what, revision=before["scene"]["revision"])
    assert host.view == before


def test_a_greek_button_keeps_the_accent_on_its_capital():
    language = {"extends": "el", "words": {"game": {"to_start": "έναρξη"}}}
    puzzles = [{"Φύση": text} for text in ("Πανσέληνος", "Παπαρούνα", "Βροχή", "Θάλασσα")]
    bench = present(language=language, puzzles=puzzles)
    assert "Έναρξη" in buttons(bench.open("host"))
