"""Reads YAML from the parser's events, so that text stays text and keeps its place."""

import gc
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from authoring.files import limits, yaml_faults
from authoring.files.nodes import Collection, Mapping, Node, Scalar, Sequence, Source
from authoring.files.problem import Problem, SpinsheetError, refusal
from authoring.files.progress import Progress
from authoring.files.reading import decode, encoding_of, read_bytes
from authoring.files.yaml_faults import Fault

_HASH_WITHOUT_SPACE = re.compile(r"[ \t]+#(?![ \t])")
# The file is parsed again after each fault, so large files get fewer tries.
_MOST_TRIES = 200
_CHARACTERS_TO_RETRY = 4_000_000


def read_source(path: Path, code_page: str = "latin-1") -> Source:
    """Latin-1 reads any bytes, which is enough to find the language and so the real code page."""
    data = read_bytes(path)
    encoding = encoding_of(data, path) or code_page
    return Source(path, decode(data, encoding, path), encoding)


def parse(source: Source) -> tuple[Node, list[Problem]]:
    """The file's content, and the faults on lines that were left out to read it.

    Raises SpinsheetError if a fault hides the rest of the file.
    """
    text, problems = yaml_faults.without_unprintables(source)
    for _ in range(min(_MOST_TRIES, 2 + _CHARACTERS_TO_RETRY // (len(text) + 1))):
        try:
            with collector_paused():
                root = _compose(source, text)
        except Fault as fault:
            problems.append(fault.problem)
            if fault.mended is None or fault.mended == text:
                break
            source.blanked.add(fault.problem.line or 0)
            text = fault.mended
        else:
            if root is None:
                remedy = "`spinsheet init` writes a set to start from"
                raise refusal("empty-file", "the file is empty", remedy, source.path)
            return root, problems
    raise SpinsheetError(*problems)


@contextmanager
def collector_paused() -> Iterator[None]:
    """For building many objects without cycles, which the collector would scan again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _compose(source: Source, text: str) -> Node | None:
    documents = Sequence(source, 0, [])
    open_nodes: list[Collection] = [documents]
    read_to = values = 0
    try:
        with Progress("Reading", len(text)) as progress:
            for event in yaml.parse(text, yaml.CBaseLoader):
                if isinstance(event, yaml.CollectionEndEvent):
                    open_nodes.pop()
                elif isinstance(event, yaml.NodeEvent):
                    node = _node(event, source, text)
                    read_to, values = node.start, values + 1
                    open_nodes[-1].children.append(node)
                    if isinstance(node, Collection):
                        open_nodes.append(node)
                        progress.reach(read_to)
                    _hold_limits(open_nodes, node, values)
    except yaml.MarkedYAMLError as error:
        raise yaml_faults.syntax(error, source, text, read_to) from None
    filled = [d for d in documents.children if not isinstance(d, Scalar) or d.value]
    if len(filled) > 1:
        message, remedy = "a second YAML document starts here", "remove the line with ---"
        raise Fault(source.problem(filled[1].start, 1, "yaml-syntax", message, remedy))
    return filled[0] if filled else None


def _node(event: yaml.NodeEvent, source: Source, text: str) -> Node:
    assert event.start_mark and event.end_mark
    start, end = event.start_mark.index, event.end_mark.index
    if event.anchor or getattr(event, "tag", None):
        raise yaml_faults.anchor_or_tag(source, text, start)
    if not isinstance(event, yaml.ScalarEvent):
        kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
        return kind(source, start, [])
    if event.start_mark.line != event.end_mark.line and event.style not in ("|", ">"):
        yaml_faults.refuse_swallowing(source, text, start, end)
    if not event.style and _HASH_WITHOUT_SPACE.match(text, end):
        source.cut_short.add(start)
    # Keys and categories repeat on every line of a large set.
    return Scalar(source, start, sys.intern(event.value) if end - start < 16 else event.value)


def _hold_limits(open_nodes: list[Collection], node: Node, values: int) -> None:
    parent = open_nodes[-2] if open_nodes[-1] is node else open_nodes[-1]
    if len(parent.children) > limits.PUZZLES:
        passed = f"a list may hold at most {limits.PUZZLES:,} puzzles or other entries"
    elif len(open_nodes) > limits.NESTING + 1:
        passed = f"lists and mappings may be nested at most {limits.NESTING} deep"
    elif isinstance(node, Scalar) and len(node.value) > limits.VALUE_LENGTH:
        passed = f"a value may have at most {limits.VALUE_LENGTH} characters"
    elif values > limits.YAML_VALUES:
        passed = f"a file may hold at most {limits.YAML_VALUES:,} values"
    else:
        return
    remedy = "shorten it, or split the file in two"
    raise Fault(
        node.source.problem(
            node.start, 1, "over-limit", f"{passed}: the limit is passed here", remedy
        )
    )
