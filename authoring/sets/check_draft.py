"""One puzzle checked alone, as it is typed. It takes the same time in a set of any size."""

from dataclasses import replace
from typing import NamedTuple

from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.advice import ADVISERS
from authoring.sets.checked import CheckedText
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.settings import maker_for
from authoring.sets.spelling import misspellings


class CheckedDraft(NamedTuple):
    puzzle: Puzzle | None
    # The errors if there is no puzzle, and otherwise the warnings.
    problems: list[PuzzleProblem]


def check_draft(
    checked: CheckedText, number: int, draft: Draft, *, spell: bool = False
) -> CheckedDraft:
    """Against the set's settings. Only a check of the whole text finds a repeated puzzle.

    With no sound board or language, there is neither a puzzle nor a problem.
    """
    if checked.partial_set is None:
        return CheckedDraft(None, [])
    made = maker_for(checked.partial_set).make(number, draft)
    if not isinstance(made, Puzzle):
        return CheckedDraft(None, made)
    alone = replace(checked.partial_set, puzzles=(made,))
    advice = [adviser(alone) for adviser in ADVISERS]
    if spell:
        advice.append(misspellings(alone, checked.known_words))
    warnings = (problem for each in advice for _, problem in each)
    return CheckedDraft(made, [each for each in warnings if each.code not in checked.ignored])
