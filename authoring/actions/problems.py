"""The promised JSON of a problem, which every command's JSON has a list of."""

from collections.abc import Iterable

from authoring.problems.problem import Problem


def problems_json(problems: Iterable[Problem]) -> list[dict[str, object]]:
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
