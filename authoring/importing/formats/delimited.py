"""CSV, TSV and their like: finding the separator, and mending rows that it cut wrongly."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from authoring.disk import limits
from authoring.importing.header import is_comment
from authoring.importing.looks import Looks, explains
from authoring.importing.markers import HEADING, MARKER
from authoring.importing.names import is_column_name, like_categories
from authoring.importing.reshaping import MOST_CELLS_OF_ONE_PUZZLE
from authoring.importing.table import MOST_ROWS, Row, Table, too_many_cells, too_many_puzzles

Line = tuple[int, str]

# By the names that `--separator` knows them. The first name of each is the usual one.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "pipe": "|", "\\t": "\t"}
_NAMES = {mark: name for name, mark in reversed(SEPARATORS.items())}
_SAMPLE = 500
# Evidence for a separator that is neither enough nor nothing.
_DOUBTFUL = 0.1
_MOST_LINES_IN_A_CELL = 20
_OTHER_MARK = re.compile(r": | [-–—=] |\? ")


def find_separator(lines: list[Line], path: Path, *, by_column: bool) -> tuple[str, float]:
    """The likeliest one's name, and how likely it is. With `by_column`, numbers are a column."""
    evidence = {mark: _evidence(lines[:_SAMPLE], mark, path, by_column) for mark in "\t;|,"}
    mark = max(evidence, key=evidence.__getitem__)
    return _NAMES[mark], {0: 0, _DOUBTFUL: 0.5}.get(evidence[mark], 0.98)


def _evidence(sample: list[Line], mark: str, path: Path, by_column: bool) -> float:
    """Prose has commas and semicolons too, but with a space after them and not on every line."""
    rows = [row.cells for row in _rows(sample, mark, spaced=False)]
    cut = [cells for cells in rows if len(cells) > 1]
    tight = [cells for cells in cut if any(not cell.startswith(" ") for cell in cells[1:])]
    if not cut:
        return 0
    # A list pasted from Word has a tab after each bullet or number.
    if mark == "\t" and not by_column and all(_is_an_item(cells) for cells in cut):
        return 0
    if mark == "\t" and _is_an_outline(rows):
        return 0
    headed = any(sum(map(is_column_name, cells)) > 1 for cells in cut[:10])
    # A title or two may stand above the table, and headings inside it.
    below = rows[min(rows.index(cut[0]), 4, len(cut) - 1) :]
    counted = sum(len(cells) > 1 or not HEADING.fullmatch(cells[0].strip()) for cells in below)
    share = len(cut) / max(counted, len(cut))
    if headed or (share > 0.5 and (mark in "\t|" or len(tight) > len(cut) / 2)):
        # Tags in a cell may be parted by semicolons, but not into as many on every line.
        even = len(cut) > 2 and len(set(map(len, cut))) == 1 and (mark != "," or len(cut[0]) > 2)
        return 1 + headed + share + (mark != ",") / 2 + 0.6 * even
    if share < 0.9:
        return 0
    if any(like_categories([cells[end] for cells in cut]) for end in (0, -1)):
        return share
    if all(_OTHER_MARK.search(cells[0]) for cells in cut):
        return 0
    if path.suffix.lower() == ".csv":
        return share
    if len(rows) == 1:
        return len(cut[0]) > MOST_CELLS_OF_ONE_PUZZLE
    items = [cell for cells in cut for cell in cells]
    if len(items) > 3.3 * len(cut) and Looks(items).words < 2:
        return share
    words, rest = Looks([c[0] for c in cut]), Looks([mark.join(c[1:]) for c in cut])
    if len(cut) > 2 and max(explains(rest, words), explains(words, rest)) > 3:
        return share
    return _DOUBTFUL if len(cut) > 1 else 0


def _is_an_outline(rows: list[list[str]]) -> bool:
    """Whether tabs only indent the lines, to more depths than a category and its texts have."""
    places = [[n for n, cell in enumerate(cells) if cell.strip()] for cells in rows]
    return all(len(each) < 2 for each in places) and len({*map(tuple, places)} - {()}) > 2


def _is_an_item(cells: list[str]) -> bool:
    return len(cells) == 2 and bool(MARKER.fullmatch(cells[0] + "\t")) and not cells[0].isdigit()


def read_delimited(lines: list[Line], mark: str, path: Path) -> Table:
    if sum(text.count(mark) for _, text in lines) > limits.WORKSHEET_CELLS:
        raise too_many_cells(path)
    sample = "\n".join(text for _, text in lines[:_SAMPLE])
    spaced = sample.count(f"{mark} ") > 0.9 * sample.count(mark)
    rows = _with_whole_comments(_within_limit(_rows(lines, mark, spaced), path), mark)
    if mark == "\t":
        rows = _without_alignment(rows)
    elif mark == "|":
        # The line under a Markdown table's header.
        rows = [row for row in rows if not re.fullmatch(r"[ :]*-[-: ]*", "".join(row.cells))]
    elif not spaced:
        rows = _rejoin_commas(rows, mark)
    kind = f"{_NAMES.get(mark, repr(mark))}-separated text"
    inside = mark + " " * spaced if mark in ",;:" else ""
    # Quizlet and Anki write tabs, and the lists of games mostly commas.
    return Table(kind, _rejoin_lines(rows), separator=inside, leaning=0.5 if mark == "\t" else -0.5)


def _with_whole_comments(rows: list[Row], mark: str) -> list[Row]:
    """A separator in a comment parts nothing, unless the comment is the header."""
    comments = {
        n
        for n, row in enumerate(rows)
        if row.cells[1:] and is_comment(Row(None, row.cells[:1]))
        if not any(map(is_column_name, row.cells[1:])) and not re.match(r"# \d", row.cells[0])
    }
    if len(comments) < sum(len(row.cells) > 1 for row in rows) / 2:
        for n in comments:
            rows[n] = rows[n]._replace(cells=[mark.join(rows[n].cells).rstrip(mark)])
    return rows


def _within_limit(rows: Iterator[Row], path: Path) -> list[Row]:
    kept, filled = [], 0
    for row in rows:
        kept.append(row)
        filled += len(row.cells) > 1 and any(row.cells)
        if filled > MOST_ROWS:
            raise too_many_puzzles(path)
    return kept


def _rows(lines: list[Line], mark: str, spaced: bool) -> Iterator[Row]:
    at = 0
    while at < len(lines):
        (number, text), taken = lines[at], 1
        cells = text.split(mark)
        if '"' in text and len(mark) == 1:
            following = (f"{each}\n" for _, each in lines[at : at + _MOST_LINES_IN_A_CELL])
            try:
                reader = csv.reader(following, delimiter=mark, strict=True, skipinitialspace=spaced)
                cells, taken = next(reader), reader.line_num
            except (csv.Error, ValueError):
                pass  # These quotes are not CSV's, so they belong to the text.
        yield Row(number, cells)
        at += taken


def _usual(widths: Iterator[int]) -> tuple[int, int]:
    """The commonest width of the rows that have columns, and how many have it."""
    counts = Counter(width for width in widths if width > 1)
    return max(counts.items(), key=lambda each: (each[1], -each[0]), default=(1, 0))


def _without_alignment(rows: list[Row]) -> list[Row]:
    """Tabs typed twice to line the text up are one separator."""
    filled = [row._replace(cells=[cell for cell in row.cells if cell.strip()]) for row in rows]
    as_typed, closed_up = (_usual(len(row.cells) for row in each)[1] for each in (rows, filled))
    aligned = closed_up > as_typed and any("" in row.cells[1:-1] for row in rows)
    return filled if aligned and all(row.cells[0] for row in rows if any(row.cells)) else rows


def _rejoin_commas(rows: list[Row], mark: str) -> list[Row]:
    """Where separators have no space after them, one that has is part of a phrase."""
    width, _ = _usual(1 + sum(not c.startswith(" ") for c in row.cells[1:]) for row in rows)
    for row in rows:
        cells, at = row.cells, 1
        while len(cells) > width and at < len(cells):
            if cells[at].startswith(" "):
                cells[at - 1] += mark + cells.pop(at)
            else:
                at += 1
    return rows


def _rejoin_lines(rows: list[Row]) -> list[Row]:
    """A record that wraps onto a second line, at a separator or before a remark in brackets."""
    width, _ = _usual(len(row.cells) for row in rows)
    joined: list[Row] = []
    for row in rows:
        last = joined[-1] if joined else row._replace(cells=[])
        if len(last.cells) == 1 < len(row.cells) and re.fullmatch(r"\s*\(.*\)\s*", row.cells[0]):
            joined[-1] = last._replace(cells=last.cells + row.cells[1:], remark=row.cells[0])
        elif (
            len(last.cells) > 1
            and len(last.cells + row.cells) == width
            and _is_figures(row.cells[0])
        ):
            joined[-1] = last._replace(cells=last.cells + row.cells)
        else:
            joined.append(row)
    return joined


def _is_figures(cell: str) -> bool:
    return not any(map(str.isalpha, cell)) and any(map(str.isdigit, cell))
