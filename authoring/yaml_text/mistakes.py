"""Explains mistakes in YAML to someone who has never heard of YAML."""

import re
import unicodedata
from itertools import islice

import yaml

from authoring.problems.problem import Problem
from authoring.puzzle.alphabet import INVISIBLE
from authoring.yaml_text.nodes import Source
from authoring.yaml_text.writer import quoted

# What the parser rejects outright, or takes for a line end.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
# Pasted along with a text, these would hide a colon or a closing quote, or fill an empty line.
_UNSEEN_BREAK = re.compile(f"(?<![{INVISIBLE}])[{INVISIBLE}]+(?= *$|(?<=:.) )", re.MULTILINE)
_UNSEEN_INDENTATION = re.compile(f" *([{INVISIBLE}]+)[ -]")
_ODD_INDENTATION = re.compile("^[ -]*(\u00a0)[ \u00a0]*[^\\s#]", re.MULTILINE)
_TAB_INDENTATION = re.compile(r"[ -]*(\t)")
_ENTRY = re.compile(
    r"""(?P<lead>\ *(?:-\ +)*)
        (?:(?P<key>"[^"]*"|'[^']*'|\S.*?)\ *:(?:[ \t]+|$))?
        (?P<value>.*?)(?:\s+\#\ .*|\s*)""",
    re.VERBOSE,
)
_NEXT_ENTRY = re.compile(r"""\n[ \t]*(?:-(?:\s|$)|\w+: )""")
# What comes along when a set is copied from a chat or a web page.
_PASTED_IN = (
    (re.compile(r" *(```\w*)"), "this line is not part of the set", "delete each line with ```"),
    (
        re.compile("(?:[^:]*:| *-)(\u00a0)"),
        "this is a no-break space, which YAML does not read as a space",
        "type it again with the space bar",
    ),
    (
        re.compile(f"(?:[ -]*|.*[\"'\\]}}] *)([{INVISIBLE}])"),
        "there is an invisible character here",
        "type the line again",
    ),
)
_MOST_CHARACTERS_NAMED = 100
_LONGEST_LINE = 2000


class YamlMistake(Exception):
    """Stops the parsing at a mistake.

    `repaired` is the text with the faulty line blanked out, if the rest can still be read.
    """

    def __init__(self, problem: Problem, repaired: str | None = None) -> None:
        self.problem = problem
        self.repaired = repaired


def character_name(character: str) -> str:
    """Name a character for a message, such as `é (U+00E9 LATIN SMALL LETTER E ...)`."""
    name = {"\x1b": "ESCAPE", "\0": "NUL"}.get(character) or unicodedata.name(character, "")
    shown = f"{character} " if character.isprintable() else ""
    return f"{shown}(U+{ord(character):04X} {name or 'a control character'})"


def without_unprintables(source: Source) -> tuple[str, list[Problem]]:
    """Return a text that the parser accepts, and a problem for each character replaced."""
    text, problems = source.text, []
    # Until the real code page is known, these may be its letters.
    if source.encoding == "latin-1":
        return _UNPRINTABLE.sub("x", text), []
    for match in islice(_UNPRINTABLE.finditer(text), _MOST_CHARACTERS_NAMED):
        message = f"this line contains the invisible character {character_name(match[0])}"
        remedy = "delete it, or type the line again"
        problems.append(source.problem(match.start(), 1, "unprintable-character", message, remedy))
    if "\u00a0" in text:
        for match in islice(_ODD_INDENTATION.finditer(text), _MOST_CHARACTERS_NAMED):
            problems.append(_indented_with("a no-break space", source, match.start(1)))
        text = text.replace("\u00a0", " ") if _ODD_INDENTATION.search(text) else text
    if any(character in text for character in INVISIBLE):
        text = _UNSEEN_BREAK.sub(lambda match: " " * len(match[0]), text)
    source.blanked.update(problem.line or 0 for problem in problems)
    return _UNPRINTABLE.sub("x", text), problems


def unseen_indentation(source: Source, line: int) -> Problem | None:
    """Report an invisible character in a line's indentation, where it cannot be ignored."""
    if match := _UNSEEN_INDENTATION.match(source.text, *source.line_span(line)):
        return _indented_with("an invisible character", source, match.start(1))
    return None


def _indented_with(what: str, source: Source, index: int) -> Problem:
    message, remedy = f"this line is indented with {what}", "indent it with the space bar only"
    return source.problem(index, 1, "bad-indentation", message, remedy)


def over_limit(limit: str, source: Source, index: int) -> YamlMistake:
    """Make the mistake for a file that exceeds a size limit at this position."""
    message, remedy = f"{limit}: the limit is exceeded here", "shorten it, or split the file in two"
    return YamlMistake(source.problem(index, 1, "over-limit", message, remedy))


