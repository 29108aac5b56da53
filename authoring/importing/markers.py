"""The marks round a list's lines that are no part of them: bullets, numbers, headings, rules."""

import re
from collections.abc import Sequence

from authoring.importing.names import is_column_name

RULE = re.compile(r"[-=*_~#—– ]{3,}")
HEADING = re.compile(
    r"\[([^\[\]]+)\]:?"
    r"|#+ ++(.*[^ #])[ #]*"
    r"|[-=*~]{2,} *(.+?) *:?[-=*~]{2,}:?"
    r"|(?i:[ck]at[eé]g[oó]r\w{1,3}|категори[яи]) ?: +(.*[^ :])[ :]*"
    r"|(?:[^:]+: )?([^:]+):"
)
# Word's bullets are in the private use area, when they are pasted as text.
_BULLET = r"[-*•·–—+>o§](?:\t| +(?<!o ))|[•▪◦●○■□☐☑✓✔➢►‣\uf0a7\uf0b7]\s*"
_NUMBER = r"\(?\d+(?:[.):]+(?!\d)\s*| +- +|\t)"
MARKER = re.compile(f"{_BULLET}|{_NUMBER}")
_LETTER = re.compile(r"\(?[a-z][.)]\s+")
_LABEL = re.compile(rf"(?:{MARKER.pattern})?([^\W\d_]{{1,12}}) ?\d*(?: ?:|[.)]) +")


def heading_in(text: str) -> str:
    found = HEADING.fullmatch(text)
    return next(filter(None, found.groups())) if found else text


def line_marker(texts: Sequence[str]) -> re.Pattern[str] | None:
    """A marker counts as one only where most lines have it, so 3. ADVENT can be a puzzle."""
    counted = (re.match(r"(\d+) +", text) for text in texts)
    if len(texts) > 2 and all(m and int(m[1][:9]) == n for n, m in enumerate(counted, 1)):
        return re.compile(r"\d+ +(?:- +)?")
    if len(texts) > 2 and all(map(_LETTER.match, texts)):
        return _LETTER
    return MARKER if sum(bool(MARKER.match(text)) for text in texts) > len(texts) / 2 else None


def marker_of(cells: Sequence[str]) -> re.Pattern[str] | None:
    """What every cell of a column starts with: a number, a bullet, or a label such as Q:."""
    cells = [cell for cell in cells if cell]
    if len(cells) < 2:
        return None
    labels = {found[1].lower() if (found := _LABEL.match(cell)) else "" for cell in cells}
    if len(labels) == 1 and (len(label := labels.pop()) == 1 or is_column_name(label)):
        return _LABEL
    marked = sum(bool(MARKER.match(cell)) for cell in cells)
    return MARKER if marked > max(2, 0.75 * len(cells)) else None
