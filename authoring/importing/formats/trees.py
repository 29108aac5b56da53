"""JSON and YAML."""

import json
import re
from itertools import islice
from pathlib import Path

from authoring.disk import limits
from authoring.importing.formats.lenient_json import strict_json
from authoring.importing.formats.lines import line_cuts
from authoring.importing.formats.records import Object, Tree, records
from authoring.importing.table import (
    LONGEST_LINE,
    MOST_ROWS,
    Cut,
    Overrides,
    Row,
    Table,
    described,
    only,
    too_long,
    too_many_cells,
    too_many_puzzles,
    too_much,
)
from authoring.problems.problem import Problem, SpinsheetError
from authoring.sets.problem_list import ProblemList
from authoring.sets.puzzle_lines import LONG_FORM_KEYS
from authoring.sets.validators import Text
from authoring.yaml_text.nodes import Mapping, Node, Sequence, Source, text_of
from authoring.yaml_text.reader import parse

_GAP = re.compile(r"(?:\s|//[^\n]*|/\*(?s:.*?)\*/)*+")
_JSON_START = re.compile(
    _GAP.pattern + rf"""(\{{{_GAP.pattern}(["'}}]|\w+:)|\[{_GAP.pattern}(["\[{{\]]|'[^'\n]*',))"""
)
_YAML_SET = re.compile(r"^puzzles:|\A---\s*$|^( *)- +\w+: .*\n\1 +\w+: ", re.MULTILINE)
# The parser builds every list and object before any can be counted as a puzzle.
_MOST_BRACKETS = 3 * limits.PUZZLES


def read_json(text: str, path: Path, overrides: Overrides) -> list[Cut]:
    named = path.suffix.lower() in (".json", ".jsonc", ".json5", ".jsonl")
    if not (_JSON_START.match(text) or (named and re.match(_GAP.pattern + r"[\[{]", text))):
        return []
    if text.count(",") > limits.WORKSHEET_CELLS:
        raise too_many_cells(path)
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise too_many_puzzles(path)
    try:
        try:
            documents = _documents(text)
        except json.JSONDecodeError:
            documents = _documents(strict_json(text))
    except json.JSONDecodeError as error:
        if overrides.separator is not None:
            return []
        message = f"this is not valid JSON: {error.msg.lower()}"
        remedy = "look for a missing or extra comma, quote or bracket here"
        place = str(path), error.lineno, error.colno
        raise SpinsheetError(Problem("bad-list", message, remedy, *place)) from None
    except RecursionError:
        raise _too_deep(path) from None
    tree = _from_json(documents[0] if len(documents) == 1 else documents, 0, path)
    return _cuts("JSON", tree, path, overrides)


def _documents(text: str) -> list[object]:
    """Several values in a row are JSON Lines, or a list without its brackets."""
    decoder = json.JSONDecoder(
        object_pairs_hook=Object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    documents, at = [], 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        document, at = decoder.raw_decode(text, gap.end())
        documents.append(document)
        at += text.startswith(",", at)
    return documents


def _too_deep(path: Path) -> SpinsheetError:
    return too_much(f"the list is nested deeper than the limit of {limits.NESTING}", path)


def _from_json(value: object, depth: int, path: Path) -> Tree:
    if isinstance(value, list | Object) and depth >= limits.NESTING:
        raise _too_deep(path)
    if isinstance(value, list):
        value[:] = (_from_json(each, depth + 1, path) for each in value)
        return value
    if isinstance(value, Object):
        value.pairs = [(key, _from_json(each, depth + 1, path)) for key, each in value.pairs]
        return value
    if isinstance(value, str) and len(value) > LONGEST_LINE:
        raise too_long(path, None)
    return "" if value is None else str(value)


def read_yaml(text: str, path: Path, overrides: Overrides) -> list[Cut]:
    named = path.suffix.lower() in (".yaml", ".yml") and re.search(
        r"^\s*- |:\s|^\[", text, re.MULTILINE
    )
    if not (named or (overrides.separator is None and _YAML_SET.search(text[:10_000]))):
        return []
    root, problems = parse(Source(path, text))
    problem_list = ProblemList()
    tree = _from_yaml(root, problem_list)
    if problems or problem_list.problems:
        if overrides.separator is not None:
            return []
        raise SpinsheetError(*problems, *problem_list.problems)
    return _cuts("YAML", tree, path, overrides)


def _from_yaml(node: Node, problem_list: ProblemList) -> Tree:
    if isinstance(node, Mapping):
        return Object(
            [(text_of(k) or "", _from_yaml(v, problem_list)) for k, v in node.pairs], node.line
        )
    if isinstance(node, Sequence):
        return [_from_yaml(child, problem_list) for child in node.children]
    return Text().read(node, problem_list) or ""


def _spell_out_short_forms(tree: Tree) -> bool:
    """Whether it is shaped as a set, in which even `- Word: Rubber` has a category."""
    settings = dict(tree.pairs) if isinstance(tree, Object) else {}
    puzzles = settings.get("puzzles")
    for item in puzzles if isinstance(puzzles, list) else ():
        if isinstance(item, Object) and len(item.pairs) == 1:
            key, value = item.pairs[0]
            # In a bare list, `- word: rubber` is more likely a programmer's.
            meant = not key.islower() or ("format" in settings and key not in LONG_FORM_KEYS)
            if meant and isinstance(value, str):
                item.pairs = [("category", key), ("text", value)]
    return puzzles is not None


def _cuts(kind: str, tree: Tree, path: Path, overrides: Overrides) -> list[Cut]:
    is_set = kind == "YAML" and _spell_out_short_forms(tree)
    found = list(islice(records(tree), MOST_ROWS + 1))
    if len(found) > MOST_ROWS:
        raise too_many_puzzles(path)
    names = list(dict.fromkeys(name for record in found for name in record.values))[:100]
    rows = [Row(r.line, [r.values.get(name, "") for name in names], r.heading) for r in found]
    if names != ["text"]:
        named = None if all(map(str.isdigit, names)) else names
        return only(Table(kind, rows, named, exact=is_set))
    if any(row.heading for row in rows):
        return only(Table(kind, rows, names))
    empty = [row for row in rows if not row.filled]
    return described(line_cuts(rows, overrides.separator, path), f"{kind}, ", passed_over=empty)
