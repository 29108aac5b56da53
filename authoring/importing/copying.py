"""Imports a file that is a set already, and keeps its settings, comments and layout."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from authoring.disk.writing import write_files
from authoring.importing.target import BoardSetting, as_setting
from authoring.problems.problem import Problem, SpinsheetError, errors_in
from authoring.puzzle.alphabet import Alphabet
from authoring.puzzle.paper import holds_card, smallest_paper
from authoring.puzzle.puzzle import Draft, Puzzle
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import add_puzzles, change_puzzles, remove_puzzles, reorder_puzzles
from authoring.sets.edit.settings import moved_to, path_in_set, set_setting
from authoring.sets.paths import path_from
from authoring.sets.set_file import open_document
from authoring.sets.templates.built_ins import is_path
from authoring.yaml_text.document import change_of_encoding
from authoring.yaml_text.edit import with_comments


def set_to_copy(
    source: Path, board: BoardSetting | None = None, language: str | None = None
) -> CheckedDocument | None:
    """Return the source, with the board and the language that were asked for, if it is a set."""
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
    if (own := checked.partial_set) and not holds_card(own.paper, card := own.board.frame.card):
        document = set_setting(document, ["paper"], smallest_paper(card) or own.paper)
        checked = check_document(document, advise=False)
    if errors := errors_in(checked.other_problems):
        raise SpinsheetError(*errors)
    return checked


def write_copy(
    original: CheckedDocument, target: Path, kept: Sequence[Puzzle], notes: Sequence[str]
) -> list[Problem]:
    """Write the original with just these puzzles, in this order, and return any warnings."""
    places: dict[str, int] = {}
    for index, item in sorted(enumerate(original.items), key=lambda pair: not pair[1].puzzle):
        places.setdefault(_letters(item.draft, kept[0].alphabet), index)
    order, fixed, added = [], {}, list[Draft]()
    for puzzle in kept:
        if (place := places.pop(_letters(puzzle.draft, puzzle.alphabet), None)) is None:
            place = original.listed + len(added)
            added.append(puzzle.draft)
        elif not original.items[place].puzzle:
            fixed[place] = puzzle.draft
        order.append(place)
    left_out = sorted(set(range(original.listed)) - set(order))
    document = add_puzzles(change_puzzles(moved_to(original.document, target), fixed), added)
    document = reorder_puzzles(document, order + left_out)
    if left_out:
        document = remove_puzzles(document, len(order), len(left_out))
    document = with_comments(document, notes)
    write_files({target: document.data})
    return change_of_encoding(original.document, document)


def with_pictures_moved(puzzles: Sequence[Puzzle], source: Path, target: Path) -> list[Puzzle]:
    """Return one set's puzzles with the paths of their pictures as another set must name them."""
    return [
        replace(puzzle, picture=path_in_set(path_from(source, puzzle.picture), target))
        if puzzle.picture
        else puzzle
        for puzzle in puzzles
    ]


def _letters(draft: Draft, alphabet: Alphabet) -> str:
    """Return what stays the same when an import tidies a text, or splits a word in it."""
    return "".join(filter(str.isalnum, alphabet.capitals("".join(draft.written))))
