"""Checks the files of a set's pictures."""

from authoring.sets.named_files import named_files
from authoring.sets.pictures import problem_with_file, read_picture
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.yaml_text.document import Document


def report_pictures(document: Document, first_number: int, problem_list: ProblemList) -> None:
    """Report each picture that is missing or cannot be used."""
    for file in named_files(document):
        if file.kind != "picture":
            continue
        is_cover = file.position is None
        # The cover has been decoded already, which finds more kinds of damage.
        problem = read_picture(file.path) if is_cover else problem_with_file(file.path)
        if not is_cover:
            problem_list.files.append(file.path)
        if isinstance(problem, PuzzleProblem):
            problem_list.puzzle = None if file.position is None else first_number + file.position
            message = f"{file.name}: {problem.message}"
            placed = problem_list.add(file.node, problem.code, message, problem.help)
            if problem_list.causes is not None:
                problem_list.causes[placed] = problem
    problem_list.puzzle = None
