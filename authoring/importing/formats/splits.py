"""Lines that a mark parts in two: a text, and its category or its hint."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from authoring.disk import limits
from authoring.importing.formats.delimited import SEPARATORS, read_delimited
from authoring.importing.language import languages_of_sides
from authoring.importing.looks import Looks, explains
from authoring.importing.names import category_rank, familiar, is_category, like_categories
from authoring.importing.table import Cut, Overrides, Row, Table, sample_of


class Mark(NamedTuple):
    # What `--separator` calls it.
    name: str
    kind: str
    pattern: re.Pattern[str]
    # The points that `looks.explains` must give before a mark that texts have too is believed.
    # None for one that parts a line whatever stands on its two sides.
    needs: float | None = None
    leaning: float = 0
    prefixed: bool = False


def _parted_by(mark: str, needs: float | None, leaning: float = 0) -> Mark:
    pattern = re.compile(rf"(.+?) *{re.escape(mark)}(?!//) *(.+)")
    return Mark(mark, f"lines parted by {mark}", pattern, needs, leaning)


_CAPITALS_FIRST = re.compile(r"((?:[^\W\d_a-zß-ÿа-я]{2,} )*[^\W\d_a-zß-ÿа-я]{3,}) (.*[a-zа-я].*)")
_PREFIXES = [
    Mark("colon", "lines parted by a colon", re.compile(r"(.+?): +(.*)"), None, -0.25, True),
    Mark("[]", "`[Category] text` lines", re.compile(r"\[(.+?)\]:? *(.+)"), None, -3, True),
]
_MARKS = [
    *_PREFIXES,
    Mark("dash", "lines parted by a dash", re.compile(r"(.+?) [-–—=] (.*)"), None, 1),
    Mark("spaces", "aligned columns", re.compile(r"(.+?) {2,}(.*)"), None, 0.5),
    Mark("()", "lines that end in brackets", re.compile(r"(.+) *[(\[](.+?)[)\]]"), 2, 1),
    Mark("arrow", "lines parted by an arrow", re.compile(r"(.+?) *(?:[-=]+>|→|⇒) *(.+)"), None, 1),
    _parted_by("::", None),
    _parted_by(":", 0.5),
    Mark("//", "lines parted by //", re.compile(r"(.+?) // +(.+)"), 1, 1),
    *(_parted_by(mark, None, 0.5) for mark in "=#~"),
    Mark("?", "a question and its answer a line", re.compile(r"(.+\?) +(?:[-–—=] )?(.+)"), 0),
    Mark("-", "lines parted by a dash", re.compile(r"(.+?) *(?:--+|[–—]|- | -) *(.+)"), 1, 1),
    *(_parted_by(mark, 0.5) for mark in "*_@$%^\\+"),
    *(_parted_by(mark, 3.5) for mark in "-/."),
    Mark("capitals", "lines that start in capitals", _CAPITALS_FIRST, 0),
]
# That Mr. or X- comes before many of these does not make it a category.
_IN_MANY_TEXTS = ("?", "-", "/", "//", ".", "capitals")
_MOSTLY, _SAMPLE = 0.75, 400
# A longer line is refused later, and would only keep these patterns busy.
_LONGEST = 2 * limits.VALUE_LENGTH + 10
# What ends a key rather than a word: the 1 of `word1=`.
_KEY = re.compile(r"[\w. ]*\d\]?")
_SETTING = re.compile(r'(?:"([^"]+)"|(.+?))(?: [#;] +(.*))?')
# The Q and the A before lines that take turns.
_QUESTION_OR_ANSWER = re.compile(r"[^\W\d_] ?\d*")


def split_lines(rows: list[Row], *, headed: bool) -> list[Cut]:
    """Under headings, a line has its category already, so a mark needs more to speak for it."""
    texts = [row.cells[0] for row in sample_of(rows, _SAMPLE)]
    cuts: list[Cut] = []
    for mark in _MARKS:
        pairs = [cells for text in texts if len(cells := _parted(text, mark)) > 1]
        if mark.prefixed and _are_labels([first for first, _ in pairs]):
            return []
        sure = headed or mark.name in _IN_MANY_TEXTS
        picks, share = Overrides(separator=mark.name), len(pairs) / max(len(texts), 1)
        if share >= _MOSTLY and (side := _category_side(pairs, sure=sure)) is not None:
            return [Cut(0.97, partial(_with_categories, rows, mark, side), picks)]
        if share >= 0.4 and (score := _likelihood(pairs, share, mark, headed=headed)):
            cuts.append(Cut(score, partial(_in_two, rows, mark), picks))
            if score >= 0.9:
                return cuts[-1:]
    for mark in [] if headed else _PREFIXES:
        # Among whole lines, a prefix must be familiar: Alien in Alien: Covenant is no category.
        if any(len(c := _parted(row.cells[0], mark)) > 1 and is_category(c[0]) for row in rows):
            return [Cut(0.97, partial(_with_categories, rows, mark, 0, only_familiar=True))]
    return sorted(cuts, key=lambda cut: -cut.score)[:1]


def split_by(rows: list[Row], separator: str, path: Path) -> Table:
    """As the user has asked: by one of the marks above, or by any other text."""
    name = separator.lower()
    mark = next((mark for mark in _MARKS if mark.name == name), None)
    literal = {"colon": ":"}.get(name, SEPARATORS.get(name, separator))
    times = {row.cells[0].count(literal) for row in rows}
    in_columns = literal in SEPARATORS.values() or (min(times, default=0) > 1 and len(times) == 1)
    if in_columns:
        table = read_delimited([(n, row.cells[0]) for n, row in enumerate(rows)], literal, path)
        table.rows = [rows[cut.line or 0]._replace(cells=cut.cells) for cut in table.rows]
        return table
    # Without a space after it, a colon or a dash still parts a line for someone who says so.
    marks = [mark] * (name != "colon" or all(": " in r.cells[0] for r in rows)) if mark else []
    table = _in_two(rows, *filter(None, marks), _parted_by(literal, None))
    table.prefixed = bool(mark and mark.prefixed)
    return table


def _are_labels(firsts: list[str]) -> bool:
    letters = [first[:1] for first in firsts]
    in_turns = len(set(letters[::2])) == len(set(letters[1::2])) == 1 < len(set(letters))
    return len(firsts) > 3 and in_turns and all(map(_QUESTION_OR_ANSWER.fullmatch, firsts))


def _parted(text: str, *marks: Mark) -> list[str]:
    for mark in marks:
        if len(text) < _LONGEST and (found := mark.pattern.fullmatch(text)):
            return [found[1].strip(), found[2].strip()]
    return [text]


def _in_two(rows: Sequence[Row], mark: Mark, *others: Mark) -> Table:
    cut = [Row(row.line, _parted(row.cells[0], mark, *others), row.heading) for row in rows]
    if mark.name == "=":
        cut = [_as_a_setting(row) for row in cut]
    return Table(mark.kind, cut, leaning=mark.leaning, prefixed=mark.prefixed)


def _as_a_setting(row: Row) -> Row:
    """In a file of settings, a value may stand in quotes and have a comment after it."""
    found = _SETTING.fullmatch(row.cells[-1]) if len(row.cells) > 1 else None
    if not found:
        return row
    return row._replace(cells=[row.cells[0], found[1] or found[2]], remark=found[3] or "")


def _with_categories(
    rows: Sequence[Row], mark: Mark, side: int, *, only_familiar: bool = False
) -> Table:
    def cells(text: str) -> list[str]:
        parts = _parted(text, mark)
        if len(parts) == 1 or (only_familiar and not is_category(parts[0])):
            return ["", text]
        return [parts[side], parts[1 - side]]

    cut = [Row(row.line, cells(row.cells[0]), row.heading) for row in rows]
    return Table(mark.kind, cut, names=["category", "text"])


def _category_side(pairs: list[list[str]], *, sure: bool) -> int | None:
    """With `sure`, only one that plainly holds categories."""
    firsts, seconds = ([pair[side] for pair in pairs] for side in (0, 1))
    if not pairs or category_rank(firsts[0]) is not None or category_rank(seconds[0]) is not None:
        return None  # A header, which the columns will make sense of.
    repeats_more = len(set(seconds)) <= len(set(firsts))
    if repeats_more and familiar(seconds) >= 0.5 and familiar(seconds) > familiar(firsts):
        return 1
    if not sure and len(pairs) > 2 and Looks(seconds).topical - Looks(firsts).topical > 0.7:
        return 1 if Looks(seconds).words < 2.5 else None
    if all(map(_KEY.fullmatch, firsts)) and not any(" " in key for key in firsts):
        return None
    return 0 if familiar(firsts) >= 0.5 or (like_categories(firsts) and not sure) else None


def _likelihood(pairs: list[list[str]], share: float, mark: Mark, *, headed: bool) -> float:
    """That a mark which this share of the lines have parts them in two."""
    first, second = (Looks([pair[side] for pair in pairs]) for side in (0, 1))
    needs, several = mark.needs, len(pairs) > 1
    if needs is None and share >= _MOSTLY:
        in_texts_too = mark.name in ("colon", "[]", "dash", "spaces")
        if (several or mark.prefixed) and not (headed and in_texts_too):
            return 0.95
    if not several:
        return 0
    if mark.name == "?":
        # Many a puzzle is a question and a reply, but few lists are nothing else.
        return 0.9 if share > 0.85 and len(pairs) > 2 else 0.05
    points = max(explains(second, first), explains(first, second) - 1)
    points += mark.leaning - (needs or 0) - (len(pairs) < 3) - 1.5 * (share < _MOSTLY)
    if points > 1.5 or (share >= _MOSTLY and first.share(_KEY.fullmatch) == 1 and needs is None):
        return 0.9
    if share < _MOSTLY:
        return 0.5 if points > 0.5 else 0
    if (needs or 0) < 3 and languages_of_sides(first.texts, second.texts):
        return 0.9
    return 0.5 if points > 0.5 else 0.05
