"""`import --update`: takes the changes in an edited export back into its set."""

from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from authoring.actions.import_list import ImportRequest
from authoring.actions.problems import problems_json
from authoring.actions.read_list import UndecidedError, read_list
from authoring.disk import limits
from authoring.disk.reading import read_bytes
from authoring.importing.notice import errors_about, over_limit
from authoring.importing.target import set_to_extend
from authoring.importing.update import Change, EditedRow, UnusedRow, Update, Updater, edited_rows
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.problems.shell import command_line
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.results import CheckedDocument
from authoring.sets.check.settings import builder_for
from authoring.sets.edit.puzzles import add_puzzles, change_puzzles
from authoring.yaml_text.document import change_of_encoding, save
from authoring.yaml_text.edit import with_comments
from authoring.yaml_text.writer import comment

# A wrong file has a wrong number in every row, and a few of them say enough.
_MOST_ERRORS = 20


class UpdateResult(NamedTuple):
    """What an update did."""

    changed: list[Change]
    added: dict[int, Draft]
    # The numbers of the puzzles that had no row, and stay.
    missing: list[int]
    problems: list[Problem]
    rows_read: int
    rows_unused: int
    language: str

    def as_json(self) -> dict[str, object]:
        """Return the result as `--format json` gives it."""
        return {
            "problems": problems_json(self.problems),
            "read": self.rows_read,
            "kept": self.rows_read - self.rows_unused,
            "set_aside": self.rows_unused,
            "language": self.language,
            "changed": [change.number for change in self.changed],
            "added": list(self.added),
            "missing": self.missing,
        }


def update_set(request: ImportRequest) -> UpdateResult:
    """Change a set's puzzles to match a list's rows. Raises SpinsheetError, and saves nothing."""
    source, checked = request.source, set_to_extend(request.target)
    settings = checked.partial_set
    assert settings
    rows, problems = _read_rows(request)
    puzzles = {puzzle.number: puzzle for puzzle in settings.puzzles}
    if errors := list(_number_errors(rows, puzzles, request)):
        raise SpinsheetError(*errors[:_MOST_ERRORS])
    updater = Updater(
        puzzles,
        {item.number: item.draft for item in checked.items},
        builder_for(settings),
        checked.first_number + checked.listed,
        request.category,
        request.split_words,
    )
    update = updater.update(rows)
    with errors_about(source):
        if checked.listed + len(update.added) > limits.PUZZLES:
            raise over_limit("too_many_puzzles", limits.PUZZLES)
    remedy = "fix the row and update again; until then it is kept as a comment in the set"
    for row, reason in update.unused:
        problems.append(
            Problem("set-aside", reason, remedy, str(source), row.line, None, row.number)
        )
    problems += _save(checked, update, source)
    return UpdateResult(
        update.changed,
        update.added,
        update.missing,
        problems,
        rows_read=len(rows),
        rows_unused=len(update.unused),
        language=settings.language.code or settings.language.name,
    )


def _read_rows(request: ImportRequest) -> tuple[list[EditedRow], list[Problem]]:
    """Read the list's rows, and return them with the warnings about its file."""
    source = request.source
    read = read_list(read_bytes(source), source, request.recipe)
    rows = edited_rows(read.reading.table, read.reading.roles)
    if rows is None:
        export = "spinsheet", "show", request.target, "--format", "xlsx", "-o", "puzzles.xlsx"
        raise refusal(
            "bad-list",
            "no column has the heading `number`, so the rows cannot be matched to the puzzles",
            f"use --append to add them as new puzzles, or start from: {command_line(*export)}",
            source,
        )
    if read.doubt:
        raise UndecidedError(read.doubt, read.offers, source)
    problems = []
    if notice := read.encoding_notice():
        remedy = "if that looks wrong, update again with --encoding, or save the list as xlsx"
        problems.append(Problem("not-utf8", notice.say(), remedy, str(source)))
    for line, notice in read.formatted_cells():
        remedy = "if that is wrong, give the cell the format Text, type it again, and update again"
        problems.append(Problem("formatted-cell", notice.say(), remedy, str(source), line))
    return rows, problems


def _number_errors(
    rows: Sequence[EditedRow], numbers: Container[int], request: ImportRequest
) -> Iterator[Problem]:
    """Yield an error for each row whose number is not a puzzle's, or is another row's too."""
    file = str(request.source)
    first_lines: dict[int | None, int | None] = {}
    for row in rows:
        if not row.typed_number:
            continue
        if row.number not in numbers:
            message = f"{request.target} has no puzzle {row.typed_number[:40]}. Nothing was changed"
            remedy = "correct the number, or empty that cell to add the row as a new puzzle"
            yield Problem("no-such-puzzle", message, remedy, file, row.line)
        elif row.number in first_lines:
            message = (
                f"rows {first_lines[row.number]} and {row.line} both have the number {row.number}. "
                "Nothing was changed"
            )
            remedy = "delete one of the rows, or empty its number to add it as a new puzzle"
            yield Problem("bad-list", message, remedy, file, row.line, puzzle=row.number)
        else:
            first_lines[row.number] = row.line


def _save(checked: CheckedDocument, update: Update, source: Path) -> list[Problem]:
    """Save the set if anything changed and its file is still as it was read. Return warnings."""
    old = new = checked.document
    if update.changed:
        drafts = {change.number - checked.first_number: change.new for change in update.changed}
        new = change_puzzles(new, drafts)
    if update.added:
        new = add_puzzles(new, update.added.values())
    lines = set(old.text.splitlines())
    if comments := [line for line in map(_as_comment, update.unused) if line not in lines]:
        new = with_comments(new, ["", comment(f"Not used from {source.name}:"), *comments])
    if new is old:
        return []
    save(new, over=old.data)
    return change_of_encoding(old, new)


def _as_comment(unused: UnusedRow) -> str:
    """Return a comment with everything that a row says, and why it was not used."""
    cells = (f"{name}: {cell}" for name, cell in unused.row.cells.items() if cell.strip())
    return comment(f"{'; '.join(cells)}  # {unused.reason}")
