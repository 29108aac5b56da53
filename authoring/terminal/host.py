"""Stands in for the booklet at a real table, and never shows more than has been earned."""

import shutil
import signal
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field

from authoring.game.view import board_view
from authoring.problems.problem import count
from authoring.puzzle.answer import solves
from authoring.puzzle.puzzle import Puzzle
from authoring.terminal.board import board_lines, plain_rows
from authoring.terminal.keyboard import read_line, show_prompt
from authoring.terminal.narration import what_is_left
from authoring.terminal.output import pieces, say

_HINT = "Type a letter or a guess; or undo, give-up, next, quit."
_AROUND_THE_BOARD = 6


@dataclass
class _Round:
    puzzle: Puzzle
    heading: str
    news: str
    called: list[str] = field(default_factory=list)
    over: bool = False

    def hear(self, line: str) -> None:
        """A guess comes first, so that a puzzle may be the word NEXT."""
        alphabet = self.puzzle.alphabet
        verb, _, rest = line.partition(" ")
        said = rest.strip() if verb.lower() in ("call", "buy", "solve") and rest else line
        letter = alphabet.letter(said) if verb.lower() != "solve" else None
        if letter:
            self.news = self._look_up(letter)
        elif any(solves(guess, self.puzzle.text, alphabet) for guess in (line, said)):
            self.news, self.over = f"Right! {self.puzzle.text}", True
        elif line.lower() == "give-up":
            self.news, self.over = f"It was {self.puzzle.text}", True
        elif line.lower() == "undo":
            self.news = (
                f"Took back {self.called.pop()}." if self.called else "No letter has been called."
            )
        elif len(said) == 1:
            self.news = f"That is not one of the letters {alphabet.letters}."
        else:
            self.news = _HINT if line.lower() in ("", "help") else "Wrong."

    def _look_up(self, letter: str) -> str:
        if letter in self.called:
            return f"{letter} was already called."
        self.called.append(letter)
        if windows := self.puzzle.letters.get(letter):
            where = f"window{'s' * (len(windows) > 1)} {', '.join(map(str, windows))}"
            return f"{letter}: {count(len(windows), 'time')}, in {where}."
        return f"{letter}: none. It is not in the puzzle."


def host(puzzles: Sequence[Puzzle], codes: dict[int, str]) -> None:
    """`codes` are the sheet codes by sheet number, to compare with the card in the frame."""
    on_screen = sys.stdout.isatty() and sys.stdin.isatty()
    for puzzle in puzzles:
        sheet = f"sheet {puzzle.sheet}, {codes[puzzle.sheet]}"
        heading = f"Puzzle {puzzle.number}: {puzzle.category}   ({sheet})"
        given = ", ".join(map(str, puzzle.given))
        now = _Round(puzzle, heading, f"Open from the start: {given}." if given else "")
        if not _host_round(now, on_screen):
            return
    say("That was the last puzzle.")


def _host_round(now: _Round, on_screen: bool) -> bool:
    """False if the host leaves."""
    if on_screen and sys.platform != "win32":
        signal.signal(signal.SIGWINCH, lambda *_: _redraw(now))
    while True:
        _draw(now) if on_screen else _tell(now)
        if now.over and not on_screen:
            return True
        line = read_line("> ")
        command = "quit" if line is None else line.strip().lower()
        if now.over:
            return command != "quit"
        now.hear((line or "").strip())
        if command in ("quit", "next") and not now.over:
            return command == "next"


def _status(now: _Round) -> tuple[tuple[str, ...], str]:
    board = board_view(now.puzzle, frozenset(now.called))
    called = " ".join(letter for letter in board.alphabet.letters if letter in board.called)
    left = "" if now.over else what_is_left(board)
    return now.puzzle.rows if now.over else board.rows, f"Called: {called or 'nothing yet'}. {left}"


def _tell(now: _Round) -> None:
    rows, called = _status(now)
    for line in filter(
        None, [now.news] if now.over else [now.news, now.heading, *plain_rows(rows), called]
    ):
        say(line)
    say()


def _draw(now: _Round) -> None:
    from rich.console import Console

    (width, height), (rows, called) = shutil.get_terminal_size(), _status(now)
    new = now.puzzle.letters.get(now.called[-1], ()) if now.called and not now.over else ()
    lines = board_lines(rows, width, height - _AROUND_THE_BOARD, numbers=True, new=new)
    margin = " " * ((width - sum(len(text) for text, _ in pieces(lines[0]))) // 2)
    Console().clear()
    say((now.heading.center(width), "bold reverse"))
    for line in lines:
        say(margin, *line)
    say(called)
    say((now.news, "bold yellow"))
    say(("Press Enter to go on." if now.over else _HINT, "dim"))


def _redraw(now: _Round) -> None:
    # A resize can come in the middle of a write, which cannot be entered twice.
    try:
        _draw(now)
        show_prompt("> ")
    except RuntimeError:
        return
