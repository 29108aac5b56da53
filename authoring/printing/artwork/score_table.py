"""The quick game's score table: a row for each player, and room to add up in each round."""

import math

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import width
from authoring.drawing.pen import CENTRE, THICK, Pen
from authoring.game.rules import RoundKind
from authoring.printing import game_contents
from authoring.printing.job import PrintJob
from authoring.puzzle.board import Rect

_MOST_ROUNDS, _MOST_NUMBERED, _MOST_ROWS = 10, 20, 14
# For rounds, in all the tables that stand side by side.
_MOST_COLUMNS = 12
_ROW, _LOWEST_ROW, _USUAL_HEIGHT = 9.0, 4.6, 34.0
# The least room for writing a name and a total.
_NAME_COLUMN, _TOTAL_COLUMN = 20.0, 14.0
# A lone player has a row for each of this many games.
_GAMES_ALONE = 3


def _rows(job: PrintJob) -> int:
    """Return the number of rows: one for each player, or for each game of a lone player."""
    players = job.options.players
    if players == 1:
        return _GAMES_ALONE
    return players or (6 if job.puzzle_set.rules.one_letter else 4)


def _head_height(job: PrintJob) -> float:
    is_plain = game_contents.is_plain(game_contents.schedule(job.puzzle_set))
    return 6.5 if is_plain and not job.is_large_print else 8.0


def score_table_height(job: PrintJob) -> float:
    """The height that the table needs. Many players get lower rows, in tables side by side."""
    rows = math.ceil(_rows(job) / math.ceil(_rows(job) / _MOST_ROWS))
    is_plain = game_contents.is_plain(game_contents.schedule(job.puzzle_set))
    # A show's rules need more of the page.
    usual = _USUAL_HEIGHT if is_plain else _USUAL_HEIGHT * 0.7
    return _head_height(job) + rows * max(_LOWEST_ROW, min(_ROW, usual / rows))


def _round_names(job: PrintJob) -> list[tuple[str, ...]]:
    """Each round's name, and its prize if it has one. Very many rounds are left unnumbered."""
    puzzle_set, names = job.puzzle_set, list[tuple[str, ...]]()
    schedule = game_contents.schedule(puzzle_set)
    if len(schedule) > _MOST_ROUNDS and (
        game_contents.is_plain(schedule) or puzzle_set.rules.repeat
    ):
        if len(schedule) <= _MOST_NUMBERED:
            return [(str(number),) for number in range(1, len(schedule) + 1)]
        return [(job.label("round"),)] * _MOST_ROUNDS
    for number, (kind, amount) in enumerate(schedule, 1):
        name = game_contents.round_name(puzzle_set, kind, short=True)
        if kind is RoundKind.ROUND:
            names.append((job.phrasebook.numbered("round", number),))
        elif kind is RoundKind.RACE:
            names.append((f"{name} {number}",))
        else:
            sign = "+" if kind.traits.is_wheel_round else ""
            names.append((name, sign + puzzle_set.rules.money(amount)))
    return names


def draw_score_table(pen: Pen, box: Rect, job: PrintJob) -> None:
    """Fill a box with the score table."""
    tables = math.ceil(_rows(job) / _MOST_ROWS)
    first = job.label("quick_game" if job.options.players == 1 else "player")
    rounds = _round_names(job)
    has_prizes = any(len(lines) > 1 for lines in rounds)
    if tables > 1 and len(rounds) * tables > _MOST_COLUMNS and not has_prizes:
        # Columns this narrow would be of no use, so one is used for every round.
        rounds = [(job.label("round"),)]
    names = [(first,), *rounds, (job.label("total"),)]
    for place in box.inset(-1, 0).grid(tables, 1):
        _draw_table(pen, place.inset(1, 0), job, names, math.ceil(_rows(job) / tables))


def _draw_table(
    pen: Pen, table: Rect, job: PrintJob, names: list[tuple[str, ...]], rows: int
) -> None:
    theme, head = pen.theme, table._replace(height=_head_height(job))
    pen.box(head, fill=theme.fill(theme.tint), radius=2)
    for index, row in enumerate(table.below(head.bottom).grid(1, rows)):
        colour = theme.faint if index else theme.heading
        pen.line((row.left, row.top), (row.right, row.top), colour=colour)
    size = job.smallest + 1 if len(names) <= 7 else min(job.smallest, 9)
    # Every column gets the width of its heading, and an equal share of what is left.
    needs = [max(width(line, size, BOLD) for line in lines) + 1 for lines in names]
    needs[0], needs[-1] = max(needs[0], _NAME_COLUMN), max(needs[-1], _TOTAL_COLUMN)
    spare, left = max(0, table.width - sum(needs)) / len(names), table.left
    for index, (lines, need) in enumerate(zip(names, needs, strict=True)):
        cell = head._replace(left=left, width=(need + spare) * min(1, table.width / sum(needs)))
        for line, place in zip(lines, cell.inset(0.4).grid(1, len(lines)), strict=True):
            pen.line_in(place, line, size, font=BOLD, align=CENTRE, colour=theme.heading)
        if index:
            colour = theme.heading if index in (1, len(names) - 1) else theme.faint
            pen.line((left, table.top), (left, table.bottom), colour=colour)
        left = cell.right
    pen.box(table, stroke=theme.heading, weight=THICK * 0.7, radius=2)
