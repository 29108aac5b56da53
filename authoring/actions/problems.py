"""Problems as JSON, in the form that every command's result has them."""

from collections.abc import Iterable

from authoring.problems.problem import Problem


def problems_json(problems: Iterable[Problem]) -> list[dict[str, object]]:
    """Return the problems as JSON objects. Scripts rely on these keys."""
    return [
        {
            "severity": problem.severity,
            "code": problem.code,
            "message": problem.message,
            "help": problem.help,
            "file": problem.file,
            "line": problem.line,
            "column": problem.column,
            "puzzle": problem.puzzle,
        }
        for problem in problems
    ]
