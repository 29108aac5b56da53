"""What each column of a table holds, and what its name says of it."""

from collections.abc import Callable
from pathlib import Path

from authoring.importing.columns import Columns, asked_roles
from authoring.importing.header import is_comment
from authoring.importing.looks import Looks, is_wordy
from authoring.importing.names import (
    category_rank,
    is_clue,
    is_column_name,
    is_definition,
    mentions,
    text_rank,
)
from authoring.importing.table import Overrides, Table, sample_of

_SAMPLE = 3000
# No list has its puzzles among more columns of words than this.
_MOST_COLUMNS = 12


class Survey:
    def __init__(self, table: Table, columns: Columns, overrides: Overrides, path: Path) -> None:
        self.table, self.columns, self.overrides = table, columns, overrides
        self.path = path
        self.asked = asked_roles(columns, overrides, path)
        sample = sample_of(columns.rows, _SAMPLE)
        if columns.width > 1:
            sample = [row for row in sample if not is_comment(row)] or sample
        cells: dict[int, list[str]] = {}
        for row in sample:
            for column, cell in enumerate(row.cells):
                if text := cell.strip():
                    cells.setdefault(column, []).append(text)
        self.filled = sorted(cells)
        self.looks = {n: Looks(cells.get(n, [])) for n in range(columns.width)}
        # A column that only repeats another would give its puzzles away as their hint or category.
        firsts: dict[tuple[str, ...], int] = {}
        self.same_as = {
            n: firsts.setdefault((*map(str.casefold, looks.texts),), n)
            for n, looks in self.looks.items()
        }
        wordy = (n for n in self.filled if self.same_as[n] == n and is_wordy(cells[n], len(sample)))
        self.wordy = [n for n in wordy if self.looks[n].articles < 0.9][:_MOST_COLUMNS]
        self.headed = any(row.heading for row in columns.rows)
        self.named_category = self.asked.category
        if overrides.category_column is None:
            self.named_category = self.best_name(category_rank, self.asked.used, unless=is_clue)

    def is_hint(self, column: int) -> bool:
        name = self.columns.name(column)
        return is_clue(name) or is_definition(name) or mentions(name, "definition")

    def is_spare(self, column: int) -> bool:
        """Whether its name says that it is a date, a note, a second category or the like."""
        name = self.columns.name(column)
        return is_column_name(name) and text_rank(name) is None and not self.is_hint(column)

    def best_name(
        self,
        rank: Callable[[str], int | None],
        but: set[int],
        unless: Callable[[str], bool] = lambda _: False,
    ) -> int | None:
        ranked = [
            (found, column)
            for column, name in enumerate(self.columns.names)
            if column not in but and (found := rank(name)) is not None and not unless(name)
        ]
        return min(ranked)[1] if ranked else None
