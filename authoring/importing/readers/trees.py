"""Reads JSON and YAML."""

import json
import re
from itertools import islice
from pathlib import Path

from authoring.disk import limits
from authoring.importing.grid import LONGEST_LINE, MOST_ROWS, Grid, Row
from authoring.importing.notice import ListError, Notice, over_limit
from authoring.importing.readers.records import Object, Tree, records
from authoring.problems.problem import SpinsheetError
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_lines import LONG_FORM_KEYS
from authoring.sets.validators import Text
from authoring.yaml_text.nodes import Mapping, Node, Sequence, Source, text_of
from authoring.yaml_text.reader import parse

_GAP = re.compile(r"(?:\s|//[^\n]*|/\*(?s:.*?)\*/)*+")
_JSON_START = re.compile(
    _GAP.pattern + rf"""(\{{{_GAP.pattern}(["'}}]|\w+:)|\[{_GAP.pattern}(["\[{{\]]|'[^'\n]*',))"""
)
# What people add to JSON by hand: single quotes, comments, trailing commas and bare keys.
_LENIENT_JSON = re.compile(
    r'"(?:[^"\\]++|\\.)*+"?'
    r"|'(?P<single>(?:[^'\\\n]++|\\.)*+)'"
    r"|(?P<blank>//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
    r"|,(?=(?:\s++|//[^\n]*+|/\*[^*]{0,500}\*/)*+[\]}])|;(?=\s*+\Z))"
    r"|(?<!\w)(?P<key>\w++)(?= *+:)"
)
_YAML_START = re.compile(r"^puzzles:|\A---\s*$|^( *)- +\w+: .*\n\1 +\w+: ", re.MULTILINE)


def read_tree(text: str, path: Path, *, may_be_lines: bool) -> tuple[str, Grid] | None:
    """Return "json" or "yaml" and the text's grid, or None if it is neither.

    With `may_be_lines`, a text that only looks like one of them is no error.
    """
    suffix = path.suffix.lower()
    is_json = _JSON_START.match(text) or (
        suffix.startswith(".json") and re.match(_GAP.pattern + r"[\[{]", text)
    )
    is_named_yaml = suffix in (".yaml", ".yml") and re.search(r"(?m)^ *- |:\s|^\[", text)
    try:
        if is_json:
            return "json", _grid(_parse_json(text))
        if is_named_yaml or (not may_be_lines and _YAML_START.search(text[:10_000])):
            tree = _parse_yaml(text, path)
            return "yaml", _grid(tree, is_set=_spell_out_short_forms(tree))
    except SpinsheetError as error:
        if not may_be_lines or error.problems[0].code == "over-limit":
            raise
    return None


def _parse_json(text: str) -> Tree:
    if text.count(",") > limits.WORKSHEET_CELLS:
        raise over_limit("too_many_cells", limits.WORKSHEET_CELLS)
    # The parser builds every list and object before any can be counted as a puzzle.
    if text.count("{") + text.count("[") > 3 * limits.PUZZLES:
        raise over_limit("too_many_puzzles", limits.PUZZLES)
    try:
        try:
            documents = _documents(text)
        except json.JSONDecodeError:
            documents = _documents(_LENIENT_JSON.sub(_as_strict_json, text))
    except json.JSONDecodeError as error:
        what = Notice("bad_json", detail=error.msg.lower(), column=error.colno)
        raise ListError("bad-list", what, Notice("check_json"), error.lineno) from None
    except RecursionError:
        raise over_limit("too_deep", limits.NESTING) from None
    return _from_json(documents[0] if len(documents) == 1 else documents, 0)


def _documents(text: str) -> list[object]:
    """Parse values that follow each other: JSON Lines, or a list without its brackets."""
    decoder = json.JSONDecoder(
        object_pairs_hook=Object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    documents, end = [], 0
    while (gap := _GAP.match(text, end)) and gap.end() < len(text):
        document, end = decoder.raw_decode(text, gap.end())
        documents.append(document)
        if text.startswith(",", end):
            end += 1
    return documents


def _as_strict_json(match: re.Match[str]) -> str:
    """Rewrite a piece of loose JSON, such as a bare key or single quotes, as strict JSON.

    Every line stays where it is, so that a mistake that remains is found in its place.
    """
    if match["blank"]:
        return re.sub(r"[^\n]", " ", match[0])
    if match["single"] is None:
        return f'"{match[0]}"' if match["key"] else match[0]
    quotes = {"\\'": "'", '"': '\\"'}
    return '"' + re.sub(r'\\.|"', lambda m: quotes.get(m[0], m[0]), match["single"]) + '"'


def _from_json(value: object, depth: int) -> Tree:
    """Turn parsed JSON into a tree of texts. Raises ListError if it is too deep or too long."""
    if isinstance(value, list | Object) and depth >= limits.NESTING:
        raise over_limit("too_deep", limits.NESTING)
    if isinstance(value, list):
        value[:] = (_from_json(item, depth + 1) for item in value)
        return value
    if isinstance(value, Object):
        value.pairs = [(key, _from_json(item, depth + 1)) for key, item in value.pairs]
        return value
    if isinstance(value, str) and len(value) > LONGEST_LINE:
        raise over_limit("too_long", limits.VALUE_LENGTH)
    return "" if value is None else str(value)


def _parse_yaml(text: str, path: Path) -> Tree:
    root, problems = parse(Source(path, text))
    problem_list = ProblemList()

    def tree_of(node: Node) -> Tree:
        if isinstance(node, Mapping):
            return Object([(text_of(k) or "", tree_of(v)) for k, v in node.pairs], node.line)
        if isinstance(node, Sequence):
            return [tree_of(child) for child in node.children]
        return Text().read(node, problem_list) or ""

    tree = tree_of(root)
    if problems or problem_list.problems:
        raise SpinsheetError(*problems, *problem_list.problems)
    return tree


def _spell_out_short_forms(tree: Tree) -> bool:
    """Return whether a tree is a set, and if so give each `- Word: Rubber` its long form."""
    settings = dict(tree.pairs) if isinstance(tree, Object) else {}
    puzzles = settings.get("puzzles")
    for item in puzzles if isinstance(puzzles, list) else ():
        if isinstance(item, Object) and len(item.pairs) == 1:
            key, value = item.pairs[0]
            # In a bare list, `- word: rubber` is more likely a programmer's.
            is_category = not key.islower() or ("format" in settings and key not in LONG_FORM_KEYS)
            if is_category and isinstance(value, str):
                item.pairs = [("category", key), ("text", value)]
    return puzzles is not None


def _grid(tree: Tree, *, is_set: bool = False) -> Grid:
    """Make a row of each record, and a column of each key."""
    found = list(islice(records(tree), MOST_ROWS + 1))
    if len(found) > MOST_ROWS:
        raise over_limit("too_many_puzzles", limits.PUZZLES)
    names = list(dict.fromkeys(name for record in found for name in record.values))[:100]
    every = [Row(r.line, [r.values.get(name, "") for name in names], r.heading) for r in found]
    rows, empty = [row for row in every if row.filled], [row for row in every if not row.filled]
    if names == ["text"] and not any(row.heading for row in rows):
        return Grid(rows, notes=empty, is_lines=True)
    names = [] if all(map(str.isdigit, names)) else names
    return Grid(rows, names, empty, is_from_a_program=True, is_exact=is_set)
