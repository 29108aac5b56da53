"""Describes a table's columns, for the rules that find its answers, categories and hints."""

from collections.abc import Iterable

from authoring.importing.columns import Column
from authoring.importing.grid import Grid, sample_of
from authoring.importing.recipe import Recipe, roles_in
from authoring.importing.vocabulary import is_topic, kind_of, mentions, title_signs

_MOST_COLUMNS = 100


class NamedColumn(Column):
    """A column with its place, its name, and the key of import.yaml that lists that name."""

    def __init__(self, index: int, name: str, cells: Iterable[str]) -> None:
        super().__init__(cells)
        self.index, self.name = index, name
        self.kind = kind_of(name) or ("definition" if mentions(name, "definition") else "")


class Survey:
    """A table's columns, and those among them that may still hold the answers."""

    def __init__(self, table: Grid, asked: Recipe) -> None:
        self.table, self.asked, self.given = table, asked, roles_in(asked, table)
        rows = sample_of(table.rows, 3000)
        self.columns = [
            NamedColumn(index, table.name(index), (row.cell(index) for row in rows))
            for index in range(max(min(table.width, _MOST_COLUMNS), *self.given.text, 0) + 1)
        ]
        by_name = {column.name.lower(): column for column in self.columns}
        if "q" in by_name and "a" in by_name:
            by_name["q"].kind, by_name["a"].kind = "definition", "answer"
        self.has_categories = any(row.heading for row in table.rows)
        self.fullest = max(len(column.cells) for column in self.columns)
        # A column that only repeats another would give its answers away as their hint.
        originals: dict[tuple[str, ...], NamedColumn] = {}
        for column in self.columns:
            originals.setdefault(_content(column), column)
        self.wordy = [
            column
            for column in originals.values()
            if column.is_words and len(column.cells) >= 0.3 * self.fullest
            if not self._is_stamp(column)
        ]
        free = [column for column in self.wordy if column.index not in self.given.used]
        self.candidates = [column for column in free if column.is_playable] or free

    def _is_stamp(self, column: NamedColumn) -> bool:
        """Whether an unnamed column only repeats a language's name, or a mark such as "checked"."""
        if column.name or column.variety > 1 or len(column.cells) < 3:
            return False
        text = column.cells[0]
        if kind_of(text) == "sides":
            return True
        is_last = not any(other.cells for other in self.columns[column.index + 1 :])
        is_extra = column.index > 1 or len(column.cells) < 0.8 * self.fullest
        may_be_category = is_topic(text) or title_signs(text) or (" " in text and text.istitle())
        return is_last and is_extra and not may_be_category

    @property
    def is_bilingual(self) -> bool:
        """Whether some column has words in a script that cannot go on the board."""
        return any(not column.is_playable for column in self.wordy)

    def named(self, *kinds: str) -> list[NamedColumn]:
        """Return the columns whose names are of these kinds, in the order of the kinds."""
        return [column for kind in kinds for column in self.columns if column.kind == kind]

    def unused(self, used: set[int]) -> list[NamedColumn]:
        """Return the filled columns that are neither among those used, nor copies of one."""
        taken = {_content(column) for column in self.columns if column.index in used}
        return [column for column in self.columns if column.cells and _content(column) not in taken]


def _content(column: Column) -> tuple[str, ...]:
    """Return a column's texts without case, so that a copy of another column is recognised."""
    return tuple(map(str.casefold, column.texts))
