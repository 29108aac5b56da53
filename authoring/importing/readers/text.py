"""Reads plain text, Markdown, CSV and Anki's notes as lines."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from authoring.disk import limits
from authoring.disk.reading import decode
from authoring.importing.grid import LONGEST_LINE, MOST_ROWS, Grid, Row
from authoring.importing.notice import ListError, Notice, over_limit
from authoring.importing.splitting import DELIMITERS, csv_rows, usual_name

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Those of Windows, DOS and the Mac. Allowing rarer ones makes the common ones harder to tell.
CODE_PAGES = (
    *(f"cp{number}" for number in (*range(1250, 1257), 874, 850, 852, 857, 866, 737, 1125)),
    *("koi8-r", "koi8-u", "mac-roman", "mac-cyrillic", "mac-greek"),
    *("gb18030", "big5", "cp932", "cp949"),
)
# What a list that was copied from a chat comes wrapped in.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
# The settings at the top of a Markdown note.
_FRONT_MATTER = re.compile(r"---\n(?:[\w -]+:.*\n| +.*\n){1,30}---$", re.MULTILINE)
_EXCEL_SETTING = re.compile(r'"?sep=(.)"?[,;]*', re.IGNORECASE)
# A spreadsheet that saves an Anki file again adds quotes and empty cells to its settings.
_ANKI_SETTING = re.compile(
    r'"?#(separator|html|tags|columns|notetype|deck|\w+ column|if matches):(.*?)[",;\t ]*'
)
# The names that give Anki's own columns their roles, or none.
_ANKI_COLUMNS = {"deck": "deck", "tags": "tags", "guid": "id", "notetype": "source"}


def decode_list(data: bytes, encoding: str | None, path: Path) -> tuple[str, tuple[str, ...]]:
    """Return a list's text, with its encoding and then any others that could be right."""
    encodings = [encoding] if encoding else _likely_encodings(data)
    if not encodings:
        raise ListError("not-text", Notice("not_text"), Notice("give_a_list"))
    text = _FENCE.sub("", decode(data, encodings[0], path))
    if path.suffix.lower() == ".md" and (settings := _FRONT_MATTER.match(text)):
        text = "\n" * settings[0].count("\n") + text[settings.end() :]
    if not text.strip():
        raise ListError("empty-file", Notice("empty_file"), Notice("one_on_each_line"))
    return text, tuple(encodings)


def _likely_encodings(data: bytes) -> list[str]:
    import chardet

    guesses = chardet.detect_all(
        # Old DOS programs end a file with Ctrl-Z, and some exports pad it with NULs.
        data.rstrip(b"\x1a\0"),
        ignore_threshold=True,
        max_bytes=limits.FILE_BYTES,
        include_encodings=UNICODE + CODE_PAGES,
        compat_names=False,
        no_match_encoding=None,
    )
    return [name for guess in guesses if (name := guess["encoding"])]


def read_lines(text: str, path: Path) -> Grid:
    """Return a text's lines, with the separator that its first lines declare, if any."""
    rows = list(_lines(text))
    if setting := _EXCEL_SETTING.fullmatch(rows[0].cells[0]):
        return Grid(rows[1:], is_lines=True, separator=setting[1])
    if _ANKI_SETTING.match(text):
        return _anki_notes(rows)
    rows = _without_endings(_cards(rows))
    return Grid(rows, is_lines=True, is_csv=path.suffix.lower() == ".csv")


def _lines(text: str) -> Iterator[Row]:
    """Yield the lines that are not blank, without ever holding more than the limit allows."""
    number, counted_to = 1, 0
    for count, line in enumerate(re.finditer(r"^[^\S\n]*+\S.*", text, re.MULTILINE)):
        number, counted_to = number + text.count("\n", counted_to, line.start()), line.start()
        if count > 2 * MOST_ROWS:  # A puzzle may have its category on a line of its own.
            raise over_limit("too_many_puzzles", limits.PUZZLES)
        if line.end() - line.start() > LONGEST_LINE:
            raise over_limit("too_long", limits.VALUE_LENGTH, number)
        yield Row(number, [line[0]])


def _cards(rows: list[Row]) -> list[Row]:
    """Split a Quizlet export that has all its cards on one line, with a semicolon after each."""
    cards = [card.strip() for card in rows[0].cells[0].split(";") if card.strip()]
    has_sides = any(all(mark in card for card in cards) for mark in ("\t", ",", " - ", ":"))
    is_quizlet = len(rows) == 1 and len(cards) > 2 and has_sides
    return [rows[0].with_cells(card) for card in cards] if is_quizlet else rows


def _without_endings(rows: list[Row]) -> list[Row]:
    """Take off a separator that only ends the lines, as a spreadsheet's empty columns do."""
    for mark in ";,\t":
        texts = (row.cells[0].rstrip(" ") for row in rows[:-1] or rows)
        if all(text.endswith(mark) for text in texts):
            bare = [row.with_cells(row.cells[0].rstrip(mark + " ")) for row in rows]
            inside = sum(mark in re.sub('"[^"]*"', "", row.cells[0]) for row in bare)
            if not inside:
                return [row for row in bare if row.cell(0)]
    return rows


def _anki_notes(rows: list[Row]) -> Grid:
    """Read an Anki export, whose first lines declare its separator and its columns."""
    settings = {}
    while rows and (setting := _ANKI_SETTING.fullmatch(rows[0].cells[0])):
        settings[setting[1]] = setting[2]
        del rows[0]
    declared = usual_name(settings.get("separator") or "tab")
    # A spreadsheet may have saved it with another separator than the one that it declares.
    marks = [DELIMITERS.get(declared), *DELIMITERS.values()] if declared in DELIMITERS else []
    mark = next((mark for mark in marks if mark and rows and mark in rows[0].cells[0]), None)
    if mark is None:
        return Grid(rows, is_lines=True, separator=declared)
    names = settings.get("columns", "").split(mark)
    for key, name in _ANKI_COLUMNS.items():
        if re.fullmatch(r"[1-9]\d?", number := settings.get(f"{key} column", "").strip()):
            names += [""] * (int(number) - len(names))
            names[int(number) - 1] = name
    grid = Grid(csv_rows(rows, mark), names if any(names) else [])
    if "deck" not in names:
        return grid
    return replace(grid, rows=[_with_short_deck(row, names.index("deck")) for row in grid.rows])


def _with_short_deck(row: Row, column: int) -> Row:
    """Shorten a row's Anki deck to a category: Science::Plants to Plants, and Default to none."""
    deck = row.cell(column).rpartition("::")[2].removeprefix("Default")
    return row.with_cells(*row.cells[:column], deck, *row.cells[column + 1 :])
