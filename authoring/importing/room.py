"""The ways to make room for the puzzles that did not fit the board."""

from typing import NamedTuple

from authoring.importing.sorting import Sorted, sort_out
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.fit.fitting import LARGEST, windows_over
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named


class Room(NamedTuple):
    """How many more puzzles each way would keep."""

    # At most, since only splitting them tells, and that takes long.
    split_words: int = 0
    fitted_board: int = 0
    # The built-in board that would keep the most, if any would keep more.
    built_in: tuple[str, int] | None = None


def more_room(result: Sorted, maker: PuzzleBuilder, category: str, last: int) -> Room:
    misfits, own, gains = [each.entry for each in result.aside if each.misfit], maker.board, {}
    if not misfits:
        return Room()
    for name in built_in_names("board"):
        if (board := board_named(name)) != own:
            other = PuzzleBuilder(board, maker.language)
            gains[name] = len(sort_out(misfits, other, category, result.kept, last).kept)
            if len(board.rows) < len(own.rows) or min(board.rows) < max(own.rows):
                remade = (other.make(last, puzzle.draft) for puzzle in result.kept)
                gains[name] -= sum(not isinstance(made, Puzzle) for made in remade)
    best = max(gains, key=gains.__getitem__, default=None)
    wide = {each.entry.text.upper() for each in result.aside if each.misfit == "word-too-long"}
    texts = {entry.text.upper(): entry.written for entry in misfits}
    held = sum(
        len(text) <= LARGEST[0] or not windows_over(written, LARGEST, maker.alphabet)
        for text, written in texts.items()
    )
    return Room(
        sum(len(text) < sum(own.rows) for text in wide),
        held,
        (best, gains[best]) if best and gains[best] > 0 else None,
    )
