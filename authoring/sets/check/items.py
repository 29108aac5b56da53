"""Reads one item of `puzzles`, in the short or the long form."""

from typing import NamedTuple

from authoring.problems.problem import closest
from authoring.puzzle.puzzle import Draft
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_lines import LONG_FORM_KEYS
from authoring.sets.puzzle_problem import PuzzleProblem
from authoring.sets.validators import (
    Fields,
    ListOf,
    Schema,
    Text,
    TextInAnyScript,
    entries,
    is_empty,
)
from authoring.yaml_text.nodes import Mapping, Node, Scalar, Sequence, find, name_of, text_of
from authoring.yaml_text.writer import scalar

_TEXT = Text()
_LONG_FORM_KEYS = frozenset(LONG_FORM_KEYS)
_NOT_IN_SHORT_FORM = ("hint", "picture", "open")
_LONG_FORM = Fields(
    {
        "category": _TEXT,
        "text": _TEXT,
        "rows": ListOf(_TEXT),
        "note": _TEXT,
        "hint": TextInAnyScript(),
        "picture": _TEXT,
        "open": _TEXT,
    },
    notes={
        "category": "The category, which the players are told.",
        "text": "The answer. A slash with a space beside it starts a new row.",
        "rows": "Instead of text: the rows placed by hand, from the top.",
        "note": "A private note, which is never printed or shown.",
        "hint": "Shown to the players when the host chooses.",
        "picture": "A JPEG or PNG file, shown with the hint and when the puzzle is solved.",
        "open": "Letters that are shown from the start, such as RSTLNE.",
    },
)


class Item(NamedTuple):
    """A puzzle as it was typed, with the nodes that its problems point at."""

    draft: Draft
    node: Node
    category_node: Node
    text_node: Node

    def report(
        self, problem: PuzzleProblem, problem_list: ProblemList, *, quick: bool = False
    ) -> None:
        """Report a problem at the right value. `quick` skips the search for a word split."""
        node = {"category": self.category_node, "text": self.text_node}.get(problem.key)
        node = node or find(self.node, problem.key)
        if problem.row is not None and isinstance(node, Sequence):
            node = node.children[problem.row]
        remedy = problem.quick_help if quick else problem.help
        placed = problem_list.add(node, problem.code, problem.message, remedy, problem.part)
        if problem_list.causes is not None:
            problem_list.causes[placed] = problem


def item_schema() -> Schema:
    """Describe an item in either form as JSON Schema."""
    long_form = _LONG_FORM.schema() | {
        "required": ["category"],
        "oneOf": [{"required": ["text"]}, {"required": ["rows"]}],
    }
    short_form = {
        "description": "Category: text",
        "type": "object",
        "minProperties": 1,
        "maxProperties": 1,
        "propertyNames": {"not": {"enum": list(LONG_FORM_KEYS)}},
        "additionalProperties": _TEXT.schema(),
    }
    return {"anyOf": [short_form, long_form]}


def read_item(node: Node, problem_list: ProblemList) -> Item | None:
    """Return an item's puzzle as it was typed, or None after reporting its problems."""
    if type(node) is Mapping and len(node.children) == 2 and not node.source.cut_short:
        # Nearly every item is a plain `Category: text`, with nothing to report.
        key, value = node.children
        if (
            type(key) is Scalar
            and type(value) is Scalar
            and value.value
            and key.value not in _LONG_FORM_KEYS
            and (key.value + value.value).isprintable()
        ):
            return Item(Draft(key.value, value.value), node, key, value)
    if not isinstance(node, Mapping) or not node.children:
        _report_not_a_puzzle(node, problem_list)
        return None
    keys = node.children[::2]
    if not _LONG_FORM_KEYS.isdisjoint(map(name_of, keys)):
        return _read_long_form(node, problem_list)
    if len(keys) > 1:
        _report_extra_keys(node, problem_list)
        return None
    key, value = node.children
    if node.source.text[node.start] == "{" and is_empty(value):
        _TEXT.read(node, problem_list)
        return None
    category, text = _TEXT.read(key, problem_list), _TEXT.read(value, problem_list)
    return (
        None if category is None or text is None else Item(Draft(category, text), node, key, value)
    )


def _report_not_a_puzzle(node: Node, problem_list: ProblemList) -> None:
    """Report an item that is empty, or is a text with no category."""
    if is_empty(node):
        problem_list.add(node, "no-text", "this puzzle is empty", "fill it in, or remove the dash")
    elif (text := _TEXT.read(node, problem_list)) is not None and isinstance(node, Scalar):
        category, colon, rest = text.partition(":")
        if colon and category and rest[:1].isalpha():
            remedy = f"put a space after the colon: - {category}: {scalar(rest)}"
        else:
            remedy = f"write it before the text: - Phrase: {scalar(text)}"
        problem_list.add(node, "no-category", "this puzzle has no category", remedy)


def _report_extra_keys(node: Mapping, problem_list: ProblemList) -> None:
    """Report a short-form item with several keys, by the mistake that was likely made."""
    keys = node.children[::2]
    meant = [closest(text_of(key) or "", _LONG_FORM.shapes) for key in keys]
    if node.source.text[node.start] == "{" and is_empty(node.children[-1]):
        message, remedy = "inside { }, a comma ends the text", "put the text in double quotes"
        problem_list.add(node.children[1], "needs-quotes", message, remedy)
    elif extra := next((key for key in keys[1:] if text_of(key) in _NOT_IN_SHORT_FORM), None):
        remedy = f"write this puzzle with `category:`, `text:` and `{text_of(extra)}:` lines"
        problem_list.add(
            extra,
            "repeated-key",
            f"a `Category: text` puzzle cannot have `{text_of(extra)}`",
            remedy,
        )
    elif all(meant):
        _LONG_FORM.read(node, problem_list)
    else:
        for key in keys[1:]:
            message = f"one puzzle has two categories, on lines {keys[0].line} and {key.line}"
            problem_list.add(key, "repeated-key", message, "put a dash before each puzzle")


def _read_long_form(node: Mapping, problem_list: ProblemList) -> Item | None:
    """Read an item that has the keys `category` and `text` or `rows`."""
    before, values = problem_list.errors, _LONG_FORM.read(node, problem_list) or {}
    named = entries(node, ProblemList()) or {} if problem_list.errors > before else values
    unknown = [name for name in named if name not in _LONG_FORM.shapes]
    if "text" in named and "rows" in named:
        lines = f"lines {find(node, 'text').line} and {find(node, 'rows').line}"
        message = f"this puzzle has both text and rows, on {lines}"
        problem_list.add(find(node, "rows"), "repeated-key", message, "keep one of the two")
    elif not unknown and "category" not in named:
        problem_list.add(
            node, "no-category", "this puzzle has no category", "add `category: Phrase`"
        )
    elif not unknown and "text" not in named and "rows" not in named:
        problem_list.add(node, "no-text", "this puzzle has no text", "add `text: A stitch in time`")
    elif unknown and not named.keys() & {"category", "text", "rows"}:
        remedy = "write this puzzle with `category:`, `text:` and `note:` lines"
        problem_list.add(
            node, "no-category", "a `Category: text` puzzle cannot have a note", remedy
        )
    if problem_list.errors > before:
        return None
    key = "text" if "text" in values else "rows"
    places = find(node, "category"), find(node, key)
    extras = (values.get(name, "") for name in ("note", "hint", "open", "picture"))
    return Item(Draft(values["category"], values[key], *extras), node, *places)
