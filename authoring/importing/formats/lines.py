"""A puzzle a line: under headings, and behind numbers or bullets."""

import re
from functools import partial
from pathlib import Path

from authoring.importing.formats.pairs import alternate_lines, labelled_lines, paired
from authoring.importing.formats.splits import split_by, split_lines
from authoring.importing.markers import HEADING, MARKER, RULE, line_marker
from authoring.importing.names import is_category, is_topic, is_wrapper, title_words
from authoring.importing.table import Cut, Overrides, Row, Table, described, only

_IN_QUOTES = re.compile('["“„«]([^"“”„«»]+)["”“»],?')
_WHOLE, _LINES = Overrides(separator="none"), Overrides(separator="lines")
_COUNTED = re.compile(r"\S+ [0-9]{1,12}")
_TAGGED = re.compile(r"[#@]([^\W\d_][^#@]*)|<([^\W\d_][^<>/=]*)>")
_COMMENT = re.compile(r"\s*(?:;|//|<!--.*-->\s*$)")


def line_cuts(
    rows: list[Row], separator: str | None, path: Path, *, whole: bool = False
) -> list[Cut]:
    """Each row has one cell. With `whole`, `--separator none` takes each just as it stands."""
    rows, asked = [row for row in rows if row.cells[0].strip()], (separator or "").lower()
    if not rows or (whole and separator is not None and asked in ("none", "")):
        return only(Table("a puzzle a line", rows))
    comments = [row for row in rows if _COMMENT.match(row.cells[0])]
    rows = [row for row in rows if not _COMMENT.match(row.cells[0])] if comments else rows
    title = rows[: _has_title(rows)]
    cuts = _cuts(rows[len(title) :], separator, path) if rows else only(Table("comments", []))
    if comments or title:
        cuts = [cut._replace(picks=_LINES) if cut.picks == _WHOLE else cut for cut in cuts]
    return described(cuts, passed_over=comments + title)


def _cuts(rows: list[Row], separator: str | None, path: Path) -> list[Cut]:
    asked = (separator or "").lower()
    if separator is None and (table := labelled_lines(rows)):
        return only(table)
    if asked == "pairs":
        return only(paired(rows))
    listed, titles = _under_headings(rows)
    listed = _without_markers(listed)
    headed = any(row.heading for row in listed)
    plain = Table("a puzzle a line" + ", under headings" * headed, listed, passed_over=titles)
    if asked in ("none", "lines"):
        return only(plain)
    if separator:
        return described([Cut(1, partial(split_by, listed, separator, path))], passed_over=titles)
    if _are_counted([row.cells[0] for row in listed]):
        counted = [row._replace(cells=row.cells[0].split(" ")) for row in listed]
        return only(Table("a word and a count a line", counted, passed_over=titles))
    cuts = described(split_lines(listed, headed=headed), passed_over=titles)
    if not any(cut.score >= 0.9 for cut in cuts):
        cuts += alternate_lines(rows, listed, titles)
    as_it_is = _WHOLE if listed == rows else _LINES
    return [*cuts, Cut(1 - max((cut.score for cut in cuts), default=0), lambda: plain, as_it_is)]


def _has_title(rows: list[Row]) -> bool:
    """Whether the first line says what the list is, with no mark to show it."""
    if len(rows) < 4 or HEADING.fullmatch(top := rows[0].cells[0].strip()) or MARKER.match(top):
        return False
    first, second, third = ((row.line or 0) for row in rows[:3])
    apart = second - first > third - second
    signs, others = title_words(top), [row.cells[0] for row in rows[1:50]]
    if any(title_words(text) >= max(signs, 2) for text in others):
        return False  # Week 1 is then a heading, as Week 2 is.
    above_words = " " in top and all(" " not in text.strip() for text in others)
    return signs + apart + (above_words and apart) > 1 and not is_category(top)


