"""Prints problems, each with its line, a pointer to the spot, and how to fix it."""

import unicodedata
from collections.abc import Sequence

from authoring.problems.problem import Problem, count, errors_in
from authoring.terminal.output import columns, say

_STYLES = {"error": "bold red", "warning": "bold yellow"}


def show_problems(problems: Sequence[Problem], *, err: bool = True) -> None:
    """Print the problems, by default on standard error."""
    room = max(30, columns() - 12)
    for problem in problems:
        style = _STYLES[problem.severity]
        place = ":".join(str(part) for part in (problem.file, problem.line, problem.column) if part)
        kind = f"{problem.severity}[{problem.code}]"
        say((place and f"{place}: ", "bold"), (kind, style), f": {problem.message}", err=err)
        if problem.source.strip() and problem.column:
            before, marked, after = _excerpt(
                problem.source, problem.column - 1, problem.length, room
            )
            gutter = f"{problem.line:>5} | "
            say((gutter, "dim"), before + marked + after, err=err)
            carets = " " * _width(before) + "^" * max(1, _width(marked))
            say(("| ".rjust(len(gutter)), "dim"), (carets, style), err=err)
        say(("   help: ", "bold cyan"), problem.help, err=err)
        say(err=err)


def tally(problems: Sequence[Problem]) -> str:
    """Count the problems in words, as in "2 errors and 1 warning"."""
    errors = len(errors_in(problems))
    totals = [
        count(n, noun) for n, noun in ((errors, "error"), (len(problems) - errors, "warning")) if n
    ]
    return " and ".join(totals) or "no problems"


def _excerpt(source: str, start: int, length: int, room: int) -> tuple[str, str, str]:
    """Cut a long line down to the text before, at and after the spot."""
    cut = max(0, start - room // 2) if start + length > room else 0
    end = cut + room
    before = ("..." if cut else "") + source[cut:start]
    after = source[start + length : end] + ("..." if len(source) > end else "")
    return before, source[start : min(start + length, end)], after


def _width(text: str) -> int:
    """Return how many columns a text takes in a terminal."""
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )
