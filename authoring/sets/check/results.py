"""Holds the result of a check, for the set as a whole and for each of its items."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from authoring.problems.problem import Problem, SpinsheetError, errors_in
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET, Draft, Puzzle
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.typed_item import typed_draft
from authoring.yaml_text.document import Document
from authoring.yaml_text.nodes import Mapping, Node, Plain, as_typed, name_of, plain


@dataclass(frozen=True)
class CheckResult:
    """A set's problems, and the set itself if it has no errors."""

    problems: list[Problem]
    # Every file that was read, or looked for.
    files: list[Path]
    # How many puzzles are listed, with or without errors.
    listed: int = 0
    # None if there are errors, other than in the files of its pictures.
    puzzle_set: PuzzleSet | None = None
    ignored: tuple[str, ...] = ()
    # If the file is a template and not a set: board, language, rules or theme.
    template_kind: str | None = None

    @property
    def sheets(self) -> int:
        """How many sheets the listed puzzles fill."""
        return -(-self.listed // PUZZLES_PER_SHEET)

    def not_ignored(self, warnings: Iterable[Problem]) -> list[Problem]:
        """Filter out the warnings that the set's `ignore` lists."""
        return [warning for warning in warnings if warning.code not in self.ignored]

    def set_or_raise(self) -> PuzzleSet:
        """Return the set, or raise SpinsheetError with its problems."""
        if self.puzzle_set is None:
            raise SpinsheetError(*self.problems)
        return self.puzzle_set


class CheckedItem(NamedTuple):
    """One item of `puzzles`, as it was typed and as it was checked."""

    number: int
    # Its start and end in the document's text, without its dash or any comment after it.
    span: tuple[int, int]
    draft: Draft
    # None if it has an error, or if the set has an error in its board or language.
    puzzle: Puzzle | None
    # Errors and warnings.
    problems: Sequence[Problem]


@dataclass(frozen=True, kw_only=True, repr=False, eq=False)
class CheckedDocument(CheckResult):
    """A result that also keeps the text and all that could be read from it, for an editor."""

    document: Document
    # The settings and puzzles without errors. None if the board or the language has one.
    partial_set: PuzzleSet | None = None
    first_number: int = 1
    # For a problem with a puzzle's content: its field, its fixes and its translations.
    causes: dict[Problem, PuzzleProblem] = field(default_factory=dict)
    # One for each item.
    nodes: Sequence[Node] = ()

    @cached_property
    def settings(self) -> dict[str, Plain]:
        """The settings as they were typed, with or without errors."""
        root = self.document.root
        pairs = root.pairs if isinstance(root, Mapping) else []
        return {as_typed(key): plain(value) for key, value in pairs if name_of(key) != "puzzles"}

    @cached_property
    def items(self) -> list[CheckedItem]:
        """Every item of `puzzles`, with its problems."""
        valid = self.partial_set.puzzles if self.partial_set else ()
        puzzles, items = {puzzle.number: puzzle for puzzle in valid}, []
        for number, node in enumerate(self.nodes, self.first_number):
            problems = self._problems_by_number.get(number, ())
            is_broken = any(not self.is_about_picture(error) for error in errors_in(problems))
            puzzle = None if is_broken else puzzles.get(number)
            span = node.start, node.end
            items.append(CheckedItem(number, span, typed_draft(node), puzzle, problems))
        return items

    def is_about_picture(self, problem: Problem) -> bool:
        """Whether a problem is with a picture's file, which holds up only what shows it."""
        return problem in self.causes and self.causes[problem].key == "picture"

    @property
    def other_problems(self) -> Sequence[Problem]:
        """The problems with the file, a setting, a template or the set as a whole."""
        return self._problems_by_number.get(None, ())

    @cached_property
    def _problems_by_number(self) -> dict[int | None, list[Problem]]:
        by_number: dict[int | None, list[Problem]] = {}
        faults = set(self.document.faults)
        for problem in self.problems:
            number = self._number_at(problem) if problem in faults else problem.puzzle
            by_number.setdefault(number, []).append(problem)
        return by_number

    def _number_at(self, fault: Problem) -> int | None:
        """Return the number of the puzzle that a YAML error is in, if any."""
        if not (self.nodes and fault.line and fault.column):
            return None
        source = self.document.source
        at = source.line_span(fault.line)[0] + fault.column - 1
        before = bisect_right(self.nodes, at, key=lambda node: node.start) - 1
        for index in (before, before + 1):
            if 0 <= index < len(self.nodes):
                node = self.nodes[index]
                if node.line <= fault.line <= source.line_at(node.end):
                    return self.first_number + index
        return None
