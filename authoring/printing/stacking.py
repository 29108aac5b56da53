"""Shares entries of one or more lines between the columns of a table."""

import math
from collections.abc import Sequence
from typing import TypeVar

_Line = TypeVar("_Line")


def even_columns(
    entries: Sequence[Sequence[_Line]], count: int, most_rows: float = math.inf
) -> list[list[_Line]]:
    """Fill `count` columns as evenly as can be, without splitting an entry.

    There are more columns only if these would be taller than `most_rows`.
    """
    rows = min(most_rows, math.ceil(sum(map(len, entries)) / count))
    while len(columns := _columns_of(rows, entries)) > count and rows < most_rows:
        rows += 1
    return columns


def _columns_of(rows: float, entries: Sequence[Sequence[_Line]]) -> list[list[_Line]]:
    columns: list[list[_Line]] = [[]]
    for lines in entries:
        if columns[-1] and len(columns[-1]) + len(lines) > rows:
            columns.append([])
        columns[-1] += lines
    return columns
