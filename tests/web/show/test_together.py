"""Together: no teams, turns or scores."""

from pathlib import Path

from tests.web.show.quiz import ANSWERS, buttons, numbers, present, press, rows, still_board


def together():
    bench = present(())
    board, screen = still_board(bench), bench.open("screen")
    screen.ask(do="set_rules", value="together")
    press(screen, "Start")
    return bench, board, screen


def test_any_letter_can_be_called_and_a_full_board_is_celebrated():
    bench, board, screen = together()
    assert (board.view["scene"]["teams"], "Pass" in buttons(screen)) == ([], False)
    press(screen, "Z")
    assert board.view["scene"]["caption"]["news"] == "There is no Z in this one."
    for letter in "UMPINGFOXES":
        press(screen, letter)
    assert board.view["scene"]["caption"]["news"] == "Yes! S appears once."
    press(screen, "Open a letter")
    bench.wait(1)
    assert (rows(board), board.view["scene"]["puzzle"]["won"]) == (ANSWERS[0], True)
    screen.ask(do="undo", revision=screen.view["scene"]["revision"])
    bench.wait(1)
    assert rows(board) == "_UMPING FOXES"


def test_it_goes_through_every_puzzle_survives_a_restart_and_writes_no_saved_game():
    _, _, screen = together()
    for label in ("Show the answer", "Next puzzle", "V"):
        press(screen, label)
    bench = present(())
    still_board(bench)
    screen = bench.open("screen")
    assert (rows(screen), screen.view["scene"]["round"]["name"]) == ("V__V__ _____", "2 / 10")
    press(screen, "Show the answer")
    screen.ask(do="leave_game")
    host = bench.open("host")
    host.ask(do="set_rules", value="lesson")
    assert numbers(host) == list(range(3, 11))
    host.ask(do="set_rules", value="together")
    press(screen, "Start")
    for _ in range(8):
        press(screen, "Show the answer")
        screen.ask(do="next_round")
    assert (screen.view["scene"]["result"], Path("out").exists()) == ("Well done, everyone!", False)
