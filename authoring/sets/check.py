"""A whole set: its settings, its templates and every puzzle, with all problems found in one run."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count as count_from
from pathlib import Path
from typing import Any

from authoring.problems.problem import SpinsheetError
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.advice import ADVISERS, Advice, short_sheet
from authoring.sets.checked import Checked as Checked
from authoring.sets.checked import CheckedText
from authoring.sets.items import Item, read_item
from authoring.sets.other_board import board_for_all, offering
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.puzzle_set import FORMAT, PuzzleSet
from authoring.sets.set_file import new_document, open_document, top_of
from authoring.sets.settings import LAST_FIRST_NUMBER as LAST_FIRST_NUMBER
from authoring.sets.settings import SET as SET
from authoring.sets.settings import maker_for, read_empty_set, read_first_number
from authoring.sets.shapes import Fields, is_empty
from authoring.sets.spelling import missing_word_list, misspellings
from authoring.sets.templates.lookup import code_page_warning
from authoring.yaml_text.document import Document
from authoring.yaml_text.nodes import Mapping, Node, Sequence, find, text_of

_Make = Callable[[int, Draft], Puzzle | list[PuzzleProblem]]


def check_set(path: Path, *, spell: bool = False, advise: bool = True) -> Checked:
    """The result holds no text and no nodes, which would double the memory of a large set."""
    try:
        found = _check(open_document(path), ProblemList(), spell, advise, None)
    except SpinsheetError as error:
        return Checked(error.problems, [path])
    return Checked(found.problems, found.files, found.listed, found.puzzle_set, found.ignored)


def check_text(text: str, path: Path, *, spell: bool = False, advise: bool = True) -> CheckedText:
    """The path need not exist. Problems name it, and templates are looked for beside it."""
    return check_document(new_document(text, path), spell=spell, advise=advise)


def check_document(
    document: Document,
    *,
    spell: bool = False,
    advise: bool = True,
    earlier: CheckedText | None = None,
) -> CheckedText:
    """Never raises for what the text holds.

    An `earlier` check saves time, and changes only this: the misfits are not offered a board, which
    `other_board.board_for_all` finds.
    """
    problem_list = ProblemList()
    problem_list.causes = {}
    return _check(document, problem_list, spell, advise, earlier.partial_set if earlier else None)


def _check(
    document: Document,
    problem_list: ProblemList,
    spell: bool,
    advise: bool,
    earlier: PuzzleSet | None,
) -> CheckedText:
    problem_list.files.append(document.path)
    try:
        root, values = _read_top(document, SET, problem_list)
        puzzle_set, items = read_set(
            root, values, problem_list, earlier=earlier, offer_board=not earlier
        )
        if puzzle_set and advise:
            _advise(puzzle_set, items, values, problem_list, spell)
    except SpinsheetError as error:
        problems = [*problem_list.problems, *error.problems]
        return CheckedText(problems, problem_list.files, document=document)
    ignored = values.get("ignore", ())
    return CheckedText(
        [problem for problem in problem_list.in_order() if problem.code not in ignored],
        problem_list.files,
        len(items),
        None if problem_list.errors else puzzle_set,
        ignored,
        document=document,
        partial_set=puzzle_set,
        first_number=values.get("first_number", 1),
        known_words=values.get("known_words", ()),
        causes=problem_list.causes or {},
        read=items,
    )


def read_settings(
    path: Path, shape: Fields, problem_list: ProblemList
) -> tuple[Mapping, dict[str, Any]]:
    """The top of a set or a record. Raises SpinsheetError if it is neither."""
    problem_list.files.append(path)
    return _read_top(open_document(path), shape, problem_list)


def _read_top(
    document: Document, shape: Fields, problem_list: ProblemList
) -> tuple[Mapping, dict[str, Any]]:
    problem_list.extend(code_page_warning(document.source))
    if document.root is None:
        raise SpinsheetError(*document.faults)
    problem_list.extend(list(document.faults))
    root = top_of(document.root)
    if "moves" not in shape.shapes and root.get("players") and (moves := root.key("moves")):
        message = "this is the record of a game, not a set"
        remedy = "use `spinsheet replay` to go through it, or `spinsheet play --resume` to carry on"
        raise SpinsheetError(root.source.problem(moves.start, 5, "unknown-key", message, remedy))
    version = text_of(node := find(root, "format")) or ""
    if version.isdecimal() and int(version) > FORMAT:
        message = f"this file has format {version}, and this Spinsheet reads up to {FORMAT}"
        place = node.start, len(version)
        raise SpinsheetError(
            root.source.problem(*place, "newer-format", message, "upgrade Spinsheet")
        )
    return root, shape.read(root, problem_list) or {}


def read_set(
    root: Mapping,
    values: dict[str, Any],
    problem_list: ProblemList,
    numbers: Iterable[int] = (),
    earlier: PuzzleSet | None = None,
    offer_board: bool = False,
) -> tuple[PuzzleSet | None, dict[int, Item | None]]:
    """The set of the puzzles that are sound, and what was typed for each number."""
    empty = read_empty_set(root, values, problem_list)
    make = _making(empty, earlier) if empty else None
    numbers = numbers or count_from(read_first_number(root, values, problem_list))
    puzzles, items, failed = _read_puzzles(
        _listed(values.get("puzzles"), problem_list), numbers, make, problem_list
    )
    board = None
    if offer_board and empty and any(each.is_misfit for *_, made in failed for each in made):
        board = board_for_all({n: item.draft for n, item in items.items() if item}, empty)
    for number, item, made in tracked(failed, "Finding remedies") if failed else ():
        problem_list.puzzle = number
        for problem in offering(board, made):
            item.report(problem, problem_list)
    problem_list.puzzle = None
    return replace(empty, puzzles=tuple(puzzles)) if empty else None, items


def _making(empty: PuzzleSet, earlier: PuzzleSet | None) -> _Make:
    """A puzzle that was placed on the same board before is not placed again."""
    make = maker_for(empty).make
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


def _listed(node: Node | None, problem_list: ProblemList) -> list[Node]:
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


def _read_puzzles(
    nodes: list[Node], numbers: Iterable[int], make: _Make | None, problem_list: ProblemList
) -> tuple[list[Puzzle], dict[int, Item | None], list[tuple[int, Item, list[PuzzleProblem]]]]:
    puzzles, items, failed = [], {}, []
    for node, number in zip(tracked(nodes, "Checking"), numbers, strict=False):
        problem_list.puzzle = number
        items[number] = item = read_item(node, problem_list)
        if item is None or make is None or (node.source.blanked and _is_blanked(item)):
            continue
        made = make(number, item.draft)
        if isinstance(made, Puzzle):
            puzzles.append(made)
        else:
            failed.append((number, item, made))
    problem_list.puzzle = None
    return puzzles, items, failed


def _is_blanked(item: Item) -> bool:
    return item.text_node.line in item.text_node.source.blanked


def _advise(
    puzzle_set: PuzzleSet,
    items: dict[int, Item | None],
    values: dict[str, Any],
    problem_list: ProblemList,
    spell: bool,
) -> None:
    advice: list[Advice] = [adviser(puzzle_set) for adviser in ADVISERS]
    if spell:
        advice.append(misspellings(puzzle_set, values.get("known_words", ())))
    for warnings in advice:
        for puzzle, problem in warnings:
            problem_list.puzzle = puzzle.number
            if item := items[puzzle.number]:
                item.report(problem, problem_list)
    problem_list.puzzle = None
    if short := short_sheet(puzzle_set, len(items)):
        problem_list.add(values["puzzles"].children[-1], short.code, short.message, short.help)
    if spell and (unchecked := missing_word_list(puzzle_set.language)):
        problem_list.add(values["language"], unchecked.code, unchecked.message, unchecked.help)
