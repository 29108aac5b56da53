"""Draws the parts of the full screen, each as lines of text."""

import math
import textwrap
from collections.abc import Mapping, Sequence

from rich.cells import cell_len, set_cell_size

from authoring.game.rules import BANKRUPT
from authoring.game.state import Phase
from authoring.game.view import BoardView, View
from authoring.play.clocks import Countdown
from authoring.play.narration import Narrator
from authoring.terminal.output import Line, Piece

_WEDGE_STYLES = ("yellow", "cyan", "magenta", "green", "bright_blue", "bright_red")


def title(narrator: Narrator, view: View, width: int) -> list[Line]:
    """Draw the top bar: the round, the category and the puzzle's number."""
    board, rounds, kind = view.board, len(view.schedule), narrator.kind(view.round)
    short = f" {view.number}/{rounds} {kind}".rstrip()
    left = short if kind else f" {narrator.say('round_of', number=view.number, rounds=rounds)}"
    right = f"{narrator.say('puzzle_number', number=board.number)} "
    side = max(len(left), len(right))
    if len(board.category) > width - 2 * side - 2:
        return [[(shortened(f"{short} · {board.category}", width).ljust(width), "bold reverse")]]
    middle = board.category.center(width - 2 * side)
    return [[(left.ljust(side) + middle + right.rjust(side), "bold reverse")]]


def called_letters(narrator: Narrator, board: BoardView, width: int) -> list[Line]:
    """Draw the alphabet on two lines: the letters that are left, and those called."""
    letters, vowels = board.alphabet.letters, board.alphabet.vowels
    left, gone = narrator.say("letters_left"), narrator.say("letters_called")
    indent = max(len(left), len(gone)) + 1
    gap = " " if indent + 2 * len(letters) <= width else ""
    return [
        [(name.ljust(indent), "dim")]
        + [
            (
                (letter if (letter in board.called) == called else blank) + gap,
                "bold cyan" if letter in vowels else "bold",
            )
            for letter in letters
        ]
        for name, called, blank in ((left, False, "·"), (gone, True, " "))
    ]


def wheel(narrator: Narrator, view: View, at: int, width: int, height: int) -> list[Line]:
    """Draw a stretch of the wheel's rim, with the wedge `at` under the pointer."""
    wedges = view.wheel
    names = list(map(narrator.wedge, wedges, view.wheel_labels))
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


def hint(text: str, width: int, height: int) -> list[Line]:
    """Draw the hint, shortened if it does not fit."""
    lines = textwrap.wrap(text, max(5, width - 2), max_lines=height, placeholder=" …")
    return [[(line, "italic bold")] for line in lines]


def players(
    narrator: Narrator, view: View, buzzers: Mapping[int, str], width: int, height: int
) -> list[Line]:
    """Draw the scores, in as many columns as needed, with the turn or the buzzer keys marked."""
    columns = math.ceil(len(view.players) / height)
    # Three columns have no room for the currency.
    money = view.rules.money if columns < 3 else str
    most_dots = 3 if columns == 1 else 1
    rows = [
        (
            "▶" if seat == view.seat else buzzers.get(seat, _race_mark(view, seat)),
            f"★ {player.name}" if player.prizes else player.name,
            money(player.round_money),
            money(player.bank),
            "●" * player.tokens if player.tokens <= most_dots else f"●{player.tokens}",
        )
        for seat, player in enumerate(view.players)
    ]
    if len(rows) < height:
        tokens = narrator.say("column_tokens") if view.rules.tokens else ""
        rows.insert(0, ("", "", narrator.say("column_round"), narrator.say("column_bank"), tokens))
    now, bank, held = (max(len(row[n]) for row in rows) for n in (2, 3, 4))
    separator = "  " if columns == 1 else " + "
    room = max(1, width // columns - now - bank - held - len(separator) - 5)
    cells: list[Line] = [
        [
            (f"{mark:1}", "bold reverse" if mark.isalnum() else "bold"),
            (
                f" {set_cell_size(shortened(name, room), room)} "
                f"{this:>{now}}{separator}{kept:>{bank}} {tokens:<{held}} ",
                "bold" if mark else "" if name else "dim",
            ),
        ]
        for mark, name, this, kept, tokens in rows
    ]
    lines = math.ceil(len(cells) / columns)
    return [[piece for cell in cells[line::lines] for piece in cell] for line in range(lines)]


def _race_mark(view: View, seat: int) -> str:
    """Return a tick for a seat that is right in a race, or a cross for one that must wait."""
    if view.awaiting is not Phase.RACE:
        return ""
    if seat in view.locked_out:
        return "✗"
    return "" if seat in view.contenders else "✓"


def log(sentences: Sequence[str], notice: str, width: int, height: int) -> list[Line]:
    """Draw the latest sentences, with any notice below them."""
    recent = [(text, "") for text in sentences[-height:-1]]
    recent += [(text, "bold") for text in sentences[-1:]] + [(notice, "bold yellow")]
    lines: list[Line] = [
        [("│ ", "dim"), (line, style)]
        for text, style in recent
        for line in textwrap.wrap(text, max(5, width - 2), subsequent_indent="  ")
    ]
    return (lines + [[("│", "dim")]] * (height - len(lines)))[-height:]


def keys(offers: Sequence[tuple[str, str]], width: int) -> list[Line]:
    """Draw the keys that work now. If they do not fit, the last ones lose their descriptions."""
    offers, gap = list(offers), " "

    def too_long() -> bool:
        return sum(len(f" {key} {does}".rstrip() + gap) for key, does in offers) > width

    gap = "" if too_long() else gap
    for index in reversed(range(len(offers))):
        if too_long():
            offers[index] = offers[index][0], ""
    return [
        [
            piece
            for key, does in offers
            for piece in (" ", (key, "bold reverse"), f" {does}".rstrip() + gap)
        ]
    ]


def prompt(question: str, typed: str, countdown: Countdown | None, width: int) -> list[Line]:
    """Draw the question, what is typed, and the clock. The question is shortened to fit."""
    clock, style = "", "bold"
    if countdown:
        seconds = max(1, math.ceil(countdown.left))
        clock, style = f"  {seconds:>2} s", "bold red" if seconds < 3 else "bold"
        bar = f" {'█' * math.ceil(10 * seconds / countdown.seconds):·<10}"
        if cell_len(question + clock + bar) < width:
            clock += bar
    room = max(2, width - 1 - len(clock))
    typed = typed and " " + typed[-max(room // 2, room - 1 - cell_len(question)) :]
    return [[(f" {shortened(question, room - cell_len(typed))}{typed}", "bold"), (clock, style)]]


def shortened(text: str, room: int) -> str:
    """Shorten a text in the middle, since Team 10 and Team 11 differ only at the end."""
    if cell_len(text) <= room:
        return text
    end = set_cell_size(text[::-1], room // 2)[::-1]
    return f"{set_cell_size(text, max(0, room - 1 - room // 2))}…{end}"


def summary(sentences: Sequence[str], width: int, height: int) -> list[Line]:
    """Draw the end of the game. The first sentence is the result, and the rest are the rounds."""
    result, *rounds = (
        textwrap.wrap(text, max(5, width - 2), subsequent_indent="  ") for text in sentences
    )
    lines: list[Line] = [[(line, "bold yellow")] for line in result]
    lines += [[], *([line] for wrapped in rounds for line in wrapped)]
    return lines if len(lines) <= height else [*lines[: height - 1], ["…"]]
