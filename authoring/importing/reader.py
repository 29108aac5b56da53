"""From a file to a table, by what the file holds more than by its name."""

import re
from itertools import islice
from pathlib import Path

from authoring.disk.reading import decode, encoding_name, encoding_of, read_bytes
from authoring.importing.formats import trees
from authoring.importing.formats.delimited import find_separator, read_delimited, separator_named
from authoring.importing.formats.lines import read_lines
from authoring.importing.formats.workbook import is_workbook, read_workbook
from authoring.importing.language import guess_code_page
from authoring.importing.reshaping import reshaped
from authoring.importing.table import (
    LONGEST_LINE,
    MOST_ROWS,
    Overrides,
    Row,
    Table,
    too_long,
    too_many_puzzles,
)
from authoring.problems.problem import refusal
from authoring.sets.templates.lookup import language_named

# Formats that text can be in: how to know one, and how to read it. Anything else is lines.
_FORMATS = ((trees.is_json, trees.read_json), (trees.is_yaml, trees.read_yaml))
# Two lines for each puzzle, as when categories have lines of their own.
_MOST_LINES = 2 * MOST_ROWS
# What a list copied from a chat comes wrapped in.
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_MARKUP = re.compile(r"\s*<(!doctype|html|table|\?xml)\b", re.IGNORECASE)


def read_table(path: Path, overrides: Overrides) -> Table:
    return reshaped(_read_as_it_is(path, overrides), overrides)


def _read_as_it_is(path: Path, overrides: Overrides) -> Table:
    data = read_bytes(path)
    if is_workbook(data):
        return read_workbook(data, path, overrides.worksheet)
    encoding = _encoding(data, path, overrides)
    text = _FENCE.sub("", decode(data, encoding, path))
    del data  # Frees up to 32 MB before the rows are made.
    if _MARKUP.match(text):
        remedy = "open it in a spreadsheet program, and save the list as xlsx or CSV"
        raise refusal("bad-list", "this is a web page or XML, not a list", remedy, path)
    if not text.strip():
        raise refusal("empty-file", "the file is empty", "put a puzzle on each line", path)
    read = next(
        (read for fits, read in _FORMATS if overrides.separator is None and fits(text, path)), None
    )
    table = read(text, path) if read else _read_text(text, path, overrides)
    table.kind += f", {encoding_name(encoding)}"
    return table


def _encoding(data: bytes, path: Path, overrides: Overrides) -> str:
    if overrides.encoding:
        return overrides.encoding
    if unicode := encoding_of(data, path):
        return unicode
    return (
        language_named(overrides.language).code_page
        if overrides.language
        else guess_code_page(data)
    )


def _read_text(text: str, path: Path, overrides: Overrides) -> Table:
    lines, number, counted_to = [], 1, 0
    for found in islice(re.finditer(r"[^\n]+", text), 2 * _MOST_LINES):
        number, counted_to = number + text.count("\n", counted_to, found.start()), found.start()
        if found.end() - found.start() > LONGEST_LINE:
            raise too_long(path, number)
        if not found[0].isspace():
            lines.append((number, found[0]))
    if len(lines) > _MOST_LINES or text[found.end() :].strip():
        raise too_many_puzzles(path)
    # Excel's own way of naming the separator.
    declared = re.fullmatch(r'"?sep=(.)"?', lines[0][1], re.IGNORECASE)
    lines = lines[bool(declared) :]
    if overrides.separator is not None:
        mark = separator_named(overrides.separator)
    else:
        mark = declared[1] if declared else find_separator(lines, path)
    if mark:
        return read_delimited(lines, mark, path)
    csv = path.suffix.lower() in (".csv", ".tsv")
    rows = [Row(number, [_unquoted(line) if csv else line]) for number, line in lines]
    return read_lines(rows, whole=overrides.separator is not None)


def _unquoted(line: str) -> str:
    """A spreadsheet with one column still puts quotes round a cell that has a comma."""
    found = re.fullmatch(r'"((?:[^"]|"")*)"', line.strip())
    return found[1].replace('""', '"') if found else line
