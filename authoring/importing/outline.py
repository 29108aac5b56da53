"""Finds the outline of a list of lines: its title, headings, comments, numbers and bullets."""

import re
from collections.abc import Sequence
from dataclasses import replace

from authoring.importing.cleaning import IN_QUOTES, without_markup
from authoring.importing.grid import Grid, Row, sample_of
from authoring.importing.vocabulary import is_category, is_topic, kind_of, names_a_list, title_signs

RULE = re.compile(r"[-=*_~#—– ]{3,}")
_HEADING = re.compile(
    r"\[([^\[\]]+)\]:?"
    r"|#+ ++(.*[^ #])[ #]*"
    r"|[-=*~]{2,} *(.{1,200}?) *:?[-=*~]{2,}:?"
    r"|(?i:[ck]at[eé]g[oó]r\w{1,3}|категори[яи]) ?: +(.*[^ :])[ :]*"
    r"|(?:[^:]+: )?([^:]+):"
)
_HEADING_STARTS = tuple("[#-=*~")
_TAG = re.compile(r"[#@]([^\W\d_][^#@]*)|<([^\W\d_][^<>/=]*)>")
_COMMENT = re.compile(r"\s*(?:;|//|<!--.*-->\s*$)")
# Word's bullets are in the private use area, when they are pasted as text.
_BULLET = r"[-*•·–—+>:o§](?:\t| +(?<!o ))|[•▪◦●○■□☐☑✓✔➢►‣\uf0a7\uf0b7]\s*"
MARKER = re.compile(rf"{_BULLET}|\(?\d+(?:[.):、]+-?(?!\d)\s*| +- +|\t)")
_PREFIX = re.compile(rf"(?:{MARKER.pattern})?(.{{1,40}}?)(?::| [-–]) ")
_BOLD_START = re.compile(rf"(?:{MARKER.pattern})?\*\*[^*]+(?<!:)\*\* +[^-–—:=→(/\[]")
_AFTER_EMPHASIS = re.compile(r"(?<=\S\*\*) +|(?<=\S`) *(?=_)|(?<=\S_) +(?=`)")
_TICK_BOX = re.compile(r"[-*+] \[[ xX]\] ")
_LETTER = re.compile(r"\(?[a-z][.)]\s+")
_EXAMPLE = re.compile(r"(?:[-*] )?[^\W\d_]+: ")
_BARE_NUMBER = re.compile(r"(\d{1,6}) +(?:- +)?")


def heading_in(text: str) -> str:
    """Return the name in a line that is marked as a heading, or nothing for any other line."""
    text = text.strip()
    match = _HEADING.fullmatch(text) if ":" in text or text.startswith(_HEADING_STARTS) else None
    return next(filter(None, match.groups())) if match and not RULE.fullmatch(text) else ""


def without_title(grid: Grid) -> Grid:
    """Return lines with their comments and their title, if any, moved to the notes."""
    grid = _without_quotations(grid)
    comments = [row for row in grid.rows if _COMMENT.match(row.cells[0])]
    rows = [row for row in grid.rows if not _COMMENT.match(row.cells[0])]
    title = rows[:1] if _has_title(rows) else []
    return replace(grid, rows=rows[len(title) :], notes=[*grid.notes, *title, *comments])


def outlined(grid: Grid) -> Grid:
    """Return the items of a list of lines, each with its heading and without its bullet."""
    grid = _without_nesting(without_title(grid))
    rows, texts = grid.rows, [row.cell(0) for row in grid.rows]
    rules = {index for index, text in enumerate(texts) if RULE.fullmatch(text)}
    headings = {index: name for index, text in enumerate(texts) if (name := heading_in(text))}
    headings = headings or _unmarked_headings(rows, rules)
    # Headings that all stand at the very top are a title, unless they are plainly a category.
    last = max(headings, default=0)
    if headings and all(index in headings or index in rules for index in range(last)):
        is_plain = texts[last].startswith("[") or is_category(headings[last])
        if not is_plain or (names_a_list(headings[last]) and not is_category(headings[last])):
            headings = dict.fromkeys(headings, "")
    lines = [index for index in range(len(rows)) if index not in headings and index not in rules]
    # Among lines such as "Place: Oslo", the line "Thing:" is a puzzle that was never finished.
    if headings and _have_own_categories([texts[index] for index in lines]):
        headings = dict.fromkeys(headings, "")
    marker = _marker_of([texts[index] for index in lines])
    remarks = _remarks(rows, lines, marker)
    # A sentence between a heading and its bullets introduces them.
    for n in (heading + 1 for heading in headings if marker and heading + 2 < len(texts)):
        if MARKER.match(texts[n + 1]) and not MARKER.match(texts[n]) and texts[n].count(" ") > 3:
            remarks.add(n)
    is_quoted = len(lines) > 1 and all(IN_QUOTES.fullmatch(texts[index]) for index in lines)
    # Where bold type alone sets the words off from their meanings, a gap takes its place.
    is_bold = sum(bool(_BOLD_START.match(texts[index])) for index in lines) > 0.75 * len(lines)
    items, heading = [], ""
    for index, (row, text) in enumerate(zip(rows, texts, strict=True)):
        if index in headings:
            heading = headings[index]
        elif index not in rules and index not in remarks:
            if marker and (match := marker.match(text)):
                text = text[match.end() :]
            if is_bold:
                text = _AFTER_EMPHASIS.sub("  ", text)
            text = without_markup(IN_QUOTES.sub(r"\1", text) if is_quoted else text)
            is_as_typed = text == row.cells[0] and not heading
            items.append(
                row
                if is_as_typed
                else Row(row.line, [text], heading or row.heading, hidden=row.hidden)
            )
    items = _with_examples_as_remarks(items)
    used = {item.heading for item in items} - {""}
    unused = {index for index, name in headings.items() if name not in used}
    return replace(grid, rows=items, notes=grid.notes + [rows[n] for n in sorted(unused | remarks)])


