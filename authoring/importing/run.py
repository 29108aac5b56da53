"""An import from end to end: read the list, sort it out, and write or extend the set."""

import os
from dataclasses import dataclass
from pathlib import Path

from authoring.disk import limits
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.importing.columns import Columns, find_columns
from authoring.importing.entries import Entry, entries, is_own_csv
from authoring.importing.language import guess_language
from authoring.importing.mixing import mixed
from authoring.importing.reader import read_table
from authoring.importing.sorting import NUMBER_OR_DATE, Aside, better_board, sort_out
from authoring.importing.table import Overrides, Table, too_long, too_many_puzzles
from authoring.importing.target import extended_set, new_set, set_aside_lines
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.puzzle.puzzle import PUZZLES_A_SHEET, Puzzle
from authoring.sets.check import LAST_FIRST_NUMBER, check_set
from authoring.sets.maker import PuzzleMaker
from authoring.sets.puzzle_lines import puzzle_lines
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.templates.built_ins import DEFAULTS, built_in_names, is_path
from authoring.sets.templates.lookup import board_named, language_named
from authoring.yaml_text.reader import collector_paused


@dataclass(frozen=True)
class Request:
    source: Path
    target: Path
    overrides: Overrides
    board: str | None = None
    category: str | None = None
    append: bool = False
    force: bool = False
    mix: bool = False


@dataclass(frozen=True)
class Imported:
    # What was taken for what: each guess, and the flag that overrides it.
    guesses: list[tuple[str, str, str]]
    language: str
    kept: list[Puzzle]
    set_aside: int
    problems: list[Problem]
    # A built-in board that would keep more, and how many more.
    better_board: tuple[str, int] | None


def import_list(request: Request) -> Imported:
    with collector_paused():
        existing = _existing_set(request)
        table = read_table(request.source, request.overrides)
        columns = find_columns(table, request.overrides, request.source)
        found = list(entries(table, columns, request.overrides))
        return _make_set(request, existing, table, columns, found)


def _existing_set(request: Request) -> PuzzleSet | None:
    source, target = request.source, request.target
    if os.path.exists(source) and os.path.exists(target) and source.samefile(target):  # noqa: PTH110
        raise refusal("file-exists", "this is the list itself", "give -o another name", target)
    if request.append and os.path.lexists(target):
        existing = check_set(target, advise=False).set_or_raise()
        board, language = request.board, request.overrides.language
        if (board and board_named(board) != existing.board) or (
            language
            and language_named(language).alphabet.letters != existing.language.alphabet.letters
        ):
            message = "the set has another board or language, and --append changes no earlier line"
            raise refusal("bad-value", message, "leave out --board and --language", target)
        return existing
    if not request.force:
        refuse_to_overwrite(target, "add --append to add to it, or --force to replace it")
    return None


def _make_set(
    request: Request, existing: PuzzleSet | None, table: Table, columns: Columns, found: list[Entry]
) -> Imported:
    source, earlier = request.source, existing.puzzles if existing else ()
    listed = [entry for entry in found if not entry.skipped]
    _hold_limits(listed, len(earlier), source)
    code, why = _language(request, existing, listed)
    board_name = request.board or DEFAULTS["board"]
    language = existing.language if existing else language_named(code)
    maker = PuzzleMaker(existing.board if existing else board_named(board_name), language)
    category = request.category or language.phrasebook.label("phrase")
    first = earlier[-1].number + 1 if earlier else _first_number(columns)
    last = first + len(listed)
    kept, aside = sort_out(listed, maker, category, earlier, last)
    left_out = [Aside(entry, entry.skipped) for entry in found if entry.skipped] + aside
    left_out.sort(key=lambda each: each.entry.line or 0)
    problems = [_problem(each, source) for each in left_out]
    better = None if existing else better_board(kept, aside, maker, category, last)
    if not kept and not existing:
        remedy = f"try --board {better[0]}" if better else "try --text-column or --language"
        raise SpinsheetError(
            *problems,
            Problem("no-puzzles", "no line of the list can be a puzzle", remedy, str(source)),
        )
    if request.mix:
        kept = mixed(kept, earlier[len(earlier) - len(earlier) % PUZZLES_A_SHEET :])
    # Only a list that uses a set's own keys is taken to want the long form.
    items = puzzle_lines(
        (puzzle.draft for puzzle in kept),
        notes_as_comments=not {"text", "note"} <= set(columns.names),
    )
    notes = set_aside_lines(left_out, source)
    if existing:
        content = extended_set(request.target, items, notes)
    else:
        content = new_set(request.target, code, board_name, first, items, notes)
    write_files({request.target: content})
    guesses = [
        (
            "Read as",
            table.kind,
            "--worksheet" if "worksheet" in table.kind else "--separator, --encoding",
        ),
        *_column_guesses(columns, listed, category, named=table.names is not None),
        ("Language", f"{language.name} ({why})", "--language"),
    ]
    return Imported(guesses, code, kept, len(aside), problems, better)


def _hold_limits(listed: list[Entry], earlier: int, path: Path) -> None:
    if len(listed) + earlier > limits.PUZZLES:
        raise too_many_puzzles(path)
    for entry in listed:
        values = "".join(entry.written), entry.category, entry.note
        if max(map(len, values)) > limits.VALUE_LENGTH:
            raise too_long(path, entry.line)


def _language(request: Request, existing: PuzzleSet | None, listed: list[Entry]) -> tuple[str, str]:
    if existing:
        names = (
            n
            for n in built_in_names("language")
            if language_named(n).name == existing.language.name
        )
        return next(names, existing.language.name), "the set's own"
    if asked := request.overrides.language:
        return asked if is_path(asked) else asked.lower(), "as you said"
    texts = [entry.as_typed for entry in listed]
    return guess_language(texts, request.source)


def _first_number(columns: Columns) -> int:
    """Our own CSV keeps its numbers, if they start a sheet."""
    typed = columns.rows[0].cell(0) if is_own_csv(columns) else ""
    first = int(typed) if typed.isdecimal() and len(typed) < 9 else 1
    return first if first % PUZZLES_A_SHEET == 1 and first <= LAST_FIRST_NUMBER else 1


def _problem(aside: Aside, source: Path) -> Problem:
    skipped = aside.entry.skipped or aside.reason == NUMBER_OR_DATE
    message = ": ".join(filter(None, (aside.entry.as_typed, aside.reason)))
    remedy = "it is kept as a comment at the end of the set; mend it there to use it"
    return Problem(
        "skipped-row" if skipped else "set-aside", message, remedy, str(source), aside.entry.line
    )


def _column_guesses(
    columns: Columns, listed: list[Entry], fallback: str, *, named: bool
) -> list[tuple[str, str, str]]:
    without = sum(not entry.category for entry in listed)
    if columns.category is not None:
        category = columns.describe(columns.category)
        category += ", carried down to the empty cells" * columns.categories_run_down
    else:
        category = "the headings" if without < len(listed) else ""
    if without:
        category += (
            f"; {fallback} for the {without:,} without one" if category else f"{fallback} for all"
        )
    header = (
        [] if named else [("Header", "yes" if columns.names else "none", "--header, --no-header")]
    )
    return [
        *header,
        ("Text", columns.describe(columns.text), "--text-column"),
        ("Category", category, "--category-column, --category"),
    ]
