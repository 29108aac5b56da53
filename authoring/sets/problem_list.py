"""Collects problems while a file is checked."""

import re
from pathlib import Path

from authoring.problems.problem import Problem, errors_in
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.yaml_text.nodes import Node, Scalar


class ProblemList:
    """The problems found so far in one check, and the files that it has read."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.errors = 0
        # The puzzle being checked, which its problems name.
        self.puzzle: int | None = None
        # Every file that was read, for `--watch`.
        self.files: list[Path] = []
        # The PuzzleProblem behind a problem, for a check that keeps them.
        self.causes: dict[Problem, PuzzleProblem] | None = None

    def add(self, node: Node, code: str, message: str, help: str, part: str = "") -> Problem:
        """Report a problem at a node, pointing at `part` of it if that is on its line."""
        typed = node.rest_of_line
        offset, length = 0, len(typed)
        if isinstance(node, Scalar) and typed.startswith(node.value):
            length = len(node.value)
        if part and (match := _locate(part, typed)):
            offset, length = match.start(), len(match[0])
        problem = node.source.problem(node.start + offset, length, code, message, help, self.puzzle)
        if problem.severity == "error":
            self.errors += 1
        # A blanked-out line has been reported already, and what is there now was not typed.
        if problem.line not in node.source.blanked:
            self.problems.append(problem)
        return problem

    def extend(self, problems: list[Problem]) -> None:
        """Add problems that already have their places."""
        self.problems += problems
        self.errors += len(errors_in(problems))

    def in_order(self) -> list[Problem]:
        """Return the problems file by file, from top to bottom."""
        files = list(dict.fromkeys(problem.file for problem in self.problems))
        return sorted(
            self.problems, key=lambda p: (files.index(p.file), p.line or 0, p.column or 0)
        )


def _locate(part: str, typed: str) -> re.Match[str] | None:
    """Find a part in a line, as a whole word if possible."""
    pattern = re.escape(part)
    return re.search(rf"(?<!\w){pattern}(?!\w)", typed, re.I) or re.search(pattern, typed, re.I)
