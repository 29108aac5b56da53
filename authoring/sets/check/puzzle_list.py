"""The list of a set's puzzles: each item made into a puzzle, or its problems reported."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.items import Item, read_item
from authoring.sets.check.other_board import board_for_all, offering
from authoring.sets.check.settings import builder_for
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.validators import is_empty
from authoring.yaml_text.nodes import Node, Sequence

# Each item's node, by the number of its puzzle.
Listed = dict[int, Node]
_Make = Callable[[int, Draft], Puzzle | list[PuzzleProblem]]
# Nobody splits more words than this by hand, and each takes milliseconds to work out.
_MOST_SPLITS = 50


def item_nodes(node: Node | None, problem_list: ProblemList) -> list[Node]:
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
    empty: PuzzleSet | None,
    problem_list: ProblemList,
    earlier: PuzzleSet | None,
    offer_board: bool,
) -> tuple[tuple[Puzzle, ...], Listed]:
    """The sound ones. Without an `empty` set to put them in, only the items' form is checked."""
    make = _making(empty, earlier) if empty else None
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
    if offer_board and empty and any(each.is_misfit for *_, made in failed for each in made):
        items = ((number, read_again(node)) for number, node in listed.items())
        board = board_for_all({number: item.draft for number, item in items if item}, empty)
    long_words = 0
    for number, item, made in tracked(failed, "Finding remedies") if failed else ():
        problem_list.puzzle = number
        for problem in offering(board, made):
            long_words += problem.code == "word-too-long"
            item.report(problem, problem_list, quick=long_words > _MOST_SPLITS)
    problem_list.puzzle = None
    return tuple(puzzles), listed


def read_again(node: Node) -> Item | None:
    """Few items are needed twice, and keeping them all takes a tenth of a large set's memory."""
    return read_item(node, ProblemList())


def _making(empty: PuzzleSet, earlier: PuzzleSet | None) -> _Make:
    """A puzzle that was placed on the same board before is not placed again."""
    make = builder_for(empty).make
    if earlier is None or (earlier.board, earlier.language) != (empty.board, empty.language):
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
    return item.text_node.line in item.text_node.source.blanked
