"""The parts of the full screen, each as lines of text."""

import textwrap
from collections.abc import Sequence

from authoring.game.rules import BANKRUPT
from authoring.game.view import BoardView, View
from authoring.terminal.narration import wedge_name
from authoring.terminal.output import Line, Piece

_WEDGE_STYLES = ("yellow", "cyan", "magenta", "green", "bright_blue", "bright_red")


def title(view: View, board: BoardView, round_number: int, width: int) -> list[Line]:
    left, right = f" Round {round_number} of {view.rounds}", f"Puzzle {board.number} "
    room = max(0, width - 2 * len(left))
    if len(board.category) > room:
        return [[(f" {round_number}/{view.rounds} {board.category}".ljust(width), "bold reverse")]]
    return [[(left + board.category.center(room) + right.rjust(len(left)), "bold reverse")]]


def called_letters(board: BoardView, width: int) -> list[Line]:
    """A letter drops to the lower line when it is called."""
    letters, vowels = board.alphabet.letters, board.alphabet.vowels
    gap = " " * (7 + 2 * len(letters) <= width)
    return [
        [(name, "dim")]
        + [
            (
                (letter if (letter in board.called) == called else blank) + gap,
                "bold cyan" if letter in vowels else "bold",
            )
            for letter in letters
        ]
        for name, called, blank in (("Left   ", False, "·"), ("Called ", True, " "))
    ]


def wheel(view: View, at: int, width: int, height: int) -> list[Line]:
    """The rim, seen from above, with wedge `at` under the pointer."""
    wedges = view.wheel
    names = [wedge_name(wedge, view.rules) for wedge in wedges]
    cell = max(map(len, names)) + 2
    reach = max(0, ((width - 3) // (cell + 1) - 1) // 2)
    strip: list[Piece] = []
    for step in range(-reach, reach + 1):
        index = (at + step) % len(wedges)
        style = "bold" if wedges[index] == BANKRUPT else _WEDGE_STYLES[index % len(_WEDGE_STYLES)]
        edge = {0: "▶", 1: "◀"}.get(step, "│")
        strip += [edge, (names[index].center(cell), f"{style} reverse" if step == 0 else style)]
    strip.append("│" if reach else "◀")
    if height < 3:
        return [strip]
    rim = "─" * (((2 * reach + 1) * (cell + 1) - 2) // 2)
    odd = "─" * (((2 * reach + 1) * (cell + 1)) % 2)
    return [[f"╭{rim}▼{rim}{odd}╮"], strip, [f"╰{rim}▲{rim}{odd}╯"]]


def players(view: View, width: int, height: int) -> list[Line]:
    money = view.rules.money
    rows = [("", "", "Round", "Bank", "Tokens")] if len(view.players) < height else []
    for seat, player in enumerate(view.players):
        pointer = "▶" if seat == view.seat and view.awaiting else ""
        tokens = "●" * player.tokens if player.tokens < 4 else f"● {player.tokens}"
        rows.append((pointer, player.name, money(player.round_money), money(player.bank), tokens))
    cash = max(6, *(len(text) for row in rows for text in row[2:4]))
    room = max(1, width - 2 * cash - 12)
    return [
        [
            (
                f"{p:1} {name[:room]:<{room}} {now:>{cash}} {bank:>{cash}} {tokens}",
                "bold" if p else "" if name else "dim",
            )
        ]
        for p, name, now, bank, tokens in rows
    ]


def log(sentences: Sequence[str], width: int, height: int) -> list[Line]:
    recent = sentences[-height:]
    lines: list[Line] = [
        [("│ ", "dim"), (line, "bold" if index == len(recent) else "")]
        for index, sentence in enumerate(recent, 1)
        for line in textwrap.wrap(sentence, max(5, width - 2), subsequent_indent="  ")
    ]
    return (lines + [[("│", "dim")]] * (height - len(lines)))[-height:]


def keys(offers: Sequence[tuple[str, str]]) -> list[Line]:
    return [[part for key, does in offers for part in (" ", (key, "bold reverse"), f" {does} ")]]


def countdown(seconds: int, total: int) -> Line:
    left = -(-10 * seconds // total)
    return [
        (f"  {seconds:>2} s {'█' * left}{'·' * (10 - left)}", "bold red" if seconds < 3 else "bold")
    ]


def summary(sentences: Sequence[str], width: int, height: int) -> list[Line]:
    """The first sentence is the result, and the rest are the rounds."""
    rounds = [
        line
        for text in sentences[1:]
        for line in textwrap.wrap(text, max(5, width - 4), subsequent_indent="  ")
    ]
    lines: list[Line] = [[(sentences[0], "bold yellow")], [], *([line] for line in rounds)]
    return lines[:height]
