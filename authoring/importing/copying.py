"""An import of a file that is a set already: its settings, comments and layout are kept."""

from collections.abc import Sequence
from pathlib import Path

from authoring.disk.writing import write_files
from authoring.importing.target import BoardSetting, as_setting
from authoring.problems.problem import Problem, SpinsheetError, errors_in
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.check import check_document
from authoring.sets.checked import CheckedText
from authoring.sets.edit_puzzles import add_puzzles, remove_puzzles, reorder_puzzles
from authoring.sets.edit_settings import moved_to, set_setting
from authoring.sets.repeats import solution_key
from authoring.sets.set_file import open_document
from authoring.sets.templates.built_ins import is_path
from authoring.yaml_text.document import change_of_encoding
from authoring.yaml_text.edit import with_comments


def set_to_copy(
    source: Path, board: BoardSetting | None = None, language: str | None = None
) -> CheckedText | None:
    """The source, with the board and the language that were asked for, if it is a set."""
    if not (is_path(source.name) and source.is_file()):
        return None
    try:
        checked = check_document(open_document(source), advise=False)
    except SpinsheetError:
        return None
    if errors_in(checked.other_problems) or not any(item.draft.category for item in checked.items):
        return None
    document = checked.document
    for kind, asked in (("board", board), ("language", language)):
        if asked:
            document = set_setting(document, [kind], as_setting(asked, source))
    if document is not checked.document:
        checked = check_document(document, advise=False)
    if errors := errors_in(checked.other_problems):
        raise SpinsheetError(*errors)
    return checked


def write_copy(
    original: CheckedText, target: Path, kept: Sequence[Puzzle], notes: Sequence[str]
) -> list[Problem]:
    """The original with just these puzzles, in this order. Gives any warnings."""
    places = {
        solution_key(item.puzzle): index
        for index, item in reversed(list(enumerate(original.items)))
        if item.puzzle
    }
    order, mended = [], list[Puzzle]()
    for puzzle in kept:
        if (index := places.pop(solution_key(puzzle), None)) is None:
            index = original.listed + len(mended)
            mended.append(puzzle)
        order.append(index)
    left_out = sorted(set(range(original.listed)) - set(order))
    document = add_puzzles(moved_to(original.document, target), [puzzle.draft for puzzle in mended])
    document = reorder_puzzles(document, order + left_out)
    if left_out:
        document = remove_puzzles(document, len(order), len(left_out))
    document = with_comments(document, notes)
    write_files({target: document.data})
    return change_of_encoding(original.document, document)
