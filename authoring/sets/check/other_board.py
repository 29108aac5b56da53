"""The board that a set could change to, so that all its puzzles fit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from authoring.puzzle.board import Board
from authoring.puzzle.paper import holds_card
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.fit.fitting import board_mapping, smallest_board, windows_over
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named

# A built-in's name, or a mapping.
BoardSetting = str | dict[str, object]


def board_for_all(drafts: Mapping[int, Draft], puzzle_set: PuzzleSet) -> BoardSetting | None:
    """One that holds these drafts, given by number, and gives none of them a new problem.

    Only the set's settings are used. This takes as long as a check, so ask only after a misfit.
    """
    language = puzzle_set.language
    now = PuzzleBuilder(puzzle_set.board, language)
    for setting, board in _candidates(drafts, puzzle_set):
        then = PuzzleBuilder(board, language)
        if (
            holds_card(puzzle_set.paper, board.frame.card)
            and not any(windows_over(d.written, board.rows, now.alphabet) for d in drafts.values())
            and all(_no_worse(then, now, number, draft) for number, draft in drafts.items())
        ):
            return setting
    return None


def offering(board: BoardSetting | None, problems: Sequence[PuzzleProblem]) -> list[PuzzleProblem]:
    """The problems, with the board among the remedies of the misfits."""
    return [replace(each, board=board) if each.is_misfit else each for each in problems]


def _candidates(
    drafts: Mapping[int, Draft], puzzle_set: PuzzleSet
) -> Iterator[tuple[BoardSetting, Board]]:
    for name in built_in_names("board"):
        yield name, board_named(name)
    texts = (draft.written for draft in drafts.values())
    if board := smallest_board(texts, puzzle_set.language.alphabet, puzzle_set.board.wrap):
        yield board_mapping(board), board


def _no_worse(then: PuzzleBuilder, now: PuzzleBuilder, number: int, draft: Draft) -> bool:
    """Another frame may have a smaller label, or windows too small for a tall letter."""
    if isinstance(made := then.make(number, draft), Puzzle):
        return True
    before = now.make(number, draft)
    return not isinstance(before, Puzzle) and all(
        each.code in {old.code for old in before} or each.key == "open" for each in made
    )
