"""Reads the picture that a set names."""

from pathlib import Path

from authoring.disk.reading import read_bytes
from authoring.drawing.picture import Picture, picture_from
from authoring.problems.problem import SpinsheetError
from authoring.sets.problem_list import ProblemList
from authoring.yaml_text.nodes import Node

_PUT_IT_THERE = "put a JPEG or a PNG beside the set, and give its name"


def read_picture(path: Path, node: Node, problem_list: ProblemList) -> Picture | None:
    """Return the picture, or None after reporting a problem at the node that names it."""
    problem_list.files.append(path)
    try:
        return picture_from(
            read_bytes(path, if_missing=_PUT_IT_THERE, if_too_large="save a smaller copy")
        )
    except SpinsheetError as error:
        (problem,) = error.problems
        problem_list.add(node, problem.code, f"{path}: {problem.message}", problem.help)
        return None
