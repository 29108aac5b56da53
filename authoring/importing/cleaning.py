"""A cell's text, cleaned of what web pages, flash cards, Markdown and keyboards put into it."""

import html
import re

from authoring.importing.export import unguarded
from authoring.importing.names import as_typed
from authoring.sets.validators import tidy

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_MAY_BE_MARKED = re.compile(r"[&<\[{\\*_`~\u00ad\u200b-\u200f\u2060\u3000\ufeff-\uff5e]")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,8});")
# Only tags that are known: other words in brackets, like <LIVE>, are text.
_TAG = r"</?(?:{})(?:\s+[\w-]+=[^<>]*)?\s*/?>"
# Each mark, with what stays of it. No pattern looks past the next mark of its kind.
_MARKS = [
    (re.compile(pattern, re.IGNORECASE), kept)
    for pattern, kept in (
        (_TAG.format("br|div|p|li|ul|ol|hr|img|td|tr|h[1-6]"), " "),
        (_TAG.format("b|i|u|a|em|strong|span|font|sub|sup|mark|small"), ""),
        (r"\[sound:[^\[\]]*\]|(?:\\r)?(?-i:\\[nt])", " "),
        (r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}", r"\1"),
        (r"^\[[ x]\] +", ""),
        (r"!?\[([^\[\]]+)\]\([^() ]*[./#][^() ]*\)", r"\1"),
        (r"\[\[([^\[\]|]+)\]\]", r"\1"),
        # Marks inside a word, as in M*A*S*H, are text.
        (r"(?<![\w*])(\*{1,3}|_{1,2}|`|~~)([^\s*_`~](?:[^*_`~]*[^\s*_`~])?)\1(?![\w*])", r"\2"),
    )
]


def cleaned(text: str) -> str:
    if _MAY_BE_MARKED.search(text):
        text = text.translate(_FULL_WIDTH | _INVISIBLE)
        while "&" in text and (plain := _ENTITY.sub(_character, text)) != text:
            text = plain
        for mark, kept in _MARKS:
            text = mark.sub(kept, text)
    return tidy(unguarded(text))


def narrowed(text: str) -> str:
    """With no-break spaces, and the wide letters and marks of an East Asian keyboard, as plain."""
    text = text.replace("\xa0", " ").replace("\u202f", " ")
    return text.translate(_FULL_WIDTH) if re.search("[\uff01-\uff5e]", text) else text


def is_error(cell: str) -> bool:
    """Whether a cell is what a spreadsheet shows for a formula that has failed."""
    return cell.startswith(("#", "Err:")) and (
        cell in as_typed("errors") or bool(re.fullmatch(r"Err:5\d\d", cell))
    )


def _character(entity: re.Match[str]) -> str:
    """Lists in capitals have &AMP; and &EACUTE; too."""
    spellings = (html.unescape(each) for each in (entity[0], entity[0].lower(), entity[0].title()))
    return next((text for text in spellings if len(text) == 1), entity[0])
