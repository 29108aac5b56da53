"""Reads a set's list of puzzles: builds each one, or reports its problems."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.items import Item, read_item
from authoring.sets.check.other_board import board_for_all, offering
from authoring.sets.check.settings import builder_for
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet, Settings
from authoring.sets.validators import is_empty
from authoring.yaml_text.nodes import Node, Sequence

# Each item's node, by the number of its puzzle.
Listed = dict[int, Node]
_Make = Callable[[int, Draft], Puzzle | list[PuzzleProblem]]
# Nobody splits more words than this by hand, and each takes milliseconds to work out.
_MOST_SPLITS = 50


def item_nodes(node: Node | None, problem_list: ProblemList) -> list[Node]:
    """Return the items of `puzzles`, or none after reporting that it is empty or no list."""
    if isinstance(node, Sequence) and node.children:
        return node.children
    remedy = (
        "give each puzzle a line that starts with a dash and a space: - Phrase: A stitch in time"
    )
    if node and (is_empty(node) or isinstance(node, Sequence)):
        problem_list.add(node, "no-puzzles", "the set has no puzzles", remedy)
    elif node:
        problem_list.add(node, "bad-value", "the puzzles are not a list", remedy)
    return []


def read_puzzles(
    nodes: list[Node],
    numbers: Iterable[int],
    settings: Settings | None,
    problem_list: ProblemList,
    earlier: PuzzleSet | None,
    offer_board: bool,
) -> tuple[tuple[Puzzle, ...], Listed]:
    """Return the puzzles without errors, and every item's node by its number.

    Without settings, only the form of the items is checked.
    """
    make = _puzzle_maker(settings, earlier) if settings else None
    puzzles, listed, failed = [], {}, []
    for node, number in zip(tracked(nodes, "Checking"), numbers, strict=False):
        problem_list.puzzle, listed[number] = number, node
        item = read_item(node, problem_list)
        if item is None or make is None or (node.source.blanked and _is_blanked(item)):
            continue
        made = make(number, item.draft)
        if isinstance(made, Puzzle):
            puzzles.append(made)
        else:
            failed.append((number, item, made))
    board = None
    has_misfit = any(problem.is_misfit for *_, problems in failed for problem in problems)
    if offer_board and settings and has_misfit:
        items = ((number, read_again(node)) for number, node in listed.items())
        board = board_for_all({number: item.draft for number, item in items if item}, settings)
    long_words = 0
    for number, item, made in tracked(failed, "Finding fixes") if failed else ():
        problem_list.puzzle = number
        for problem in offering(board, made):
            if problem.code == "word-too-long":
                long_words += 1
            item.report(problem, problem_list, quick=long_words > _MOST_SPLITS)
    problem_list.puzzle = None
    return tuple(puzzles), listed


def read_again(node: Node) -> Item | None:
    """Read an item again, silently. Keeping them all would add a tenth to a large set's memory."""
    return read_item(node, ProblemList())


def _puzzle_maker(settings: Settings, earlier: PuzzleSet | None) -> _Make:
    """Return a function that builds a puzzle, reusing those of an earlier check if it can."""
    make = builder_for(settings).make
    if earlier is None or (earlier.board, earlier.language) != (settings.board, settings.language):
        return make
    placed = {puzzle.draft: puzzle for puzzle in earlier.puzzles}

    def make_or_reuse(number: int, draft: Draft) -> Puzzle | list[PuzzleProblem]:
        old = placed.get(draft)
        if old and old.number == number:
            return old
        # A longer number leaves less room for the category.
        if old and len(str(old.number)) == len(str(number)):
            return replace(old, number=number)
        return make(number, draft)

    return make_or_reuse


def _is_blanked(item: Item) -> bool:
    """Whether the item's line had a YAML error, which has been reported already."""
    return item.text_node.line in item.text_node.source.blanked
