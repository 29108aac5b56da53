"""Loads a theme that is named apart from the set, as with `--theme`."""

from dataclasses import replace

from authoring.drawing.theme import Theme
from authoring.problems.problem import Problem
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.built_ins import is_path
from authoring.sets.templates.lookup import template_named
from authoring.sets.templates.theme import read_theme
from authoring.yaml_text.nodes import Node


def theme_named(reference: str, warnings: list[Problem] | None = None) -> Theme:
    """Load a built-in theme or a file, adding to the warnings. Raises SpinsheetError."""

    def read(node: Node, problem_list: ProblemList) -> Theme | None:
        theme = read_theme(node, problem_list)
        if warnings is not None:
            warnings.extend(problem_list.problems)
        return theme

    return template_named("theme", reference, read if is_path(reference) else read_theme)


def in_theme(
    puzzle_set: PuzzleSet, reference: str | None, warnings: list[Problem] | None = None
) -> PuzzleSet:
    """Return the set in another theme, or as it is if none is named."""
    if reference is None:
        return puzzle_set
    return replace(puzzle_set, theme=theme_named(reference, warnings))
