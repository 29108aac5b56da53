"""Collects problems while a file is checked."""

import re
from pathlib import Path
from typing import Any

from authoring.problems.problem import Problem
from authoring.yaml_text.nodes import Node, Scalar


class ProblemList:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.errors = 0
        # The puzzle being checked, which its problems name.
        self.puzzle: int | None = None
        # Every file that was read, for `--watch`.
        self.files: list[Path] = []
        # The PuzzleProblem behind a problem, for a check that keeps them.
        self.causes: dict[Problem, Any] | None = None

    def add(self, node: Node, code: str, message: str, help: str, part: str = "") -> Problem:
        """Report at a node, pointing at `part` of it where that can be found on its line."""
        typed = node.rest_of_line
        offset, length = 0, len(typed)
        if isinstance(node, Scalar) and typed.startswith(node.value):
            length = len(node.value)
        if part and (found := _locate(part, typed)):
            offset, length = found.start(), len(found[0])
        problem = node.source.problem(node.start + offset, length, code, message, help, self.puzzle)
        self.errors += problem.severity == "error"
        # A blanked-out line has been reported already, and what stands there now was not typed.
        if problem.line not in node.source.blanked:
            self.problems.append(problem)
        return problem

    def extend(self, problems: list[Problem]) -> None:
        self.problems += problems
        self.errors += sum(problem.severity == "error" for problem in problems)

    def in_order(self) -> list[Problem]:
        """File by file, from top to bottom."""
        files = list(dict.fromkeys(problem.file for problem in self.problems))
        return sorted(
            self.problems, key=lambda p: (files.index(p.file), p.line or 0, p.column or 0)
        )


def _locate(part: str, typed: str) -> re.Match[str] | None:
    pattern = re.escape(part)
    return re.search(rf"(?<!\w){pattern}(?!\w)", typed, re.I) or re.search(pattern, typed, re.I)
