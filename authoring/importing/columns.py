"""Which row is the header, and which columns hold the text and the category."""

from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from authoring.importing.names import (
    category_rank,
    familiar,
    is_category,
    is_column_name,
    is_note,
    text_rank,
)
from authoring.importing.table import Overrides, Row, Table
from authoring.problems.problem import SpinsheetError, refusal

_HEADER_WITHIN = 12
_SAMPLE = 3000


class Columns(NamedTuple):
    names: list[str]
    # The rows above the header, and those below it.
    above: list[Row]
    rows: list[Row]
    text: int
    category: int | None
    note: int | None
    categories_run_down: bool

    def describe(self, column: int) -> str:
        name = self.names[column].strip() if column < len(self.names) else ""
        return f"column {column + 1}" + (f" ({name})" if name else "")


def find_columns(table: Table, overrides: Overrides, path: Path) -> Columns:
    rows = [row for row in table.rows if table.names or row.filled]
    names, above = table.names or [], list[Row]()
    if table.names is None and overrides.header is not False:
        if (header := _header_row(rows, overrides)) is not None:
            names, above, rows = rows[header].cells, rows[:header], rows[header + 1 :]
        else:
            above, rows = rows[: _titles(rows)], rows[_titles(rows) :]
    if not rows:
        raise refusal(
            "no-puzzles", "the list has no puzzles", "put a puzzle on each line or row", path
        )
    sample = rows[:: max(1, len(rows) // _SAMPLE)]
    width = max(len(names), *(len(row.cells) for row in rows), 1)
    values = [list(filter(None, (row.cell(n) for row in sample))) for n in range(width)]
    text = _named(overrides.text_column, names, width, "--text-column", path)
    category = _named(overrides.category_column, names, width, "--category-column", path)
    if text is not None and text == category:
        raise refusal(
            "cannot-tell", "one column is given as both text and category", "name two", path
        )
    if category is None and overrides.category_column is None:
        category = _best_name(names, category_rank, but=text)
    if text is None:
        text = _best_name(names, text_rank, but=category, values=values)
    wordy = [
        n for n in range(width) if n not in (text, category) and _is_wordy(values[n], len(sample))
    ]
    if text is None:
        text = _guess_text(wordy, values, path) if wordy else _fullest(values, but=category)
    if (
        category is None
        and overrides.category_column is None
        and not any(row.heading for row in rows)
    ):
        unnamed = [n for n in wordy if n != text and not (names[n:] and _is_another(names[n]))]
        category = max(unnamed, key=lambda n: _category_likeness(values[n]), default=None)
    category = None if category == text else category
    note = next(
        (n for n, name in enumerate(names) if is_note(name) and n not in (text, category)), None
    )
    run_down = _written_once([row.cell(category) for row in rows])
    return Columns(names, above, rows, text, category, note, run_down)


def _written_once(categories: list[str]) -> bool:
    """Whether each category is written only beside the first of its puzzles."""
    starts = [index for index, category in enumerate(categories) if category]
    return (
        1 < len(set(categories) - {""}) == len(starts) < len(categories) / 2
        and starts[0] == 0
        and all(categories[index + 1 : index + 2] == [""] for index in starts)
    )


def _is_another(name: str) -> bool:
    return is_column_name(name) and text_rank(name) is None


def _titles(rows: list[Row]) -> int:
    """How many rows at the top have one cell, in a table whose other rows nearly all have more."""
    first = next((n for n, row in enumerate(rows) if len(row.filled) > 1), 0)
    full = sum(len(row.filled) > 1 for row in rows[first:])
    return first if first < _HEADER_WITHIN and full > 0.8 * len(rows[first:]) else 0


def _header_row(rows: list[Row], overrides: Overrides) -> int | None:
    asked = {
        n.casefold()
        for n in (overrides.text_column, overrides.category_column)
        if n and not n.isdigit()
    }
    one_column = all(len(row.filled) == 1 for row in rows[:_SAMPLE])
    if one_column and len(rows) > 1 and text_rank(rows[0].filled[0]) is not None:
        return 0
    widest_above = 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        cells = row.filled
        if asked & {text.casefold() for text in cells}:
            return index
        if len(cells) > 1 and _is_header(cells, on_top=len(cells) > widest_above):
            return index
        widest_above = max(widest_above, len(cells))
    first = _titles(rows)
    return first if rows and (overrides.header or _stands_out(rows[first:])) else None


def _is_header(cells: list[str], *, on_top: bool) -> bool:
    """Below rows that are just as full, a row must be plainer to be a header and not a puzzle."""
    known = [text for text in cells if is_column_name(text)]
    says_category = any(category_rank(text) == 0 for text in cells)
    # Phrase heads a column of texts, but is also the commonest category.
    unlike_a_puzzle = [text for text in known if not is_category(text)]
    if on_top:
        return says_category or (len(known) > 1 and bool(unlike_a_puzzle))
    return len(known) > 1 if says_category else len(unlike_a_puzzle) > 1


def _stands_out(rows: list[Row]) -> bool:
    """A header in words that we do not know, over a column of figures or of capitals."""
    for column, name in enumerate(rows[0].cells):
        below = [row.cell(column) for row in rows[1:_SAMPLE]]
        figures = len(below) > 1 and all(c and not any(map(str.isalpha, c)) for c in below)
        capitals = len(below) > 5 and len(rows[0].filled) > 1 and all(map(str.isupper, below))
        if (figures and any(map(str.isalpha, name))) or (capitals and _is_one_small_word(name)):
            return True
    return False


def _is_one_small_word(name: str) -> bool:
    return name.strip().isalpha() and not name.isupper()


def _named(asked: str | None, names: list[str], width: int, flag: str, path: Path) -> int | None:
    known = {str(n + 1): n for n in range(width)} | {
        x.strip().casefold(): n for n, x in reversed(list(enumerate(names)))
    }
    if asked is None or asked.strip().casefold() in known:
        return None if asked is None else known[asked.strip().casefold()]
    if (flag, asked.lower()) in (("--category-column", "none"), ("--text-column", "all")):
        return None
    choices = ", ".join([f"a number from 1 to {width}", *filter(str.strip, names[:20])])
    raise refusal(
        "cannot-tell", f"there is no column {asked}", f"give {flag} one of: {choices}", path
    )


def _best_name(
    names: list[str],
    rank: Callable[[str], int | None],
    but: int | None,
    values: list[list[str]] | None = None,
) -> int | None:
    ranked = [
        (found, column)
        for column, name in enumerate(names)
        if column != but and (found := rank(name)) is not None
        if values is None or any(c.isalpha() for text in values[column] for c in text)
    ]
    return min(ranked)[1] if ranked else None


def _is_wordy(values: list[str], rows: int) -> bool:
    """Not figures, dates, codes like R3 or puzzle-17, links, or a column that is mostly empty."""
    words = [
        text
        for text in values
        if sum(map(str.isalpha, text)) > 1
        and "://" not in text
        and (" " in text or not text[-1].isdigit())
    ]
    return len(words) >= max(0.5 * len(values), 0.3 * rows) and fmean(map(len, words or [""])) > 2.5


def _fullest(values: list[list[str]], but: int | None) -> int:
    return max(range(len(values)), key=lambda column: (column != but, len("".join(values[column]))))


def _category_likeness(values: list[str]) -> tuple[float, bool, int]:
    """Familiar names first; then names that repeat, the more different ones the better."""
    return round(familiar(values), 1), len(set(values)) < len(values), len(set(values))


def _guess_text(columns: list[int], values: list[list[str]], path: Path) -> int:
    """Texts are not category names, do not repeat, and tend to be in capitals or longer."""
    tests: list[tuple[Callable[[list[str]], float], float]] = [
        (lambda texts: 1.01 - familiar(texts), 0.7),
        (lambda texts: len(set(texts)), 0.8),
        (lambda texts: 0.01 + fmean(map(str.isupper, texts)), 0.3),
        (lambda texts: fmean(map(len, texts)), 0.65),
    ]
    for measure, share in tests:
        scores = {column: measure(values[column]) for column in columns}
        columns = [column for column in columns if scores[column] > share * max(scores.values())]
        if len(columns) == 1:
            return columns[0]
    raise _which_column(columns, values, path)


def _which_column(columns: list[int], values: list[list[str]], path: Path) -> SpinsheetError:
    examples = " or ".join(f"{column + 1} ({values[column][0][:40]})" for column in columns[:5])
    numbers = " or ".join(str(column + 1) for column in columns[:5])
    remedy = (
        f"say which, with --text-column {numbers}; "
        "or --text-column all, if each column is a category with its name on top"
    )
    return refusal("cannot-tell", f"the text could be in column {examples}", remedy, path)
