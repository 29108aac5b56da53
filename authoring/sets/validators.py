"""Validates the kinds of value in a file. Each reads a node, and gives its JSON Schema.

`read` returns None after reporting a problem. YAML's own types are never used, since they would
make NO false, 9:30 the number 570, and 1.000 a price of one. The classes are not dataclasses, each
of which would add a millisecond to the start of every command.
"""

import re
import unicodedata
from typing import Any, Protocol

from authoring.drawing.face import printable
from authoring.problems.problem import suggest
from authoring.puzzle.alphabet import is_space
from authoring.sets.problem_list import ProblemList
from authoring.yaml_text.mistakes import character_name, unseen_indentation
from authoring.yaml_text.nodes import Mapping, Node, Scalar, Sequence, text_of, visible
from authoring.yaml_text.writer import quoted

Schema = dict[str, Any]
ANY_SCALAR = ["string", "number", "boolean", "null"]
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# The mark of damaged text, and the controls that turn the rest of a line backwards.
_NEVER_SHOWN = "\ufffd\u202a\u202b\u202c\u202d\u202e"
# Soft hyphens and byte order marks.
JOINERS = "\u200c\u200d"
_NEVER_NEEDED = dict.fromkeys(map(ord, "\u00ad\ufeff"))


class Shape(Protocol):
    """A validator for one kind of value."""

    def read(self, node: Node, problem_list: ProblemList) -> Any:
        """Return the node's value, or None after reporting a problem."""

    def schema(self) -> Schema:
        """Describe the value as JSON Schema."""


def is_empty(node: Node) -> bool:
    """Whether nothing was typed for a value."""
    return text_of(node) == "" and node.start not in node.source.cut_short


def tidy(text: str) -> str:
    """Return a text for a label or a heading: composed, on one line, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", visible(text)).split())


def tidy_any_script(text: str) -> str:
    """Tidy a title, a category or a hint, but keep the joiners that its script may need.

    In Persian, Hindi and emoji, joiners and direction marks change what is shown.
    """
    if unprintable_in(text) is None:
        return tidy(text)
    return " ".join(unicodedata.normalize("NFC", text.translate(_NEVER_NEEDED)).split())


def tidy_name(text: str) -> str:
    """Tidy a player's or a prize's name, but keep the joiners that Persian or an emoji may need."""
    if unprintable_in(text) is None:
        return tidy(text)
    kept = "".join(c if c in JOINERS else visible(c) for c in text)
    return " ".join(unicodedata.normalize("NFC", kept).split())


def has_invisible(name: str) -> bool:
    """Whether a name has a character that cannot be seen, and that its script does not need."""
    allowed = JOINERS if unprintable_in(name) else ""
    return not all(c.isprintable() or c in allowed for c in name)


def unprintable_in(text: str) -> str | None:
    """Return the first character that Spinsheet's own fonts cannot print, if any."""
    if text.isascii() and text.isprintable():
        return None
    composed = unicodedata.normalize("NFC", visible(text))
    return next((c for c in composed if not is_space(c) and not printable(c)), None)


def unshowable_in(text: str) -> str | None:
    """Return the first character that no screen can show, in any script or font."""
    if text.isascii() and text.isprintable():
        return None
    for character in text:
        is_control = unicodedata.category(character) in ("Cc", "Cs", "Co", "Zl", "Zp")
        if (is_control and not is_space(character)) or character in _NEVER_SHOWN:
            return character
    return None


def control_in(text: str) -> str | None:
    """Return the first control character that is not a tab or a line end, if any."""
    if text.isprintable():
        return None
    return next(
        (c for c in text if unicodedata.category(c) in ("Cc", "Cs") and not is_space(c)), None
    )


def _quoted_line(node: Node) -> str:
    """Return a node's line with its value in quotes, for the user to copy."""
    before = node.source.text[node.source.line_span(node.line)[0] : node.start]
    return f"{before.strip()[-80:]} {quoted(node.rest_of_line.strip())}".strip()


