"""Keeps answers out of problem messages, since the person who runs a command may want to play.

A problem keeps its place and its code. It keeps its own words only where they cannot contain a
puzzle's text, and never the line that was typed.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from authoring.problems.codes import ERRORS, WARNINGS
from authoring.problems.problem import Problem, SpinsheetError

_HELP_FOR_SET = "run `spinsheet check` on this file for the details (it may show an answer)"
HELP_FOR_SAVED_GAME = "open the file and fix that line (the file contains the answers)"

# These are about settings, templates, players or moves, and quote nothing else.
_SAFE_CODES = {
    "bad-frame",
    "bad-indentation",
    "bad-language",
    "bad-number",
    "bad-picture",
    "bad-players",
    "cannot-read",
    "card-too-large",
    "illegal-move",
    "low-contrast",
    "missing-key",
    "newer-format",
    "no-puzzles",
    "no-word-list",
    "short-sheet",
    "unknown-template",
    "unplayable-rules",
}
# Their message quotes a key, which may be an answer that has slipped out of the list of puzzles.
# Their help names only keys of ours.
_KEY_CODES = {"unknown-key", "repeated-key"}
# These quote a value, which is safe on a line of settings.
_VALUE_CODES = {"bad-value", "not-in-language", "text-too-long", "unprintable-character"}
_PICTURE_CODES = {"bad-picture", "cannot-read", "over-limit"}
_SETTING = re.compile(r"\s*([a-z_]+):")
_KEYS_WITH_ANSWERS = {"puzzles", "moves", "known_words"}


def without_answers(problems: Iterable[Problem], help: str = _HELP_FOR_SET) -> list[Problem]:
    """Return the problems in words that quote no answer. `help` replaces advice that might."""
    return [_without_answer(problem, help) for problem in problems]


@contextmanager
def answers_hidden(help: str = _HELP_FOR_SET) -> Iterator[None]:
    """Apply `without_answers` to a SpinsheetError that is raised in this block."""
    try:
        yield
    except SpinsheetError as error:
        raise SpinsheetError(*without_answers(error.problems, help)) from None


def _without_answer(problem: Problem, help: str) -> Problem:
    if _has_safe_words(problem):
        return replace(problem, source="")
    meaning = (ERRORS | WARNINGS)[problem.code].removesuffix(".")
    starts_with_acronym = meaning[1].isupper()
    if not starts_with_acronym:
        meaning = meaning[0].lower() + meaning[1:]
    if problem.puzzle is None and problem.code in _KEY_CODES:
        help = problem.help
    message = f"puzzle {problem.puzzle}: {meaning}" if problem.puzzle else meaning
    return replace(problem, message=message, help=help, source="")


def _has_safe_words(problem: Problem) -> bool:
    """Tell whether a problem's message and help are sure to contain no puzzle's text."""
    if problem.puzzle is not None:
        # A picture that is needed and cannot be used is reported without its place or its name.
        return problem.line is None and problem.code in _PICTURE_CODES
    if problem.line is None or problem.code in _SAFE_CODES:
        return True
    if (setting := _SETTING.match(problem.source)) is None:
        return False
    if problem.code in _VALUE_CODES:
        return setting[1] not in _KEYS_WITH_ANSWERS
    # Imported here, so that a command that finds no problem does not load saved games' reader.
    from authoring.sets.records.reader import RECORD

    return problem.code in _KEY_CODES and setting[1] in RECORD.shapes
