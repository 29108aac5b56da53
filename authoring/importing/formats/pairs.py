"""A puzzle on several lines: its text on one, and its category or its hint on the next."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise, takewhile

from authoring.importing.language import languages_of_sides
from authoring.importing.looks import Looks, explains
from authoring.importing.markers import HEADING, RULE, heading_in
from authoring.importing.names import is_category, is_column_name, text_rank
from authoring.importing.table import Cut, Overrides, Row, Table

_LABELLED = re.compile(r"([^:]{1,40}?) ?: +(.*)")
_PAIRS = Overrides(separator="pairs")
_SAMPLE = 400


def labelled_lines(rows: list[Row]) -> Table | None:
    """`Category: Place`, then `Answer: Paris`, for each puzzle."""
    if not _LABELLED.fullmatch(rows[0].cells[0].strip()):
        return None
    found = [_LABELLED.fullmatch(row.cells[0].strip()) for row in rows]
    pairs = [(each[1].capitalize(), each[2]) for each in found if each]
    names = list(dict.fromkeys(name for name, _ in pairs))
    if len(pairs) < len(rows) or not 1 < len(names) < 10 or not all(map(is_column_name, names)):
        return None
    if not any(text_rank(name) is not None for name in names):
        return None
    records: list[tuple[Row, dict[str, str]]] = []
    for row, (name, value) in zip(rows, pairs, strict=True):
        if not records or name in records[-1][1]:
            records.append((row, {}))
        records[-1][1][name] = value
    cut = [row._replace(cells=[values.get(name, "") for name in names]) for row, values in records]
    return Table("`Name: value` lines", cut, names=names)


def alternate_lines(rows: list[Row], listed: list[Row], titles: list[Row]) -> list[Cut]:
    """`listed` are the rows without their headings and markers, and `titles` those left over."""
    headed = any(row.heading for row in listed)
    if not headed and _has_categories([row.cells[0] for row in listed]):
        cells = _groups(listed, 2)
        table = Table("text and category on alternate lines", cells, passed_over=titles)
        return [Cut(0.97, lambda: table, _PAIRS)]
    sample = paired(rows[:_SAMPLE])
    whole = [row.cells for row in sample.rows if len(row.cells) > 1]
    if len(whole) < max(2, len(sample.rows) - 1):
        return []
    in_blocks = _block_size(rows[:_SAMPLE]) is not None
    score = _likelihood(whole, in_blocks=in_blocks, headed=headed)
    return [Cut(score, partial(paired, rows), _PAIRS)] if score else []


def paired(rows: list[Row]) -> Table:
    """Each two lines as a row; or each three, if blank lines part them so."""
    lines, titles, heading = list[Row](), list[Row](), ""
    marked = [bool(HEADING.fullmatch(row.cells[0].strip())) for row in rows]
    # Where every other line is marked as a heading, it is the first half of a pair.
    halves = (headings := sum(marked)) > 0.4 * len(rows)
    top = takewhile(lambda n: marked[n] or RULE.fullmatch(rows[n].cells[0]), range(len(rows)))
    all_on_top = sum(marked[n] for n in top) == headings
    halves &= not all_on_top
    for row, is_marked in zip(rows, marked, strict=True):
        text = row.cells[0].strip()
        if RULE.fullmatch(text):
            continue
        if is_marked and all_on_top:
            titles.append(row)
        elif is_marked and not halves:
            heading = heading_in(text)
        else:
            lines.append(Row(row.line, [heading_in(text)], heading))
    size = _block_size(lines)
    if size is None and _block_size(lines[1:]) and _is_apart(*lines[:2]):
        titles, lines, size = [*titles, lines[0]], lines[1:], _block_size(lines[1:])
    kind = f"{'three' if size == 3 else 'two'} lines for each puzzle"
    return Table(kind, _groups(lines, size or 2), passed_over=titles, leaning=1, prefixed=halves)


def _groups(rows: Sequence[Row], size: int) -> list[Row]:
    return [
        rows[at]._replace(cells=[row.cells[0] for row in rows[at : at + size]])
        for at in range(0, len(rows), size)
    ]


def _is_apart(row: Row, below: Row) -> bool:
    return (below.line or 0) - (row.line or 0) > 1


def _block_size(rows: Sequence[Row]) -> int | None:
    gaps = [n for n, pair in enumerate(pairwise(rows[:_SAMPLE]), 1) if _is_apart(*pair)]
    sizes = {end - start for start, end in pairwise([0, *gaps])}
    return next((size for size in (2, 3) if sizes == {size} and len(gaps) > 1), None)


def _has_categories(texts: list[str]) -> bool:
    odd, even = texts[::2], texts[1::2]
    if len(even) < 2 or (is_column_name(texts[0]) and not is_category(texts[0])):
        return False
    fewer, more = sorted(
        (odd, even), key=lambda half: (len(set(half)), -sum(map(is_category, half[:_SAMPLE])))
    )
    repeats = (
        len(even) > 2
        and len(set(fewer)) <= 0.6 * len(set(more))
        and not set(odd) & set(even) >= set(fewer)
    )
    least, most = sorted(Looks(half).topical for half in (odd, even))
    topics = len(even) > 3 and most - least > 0.6
    return repeats or topics or all(map(is_category, fewer))


def _likelihood(groups: list[list[str]], *, in_blocks: bool, headed: bool) -> float:
    """That lines which take turns belong together. By chance, a few lines of any list may."""
    columns = [Looks([cells[n] for cells in groups if cells[n:]]) for n in range(len(groups[0]))]
    if any(one.asks(other) and one.questions > 0.7 for one in columns for other in columns):
        return 0.95
    if len(columns) == 3:
        columns.remove(max(columns, key=lambda looks: (looks.like_categories, looks.topical)))
    text, hint = sorted(columns, key=lambda looks: looks.length)
    longer = sum(len(a) > 1.3 * len(b) for a, b in zip(hint.cells, text.cells, strict=False))
    points = explains(hint, text)
    # Where the first lines serve as headings already, only definitions call for another reading.
    paired_off = points > 1.5 if headed else points > 0 or len(groups) > 7
    if len(groups) > 2 and longer >= 0.85 * len(groups) and paired_off:
        evidence = len(groups) + 2 * in_blocks + 3 * hint.explaining + min(points, 4) / 2
        return 0.9 if evidence > 6.5 else 0.5 if evidence > 5.5 else 0.05
    if len(groups) > 2 and not headed and abs(text.capitals - hint.capitals) == 1:
        return 0.9 if len(groups) > 4 else 0.5
    if len(groups) > 3 and not headed and languages_of_sides(text.texts, hint.texts):
        return 0.9
    return 0.05 if in_blocks else 0
