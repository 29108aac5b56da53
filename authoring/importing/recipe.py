"""How to read a list: what the command's flags and the editor's controls say."""

from typing import Literal, NamedTuple

from authoring.importing.grid import Grid
from authoring.importing.notice import ListError, Notice

ALL, NONE = "all", "none"
# A row for each puzzle; a column for each category; a row for each category; a puzzle in each cell.
Layout = Literal["rows", "category_columns", "category_rows", "cells"]


class Recipe(NamedTuple):
    """Each field is a flag of `import`. One that is None is still to be worked out."""

    encoding: str | None = None
    worksheet: str | None = None
    separator: str | None = None
    side_by_side: int | None = None
    # A column is given by its name or its number. "1+2" joins two.
    text_column: str | None = None
    category_column: str | None = None
    hint_column: str | None = None
    header: bool | None = None
    language: str | None = None

    @property
    def layout(self) -> Layout:
        """Where the puzzles are, which `--text-column all` and the flags beside it say."""
        if (self.text_column or "").lower() != ALL:
            return "rows"
        if self.category_column == "1":
            return "category_rows"
        return "cells" if self.header is False else "category_columns"

    @property
    def columns(self) -> list[str]:
        """The names and numbers of all the columns that it mentions."""
        given = *(self.text_column or "").split("+"), self.category_column, self.hint_column
        return [name.strip().casefold() for name in given if name and name not in (ALL, NONE)]

    def updated(self, changes: "Recipe") -> "Recipe":
        """Return this recipe with every field that `changes` has."""
        return Recipe._make(
            old if new is None else new for old, new in zip(self, changes, strict=True)
        )

    def flags(self) -> list[str]:
        """Return the recipe as the words of a command."""
        words = []
        for name, value in self._asdict().items():
            if isinstance(value, bool):
                words.append(f"--{name}" if value else f"--no-{name}")
            elif value is not None:
                words += [f"--{name.replace('_', '-')}", str(value)]
        return words


LAYOUTS: dict[Layout, Recipe] = {
    "rows": Recipe(),
    "category_columns": Recipe(text_column=ALL),
    "category_rows": Recipe(text_column=ALL, category_column="1"),
    "cells": Recipe(text_column=ALL, header=False),
}


class Choice(NamedTuple):
    """What a rule suggests for some fields of a recipe, and the key of its reason."""

    recipe: Recipe
    reason: str
    # False where the user must be asked, even if the rule has no other choice to offer.
    is_sure: bool = True


class Roles(NamedTuple):
    """The column that has each role, counted from 0."""

    # Several are joined, as an article and its noun are.
    text: tuple[int, ...] = ()
    category: int | None = None
    hint: int | None = None
    # Only their names or their contents give columns these roles.
    note: int | None = None
    number: int | None = None
    rows: int | None = None
    open: int | None = None
    picture: int | None = None

    @property
    def used(self) -> set[int]:
        """The columns that have a role."""
        return {*self.text, *(column for column in self[1:] if column is not None)}

    def as_recipe(self) -> Recipe:
        """Return the flags that give the text, the category and the hint these columns."""
        return Recipe(
            text_column="+".join(str(column + 1) for column in self.text),
            category_column=NONE if self.category is None else str(self.category + 1),
            hint_column=NONE if self.hint is None else str(self.hint + 1),
        )


def roles_in(recipe: Recipe, table: Grid) -> Roles:
    """Return the columns that a recipe names. Raises ListError if the table lacks one."""
    if recipe.layout != "rows":
        return Roles(text=(0,))
    width = table.width
    by_name = {table.name(column).casefold(): column for column in reversed(range(width))}
    known = {str(column + 1): column for column in range(width)} | by_name

    def find(given: str, flag: str) -> int:
        if (column := known.get(given.strip().casefold())) is None:
            fix = Notice("name_a_column", flag=flag, count=width)
            raise ListError("cannot-tell", Notice("no_such_column", column=given), fix)
        return column

    def optional(given: str | None, flag: str) -> int | None:
        return None if not given or given.lower() == NONE else find(given, flag)

    text = recipe.text_column or ""
    parts = [text] if text.strip().casefold() in known else text.split("+")
    roles = Roles(
        tuple(find(part, "--text-column") for part in parts if part),
        optional(recipe.category_column, "--category-column"),
        optional(recipe.hint_column, "--hint-column"),
    )
    if roles.category in roles.text or roles.hint in roles.text:
        raise ListError("cannot-tell", Notice("column_twice"), Notice("name_two_columns"))
    return roles
