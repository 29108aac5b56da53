"""What an import took for what, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from authoring.importing.entries import Entry, runs_down
from authoring.importing.readings import Reading


class Guess(NamedTuple):
    what: str
    taken: str
    # The flags that override it.
    flags: str


def guesses_of(reading: Reading, listed: Sequence[Entry], fallback: str) -> Iterator[Guess]:
    """`fallback` is the category of the puzzles that have none."""
    table, columns, roles = reading.table, reading.columns, reading.roles
    flags = "--worksheet" if "worksheet" in table.kind else "--separator, --encoding"
    yield Guess("Read as", table.kind, flags)
    if table.names is None:
        yield Guess("Header", "yes" if columns.names else "none", "--header, --no-header")
    yield Guess("Text", columns.describe(*roles.text), "--text-column")
    yield Guess("Category", _category(reading, listed, fallback), "--category-column, --category")
    if roles.hint is not None:
        yield Guess("Hint", columns.describe(roles.hint), "--hint-column")
    if roles.note is not None and any(entry.note for entry in listed):
        yield Guess("Note", columns.describe(roles.note), "--hint-column")
    if reading.unused:
        flags = "--hint-column, --category-column, --text-column 1+2"
        yield Guess("Not used", columns.describe(*reading.unused), flags)


def _category(reading: Reading, listed: Sequence[Entry], fallback: str) -> str:
    columns, roles = reading.columns, reading.roles
    without = sum(not entry.category for entry in listed)
    if roles.category is not None:
        taken = columns.describe(roles.category)
        taken += ", carried down to the empty cells" * runs_down(columns, roles)
    else:
        taken = "the headings" if without < len(listed) else ""
    if not without:
        return taken
    return (
        f"{taken}; {fallback} for the {without:,} without one" if taken else f"{fallback} for all"
    )