def _under_headings(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows that are puzzles, and the headings that have none under them."""
    texts = [row.cells[0].strip() for row in rows]
    marked = {
        n: next(filter(None, m.groups()))
        for n, t in enumerate(texts)
        if (m := HEADING.fullmatch(t))
    }
    rules = {n for n, text in enumerate(texts) if RULE.fullmatch(text)}
    headings = {n: name for n, name in marked.items() if n not in rules} or _unmarked(rows, rules)
    # Headings that all stand at the very top, and end in no well-known category, are a title.
    last = max(headings, default=-1)
    on_top = last >= 0 and all(n in headings or n in rules for n in range(last))
    only_a_title = on_top and texts[last][0] != "[" and not is_category(headings[last])
    only_a_title |= on_top and is_wrapper(headings[last])
    remarks = _remarks(texts, {*headings, *rules})
    puzzles, heading = [], ""
    for index, row in enumerate(rows):
        if index in headings:
            heading = "" if only_a_title else headings[index]
        elif index not in rules and index not in remarks:
            puzzles.append(Row(row.line, row.cells, heading))
    used = {row.heading for row in puzzles}
    unused = [n for n, name in headings.items() if name not in used]
    return puzzles, [rows[n] for n in (*unused, *remarks)]


def _remarks(texts: list[str], headings: set[int]) -> set[int]:
    """Whole sentences above the items of a list, in which every other line has its bullet."""
    first = next((n for n, text in enumerate(texts[:20]) if MARKER.match(text)), 0)
    if not first or not all(
        n in headings or MARKER.match(texts[n]) for n in range(first, len(texts))
    ):
        return set()
    return {n for n in range(first) if n not in headings and texts[n].count(" ") > 3}


def _unmarked(rows: list[Row], rules: set[int]) -> dict[int, str]:
    """Headings that only their place shows: underlined, above a list, or opening a paragraph."""
    texts, last = [row.cells[0] for row in rows], len(rows) - 1

    def gap_before(n: int) -> bool:
        return n == 0 or (rows[n].line or 0) - (rows[n - 1].line or 0) > 1

    def is_item(n: int) -> bool:
        return texts[n][0].isspace() or bool(MARKER.match(texts[n]))

    plain = [n for n in range(last + 1) if n not in rules and not is_item(n)]
    openers = [n for n in plain if n < last and gap_before(n) and not gap_before(n + 1)]
    underlined = [n for n in openers if n + 1 in rules]
    above_items = plain if all(n < last and (is_item(n + 1) or n == 0) for n in plain) else []
    capitals = [n for n in plain if texts[n].isupper()]
    parts = [n for n in plain if any(map(str.isdigit, texts[n])) and title_words(texts[n]) > 1]
    # With so slight a mark, a line is a heading only where all stand as headings do.
    tagged = {n: m[1] or m[2] for n in plain if (m := _TAGGED.fullmatch(texts[n].strip()))}
    if 0 in tagged and 1 < len(tagged) <= len(rows) / 3 and last not in tagged:
        return tagged
    stand_out = len(openers) > 1 and (
        capitals == openers
        or sum(is_category(texts[n]) for n in openers) > len(openers) / 2
        or (
            sum(is_topic(texts[n]) for n in openers) > 0.6 * len(openers)
            and sum(map(is_topic, texts[:200])) < 0.6 * len(texts[:200])
        )
    )
    found = (
        underlined
        or (above_items if len(plain) <= last else [])
        or (openers if stand_out else [])
        or (parts if 1 < len(parts) < len(rows) / 3 and parts[0] == 0 else [])
    )
    return {n: texts[n].strip() for n in found}


def _are_counted(texts: list[str]) -> bool:
    """Whether each is a word and how often it occurs, the commonest first."""
    if len(texts) < 5 or not all(map(_COUNTED.fullmatch, texts)):
        return False
    counts = [int(text.rpartition(" ")[2]) for text in texts]
    return counts == sorted(counts, reverse=True) and counts[0] - counts[-1] > 10 * len(counts)


def _without_markers(rows: list[Row]) -> list[Row]:
    texts = [row.cells[0].strip() for row in rows]
    if marker := line_marker(texts):
        texts = [text[m.end() :] if (m := marker.match(text)) else text for text in texts]
    if len(texts) > 1 and all(map(_IN_QUOTES.fullmatch, texts)):
        texts = [_IN_QUOTES.sub(r"\1", text) for text in texts]
    return [Row(row.line, [text], row.heading) for row, text in zip(rows, texts, strict=True)]