def _without_quotations(grid: Grid) -> Grid:
    """Take lines such as "> ..." below the items for notes, but for one that explains its item."""
    texts = [row.cell(0) for row in grid.rows]
    quotes = {n for n, text in enumerate(texts) if text[:2] in (">", "> ")}
    above = [n - 1 for n in quotes if n - 1 not in quotes]
    if len(above) < 2 or any(n < 0 or heading_in(texts[n]) for n in above):
        return grid
    if not all(map(_is_entry, (texts[n] for n in above))):
        quotes -= {n + 1 for n in above}
    return _with_notes(grid, quotes)


def _with_notes(grid: Grid, notes: set[int]) -> Grid:
    rows = [row for n, row in enumerate(grid.rows) if n not in notes]
    return replace(grid, rows=rows, notes=grid.notes + [grid.rows[n] for n in sorted(notes)])


def _is_entry(text: str) -> bool:
    """Whether a line has a word and its meaning, as a title such as "Week 1: birds" has not."""
    return bool(_PREFIX.match(text)) and not title_signs(text.partition(":")[0].partition(" - ")[0])


def _without_nesting(grid: Grid) -> Grid:
    """Where bullets stand under bullets, make the outer ones headings, or the inner ones notes."""
    rows = grid.rows
    inner = {n for n, row in enumerate(rows) if row.cells[0].startswith(("  ", "\t"))}
    outer = (
        [n for n, row in enumerate(rows) if n not in inner and MARKER.match(row.cell(0))]
        if inner
        else []
    )
    parents = {n: MARKER.sub("", rows[n].cell(0), 1) for n in outer if n + 1 in inner}
    if len(parents) < 2:
        return grid
    are_sentences = sum(rows[n].cell(0).count(" ") > 3 for n in inner) > len(inner) / 2
    are_entries = all(map(_is_entry, parents.values()))
    if are_sentences and (
        len(parents) < len(outer) / 2 or (are_entries and len(inner) < 4 * len(outer))
    ):
        return _with_notes(grid, inner)
    if len(parents) < len(outer) or len(inner) < 2 * len(outer):
        return grid
    names = {n: f"# {without_markup(text).removesuffix(':')}" for n, text in parents.items()}
    return replace(
        grid, rows=[row.with_cells(names[n]) if n in names else row for n, row in enumerate(rows)]
    )


def _has_title(rows: Sequence[Row]) -> bool:
    """Whether the first line says what the list is, with no mark to show it."""
    if len(rows) < 4 or heading_in(top := rows[0].cell(0)) or MARKER.match(top) or is_category(top):
        return False
    signs, others = title_signs(top), [row.cell(0) for row in rows[1:50]]
    if any(title_signs(text) >= max(signs, 2) for text in others):
        return False  # "Week 1" is then a heading, as "Week 2" is.
    is_apart = rows[1].is_apart_from(rows[0]) and not rows[2].is_apart_from(rows[1])
    is_above_words = " " in top and all(" " not in text for text in others)
    is_alone_in_capital = top[0].isupper() and all(text[0].islower() for text in others)
    return signs + is_apart + (is_apart and is_above_words) + is_alone_in_capital > 1


def _have_own_categories(texts: Sequence[str]) -> bool:
    """Whether most lines start with a well-known category."""
    starts = [_PREFIX.match(text) for text in sample_of(texts, 200)]
    return sum(is_category(start[1]) for start in starts if start) > len(starts) / 2


