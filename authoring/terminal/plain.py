"""The game a line at a time, for pipes and screen readers."""

import time

from authoring.game.moves import RefusedMove
from authoring.game.view import View
from authoring.play.table import Table
from authoring.terminal import narration
from authoring.terminal.board import plain_rows
from authoring.terminal.keyboard import OutOfTime, TimedKeyboard, read_line
from authoring.terminal.output import say, say_wrapped

_HELP = """\
spin            spin the wheel
call R          call a consonant, after a spin that lands on money
buy E           buy a vowel with this round's money
solve A PHRASE  say the solution; case and punctuation do not count
token           hand in a Free Spin token, when you have lost the turn
pass            give up the turn, or keep your token
give-up         end the round and see the answer; nobody banks
undo            take back the last move
quit            leave the game"""
_OFFERS = {"call": "call LETTER", "buy": "buy VOWEL", "solve": "solve ANSWER"}


def play_plain(table: Table, *, clock: bool) -> None:
    keyboard = TimedKeyboard() if clock else None
    say("Type a move on each line, or help.")
    shown = None
    while not table.over:
        view, move = table.view, table.bot_move()
        if view.awaiting != "opening-spin" and (move is None or view.board != shown):
            _show_table(view)
            shown = view.board
        if move is not None:
            _play(table, move)
        elif not _ask_until_something_changes(table, keyboard):
            return


def _show_table(view: View) -> None:
    board = view.board
    say()
    say((f"Round {view.round} of {view.rounds}, puzzle {board.number}: {board.category}", "bold"))
    for row in plain_rows(board.rows):
        say("    ", (row, "bold"))
    called = " ".join(letter for letter in board.alphabet.letters if letter in board.called)
    say_wrapped(f"Called: {called or 'nothing yet'}. {narration.what_is_left(board)}")
    for player in view.players:
        say_wrapped(narration.holdings(player, view.rules))


def _play(table: Table, move: str) -> None:
    for sentence in narration.tell(table.play(move), table.view.rules):
        say_wrapped(sentence)


def _ask_until_something_changes(table: Table, keyboard: TimedKeyboard | None) -> bool:
    """False if the player leaves."""
    view = table.view
    seconds = {"consonant": view.rules.letter_seconds, "turn": view.rules.solve_seconds}.get(
        view.awaiting or ""
    )
    offers = ", ".join(_OFFERS.get(verb, verb) for verb in view.legal if verb != "timeout")
    while True:
        limit = f" You have {seconds} seconds." if keyboard and seconds else ""
        say_wrapped(f"{narration.question(view)} Type: {offers}.{limit}")
        try:
            deadline = time.monotonic() + seconds if seconds else None
            line = keyboard.read_line("> ", deadline) if keyboard else read_line("> ")
        except OutOfTime:
            say()
            line = "timeout"
        command = "quit" if line is None else line.strip().lstrip("\ufeff").lower()
        if command == "quit":
            return False
        if command == "help":
            for help_line in _HELP.splitlines():
                say(help_line)
        elif command == "undo":
            undone = table.undo()
            say(f"Took back: {undone}" if undone else "There is no move to take back.")
            if undone:
                return True
        elif line and command:
            try:
                _play(table, line.lstrip("\ufeff"))
            except RefusedMove as refused:
                say_wrapped(f"Refused: {refused}. That cost nothing.")
            else:
                return True