class Text:
    """Validates a text. If it is `printed`, it is tidied, and our fonts must cover it."""

    def __init__(self, printed: bool = False) -> None:
        self.printed = printed

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        if not isinstance(node, Scalar):
            if node.rest_of_line[:1] in ("[", "{"):
                message = "YAML reads a text in brackets as a list"
                problem_list.add(
                    node, "needs-quotes", message, f"put it in quotes: {_quoted_line(node)}"
                )
            else:
                remedy = "write it on the same line, after the colon; each puzzle has its own dash"
                problem_list.add(node, "bad-value", "expected a single text, not a list", remedy)
        elif node.start in node.source.cut_short:
            message = "YAML reads the # as the start of a comment, so the rest would be lost"
            remedy = f"put it in quotes: {_quoted_line(node)} (a comment needs a space after its #)"
            problem_list.add(node, "needs-quotes", message, remedy)
        elif bad := (unprintable_in if self.printed else control_in)(node.value):
            message = f"{character_name(bad)} cannot be printed"
            problem_list.add(
                node, "unprintable-character", message, "remove it, or write it as a word", bad
            )
        else:
            return tidy(node.value) if self.printed else node.value
        return None

    def schema(self) -> Schema:
        return {"type": ANY_SCALAR}


class TextInAnyScript(Text):
    """Validates a title or a hint. Screens can show any script, whatever fonts we have."""

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        text = super().read(node, problem_list)
        if text is None:
            return None
        if bad := unshowable_in(text):
            message = f"{character_name(bad)} cannot be printed"
            problem_list.add(node, "unprintable-character", message, "remove it", bad)
            return None
        return tidy_any_script(text)


class Number:
    """Validates a number in a range, written in plain digits."""

    def __init__(self, least: float, most: float, whole: bool = True) -> None:
        self.least, self.most, self.whole = least, most, whole

    def read(self, node: Node, problem_list: ProblemList) -> float | None:
        typed = visible(text_of(node) or "")
        pattern = r"[-+]?(0|[1-9][0-9]{0,30})" if self.whole else r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)"
        if not re.fullmatch(pattern, typed):
            kind = "a whole number" if self.whole else "a number"
            message = f"{typed or 'this'} cannot be read as {kind}"
            problem_list.add(node, "bad-number", message, self._how_to_write(typed))
            return None
        number = int(typed) if self.whole else float(typed)
        if not self.least <= number <= self.most:
            remedy = f"use a number from {self.least} to {self.most}"
            problem_list.add(node, "bad-value", f"{typed} is out of range", remedy)
            return None
        return number

    def _how_to_write(self, typed: str) -> str:
        """Return the remedy for a badly written number, with an example like it."""
        if self.whole:
            thousands = re.fullmatch(r"\D*\d{1,3}([ .,_']\d{3})*\D*", typed)
            example = re.sub(r"\D", "", typed).lstrip("0") if thousands else ""
            return f"write only digits, with no separator or unit: {example or 4}"
        decimal = re.match(r"\d+([.,]\d+)?", typed)
        example = decimal[0].replace(",", ".") if decimal else "22.5"
        return f"write it in digits, with a point for decimals and no unit: {example}"

    def schema(self) -> Schema:
        kind = "integer" if self.whole else "number"
        return {"type": kind, "minimum": self.least, "maximum": self.most}


class Switch:
    """Validates true or false, also written as yes, no, on or off."""

    def read(self, node: Node, problem_list: ProblemList) -> bool | None:
        switch = _SWITCHES.get(visible(text_of(node) or "").lower())
        if switch is None:
            problem_list.add(
                node, "bad-value", "this is neither true nor false", "write true or false"
            )
        return switch

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Choice:
    """Validates one of some names. The noun, such as "a paper size", is for the message."""

    def __init__(self, noun: str, choices: tuple[str, ...], code: str = "bad-value") -> None:
        self.noun, self.choices, self.code = noun, choices, code

    def read(self, node: Node, problem_list: ProblemList) -> str | None:
        typed = visible(text_of(node) or "")
        if typed.strip().lower() in self.choices:
            return typed.strip().lower()
        message = f"{typed or 'this'} is not {self.noun}"
        problem_list.add(node, self.code, message, suggest(typed, self.choices))
        return None

    def schema(self) -> Schema:
        return {"enum": list(self.choices)}


class ListOf:
    """Validates a list whose items are all of one kind."""

    def __init__(self, item: Shape) -> None:
        self.item = item

    def read(self, node: Node, problem_list: ProblemList) -> tuple[Any, ...] | None:
        if is_empty(node):
            return ()
        if not isinstance(node, Sequence):
            remedy = f"put it in square brackets: [{text_of(node) or 'one, two'}]"
            problem_list.add(node, "bad-value", "expected a list here", remedy)
            return None
        items = tuple(self.item.read(child, problem_list) for child in node.children)
        return None if None in items else items

    def schema(self) -> Schema:
        return {"type": ["array", "null"], "items": self.item.schema()}