def _unmarked_headings(rows: Sequence[Row], rules: set[int]) -> dict[int, str]:
    """Find headings that only their place shows, by the first of these rules that finds any."""
    texts = [row.cells[0] for row in rows]
    items = {n for n, text in enumerate(texts) if text[0].isspace() or MARKER.match(text)}
    plain = [n for n in range(len(rows)) if n not in rules and n not in items]
    starts = {0} | {n for n in range(1, len(rows)) if rows[n].is_apart_from(rows[n - 1])}
    openers = [n for n in plain[:-1] if n in starts and n + 1 not in starts]
    headings = (
        _tagged(texts, plain)
        or [n for n in openers if n + 1 in rules]
        or _above_items(plain, items)
        or _opening_paragraphs(texts, plain, openers)
        or _numbered_parts(texts, plain)
    )
    return {n: texts[n].strip().strip("#@<>") for n in headings}


def _tagged(texts: Sequence[str], plain: list[int]) -> list[int]:
    """Find headings such as "#Birds". With so slight a mark, all must stand as headings do."""
    if not (texts and _TAG.fullmatch(texts[0])):
        return []
    tags = [n for n in plain if _TAG.fullmatch(texts[n].strip())]
    return tags if 1 < len(tags) <= len(texts) / 3 and tags[-1] < len(texts) - 1 else []


def _above_items(plain: list[int], items: set[int]) -> list[int]:
    """Find headings that are plain lines, each above some that are indented or have bullets."""
    above = [n for n in plain if n + 1 in items or n == 0] if items else []
    return above if len(plain) - len(above) <= 0.15 * len(items) else []


def _opening_paragraphs(texts: Sequence[str], plain: list[int], openers: list[int]) -> list[int]:
    """Find headings that follow blank lines, if only those are in capitals, or name topics."""
    if len(openers) < 2:
        return []
    are_capitals = [n for n in plain if texts[n].isupper()] == openers
    are_topics = sum(is_topic(texts[n]) for n in openers) > 0.6 * len(openers)
    all_are_topics = sum(map(is_topic, texts[:200])) >= 0.6 * len(texts[:200])
    return openers if are_capitals or (are_topics and not all_are_topics) else []


def _numbered_parts(texts: Sequence[str], plain: list[int]) -> list[int]:
    """Find headings such as "Week 1", of which the first is at the top."""
    if not (texts and title_signs(texts[0]) > 1):
        return []
    parts = [n for n in plain if any(map(str.isdigit, texts[n])) and title_signs(texts[n]) > 1]
    return parts if 1 < len(parts) < len(texts) / 3 else []


def _marker_of(texts: Sequence[str]) -> re.Pattern[str] | None:
    """Return the number or bullet that most lines start with. So "3. Advent" can be a puzzle."""

    sample = sample_of(texts, 2000)

    def share(pattern: re.Pattern[str]) -> float:
        return sum(bool(pattern.match(text)) for text in sample) / max(len(sample), 1)

    if len(texts) > 2 and all(map(_BARE_NUMBER.match, texts)):
        numbers = [int(text.partition(" ")[0]) for text in texts]
        if numbers == list(range(numbers[0], numbers[0] + len(texts))):
            return _BARE_NUMBER
    if len(texts) > 2 and share(_LETTER) == 1:
        return _LETTER
    if share(_TICK_BOX) > 0.85:
        return _TICK_BOX
    return MARKER if share(MARKER) > 0.5 else None


def _remarks(rows: Sequence[Row], lines: list[int], marker: re.Pattern[str] | None) -> set[int]:
    """Find the notes round a list whose items all have a marker, before it or after it."""
    marked = [index for index in lines if marker and marker.match(rows[index].cell(0))]
    if not marked or sum(marked[0] <= index <= marked[-1] for index in lines) > len(marked):
        return set()
    outside = set(lines).difference(marked)
    remarks = {n for n in outside if marker is _TICK_BOX or rows[n].cell(0).count(" ") > 3}
    # An opening or closing line may be as short as a puzzle, but it is a paragraph of its own.
    opening = [n for n in outside if n < marked[0]]
    if all(rows[n + 1].is_apart_from(rows[n]) for n in opening) and 5 * len(opening) <= len(marked):
        remarks.update(opening)
    closing = [n for n in outside if n > marked[-1]]
    stand_alone = all(rows[n].is_apart_from(rows[n - 1]) for n in closing)
    return remarks.union(closing) if stand_alone and 5 * len(closing) <= len(marked) else remarks


def _with_examples_as_remarks(items: list[Row]) -> list[Row]:
    """Join lines such as "Example: ..." to the item above, where many items have one."""
    if len(items) < 4 or not (first := _EXAMPLE.match(items[1].cell(0))):
        return items
    label = first[0]
    examples = {index for index, item in enumerate(items) if item.cell(0).startswith(label)}
    is_each_below_an_item = 0 not in examples and all(n - 1 not in examples for n in examples)
    is_common = len(examples) > 0.3 * len(items)
    if not (is_each_below_an_item and is_common and kind_of(label) in ("other", "note")):
        return items
    remarks = {index - 1: items[index].cell(0).removeprefix(label) for index in examples}
    return [
        item._replace(remark=remarks.get(index, ""))
        for index, item in enumerate(items)
        if index not in examples
    ]
