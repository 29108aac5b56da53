"""JSON and YAML: lists, records and category maps, nested in any usual way."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from authoring.disk import limits
from authoring.importing.formats.lines import read_lines
from authoring.importing.names import category_rank, is_category, is_wrapper, text_rank
from authoring.importing.table import (
    LONGEST_LINE,
    MOST_ROWS,
    Row,
    Table,
    too_long,
    too_many_cells,
    too_many_puzzles,
    too_much,
)
from authoring.problems.problem import Problem, SpinsheetError
from authoring.sets.problem_list import ProblemList
from authoring.sets.shapes import Text
from authoring.yaml_text.nodes import Mapping, Node, Sequence, Source, text_of
from authoring.yaml_text.reader import parse

_GAP = re.compile(r"(?:\s|//[^\n]*)*+")
_JSON_START = re.compile(_GAP.pattern + r'(\{\s*["}]|\[\s*["\[{\]])')
_YAML_SET = re.compile(r"^puzzles:|\A---\s*$|^( *)- +\w+: .*\n\1 +\w+: ", re.MULTILINE)
# The parser builds every list and object before any can be counted as a puzzle.
_MOST_BRACKETS = 3 * limits.PUZZLES
# A list under one of these is a single text, a row of the board at a time.
_ONE_TEXT = ("lines", "answer", "puzzle", "solution")


@dataclass(slots=True)
class _Object:
    """Pairs rather than a dict, so that a repeated key loses nothing."""

    pairs: list[tuple[str, "_Tree"]]
    line: int | None = None


_Tree: TypeAlias = "str | list[_Tree] | _Object"


class _Record(NamedTuple):
    line: int | None
    values: dict[str, str]
    heading: str


def is_json(text: str, path: Path) -> bool:
    return bool(_JSON_START.match(text)) or (
        path.suffix.lower() == ".json" and text.lstrip()[0] in "[{"
    )


def is_yaml(text: str, path: Path) -> bool:
    named = path.suffix.lower() in (".yaml", ".yml") and re.search(
        r"^\s*- |:\s|^\[", text, re.MULTILINE
    )
    return bool(named or _YAML_SET.search(text[:10_000]))


def read_json(text: str, path: Path) -> Table:
    if text.count(",") > limits.WORKSHEET_CELLS:
        raise too_many_cells(path)
    if text.count("{") + text.count("[") > _MOST_BRACKETS:
        raise too_many_puzzles(path)
    decoder = json.JSONDecoder(
        object_pairs_hook=_Object, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    documents, at = [], 0
    try:
        # Several values in a row are JSON Lines.
        while (gap := _GAP.match(text, at)) and gap.end() < len(text):
            document, at = decoder.raw_decode(text, gap.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg.lower()}"
        remedy = "look for a missing or extra comma, quote or bracket here"
        place = str(path), error.lineno, error.colno
        raise SpinsheetError(Problem("bad-list", message, remedy, *place)) from None
    except RecursionError:
        raise _too_deep(path) from None
    tree = _from_json(documents[0] if len(documents) == 1 else documents, 0, path)
    return _table("JSON", tree, path)


def _too_deep(path: Path) -> SpinsheetError:
    return too_much(f"the list is nested deeper than the limit of {limits.NESTING}", path)


def _from_json(value: object, depth: int, path: Path) -> _Tree:
    if isinstance(value, list | _Object) and depth >= limits.NESTING:
        raise _too_deep(path)
    if isinstance(value, list):
        value[:] = (_from_json(each, depth + 1, path) for each in value)
        return value
    if isinstance(value, _Object):
        value.pairs = [(key, _from_json(each, depth + 1, path)) for key, each in value.pairs]
        return value
    if isinstance(value, str) and len(value) > LONGEST_LINE:
        raise too_long(path, None)
    return "" if value is None else str(value)


def read_yaml(text: str, path: Path) -> Table:
    root, problems = parse(Source(path, text))
    problem_list = ProblemList()
    tree = _from_yaml(root, problem_list)
    if problems or problem_list.problems:
        raise SpinsheetError(*problems, *problem_list.problems)
    return _table("YAML", tree, path)


def _from_yaml(node: Node, problem_list: ProblemList) -> _Tree:
    if isinstance(node, Mapping):
        return _Object(
            [(text_of(k) or "", _from_yaml(v, problem_list)) for k, v in node.pairs], node.line
        )
    if isinstance(node, Sequence):
        return [_from_yaml(child, problem_list) for child in node.children]
    return Text().read(node, problem_list) or ""


def _table(kind: str, tree: _Tree, path: Path) -> Table:
    records = list(islice(_records(tree, ""), MOST_ROWS + 1))
    if len(records) > MOST_ROWS:
        raise too_many_puzzles(path)
    names = list(dict.fromkeys(name for record in records for name in record.values))[:100]
    rows = [Row(r.line, [r.values.get(name, "") for name in names], r.heading) for r in records]
    if names == ["text"] and not any(row.heading for row in rows):
        table = read_lines(rows)
        table.kind = f"{kind}, {table.kind}"
        table.passed_over += [row for row in rows if not row.filled]
        return table
    return Table(kind, rows, None if all(map(str.isdigit, names)) else names)


def _records(tree: _Tree, heading: str) -> Iterator[_Record]:
    if isinstance(tree, str):
        yield _Record(None, {"text": tree}, heading)
    elif isinstance(tree, list):
        for item in tree:
            if isinstance(item, list) and all(isinstance(cell, str) for cell in item):
                yield _Record(None, {str(n): str(cell) for n, cell in enumerate(item, 1)}, heading)
            elif isinstance(item, _Object):
                yield from _from_object(item, heading, in_list=True)
            else:
                yield from _records(item, heading)
    else:
        yield from _from_object(tree, heading, in_list=False)


def _from_object(tree: _Object, heading: str, *, in_list: bool) -> Iterator[_Record]:
    if in_list:
        tree.pairs = [_rows_joined(key, value) for key, value in tree.pairs]
    texts = [(key, value) for key, value in tree.pairs if isinstance(value, str)]
    nested: list[tuple[str, _Tree]] = [
        (key, value) for key, value in tree.pairs if not isinstance(value, str)
    ]
    named = any(text_rank(key) is not None and not is_category(key) for key, _ in texts)
    rows = next((value for key, value in nested if key == "rows" and isinstance(value, list)), None)
    if rows is not None and in_list:
        yield _Record(
            tree.line, {**dict(texts), "text": "", "rows": "|".join(map(str, rows))}, heading
        )
    elif in_list and len(tree.pairs) == len(texts) == 1 and not named:
        yield _Record(tree.line, {"category": texts[0][0], "text": texts[0][1]}, heading)
    elif named or (
        texts and not nested and (in_list or any(category_rank(k) == 0 for k, _ in texts))
    ):
        yield _Record(tree.line, dict(_flattened(tree)), heading)
    elif nested:
        yield from _from_groups(texts, nested, heading)
    else:
        # Category to text, or text to category: the columns will tell.
        yield from (_Record(None, {"1": key, "2": value}, heading) for key, value in texts)


def _rows_joined(key: str, value: _Tree) -> tuple[str, _Tree]:
    if key.lower() in _ONE_TEXT and isinstance(value, list):
        rows = [row.strip() for row in value if isinstance(row, str)]
        if len(rows) == len(value) <= limits.BOARD_ROWS:
            return "text" if key.lower() == "lines" else key, " / ".join(filter(None, rows))
    return key, value


def _flattened(tree: _Object) -> Iterator[tuple[str, str]]:
    for key, value in tree.pairs:
        if isinstance(value, _Object):
            yield from ((f"{key} {inner}", text) for inner, text in _flattened(value))
        else:
            yield (
                key,
                value
                if isinstance(value, str)
                else " ".join(v for v in value if isinstance(v, str)),
            )


def _from_groups(
    texts: list[tuple[str, str]], nested: list[tuple[str, _Tree]], heading: str
) -> Iterator[_Record]:
    """An object that wraps the list, is one category with its puzzles, or maps each to its own."""
    own = next((v for k, v in texts if category_rank(k) is not None or k.lower() == "name"), "")
    wrapped = [(key, value) for key, value in nested if key.lower() == "puzzles"]
    wrapped = wrapped or [(key, value) for key, value in nested if is_wrapper(key)]
    for key, value in wrapped or nested:
        no_category = (
            bool(wrapped) or key.isdigit() or (len(nested) == 1 and text_rank(key) is not None)
        )
        yield from _records(value, own or (heading if no_category else key))
    if not wrapped and not own:
        yield from (_Record(None, {"text": text}, key) for key, text in texts if is_category(key))
