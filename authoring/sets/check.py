"""A whole set: its settings, its templates and every puzzle, with all problems found in one run."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count as count_from
from pathlib import Path
from typing import Any

from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import tracked
from authoring.puzzle.puzzle import PUZZLES_A_SHEET, Puzzle
from authoring.sets.advice import ADVISERS, Advice, short_sheet
from authoring.sets.items import Item, read_item
from authoring.sets.maker import PuzzleMaker
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_set import FORMAT, PuzzleSet
from authoring.sets.settings import LAST_FIRST_NUMBER as LAST_FIRST_NUMBER
from authoring.sets.settings import SET as SET
from authoring.sets.settings import maker_for, read_empty_set, read_first_number
from authoring.sets.shapes import Fields, is_empty
from authoring.sets.spelling import missing_word_list, misspellings
from authoring.sets.templates.lookup import read_in_code_page
from authoring.yaml_text.nodes import Mapping, Node, Sequence, find, text_of
from authoring.yaml_text.reader import collector_paused


@dataclass(frozen=True)
class Checked:
    problems: list[Problem]
    # Every file that was read, or looked for.
    files: list[Path]
    # How many puzzles are listed, sound or not.
    listed: int = 0
    # None if there are errors.
    puzzle_set: PuzzleSet | None = None
    ignored: tuple[str, ...] = ()

    @property
    def sheets(self) -> int:
        return -(-self.listed // PUZZLES_A_SHEET)

    def not_ignored(self, warnings: Iterable[Problem]) -> list[Problem]:
        """Those of some later warnings that the set does not ignore."""
        return [warning for warning in warnings if warning.code not in self.ignored]

    def set_or_raise(self) -> PuzzleSet:
        if self.puzzle_set is None:
            raise SpinsheetError(*self.problems)
        return self.puzzle_set


def check_set(path: Path, *, spell: bool = False, advise: bool = True) -> Checked:
    problem_list = ProblemList()
    try:
        with collector_paused():
            root, values = read_settings(path, SET, problem_list)
            puzzle_set, items = read_set(root, values, problem_list)
            if puzzle_set and advise:
                _advise(puzzle_set, items, values, problem_list, spell)
    except SpinsheetError as error:
        return Checked([*problem_list.problems, *error.problems], problem_list.files)
    ignored = values.get("ignore", ())
    problems = [problem for problem in problem_list.in_order() if problem.code not in ignored]
    sound = None if problem_list.errors else puzzle_set
    return Checked(problems, problem_list.files, len(items), sound, ignored)


def read_settings(
    path: Path, shape: Fields, problem_list: ProblemList
) -> tuple[Mapping, dict[str, Any]]:
    """The top of a set or a record. Raises SpinsheetError if it is neither."""
    problem_list.files.append(path)
    root, problems = read_in_code_page(path, problem_list)
    problem_list.extend(problems)
    if not isinstance(root, Mapping):
        remedy = (
            "put the line `puzzles:` above the list, "
            f"or turn a plain list into a set: spinsheet import {path} -o my-set.yaml"
        )
        message = "this is not a set: it has no `puzzles:` line"
        raise SpinsheetError(root.source.problem(root.start, 1, "missing-key", message, remedy))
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
    root: Mapping, values: dict[str, Any], problem_list: ProblemList, numbers: Iterable[int] = ()
) -> tuple[PuzzleSet | None, dict[int, Item | None]]:
    """The set of the puzzles that are sound, and what was typed for each number."""
    empty = read_empty_set(root, values, problem_list)
    maker = maker_for(empty) if empty else None
    numbers = numbers or count_from(read_first_number(root, values, problem_list))
    puzzles, items = _read_puzzles(
        _listed(values.get("puzzles"), problem_list), numbers, maker, problem_list
    )
    return replace(empty, puzzles=tuple(puzzles)) if empty else None, items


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
    nodes: list[Node], numbers: Iterable[int], maker: PuzzleMaker | None, problem_list: ProblemList
) -> tuple[list[Puzzle], dict[int, Item | None]]:
    puzzles, items = [], {}
    for node, number in zip(tracked(nodes, "Checking"), numbers, strict=False):
        problem_list.puzzle = number
        items[number] = item = read_item(node, problem_list)
        if item is None or maker is None or (node.source.blanked and _is_blanked(item)):
            continue
        made = maker.make(number, item.draft)
        if isinstance(made, Puzzle):
            puzzles.append(made)
        else:
            for problem in made:
                item.report(problem, problem_list)
    problem_list.puzzle = None
    return puzzles, items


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
