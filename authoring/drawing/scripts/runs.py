"""Splits a line into runs that each have one direction and one script, and names the scripts."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from authoring.drawing.face import printable
from authoring.drawing.scripts.breaks import clusters
from authoring.drawing.scripts.direction import CONTROLS, levels_of, visual_order

# What the built-in fonts can print, and what is neither that nor a letter.
BUILT_IN, SYMBOLS = "built-in", "symbols"
# Where the first word of a character's Unicode name is not what people call its script.
_SCRIPT_NAMES = {
    **dict.fromkeys(("CJK", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO"), "Chinese"),
    **dict.fromkeys(("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HALFWIDTH"), "Japanese"),
    "HANGUL": "Korean",
    "ARABIC-INDIC": "Arabic",
    "EXTENDED": "Arabic",
}


class Run(NamedTuple):
    """A stretch of a line, with its characters in the order of reading."""

    text: str
    script: str
    is_right_to_left: bool


@lru_cache(maxsize=8192)
def script_of(character: str) -> str:
    """Return the English name of a character's script, or BUILT_IN, or SYMBOLS."""
    if printable(character):
        return BUILT_IN
    first_word = unicodedata.name(character, "").partition(" ")[0]
    if first_word in _SCRIPT_NAMES:
        return _SCRIPT_NAMES[first_word]
    kind = unicodedata.category(character)
    if kind[0] in "LM" or kind == "Nd":
        return first_word.capitalize()
    # The brackets and other punctuation that go with Chinese and Japanese.
    return "Chinese" if "\u3000" <= character <= "\u303f" else SYMBOLS


@lru_cache(maxsize=8192)
def is_invisible(character: str) -> bool:
    """Whether a character only steers those around it, so that a font need not have it."""
    return unicodedata.category(character) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(
        character, ""
    )


@lru_cache(maxsize=8192)
def needs_a_font(character: str) -> bool:
    """Whether a character is visible, and the built-in fonts cannot print it."""
    return not (printable(character) or is_invisible(character))


def runs_of(line: str) -> list[Run]:
    """Return a line's runs from left to right."""
    kept = [pair for pair in zip(line, levels_of(line), strict=True) if pair[0] not in CONTROLS]
    text = "".join(character for character, _ in kept)
    # Japanese has its own forms of the Chinese characters.
    is_japanese = any(script_of(character) == "Japanese" for character in text)
    runs, levels, start = list[Run](), list[int](), 0
    for cluster in clusters(text):
        script, level = _script_of_cluster(cluster), kept[start][1]
        start += len(cluster)
        if script == "Chinese" and is_japanese:
            script = "Japanese"
        previous = runs[-1].script if runs and levels[-1] == level else None
        # A script's own comma or full stop should come from the same font as its letters.
        is_punctuation = script == SYMBOLS and unicodedata.category(cluster[0])[0] == "P"
        if script == previous or (is_punctuation and previous not in (None, BUILT_IN)):
            runs[-1] = runs[-1]._replace(text=runs[-1].text + cluster)
        else:
            runs.append(Run(cluster, script, level % 2 == 1))
            levels.append(level)
    return [runs[index] for index in visual_order(levels)]


def _script_of_cluster(cluster: str) -> str:
    return next(map(script_of, filter(needs_a_font, cluster)), BUILT_IN)


def in_visual_order(line: str) -> str:
    """Return a line's visible characters from left to right, as a PDF's text has them."""
    text = "".join(run.text[::-1] if run.is_right_to_left else run.text for run in runs_of(line))
    return "".join(character for character in text if not is_invisible(character))
