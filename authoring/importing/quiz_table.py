"""Writes out the right answers of a multiple-choice quiz that has a row for each question."""

import re
from collections.abc import Iterator
from dataclasses import replace

from authoring.importing.columns import QUESTION, columns_of
from authoring.importing.grid import Grid, Row
from authoring.importing.vocabulary import ANSWER_KINDS, kind_of, mentions, without_instructions

# What a quiz's column of right answers is called, once they have been written out.
RIGHT_ANSWER = "Correct answer"
# Its name where it rests on bare numbers, which may as well be levels or points.
LIKELY_ANSWER = "Option with that number"
_OPTION_NAME = re.compile(r"\D*[1-8]|(?:.*[ _])?[A-Ha-h]|[a-z]+[A-H]")
_POINTERS = re.compile(r"[0-8A-Ha-h](?: *[,;] *[0-8A-Ha-h])*(?:\.0)?")
_BETWEEN_OPTIONS = re.compile("(?:[|;]|::+) *"), re.compile(", *")


def pointer_column(table: Grid) -> int | None:
    """Return a quiz's column that says which option is right, by its number or its letter."""
    for column, name in enumerate(table.names):
        if mentions(name, "answer", "choice") and not _is_option(name):
            cells = [cell for row in table.rows[:500] if (cell := row.cell(column))]
            if sum(bool(_POINTERS.fullmatch(cell)) for cell in cells) > 0.8 * len(cells):
                return column
    return None


def _is_option(name: str) -> bool:
    return bool(_OPTION_NAME.fullmatch(without_instructions(name)))


def with_right_answers(table: Grid) -> Grid:
    """In a multiple-choice quiz, put the right option in the column that points to it."""
    options = [column for column, name in enumerate(table.names) if _is_option(name)]
    options.sort(key=lambda column: without_instructions(table.names[column])[-1].lower())
    if (pointer := pointer_column(table)) is None:
        return _with_unnamed_answers(table)
    if len(options) < 2:
        return table
    marks = {row.cell(pointer) for row in table.rows}
    # Programs count from 0 or from 1, and only the marks can show which.
    if table.is_from_a_program and "1" in marks and not marks & {"0", str(len(options))}:
        return table
    columns = dict(zip("012345678" if "0" in marks else "12345678", options, strict=False))
    columns.update(zip("abcdefgh", options, strict=False))

    def answered(row: Row) -> Row:
        marks = re.split(" *[,;] *", row.cell(pointer).lower().removesuffix(".0"))
        cells = [row.cell(column) for column in range(len(table.names))]
        # Where every option counts as right, the question is a poll or an example.
        is_poll = 1 < len(marks) == sum(bool(cells[column]) for column in options)
        cells[pointer] = "" if is_poll else row.cell(columns.get(marks[0]))
        return row.with_cells(*cells)

    names = [RIGHT_ANSWER if n == pointer else name for n, name in enumerate(table.names)]
    return replace(table, rows=list(map(answered, table.rows)), names=names)


def _with_unnamed_answers(table: Grid) -> Grid:
    """Add the right options, if a column points to them although no header says so."""
    named = (kind_of(name) for name in table.names if not _is_option(name))
    if table.width < 3 or table.is_exact or set(named).intersection(ANSWER_KINDS):
        return table
    columns = columns_of(table.rows[:500])
    asking = [n for n, column in enumerate(columns) if column.share(QUESTION.search) >= 0.5]
    # A question may also be a sentence to finish, but then only letters show that it is a quiz.
    is_lettered = columns and columns[-1].share(lambda text: len(text) == 1 and text.isalpha()) == 1
    if not asking and not (is_lettered and columns[0].words > 3):
        return table
    question = asking[0] if asking else 0
    # A number before the question is rather its own, or its level.
    ways = [way for n in range(question + 1, len(columns)) for way in _ways(table, question, n)]
    ways = [way for way in ways if way[0] == RIGHT_ANSWER][:1] or ways[:2]
    if not ways:
        return table
    width, (new_names, answers) = table.width, zip(*ways, strict=True)
    names = ["Question" if n == question else table.name(n) for n in range(width)]
    rows = [
        row.with_cells(*map(row.cell, range(width)), *cells)
        for row, *cells in zip(table.rows, *answers, strict=True)
    ]
    return replace(table, rows=rows, names=[*names, *new_names])


def _ways(table: Grid, question: int, pointer: int) -> Iterator[tuple[str, list[str]]]:
    """Yield a name and the answers for each way in which a column may point to options."""
    span = slice(pointer + 1, None) if pointer == question + 1 else slice(question + 1, pointer)
    options = [options_in(row.with_cells(*row.cells[span])) for row in table.rows]
    marks = [row.cell(pointer).lower() for row in table.rows]
    most, enough = max(map(len, options)), 0.75 * len(marks)
    if sum(len(each) > 2 for each in options) < enough or len(set(marks)) < 2:
        return
    numbers = {mark for mark in marks if mark.isdigit()}
    # A letter, a number counted from 1 or from 0, or the right option once more.
    for keys in ("abcdefgh", "12345678", "01234567", ""):
        answers = [
            dict(zip(keys or map(str.lower, each), each, strict=False)).get(mark, "")
            for each, mark in zip(options, marks, strict=True)
        ]
        is_in_range = not keys.isdigit() or numbers.issubset(keys[:most])
        if is_in_range and sum(map(bool, answers)) >= enough:
            yield LIKELY_ANSWER if keys.isdigit() else RIGHT_ANSWER, answers


def options_in(row: Row) -> list[str]:
    """Return a row's cells, or the parts of its only one, without letters such as "a)"."""
    options = row.filled
    if len(options) == 1:
        options = max((mark.split(options[0]) for mark in _BETWEEN_OPTIONS), key=len)
    pairs = zip(options, "abcdefgh", strict=False)
    if all(option.lower().startswith((f"{a})", f"{a}. ", f"{a}: ")) for option, a in pairs):
        return [option[2:].strip() for option in options]
    return options
