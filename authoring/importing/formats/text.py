"""Text that is in no other format: columns parted by a separator, or plain lines."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from authoring.importing.formats.delimited import SEPARATORS, Line, find_separator, read_delimited
from authoring.importing.formats.lines import line_cuts
from authoring.importing.table import (
    LONGEST_LINE,
    MOST_ROWS,
    Cut,
    Overrides,
    Row,
    too_long,
    too_many_puzzles,
)

# Two lines for each puzzle, as when categories have lines of their own.
_MOST_LINES = 2 * MOST_ROWS
_MOST_LINES_IN_A_CELL = 5
_ENDED = re.compile(r"[^;]*+[; ]++")
_IN_QUOTES = re.compile(r'"((?:[^"]|"")*+)"')


def read(text: str, path: Path, overrides: Overrides) -> list[Cut]:
    lines = lines_of(text, path)
    # Excel's own way of naming the separator.
    declared = re.fullmatch(r'"?sep=(.)"?', lines[0][1], re.IGNORECASE)
    lines = _without_endings(_cards(lines[bool(declared) :]))

    def as_lines(separator: str | None) -> list[Cut]:
        return line_cuts(list(_cells(lines, path)), separator, path, whole=True)

    if (asked := overrides.separator) is not None:
        mark = SEPARATORS.get(asked.lower(), asked)
        if mark not in SEPARATORS.values():
            return as_lines(asked)
        return [Cut(1, partial(read_delimited, lines, mark, path))]
    if declared:
        return [Cut(1, partial(read_delimited, lines, declared[1], path))]
    second_alone = overrides.text_column == "2" and not (
        overrides.category_column or overrides.hint_column
    )
    name, sure = find_separator(lines, path, by_column=second_alone)
    if not sure:
        return as_lines(None)
    columns = partial(read_delimited, lines, SEPARATORS[name], path)
    cuts = [Cut(sure, columns, Overrides(separator=name))]
    if sure < 0.9:
        return cuts + [cut._replace(score=cut.score * (1 - sure)) for cut in as_lines(None)]
    return [*cuts, Cut(1 - sure, lambda: as_lines("none")[0].table(), Overrides(separator="none"))]


def lines_of(text: str, path: Path) -> list[Line]:
    """Those that are not blank, with their numbers."""
    lines, number, counted_to, end = [], 1, 0, 0
    for found in islice(re.finditer(r"[^\n]+", text), 2 * _MOST_LINES):
        start, end = found.span()
        number, counted_to = number + text.count("\n", counted_to, start), start
        if end - start > LONGEST_LINE:
            raise too_long(path, number)
        if not found[0].isspace():
            lines.append((number, found[0]))
    if len(lines) > _MOST_LINES or text[end:].strip():
        raise too_many_puzzles(path)
    return lines


def _cards(lines: list[Line]) -> list[Line]:
    """Quizlet can put all its cards on one line, with a semicolon after each."""
    if len(lines) == 1:
        number, text = lines[0]
        cards = [card for card in text.split(";") if card.strip()]
        for mark in ("\t", ",", " - ", ":"):
            if len(cards) > 2 and all(mark in card for card in cards):
                return [(number, card.strip()) for card in cards]
    return lines


def _without_endings(lines: list[Line]) -> list[Line]:
    """Semicolons after rows that commas part, as Excel adds where it expects the other kind."""
    if len(lines) < 2 or not all(_ENDED.fullmatch(text) for _, text in lines):
        return lines
    with_commas = sum(bool(re.search(r"\D,\S|,[^\s\d]", text)) for _, text in lines)
    if with_commas < 0.75 * len(lines):
        return lines
    return [(number, text.rstrip("; ")) for number, text in lines]


def _cells(lines: list[Line], path: Path) -> Iterator[Row]:
    """A spreadsheet with one column still puts quotes round a cell with a comma or a line break."""
    is_csv, at = path.suffix.lower() in (".csv", ".tsv"), 0
    while at < len(lines):
        (number, text), taken = lines[at], 1
        if text.lstrip().startswith('"'):
            for count in range(1 if is_csv else 2, _MOST_LINES_IN_A_CELL + 1):
                cell = " ".join(each for _, each in lines[at : at + count]).strip()
                if (found := _IN_QUOTES.fullmatch(cell)) and at + count <= len(lines):
                    text, taken = found[1].replace('""', '"'), count
                    break
        yield Row(number, [text])
        at += taken
