"""Describes what is wrong with a user's input, where it is, and how to fix it."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field

from authoring.problems.codes import ERRORS, WARNINGS


@dataclass(frozen=True, slots=True)
class Problem:
    """One error or warning. `help` says what to do about it."""

    code: str
    message: str
    help: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    puzzle: int | None = None
    # The line as typed, and how many of its characters to point at.
    source: str = field(default="", repr=False)
    length: int = field(default=1, repr=False)

    def __post_init__(self) -> None:
        if self.code not in ERRORS and self.code not in WARNINGS:
            raise ValueError(f"{self.code} is not in the list of problem codes")

    @property
    def severity(self) -> str:
        """Either "error" or "warning", as the code decides."""
        return "warning" if self.code in WARNINGS else "error"

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place + ': ' if place else ''}{self.severity}[{self.code}]: {self.message}"


class SpinsheetError(Exception):
    """Raised when the input has errors, or a file cannot be read or written.

    Any other exception is a bug.
    """

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in self.problems)


def refusal(code: str, message: str, help: str, file: object = None) -> SpinsheetError:
    """Make the exception for one problem that has no line number."""
    return SpinsheetError(Problem(code, message, help, None if file is None else str(file)))


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    """Return the problems that are errors, without the warnings."""
    return [problem for problem in problems if problem.severity == "error"]


def closest(typed: str, choices: Iterable[str]) -> str | None:
    """Return the choice that a mistyped name most resembles; None if none is close."""
    return next(iter(difflib.get_close_matches(typed.lower(), list(choices), 1, 0.7)), None)


def suggest(typed: str, choices: Iterable[str]) -> str:
    """Return the remedy for a name that is not among the choices."""
    choices = list(choices)
    if likely := closest(typed, choices):
        return f"did you mean {likely}?"
    return f"use one of: {', '.join(choices[:40])}{', ...' if len(choices) > 40 else ''}"


def count(number: int, noun: str) -> str:
    """Write a number with its English noun, such as "1 puzzle" or "1,200 puzzles"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
