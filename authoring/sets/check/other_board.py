"""Finds a board that a set could change to, so that all its puzzles fit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from authoring.puzzle.board import Board
from authoring.puzzle.paper import holds_card
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.puzzle_builder import PuzzleBuilder
from authoring.sets.fit.fitting import board_mapping, smallest_board, windows_over
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.puzzle_set import Settings
from authoring.sets.templates.built_ins import built_in_names
from authoring.sets.templates.lookup import board_named

# A built-in's name, or a mapping.
BoardSetting = str | dict[str, object]


def board_for_all(drafts: Mapping[int, Draft], settings: Settings) -> BoardSetting | None:
    """Return a board that fits these drafts, given by number, and adds no new problem.

    This takes as long as a whole check, so ask only when a puzzle does not fit.
    """
    language = settings.language
    current = PuzzleBuilder(settings.board, language)
    for setting, board in _candidates(drafts, settings):
        new = PuzzleBuilder(board, language)
        if (
            holds_card(settings.paper, board.frame.card)
            and not any(
                windows_over(d.written, board.rows, current.alphabet) for d in drafts.values()
            )
            and all(_no_worse(new, current, number, draft) for number, draft in drafts.items())
        ):
            return setting
    return None


def offering(board: BoardSetting | None, problems: Sequence[PuzzleProblem]) -> list[PuzzleProblem]:
    """Return the problems, with this board suggested for the puzzles that do not fit."""
    return [replace(problem, board=board) if problem.is_misfit else problem for problem in problems]


def _candidates(
    drafts: Mapping[int, Draft], settings: Settings
) -> Iterator[tuple[BoardSetting, Board]]:
    """Yield the boards to try: the built-in ones, then the smallest that would do."""
    for name in built_in_names("board"):
        yield name, board_named(name)
    texts = (draft.written for draft in drafts.values())
    if board := smallest_board(texts, settings.language.alphabet, settings.board.wrap):
        yield board_mapping(board), board


def _no_worse(new: PuzzleBuilder, current: PuzzleBuilder, number: int, draft: Draft) -> bool:
    """Whether a puzzle has no new problem on a new board.

    Another frame may have a smaller label, or windows too small for a tall letter.
    """
    if isinstance(made := new.make(number, draft), Puzzle):
        return True
    before = current.make(number, draft)
    return not isinstance(before, Puzzle) and all(
        problem.code in {old.code for old in before} or problem.key == "open" for problem in made
    )
