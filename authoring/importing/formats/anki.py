"""Anki's notes in plain text, whose first lines say how to read the rest."""

import re
from pathlib import Path

from authoring.importing.formats.delimited import SEPARATORS, read_delimited
from authoring.importing.formats.text import lines_of
from authoring.importing.table import Cut, Overrides, Row, only

_SETTING = re.compile(r"#(separator|html|tags|columns|notetype|deck|\w+ column|if matches):(.*)")
# The names by which the columns of Anki's own get their parts, or none.
_COLUMNS = {"deck": "deck", "tags": "tags", "guid": "id", "notetype": "source"}


def read(text: str, path: Path, overrides: Overrides) -> list[Cut]:
    if not _SETTING.match(text) or overrides.separator is not None:
        return []
    lines, settings = lines_of(text, path), dict[str, str]()
    while lines and (found := _SETTING.fullmatch(lines[0][1])):
        settings[found[1]] = found[2]
        del lines[0]
    name = settings.get("separator") or "tab"
    mark = (SEPARATORS | {"colon": ":", "space": " "}).get(name.strip().lower(), name)
    table = read_delimited(lines, mark, path)
    table.kind = "Anki's notes"
    names = settings.get("columns", "").split(mark)
    for key, column in _COLUMNS.items():
        number = settings.get(f"{key} column", "").strip()
        if number.isdecimal() and len(number) < 3 and int(number):
            names += [""] * (int(number) - len(names))
            names[int(number) - 1] = column
    if "deck" in names:
        table.rows = [_with_short_deck(row, names.index("deck")) for row in table.rows]
    table.names = names if any(names) else None
    return only(table)


def _with_short_deck(row: Row, column: int) -> Row:
    """The deck Science::Plants gives the category Plants, and the deck Default none."""
    deck = row.cell(column).rpartition("::")[2].removeprefix("Default")
    return row._replace(cells=[*row.cells[:column], deck, *row.cells[column + 1 :]])
