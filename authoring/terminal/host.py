"""The screen of `host`: a board to project, and a line to type in."""

import shutil
import signal
import sys
import textwrap
from collections.abc import Sequence

from authoring.play.table_host import NextStep, TableHost
from authoring.terminal.board import board_lines, plain_rows
from authoring.terminal.keyboard import read_line, show_prompt, typed_so_far
from authoring.terminal.output import clear_screen, columns, is_terminal, pieces, say

_PROMPT = "> "


def host(puzzles: Sequence[TableHost]) -> None:
    """Host the puzzles in turn, until the last is done or the host quits."""
    on_screen = is_terminal(sys.stdout) and is_terminal(sys.stdin)
    if all(_host_round(table, on_screen) for table in puzzles):
        say(puzzles[0].say("host_last_puzzle"))


def _host_round(table: TableHost, on_screen: bool) -> bool:
    """Host one puzzle. Returns False if the host quits."""
    if on_screen and sys.platform != "win32":
        signal.signal(signal.SIGWINCH, lambda *_: _redraw(table))
    while True:
        if on_screen:
            _draw(table)
        else:
            _tell(table)
        if table.moment.over and not on_screen:
            return True
        if (line := read_line(_PROMPT)) is None:
            return False
        if table.moment.over:
            return line.strip().lower() != "quit"
        if (then := table.handle_line(line.strip())) is not NextStep.STAY:
            return then is NextStep.SKIP


def _status(table: TableHost) -> str:
    """Return the line about the letters that are called, and those that are left."""
    board = table.moment.view.board
    return f"{table.narrator.called(board)} {table.narrator.what_is_left(board)}"


def _tell(table: TableHost) -> None:
    """Print the latest reply and the board as plain lines, for a pipe."""
    moment = table.moment
    board = [table.heading, *plain_rows(moment.view.board.rows), _status(table)]
    for line in table.news if moment.over else table.news + board:
        say(line)
    say()


def _draw(table: TableHost) -> None:
    """Fill the terminal with the board and the latest reply."""
    width, height, moment = columns(), shutil.get_terminal_size().lines, table.moment
    advice = table.say("host_go_on" if moment.over else "host_help")
    # A hint stays on the screen once it has been given.
    hint = table.narrator.hint(moment.hint)
    stays = [(hint, "italic bold")] if moment.hint and hint not in table.news else []
    heading = textwrap.wrap(table.heading, width - 1)
    below = [
        (line, style)
        for text, style in (
            *stays,
            (_status(table), ""),
            ("  ".join(table.news), "bold yellow"),
            (advice, "dim"),
        )
        for line in textwrap.wrap(text, width - 1) or [""]
    ]
    # One more line each for the prompt and the Enter that ends it.
    room = height - len(heading) - max(len(below), 4) - 2
    lines = board_lines(moment.view.board.rows, width, room, numbers=True, new=table.new_windows)
    margin = " " * ((width - sum(len(text) for text, _ in pieces(lines[0]))) // 2)
    clear_screen()
    for text in heading:
        say((text.center(width - 1), "bold reverse"))
    for line in lines:
        say(margin, *line)
    for piece in below:
        say(piece)


def _redraw(table: TableHost) -> None:
    """Draw again after the terminal is resized, and keep what was being typed."""
    # A resize can come in the middle of a write, which cannot be entered twice.
    try:
        _draw(table)
        show_prompt(_PROMPT + typed_so_far())
    except RuntimeError:
        return
