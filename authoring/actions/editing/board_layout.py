"""Puts a text on a set's board while it is being typed."""

import re
from typing import NamedTuple

from authoring.actions.editing.snapshot import one_line
from authoring.puzzle.layout import place, split_at_breaks
from authoring.puzzle.puzzle import HIDDEN, Draft, Puzzle
from authoring.sets.check.settings import builder_for
from authoring.sets.puzzle_set import Settings


class BoardLayout(NamedTuple):
    """A text laid out on the board's rows."""

    rows: tuple[str, ...]
    # If not, the rows contain as much of the text's start as there is room for.
    fits: bool


def lay_out(draft: Draft, settings: Settings, *, hidden: bool) -> BoardLayout:
    """Puts a text on the board, however unfinished it is. Each keystroke waits for this."""
    puzzle_or_problems = builder_for(settings).make(1, Draft("-", draft.written))
    if isinstance(puzzle := puzzle_or_problems, Puzzle):
        return BoardLayout(puzzle.showing(()) if hidden else puzzle.shown_rows, fits=True)
    rows = _start_that_fits(one_line(draft), settings)
    if hidden:
        # Not only the alphabet's letters: the error may be that the language is wrong.
        rows = tuple(re.sub(r"\S", HIDDEN, row) for row in rows)
    return BoardLayout(rows, fits=not any(problem.is_misfit for problem in puzzle))


def _start_that_fits(text: str, settings: Settings) -> tuple[str, ...]:
    """Gives the board's rows with as much of the text's start as fits."""
    board = settings.board
    text = settings.language.alphabet.normalise(text)[: 2 * sum(board.rows)]
    while parts := split_at_breaks(text):
        if rows := place(parts, board.rows, board.wrap):
            return rows
        text = text[:-1]
    return tuple(" " * width for width in board.rows)
