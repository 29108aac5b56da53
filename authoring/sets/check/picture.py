"""A set's `picture`."""

from pathlib import Path

from authoring.disk.reading import read_bytes
from authoring.drawing.picture import Picture, picture_from
from authoring.problems.problem import SpinsheetError
from authoring.sets.problem_list import ProblemList
from authoring.yaml_text.nodes import Node


def read_picture(path: Path, node: Node, problem_list: ProblemList) -> Picture | None:
    problem_list.files.append(path)
    try:
        data = read_bytes(path)
    except SpinsheetError as error:
        (problem,) = error.problems
        remedy = "put a JPEG or a PNG beside the set, and give its name"
        if problem.code == "over-limit":
            remedy = "save a smaller copy"
        elif problem.help.startswith("did you mean"):
            remedy = problem.help
        problem_list.add(node, problem.code, f"{path}: {problem.message}", remedy)
        return None
    try:
        return picture_from(data)
    except SpinsheetError as error:
        (problem,) = error.problems
        problem_list.add(node, problem.code, f"{path}: {problem.message}", problem.help)
        return None
