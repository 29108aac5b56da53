"""Checks a whole set: its settings, templates and puzzles, finding all problems in one run."""

from collections.abc import Iterable
from itertools import count as count_from
from pathlib import Path
from typing import Any

from authoring.problems.problem import SpinsheetError
from authoring.sets.check.advice import ADVISERS, Advice, short_sheet
from authoring.sets.check.puzzle_list import Listed, item_nodes, read_again, read_puzzles
from authoring.sets.check.results import CheckedDocument, CheckResult
from authoring.sets.check.settings import SET, build_settings, read_first_number
from authoring.sets.check.spelling import missing_word_list, misspellings
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_set import FORMAT, PuzzleSet
from authoring.sets.set_file import open_document, top_of
from authoring.sets.templates.lookup import code_page_warning
from authoring.sets.validators import Fields
from authoring.yaml_text.document import Document
from authoring.yaml_text.nodes import Mapping, find, text_of


def check_set(
    path: Path, *, spell: bool = False, advise: bool = True, pictures: bool = False
) -> CheckResult:
    """Check the set in a file. `advise` adds the warnings, and `spell` the spelling check.

    `pictures` adds an error for each picture that cannot be used, but the result still has the set.
    The result keeps no text and no nodes, which would double the memory of a large set.
    """
    try:
        checked = _check(open_document(path), ProblemList(), spell, advise, pictures, None)
    except SpinsheetError as error:
        return CheckResult(error.problems, [path])
    return CheckResult(
        checked.problems, checked.files, checked.listed, checked.puzzle_set, checked.ignored
    )


def check_document(
    document: Document,
    *,
    spell: bool = False,
    advise: bool = True,
    earlier: CheckedDocument | None = None,
) -> CheckedDocument:
    """Check a set that is being edited. Whatever its text says, this never raises.

    An `earlier` check saves time. With one, no other board is suggested for puzzles that do not
    fit; `other_board.board_for_all` finds it. `advise` also checks the pictures.
    """
    problem_list = ProblemList()
    problem_list.causes = {}
    return _check(
        document, problem_list, spell, advise, advise, earlier.partial_set if earlier else None
    )


def _check(
    document: Document,
    problem_list: ProblemList,
    spell: bool,
    advise: bool,
    pictures: bool,
    earlier: PuzzleSet | None,
) -> CheckedDocument:
    """Check a document, reusing the puzzles of an earlier set where they are unchanged."""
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
        return CheckedDocument(problems, problem_list.files, document=document)
    ignored, first_number = values.get("ignore", ()), values.get("first_number", 1)
    is_usable = not problem_list.errors
    if pictures and "picture" in document.text:
        # Imported here, since it brings in the YAML editor, which most checks do not need.
        from authoring.sets.check.pictures import report_pictures

        report_pictures(document, first_number, problem_list)
    return CheckedDocument(
        [problem for problem in problem_list.in_order() if problem.code not in ignored],
        problem_list.files,
        len(items),
        puzzle_set if is_usable else None,
        ignored,
        document=document,
        partial_set=puzzle_set,
        first_number=first_number,
        causes=problem_list.causes or {},
        nodes=list(items.values()),
    )


def read_settings(
    path: Path, shape: Fields, problem_list: ProblemList
) -> tuple[Mapping, dict[str, Any]]:
    """Read a set or a saved game, and return its top-level mapping and valid values.

    Raises SpinsheetError if the file is neither.
    """
    problem_list.files.append(path)
    return _read_top(open_document(path), shape, problem_list)


def _read_top(
    document: Document, shape: Fields, problem_list: ProblemList
) -> tuple[Mapping, dict[str, Any]]:
    """Do the work of `read_settings` for a document that is already open."""
    problem_list.extend(code_page_warning(document.source))
    if document.root is None:
        raise SpinsheetError(*document.faults)
    problem_list.extend(list(document.faults))
    root = top_of(document.root)
    if "moves" not in shape.shapes and root.get("players") and (moves := root.key("moves")):
        message = "this is a saved game, not a set"
        remedy = "watch it with `spinsheet replay`, or continue it with `spinsheet play --resume`"
        raise SpinsheetError(root.source.problem(moves.start, 5, "unknown-key", message, remedy))
    version = text_of(node := find(root, "format")) or ""
    if version.isdecimal() and int(version) > FORMAT:
        message = f"this file has format {version}, but this Spinsheet only reads format {FORMAT}"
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
) -> tuple[PuzzleSet | None, Listed]:
    """Return the set of the puzzles without errors, and every item's node by its number."""
    settings = build_settings(root, values, problem_list)
    numbers = numbers or count_from(read_first_number(root, values, problem_list))
    nodes = item_nodes(values.get("puzzles"), problem_list)
    puzzles, listed = read_puzzles(nodes, numbers, settings, problem_list, earlier, offer_board)
    return settings.with_puzzles(puzzles) if settings else None, listed


def _advise(
    puzzle_set: PuzzleSet,
    items: Listed,
    values: dict[str, Any],
    problem_list: ProblemList,
    spell: bool,
) -> None:
    """Add the warnings about a set's puzzles."""
    advice: list[Advice] = [adviser(puzzle_set) for adviser in ADVISERS]
    if spell:
        advice.append(misspellings(puzzle_set, values.get("known_words")))
    for warnings in advice:
        for puzzle, problem in warnings:
            problem_list.puzzle = puzzle.number
            if item := read_again(items[puzzle.number]):
                item.report(problem, problem_list)
    problem_list.puzzle = None
    if short := short_sheet(puzzle_set, len(items)):
        problem_list.add(values["puzzles"].children[-1], short.code, short.message, short.help)
    if spell and (unchecked := missing_word_list(puzzle_set.language)):
        problem_list.add(values["language"], unchecked.code, unchecked.message, unchecked.help)