def anchor_or_tag(source: Source, text: str, index: int) -> YamlMistake:
    """Make the mistake for a text that starts with &, * or !, and so needs quotes."""
    line = source.line_at(index)
    message = f"YAML reads {text[index]} here as an alias or a tag, which are not supported"
    return _unquoted(source, text, line, message) or YamlMistake(
        source.problem(index, 1, "needs-quotes", message, "put the text in double quotes")
    )


def refuse_swallowing(source: Source, text: str, start: int, end: int) -> None:
    """Raise YamlMistake if a text continues over lines that were meant as new entries."""
    swallowed = _NEXT_ENTRY.search(text, start, end)
    if swallowed is None:
        return
    line, other = source.line_at(start), source.line_at(swallowed.end() - 1)
    for number in (line, other):
        if unseen := unseen_indentation(source, number):
            raise YamlMistake(unseen)
    message = f"line {other} is read as part of this text"
    if text[start] in "'\"" and (
        fault := _unquoted(source, text, line, message, "swallowed-lines")
    ):
        raise fault
    remedy = f"indent line {other} exactly like the other puzzles, or join the two lines"
    length = source.line_span(line)[1] - start
    raise YamlMistake(source.problem(start, length, "swallowed-lines", message, remedy))


def syntax(error: yaml.MarkedYAMLError, source: Source, text: str, read_to: int) -> YamlMistake:
    """Turn the parser's error into a mistake with a remedy.

    The parser often stops lines after the mistake, so this looks back to the last thing it read.
    """
    index = min(error.problem_mark.index if error.problem_mark else read_to, len(text.rstrip()))
    first, last = source.line_at(min(read_to, index)), source.line_at(index)
    for line in (*range(first, min(last, first + 50)), last):
        start, end = source.line_span(line)
        for pattern, message, remedy in _PASTED_IN:
            if match := pattern.match(text, start, end):
                place = match.start(1), len(match[1])
                return YamlMistake(source.problem(*place, "yaml-syntax", message, remedy))
        if (tab := _TAB_INDENTATION.match(text, start, end)) and text[start:end].strip():
            return YamlMistake(_indented_with("a tab", source, tab.start(1)))
        if fault := _unquoted(source, text, line, "YAML cannot read this text without quotes"):
            return fault
    remedy = (
        "write each puzzle as `- Category: text`, with a space after the dash and after the "
        "colon, and indent it exactly like the one above"
    )
    if "flow" in (error.context or ""):
        remedy = "close each [ and { with ] and }, and put a comma between the entries"
    message = f"YAML cannot read this line ({error.problem}): check it and the line above"
    return YamlMistake(source.problem(index, 1, "yaml-syntax", message, remedy))


def _unquoted(
    source: Source, text: str, line: int, message: str, code: str = "needs-quotes"
) -> YamlMistake | None:
    """Return the mistake if the line's key or value only lacks quotes; otherwise None."""
    start, end = source.line_span(line)
    entry = _ENTRY.fullmatch(text[start:end]) if end - start < _LONGEST_LINE else None
    if entry is None or not (entry["key"] or "-" in entry["lead"]):
        return None
    key, value = entry["key"], entry["value"]
    bad_key = bool(key) and key[0] not in "[{" and not _reads_alone(f"{key}: x")
    bad_value = not _reads_alone(f"x: {value}") and not _opens_a_list(value)
    if not (bad_key or bad_value):
        return None
    before = entry["lead"] + (f"{quoted(key) if bad_key else key}: " if key else "")
    remedy = f"put it in quotes: {(before + (quoted(value) if bad_value else value)).strip()}"
    left, right = entry.span("key" if bad_key else "value")
    problem = source.problem(start + left, right - left, code, message, remedy)
    for part, bad in (("key", bad_key), ("value", bad_value)):
        if bad:
            left, right = entry.span(part)
            text = text[: start + left] + "x" * (right - left) + text[start + right :]
    return YamlMistake(problem, text)


def _opens_a_list(value: str) -> bool:
    """Whether a value looks like the first line of a list or mapping in brackets."""
    return value.count("[") + value.count("{") > value.count("]") + value.count("}") and (
        value[0] in "[{" and (value[-1] in ",[{" or "," in value or ": " in value)
    )


def _reads_alone(line: str) -> bool:
    """Whether one line is valid YAML by itself, with no alias or tag."""
    try:
        events = list(yaml.parse(line, yaml.CBaseLoader))
    except yaml.YAMLError:
        return False
    return not any(getattr(e, "anchor", None) or getattr(e, "tag", None) for e in events)