def entries(node: Node, problem_list: ProblemList) -> dict[str, tuple[Node, Node]] | None:
    """Return a mapping's key and value nodes by name, and report repeated keys."""
    if not isinstance(node, Mapping):
        if is_empty(node):
            return {}
        remedy = "write each as `name: value`, with a space after the colon"
        problem_list.add(node, "bad-value", "expected `name: value` lines here", remedy)
        return None
    named: dict[str, tuple[Node, Node]] = {}
    for key, value in node.pairs:
        if (name := Text().read(key, problem_list)) is None:
            continue
        if name != visible(name) and (unseen := unseen_indentation(key.source, key.line)):
            problem_list.extend([unseen])
        elif (name := visible(name)) in named:
            message = f"{name} is given twice, on lines {named[name][0].line} and {key.line}"
            remedy = "remove one; if a new puzzle starts here, put a dash before it"
            problem_list.add(key, "repeated-key", message, remedy)
        else:
            named[name] = key, value
    return named


class MappingOf:
    """Validates a mapping whose keys are the user's own choice."""

    def __init__(self, value: Shape) -> None:
        self.value = value

    def read(self, node: Node, problem_list: ProblemList) -> dict[str, Any] | None:
        before, named = problem_list.errors, entries(node, problem_list) or {}
        table = {name: self.value.read(value, problem_list) for name, (_, value) in named.items()}
        for key, _ in named.values():
            _refuse_decimal_comma(key, problem_list)
        return table if problem_list.errors == before else None

    def schema(self) -> Schema:
        return {"type": ["object", "null"], "additionalProperties": self.value.schema()}


class Fields:
    """Validates a mapping with fixed keys. It returns the good values, so checking can go on."""

    def __init__(
        self,
        shapes: dict[str, Shape],
        required: tuple[str, ...] = (),
        notes: dict[str, str] | None = None,
        retired: tuple[str, ...] = (),
    ) -> None:
        self.shapes, self.required, self.notes = shapes, required, notes or {}
        # Keys of earlier releases, which are accepted and ignored.
        self.retired = retired

    def read(self, node: Node, problem_list: ProblemList) -> dict[str, Any] | None:
        before = problem_list.errors
        if (named := entries(node, problem_list)) is None:
            return None
        values = {}
        for name, (key, value) in named.items():
            if name in self.shapes:
                values[name] = self.shapes[name].read(value, problem_list)
            elif name not in self.retired and not _refuse_decimal_comma(key, problem_list):
                problem_list.add(
                    key,
                    "unknown-key",
                    f"{name} is not a known key here",
                    suggest(name, self.shapes),
                )
        # A misspelt key is reported once, not again as a missing one.
        if problem_list.errors == before or named.keys() <= self.shapes.keys():
            for name in self.required:
                if name not in named:
                    problem_list.add(
                        node, "missing-key", f"{name} is missing here", f"add `{name}: ...`"
                    )
        return {name: value for name, value in values.items() if value is not None}

    def schema(self) -> Schema:
        properties = {name: shape.schema() for name, shape in self.shapes.items()}
        for name, note in self.notes.items():
            properties[name] = {"description": note, **properties[name]}
        for name in self.retired:
            properties[name] = {"description": "No longer used.", "deprecated": True}
        return {"type": "object", "properties": properties, "additionalProperties": False}


def _refuse_decimal_comma(key: Node, problem_list: ProblemList) -> bool:
    """Report a key that is really the rest of a number, as in {width: 22,5}."""
    before = key.source.text[max(0, key.start - 20) : key.start]
    whole = re.search(r"\d+,$", before)
    if not (whole and (text_of(key) or "").isdigit()):
        return False
    typed = whole[0] + (text_of(key) or "")
    if re.search(r",\d{3}$", typed):
        remedy = f"write it with no thousands separator: {typed.replace(',', '')}"
    else:
        remedy = f"write a point for decimals: {typed.replace(',', '.')}"
    problem_list.add(key, "bad-number", f"the comma in {typed} cuts the number in two", remedy)
    return True


class Deferred:
    """Passes on the node of a value that can be checked only once the others are known."""

    def __init__(self, described: Schema) -> None:
        self.described = described

    def read(self, node: Node, problem_list: ProblemList) -> Node:
        return node

    def schema(self) -> Schema:
        return self.described
