"""Writes the set of an import: a new file, or more lines in one that exists."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from authoring.importing.admit import Finding
from authoring.problems.problem import Problem, SpinsheetError, errors_in
from authoring.puzzle.paper import smallest_paper
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import add_puzzles
from authoring.sets.edit.settings import path_in_set
from authoring.sets.puzzle_set import FORMAT
from authoring.sets.set_file import open_document
from authoring.sets.templates.built_ins import is_path
from authoring.sets.templates.lookup import board_named
from authoring.yaml_text.document import change_of_encoding, save
from authoring.yaml_text.edit import with_comments
from authoring.yaml_text.writer import block, comment

# A built-in's name or a path, as a flag gives it; or a board with a computed frame, as a mapping.
BoardSetting = str | dict[str, object]


def skipped_lines(skipped: Sequence[Finding], file_name: str) -> list[str]:
    """Return the comments that keep what was skipped at the end of a set, with the reasons."""
    lines = ["", comment(f"Skipped from {file_name}:")] if skipped else []
    for entry, _, reason, _ in skipped:
        place = f"line {entry.line}: " if entry.line else ""
        # After the second #, so that it does not become part of a text that is fixed.
        why = place + reason.say() + (entry.draft.hint and f"; hint: {entry.draft.hint}")
        lines.append(comment(f"{'' if entry.skipped else '- '}{entry.as_typed}  # {why}"))
    return lines


def new_set(
    target: Path,
    language: str,
    board: BoardSetting,
    first: int,
    items: Iterable[str],
    notes: list[str],
) -> bytes:
    """Return a new set's file, with the lines of its puzzles and of its closing comments."""
    head: dict[str, object] = {
        "format": FORMAT,
        "language": as_setting(language, target),
        "board": as_setting(board, target),
    }
    paper = smallest_paper(board_named(board).frame.card) if isinstance(board, str) else None
    if paper not in ("a4", None):
        head["paper"] = paper
    if first != 1:
        head["first_number"] = first
    lines = [*block(head), "puzzles:", *(f"  {line}" for line in items), *notes]
    return ("\n".join(lines) + "\n").encode()


def as_setting(template: BoardSetting, target: Path) -> BoardSetting:
    """Return a flag's value as a set has it, where a path starts from the set's own folder."""
    if not isinstance(template, str):
        return template
    return path_in_set(Path(template), target) if is_path(template) else template.lower()


def set_to_extend(target: Path) -> CheckedDocument:
    """Open a set to add to. Raises SpinsheetError if it has an error other than being empty."""
    checked = check_document(open_document(target), advise=False)
    if any(problem.code != "no-puzzles" for problem in errors_in(checked.problems)):
        raise SpinsheetError(*checked.problems)
    return checked


def extend_set(
    existing: CheckedDocument,
    drafts: Iterable[Draft],
    notes: Sequence[str],
    *,
    notes_as_comments: bool = False,
) -> list[Problem]:
    """Save a set with new lines, if its file is still as it was read, and return any warnings."""
    old = existing.document
    new = with_comments(add_puzzles(old, drafts, notes_as_comments=notes_as_comments), notes)
    save(new, over=old.data)
    return change_of_encoding(old, new)
