"""The part that each column of a table plays, and the columns that a user has named."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from authoring.importing.table import Overrides, Row
from authoring.problems.problem import refusal


class Roles(NamedTuple):
    """Columns, counted from 0."""

    # Several are joined, as an article and its noun are.
    text: tuple[int, ...] = ()
    category: int | None = None
    hint: int | None = None
    note: int | None = None

    @property
    def used(self) -> set[int]:
        others = self.category, self.hint, self.note
        return {*self.text, *(column for column in others if column is not None)}


class Columns(NamedTuple):
    """A table with its header found."""

    names: list[str]
    # The rows above the header, and those below it.
    above: list[Row]
    rows: list[Row]
    width: int

    def name(self, column: int) -> str:
        return self.names[column].strip() if column < len(self.names) else ""

    def describe(self, *columns: int) -> str:
        named = (f"{n + 1} ({self.name(n)})" if self.name(n) else str(n + 1) for n in columns)
        return f"column{'s' * (len(columns) > 1)} {' and '.join(named)}"


def asked_roles(columns: Columns, overrides: Overrides, path: Path) -> Roles:
    known = {str(n + 1): n for n in range(columns.width)} | {
        name.strip().casefold(): n for n, name in reversed(list(enumerate(columns.names)))
    }

    def find(asked: str | None, flag: str, nothing: str) -> int | None:
        if asked is None:
            return None
        if (name := asked.strip().casefold()) in known or name == nothing:
            return known.get(name)
        names = filter(str.strip, columns.names[:20])
        choices = ", ".join([f"a number from 1 to {columns.width}", *names])
        message, remedy = f"there is no column {asked}", f"give {flag} one of: {choices}"
        raise refusal("cannot-tell", message, remedy, path)

    text = overrides.text_column or ""
    parts: Sequence[str] = [text] if text.strip().casefold() in known else text.split("+")
    found = [find(part, "--text-column", "all") for part in parts if text]
    roles = Roles(
        tuple(column for column in found if column is not None),
        find(overrides.category_column, "--category-column", "none"),
        find(overrides.hint_column, "--hint-column", "none"),
    )
    if roles.category in roles.text or roles.hint in roles.text:
        other = "category" if roles.category in roles.text else "hint"
        message = f"one column is given as both text and {other}"
        raise refusal("cannot-tell", message, "name two", path)
    return roles
