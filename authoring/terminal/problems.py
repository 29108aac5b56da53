"""A problem with its source line, a pointer to the spot, and the remedy."""

import unicodedata
from collections.abc import Sequence

from authoring.problems.problem import Problem, count, errors_in
from authoring.terminal.output import columns, say

_STYLES = {"error": "bold red", "warning": "bold yellow"}


def show_problems(problems: Sequence[Problem], *, err: bool = True) -> None:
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
    errors = len(errors_in(problems))
    totals = [
        count(n, noun) for n, noun in ((errors, "error"), (len(problems) - errors, "warning")) if n
    ]
    return " and ".join(totals) or "no problems"


def _excerpt(source: str, start: int, length: int, room: int) -> tuple[str, str, str]:
    """The part of a long line around the spot, so that the carets stay under it."""
    cut = max(0, start - room // 2) if start + length > room else 0
    end = cut + room
    before = "..." * bool(cut) + source[cut:start]
    after = source[start + length : end] + "..." * (len(source) > end)
    return before, source[start : min(start + length, end)], after


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )
