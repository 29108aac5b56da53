"""Splits lines into cells, at the separator that a recipe names."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from authoring.disk import limits
from authoring.importing.cards import cards_of, kind_of_cards
from authoring.importing.cleaning import PRONUNCIATION, WORD_CLASS, without_markup
from authoring.importing.grid import MOST_ROWS, Grid, Row
from authoring.importing.notice import over_limit
from authoring.importing.outline import MARKER, RULE, heading_in, outlined, without_title
from authoring.importing.quiz_lines import marked_quiz, unmarked_quiz
from authoring.importing.vocabulary import is_category, kind_of, mentions

# The separators of CSV and its like, whose cells may stand in quotes.
DELIMITERS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ","}
_OTHER_NAMES = {mark: name for name, mark in DELIMITERS.items()}
_OTHER_NAMES |= {"pipe": "bar", "\\t": "tab", "": "none", " ": "space"}
_NOT_LATIN = "\u0370-\u1dff\u2e80-\ud7ff\uf900-\ufdff\ufe70-\uffef"
_CAPITAL = r"[^\W\d_a-zß-ÿа-я]"
_BETWEEN = r"[\s:：,，;=\-–—]"
# The separators that have names, each as a pattern whose groups are the cells.
PATTERNS = {
    name: re.compile(pattern)
    for name, pattern in {
        "script": rf"([^{_NOT_LATIN}]*[^{_NOT_LATIN}\s:,;=\-–—(]){_BETWEEN}*(\(?[{_NOT_LATIN}].*)"
        rf"|([^A-Za-z]*[{_NOT_LATIN}]\)?){_BETWEEN}*([A-Za-z][^{_NOT_LATIN}]*)",
        "pronunciation": rf"(.+?) +{PRONUNCIATION} +(?:[-–—:] )?(.+)"
        rf"|([^:=–—]+?)(?<! -) \((?:{WORD_CLASS}|noun|verb|adjective|adverb)\.?\) +(\w.*)",
        "colon": r"(.+?): +(.*)|(.+?)(?::(?![\d:]|//)|：)(.+)",
        "dash": r"(.+?) [-–—=] (.*)|(.+?) *(?:--+|[–—]|- |(?<!,) -)(?![-/>]) *(.+)",
        "arrow": r"(.+?) *(?:<?[-=]+>|→|⇒|↔) *(.+)",
        "[]": r"\[(.+?)\](?::| *[-–—=>→]+ )? *(?:\[([^\[\]]+)\]|(.+))",
        "()": r"(.+) *[(\[](.+?)[)\]]",
        "?": r"(.+\?) +(?:[-–—=] )?(.+)",
        "capitals": rf"((?:{_CAPITAL}{{2,}} )*{_CAPITAL}{{3,}}) (.*[a-zа-я].*)",
    }.items()
}
NAMED_SEPARATORS = (
    *("none", "lines", *DELIMITERS, *PATTERNS),
    *("spaces", "space", "pairs", "labels", "quiz", "prefix"),
)
# A line such as "Answer: Paris" or "Q3. Who?", as its label and its value.
LABELLED = re.compile(
    rf"(?:{MARKER.pattern})?(?:([^\W\d_][^:\d]{{0,30}}?) ?\d* ?:|([QA])\d*[.)]) *(.*)"
)
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')
_COMMENT = re.compile(r"(#+|//) \D")
_SETTING = re.compile(r'(?:"([^"]+)"|(.+?))(?: [#;] +(.*))?')
_MOST_LINES_IN_A_CELL = 20
# A longer line is no puzzle with a hint, and would only keep the patterns busy.
_LONGEST = 2 * limits.VALUE_LENGTH + 10


def usual_name(separator: str) -> str:
    """Return the name by which the rest of the importer knows a separator."""
    name = _OTHER_NAMES.get(separator.lower(), separator.lower())
    return name if name in NAMED_SEPARATORS else separator


def split_lines(grid: Grid, separator: str) -> Grid:
    """Return a grid of lines as a grid of cells. Any other grid is returned as it is."""
    if not grid.is_lines:
        return grid
    grid = replace(grid, is_lines=False)
    if separator in DELIMITERS:
        return replace(grid, rows=_without_markers(csv_rows(grid.rows, DELIMITERS[separator])))
    grid = replace(grid, rows=list(unquoted(grid.rows)))
    if separator == "none":
        return grid
    if separator == "labels":
        return labelled(grid)
    if separator == "pairs":
        return paired(grid)
    if separator == "quiz":
        grid = marked_quiz(grid) or unmarked_quiz(grid) or grid
        return replace(grid, rows=_without_markers(grid.rows))
    grid = outlined(grid)
    if separator == "lines":
        return grid
    rows = _without_markers(split_items(grid.rows, separator))
    return _without_sentences(replace(grid, rows=rows))


def _without_sentences(grid: Grid) -> Grid:
    """Take whole sentences before or after an unbroken run of split lines for notes."""
    split = [index for index, row in enumerate(grid.rows) if row.cells[1:]]
    if len(split) < 0.75 * len(grid.rows) or not split or split[-1] - split[0] >= len(split):
        return grid
    rows, notes = list[Row](), list(grid.notes)
    for row in grid.rows:
        is_sentence = not row.cells[1:] and re.fullmatch(r"(?:\S+ ){3,}\S+[.!]", row.cell(0))
        (notes if is_sentence else rows).append(row)
    return replace(grid, rows=rows, notes=notes)


def split_items(rows: Sequence[Row], separator: str) -> list[Row]:
    """Split each item of a list at a mark. An item without the mark stays whole."""
    if separator == "prefix":
        return [_with_prefix_as_heading(row) for row in rows]
    if separator == "spaces":
        return _aligned(rows)
    mark = " " if separator == "space" else DELIMITERS.get(separator, separator)
    times = {row.cells[0].count(mark) for row in rows}
    # Unless every line has as many, only the first is a separator, and any others are text.
    most = -1 if len(times) == 1 or separator == "space" else 1

    def cells_of(text: str) -> list[str]:
        if separator not in PATTERNS:
            return text.split(mark, most)
        match = PATTERNS[separator].fullmatch(text) if len(text) < _LONGEST else None
        return [cell for cell in match.groups() if cell is not None] if match else [text]

    split = [row.with_cells(*cells_of(row.cells[0])) for row in rows]
    return [_as_setting(row) for row in split] if separator == "=" else split


def _with_prefix_as_heading(row: Row) -> Row:
    """Move a well-known category at the start of a line, as in "Place: Oslo", to its heading."""
    for name in ("colon", "[]"):
        first, *rest = split_items([row], name)[0].cells
        if rest and is_category(first):
            return row._replace(cells=rest, heading=first)
    return row


def _aligned(rows: Sequence[Row]) -> list[Row]:
    """Split at runs of spaces, and where the longest word leaves only one before the column."""
    gaps = (re.search(r"\S {2,}", row.cells[0]) for row in rows)
    start = _commonest(gap.end() for gap in gaps if gap)
    texts = (row.cells[0] for row in rows)
    padded = (
        f"{t[:start]} {t[start:]}" if t[:start].endswith(" ") and "  " not in t[:start] else t
        for t in texts
    )
    return [row.with_cells(*re.split(" {2,}", t)) for row, t in zip(rows, padded, strict=True)]


def _as_setting(row: Row) -> Row:
    """Take the quotes and the comment off a row's value, as a file of settings may have them."""
    value = _SETTING.fullmatch(row.cell(1)[:_LONGEST]) if len(row.cells) == 2 else None
    if not value or len(row.cell(1)) > _LONGEST:
        return row
    return row._replace(cells=[row.cells[0], value[1] or value[2]], remark=value[3] or "")


def _without_markers(rows: list[Row]) -> list[Row]:
    """Take off a number or a label such as "Q:", where all of a column's cells start with one."""
    sample = [row for row in rows[:200] if len(row.cells) > 1]
    for column in range(min((len(row.cells) for row in sample), default=0)):
        cells = [without_markup(row.cell(column)) for row in sample]
        labels = {match and (match[1] or match[2]) for match in map(LABELLED.fullmatch, cells)}
        label = (labels.pop() or "") if len(labels) == 1 and len(cells) > 1 else ""
        is_labelled = len(label) == 1 or bool(kind_of(label))
        if not is_labelled and sum(bool(MARKER.match(c)) for c in cells) <= max(
            2, 0.75 * len(cells)
        ):
            continue
        for row in rows:
            if is_labelled and (match := LABELLED.fullmatch(without_markup(row.cell(column)))):
                row.cells[column] = match[3]
            elif len(row.cells) > 1 and (match := MARKER.match(row.cell(column))):
                row.cells[column] = row.cell(column)[match.end() :]
    return rows


def unquoted(rows: Sequence[Row]) -> Iterator[Row]:
    """Take off the quotes that a spreadsheet puts round a lone cell with a comma or a break."""
    index = 0
    while index < len(rows):
        row, taken = rows[index], 1
        if row.cells[0].startswith('"'):
            for count in range(1, min(6, len(rows) - index + 1)):
                text = " ".join(below.cells[0] for below in rows[index : index + count]).strip()
                if match := _QUOTED.fullmatch(text):
                    row, taken = row.with_cells(match[1].replace('""', '"')), count
                    break
        if row is rows[index] or row.cell(0):
            yield row
        index += taken


def labelled(grid: Grid) -> Grid:
    """Make a row of each group of lines such as "Q: ..." and "A: ...", with a column a label."""
    records: list[tuple[Row, dict[str, str]]] = []
    notes, heading = list(grid.notes), ""
    for row in grid.rows:
        match = LABELLED.fullmatch(without_markup(row.cell(0)))
        label = (match[1] or match[2]).capitalize() if match else ""
        if match and (len(label) == 1 or kind_of(label)):
            if not records or label in records[-1][1]:
                records.append((row._replace(heading=heading), {}))
            records[-1][1][label] = match[3]
        elif name := heading_in(row.cell(0)):
            heading = name if records or is_category(name) else ""
        elif not RULE.fullmatch(row.cell(0)):
            notes.append(row)
    labels = list(dict.fromkeys(label for _, values in records for label in values))[:20]
    rows = [row.with_cells(*(values.get(name, "") for name in labels)) for row, values in records]
    names = [{"Q": "Question", "A": "Answer"}.get(label, label) for label in labels]
    return replace(grid, rows=rows, names=names, notes=notes)


def _with_answer_key(grid: Grid) -> Grid | None:
    """Pair the lines above a heading such as "Answers" with those below, if they are as many."""
    middle = len(grid.rows) // 2
    for index in range(max(middle - 1, 2), min(middle + 4, len(grid.rows))):
        key = grid.rows[index]
        name = heading_in(key.cell(0)) or key.cell(0)
        if not mentions(name, "answer") or len(name.split()) > 2 or ":" in name:
            continue
        above = outlined(replace(grid, rows=grid.rows[:index]))
        below = outlined(Grid(grid.rows[index + 1 :]))
        if len(above.rows) == len(below.rows):
            pairs = zip(above.rows, below.rows, strict=True)
            rows = [Row(clue.line, clue.cells + answer.cells) for clue, answer in pairs]
            return replace(grid, rows=rows, notes=[*above.notes, key, *below.notes])
    return None


def paired(grid: Grid) -> Grid:
    """Make a row of each two lines, or of each three if blank lines group them so.

    A puzzle may also be a heading with the lines under it, or have its answer in a key at the end.
    """
    if with_answers := _with_answer_key(grid):
        return with_answers
    if kind_of_cards(grid):
        grid = outlined(grid)
        return replace(grid, rows=_without_markers(cards_of(grid.rows)))
    grid = without_title(grid)
    rows = [row for row in grid.rows if not RULE.fullmatch(row.cell(0))]
    names = [heading_in(row.cell(0)) for row in rows]
    # Where every other line is marked as a heading, it is the first half of a pair.
    are_halves = sum(map(bool, names)) > 0.4 * len(rows)
    is_title = not any(names[1:])
    lines, notes, heading = [], list(grid.notes), ""
    for row, name in zip(rows, names, strict=True):
        if not name or are_halves:
            lines.append(Row(row.line, [name or row.cell(0)], heading, hidden=row.hidden))
        elif is_title:
            notes.append(row)
        else:
            heading = name
    if not block_size(lines) and block_size(lines[1:]) and lines[1].is_apart_from(lines[0]):
        notes.append(lines.pop(0))
    size = block_size(lines) or 2
    groups = (lines[start : start + size] for start in range(0, len(lines), size))
    rows = [group[0].with_cells(*(row.cells[0] for row in group)) for group in groups]
    return replace(grid, rows=_without_markers(rows), notes=notes)


def block_size(rows: Sequence[Row]) -> int | None:
    """Return 2 or 3, if there is a blank line after each so many lines."""
    starts = [n for n in range(1, min(len(rows), 400)) if rows[n].is_apart_from(rows[n - 1])]
    sizes = {end - start for start, end in pairwise([0, *starts])}
    return sizes.pop() if sizes in ({2}, {3}) and len(starts) > 1 else None


def csv_rows(lines: Sequence[Row], mark: str) -> list[Row]:
    """Read lines as CSV, and repair the rows of a file that was typed by hand."""
    if sum(line.cells[0].count(mark) for line in lines) > limits.WORKSHEET_CELLS:
        raise over_limit("too_many_cells", limits.WORKSHEET_CELLS)
    rows = []
    for row in parse_csv(lines, mark):
        # A Markdown table has a rule under its header, and a bar at each end of a row.
        if mark == "|" and len(row.cells) > 2 and not row.cell(0):
            row = row.with_cells(*row.cells[1:])
        text = "".join(row.cells)
        if text.strip() and not (mark == "|" and re.fullmatch("[-: ]+", text)):
            rows.append(row)
        if len(rows) > MOST_ROWS:
            raise over_limit("too_many_puzzles", limits.PUZZLES)
    if mark == "\t":
        rows = _without_double_tabs(rows)
    width = _commonest(len(row.cells) for row in rows if len(row.cells) > 1)
    if mark in ",;":
        width = _rejoin_phrases(rows, mark, width)
    return _rejoin_wrapped(rows, width)


def parse_csv(lines: Sequence[Row], mark: str) -> Iterator[Row]:
    """Yield each record of a CSV file. A comment is one cell, whatever marks it has."""
    index = 0
    while index < len(lines):
        text, taken = lines[index].cells[0], 1
        cells = text.split(mark)
        if '"' in text:
            following = lines[index : index + _MOST_LINES_IN_A_CELL]
            cells, taken = _quoted_record((row.cells[0] for row in following), mark) or (cells, 1)
            # An Excel that expects another separator saves the whole record as one cell.
            if len(cells) == 1 and re.search(rf"[{mark}][^\s\d].*[{mark}]", cells[0]):
                cells = (_quoted_record(cells, mark) or (cells, 1))[0]
        # A header may be written as a comment, but it has only names.
        if _COMMENT.match(text) and (": " in text or not any(map(kind_of, cells[1:]))):
            cells = [text.rstrip(mark)]
        yield lines[index].with_cells(*cells)
        index += taken


def _quoted_record(lines: Iterable[str], mark: str) -> tuple[list[str], int] | None:
    """Return the first record and its number of lines, or None if the quotes are not CSV's."""
    opened = (re.sub(rf'(?<=[{mark}]) +(?=")', "", line) + "\n" for line in lines)
    reader = csv.reader(opened, delimiter=mark, strict=True)
    try:
        return next(reader), reader.line_num
    except (csv.Error, ValueError):
        return None


def _commonest(numbers: Iterable[int]) -> int:
    counts = Counter(numbers)
    return max(counts, key=lambda number: (counts[number], -number), default=1)


def _without_double_tabs(rows: list[Row]) -> list[Row]:
    """Take tabs that were typed twice to line the text up for one, if that evens the rows out."""
    closed = [row.with_cells(*row.filled) for row in rows]
    before, after = (len({len(row.cells) for row in side} - {1}) for side in (rows, closed))
    return closed if after < before and all(row.cell(0) for row in rows) else rows


def _rejoin_phrases(rows: list[Row], mark: str, width: int) -> int:
    """Join cells in rows that an unquoted comma has made too long, and return the usual width."""
    if len({len(row.cells) for row in rows} - {1}) < 2:
        return width
    tight = Counter(1 + sum(not cell.startswith(" ") for cell in row.cells[1:]) for row in rows)
    if tight[1] > len(rows) / 2:  # Every separator has a space after it.
        return width
    if sum(bool(kind_of(cell)) for cell in rows[0].cells) > 1:
        width = len(rows[0].cells)
    else:
        width = _commonest(size for size in tight.elements() if size > 1)
    for cells in (row.cells for row in rows):
        for index in reversed(range(1, len(cells))):
            if len(cells) > width and cells[index].startswith(" "):
                cells[index - 1] += mark + cells.pop(index)
    return width


def _rejoin_wrapped(rows: list[Row], width: int) -> list[Row]:
    """Join a record that wraps onto a second line, at a date or at a remark in brackets."""
    if all(len(row.cells) == width for row in rows):
        return rows
    joined = rows[:1]
    for row in rows[1:]:
        above, first = joined[-1], row.cell(0)
        if len(above.cells) == 1 < len(row.cells) and re.fullmatch(r"\(.*\)", first):
            joined[-1] = above._replace(cells=above.cells + row.cells[1:], remark=first)
        elif 1 < len(above.cells) == width - len(row.cells) and re.fullmatch(
            r"[\W\d]*\d\W*", first
        ):
            joined[-1] = above.with_cells(*above.cells, *row.cells)
        else:
            joined.append(row)
    return joined
