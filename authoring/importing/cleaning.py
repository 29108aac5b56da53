"""Cleans a cell of what web pages, flash cards, Markdown and dictionaries put into it."""

import html
import re
from typing import NamedTuple

from authoring.importing.export import unguarded
from authoring.importing.vocabulary import typed_words
from authoring.sets.validators import tidy

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}
# No-break spaces, and the ligatures of text that has been through a PDF.
_TYPESET = str.maketrans({"\xa0": " ", "\u202f": " ", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi"})
_EAST_ASIAN = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_RAISED = str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_LOWERED = str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
_MAY_HAVE_MARKUP = re.compile(r"[&<\[{\\*_`~=\u00ad\u200b-\u200f\u2060\ufeff]")
_PLAIN = re.compile(r"[A-Za-z]++(?: [A-Za-z]++)*+")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]{2,8});")
_SHIFTED = re.compile(r"<su([pb])\b[^<>]*>([^<>]*)</su[pb]>", re.IGNORECASE)
# Only tags that are known: other words in angle brackets, like <LIVE>, are text.
_TAG = r"</?(?:{})(?:\s+[\w-]+=[^<>]*)?\s*/?>"
# Each kind of markup, with what stays of it. No pattern looks past the next mark of its kind.
_MARKUP = [
    (re.compile(pattern, re.IGNORECASE), kept)
    for pattern, kept in (
        (_TAG.format("br|div|p|li|ul|ol|hr|img|td|tr|h[1-6]"), " "),
        (_TAG.format("b|i|u|a|em|strong|span|font|sub|sup|mark|small"), ""),
        (r"\[sound:[^\[\]]*\]|(?:\\r)?(?-i:\\[nt])", " "),
        (r"\{\{c\d+::([^{}:]*)(?:::[^{}]*)?\}\}", r"\1"),
        (r"^\[[ x]\] +", ""),
        (r"!?\[([^\[\]]+)\]\([^() ]*[./#][^() ]*\)", r"\1"),
        (r"\[\[([^\[\]|]+)\]\]|^\{([^{}]+)\}$", r"\1\2"),
        # Marks inside a word, as in M*A*S*H, are text.
        (
            r"(?<![\w*=])(\*{1,3}|_{1,2}|`|~~|==)([^\s*_`~=](?:[^*_`~=]*[^\s*_`~=])?)\1(?![\w*])",
            r"\2",
        ),
    )
]
IN_QUOTES = re.compile('["“„«]([^"“”„«»]+)["”“»],?')
# A pronunciation, as in "kettle /ˈketl/".
PRONUNCIATION = (
    r"(?:/[^\s/*A-Z](?:[^/]{0,60}[^\s/])?/|\[[^\[\]]{0,60}[\u0250-\u02ff][^\[\]]{0,60}\])"
)
WORD_CLASS = "(?:n|v|v[it]|adj|adv|prep|pron|conj|num|int|phr)"
_DICTIONARY_ASIDE = re.compile(rf"(.*?\S)((?: {PRONUNCIATION}| {WORD_CLASS}\.)+)")
# A text without any of these is its own answer.
MAY_HAVE_MORE = re.compile(r'[(/\["“„«¨]|\.$|, -')
# As in "die Tasse, -n".
_PLURAL_ENDING = re.compile(r'([^,]+), ((?:[¨"]?-¨?|¨)\w{0,4})')
_BRACKETED_END = re.compile(r"(.*?\S) [(\[](.+)[)\]]")
# "(Charles) Dickens" and "colo(u)r".
_OPTIONAL_PART = re.compile(r"^\(([^()]+)\)(?= ?\w)|(?<=\w)\((\w{1,3})\)")
FILE_NAME = re.compile(r"\S+\.[a-z]\w{2}")
_TWO_WORDS = re.compile(r"(?<![\w/])([^\W\d_]{2,})(?:/(?!or\b)[^\W\d_]+)+")


def raised(text: str, direction: str) -> str:
    """Return text with its figures raised ("super") or lowered ("sub"), as in 10² and H₂O."""
    if text.isalpha() and text != "n":  # The "nd" of "2nd" says the same on the line.
        return text
    tables = {"super": _RAISED, "sub": _LOWERED}
    return text.translate(tables.get(direction.removesuffix("script"), {}))


def without_markup(text: str) -> str:
    """Return text without tags, entities and emphasis, but with its spaces as they were."""
    if not text.isascii():
        text = text.translate(_TYPESET)
        if not _EAST_ASIAN.search(text):
            text = text.translate(_FULL_WIDTH)
    if not _MAY_HAVE_MARKUP.search(text):
        return text
    text = text.translate(_INVISIBLE)
    while "&" in text and (decoded := _ENTITY.sub(_character, text)) != text:
        text = decoded
    text = _SHIFTED.sub(lambda tag: raised(tag[2], "super" if tag[1] in "pP" else "sub"), text)
    for pattern, kept in _MARKUP:
        text = pattern.sub(kept, text)
    return text


def cleaned(text: str) -> str:
    """Return what a cell says, on one line."""
    if _PLAIN.fullmatch(text):  # As nearly all cells are, so long lists are read quickly.
        return text
    return text and tidy(unguarded(without_markup(text)))


def is_error(cell: str) -> bool:
    """Whether a cell is what a spreadsheet shows for a formula that has failed."""
    return (cell.startswith("#") and cell in typed_words("errors")) or cell.startswith("Err:5")


class Answer(NamedTuple):
    """The part of a cell that goes on the board."""

    text: str
    # A pronunciation, a word class or an example that stood after it.
    aside: str = ""
    had_variants: bool = False


def answer_in(text: str, *, has_hint: bool) -> Answer:
    """Return a cleaned cell's first full form: "sofa" for "sofa/couch".

    Beside a hint, brackets at the end are an aside. Alone, they may be part of a title.
    """
    if has_hint and (quotation := IN_QUOTES.fullmatch(text)):
        text = quotation[1]
    if "://" in text or FILE_NAME.fullmatch(text):
        return Answer(text)
    aside = ""
    if match := _DICTIONARY_ASIDE.fullmatch(text) or (has_hint and _BRACKETED_END.fullmatch(text)):
        text, aside = match[1], match[2].strip()
    if has_hint and (match := _PLURAL_ENDING.fullmatch(text)):
        text, aside = match[1], f"{match[2]} {aside}".strip()
    first = _OPTIONAL_PART.sub(r"\1\2", text)
    forms = [form.strip() for form in first.split("/")]
    if len(forms) > 1 and not first.isupper() and (has_hint or forms[1][:1].islower()):
        is_spaced = re.search(r"\s/|/\s", first)
        is_break = is_spaced and not (has_hint and first[1:].islower())
        # A space beside the slash sets off whole forms, as in "to freeze / froze / frozen".
        are_whole = len({form.count(" ") for form in forms}) == 1 or is_spaced
        if are_whole and forms[0][2:] and not is_break:
            first = first if forms[0][-1].isdigit() else forms[0]
        else:
            first = _TWO_WORDS.sub(r"\1", first)
    return Answer(first, aside, had_variants=first != text)


def _character(entity: re.Match[str]) -> str:
    """Decode an entity. Lists in capitals have &AMP; and &EACUTE; too."""
    spellings = map(html.unescape, (entity[0], entity[0].lower(), entity[0].title()))
    return next((text for text in spellings if len(text) == 1), entity[0])
