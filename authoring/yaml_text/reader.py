"""Reads YAML from the parser's events, so that text stays text and keeps its place."""

import gc
import re
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from authoring.disk import limits
from authoring.disk.reading import decode, encoding_of, read_bytes
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.problems.progress import Progress
from authoring.yaml_text import mistakes
from authoring.yaml_text.mistakes import YamlMistake
from authoring.yaml_text.nodes import Collection, Mapping, Node, Scalar, Sequence, Source

_HASH_WITHOUT_SPACE = re.compile(r"[ \t]+#(?![ \t])")
# The file is parsed again after each fault, so large files get fewer tries.
_MOST_TRIES = 200
_CHARACTERS_TO_RETRY = 4_000_000
_VALUES_WORTH_COUNTING = 900_000
_TOO_DEEP = f"lists and mappings may be nested at most {limits.NESTING} deep"


def read_source(path: Path, code_page: str = "latin-1") -> Source:
    """Latin-1 reads any bytes, which is enough to find the language and so the real code page."""
    data = read_bytes(path)
    encoding = encoding_of(data, path) or code_page
    return Source(path, decode(data, encoding, path), encoding)


def parse(source: Source) -> tuple[Node, list[Problem]]:
    """The file's content, and the faults on lines that were left out to read it.

    Raises SpinsheetError if a fault hides the rest of the file.
    """
    text, problems = mistakes.without_unprintables(source)
    for _ in range(min(_MOST_TRIES, 2 + _CHARACTERS_TO_RETRY // (len(text) + 1))):
        try:
            with collector_paused():
                root = _compose(source, text)
        except YamlMistake as fault:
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
    if 2 * text.count(":") + text.count(",") + text.count("-") > _VALUES_WORTH_COUNTING:
        # Once without keeping anything, so that a file past a limit never fills the memory.
        deque(_events(source, text), maxlen=0)
    documents = Sequence(source, 0, [])
    open_nodes: list[Collection] = [documents]
    for event in _events(source, text):
        if event is None:
            open_nodes.pop()
        else:
            open_nodes[-1].children.append(node := _node(event, source, text))
            if isinstance(node, Collection):
                open_nodes.append(node)
    filled = [d for d in documents.children if not isinstance(d, Scalar) or d.value]
    if len(filled) > 1:
        message, remedy = "a second YAML document starts here", "remove the line with ---"
        raise YamlMistake(source.problem(filled[1].start, 1, "yaml-syntax", message, remedy))
    return filled[0] if filled else None


def _events(source: Source, text: str) -> Iterator[yaml.NodeEvent | None]:
    """The start of each value, and None for the end of a list or a mapping, within the limits."""
    # The entries so far in each list and mapping that is open.
    entries, read_to, values = [0], 0, 0
    try:
        with Progress("Reading", len(text)) as progress:
            for event in yaml.parse(text, yaml.CBaseLoader):
                if isinstance(event, yaml.CollectionEndEvent):
                    entries.pop()
                    yield None
                elif isinstance(event, yaml.NodeEvent) and event.start_mark:
                    read_to, values = event.start_mark.index, values + 1
                    entries[-1] += 1
                    if passed := _limit_passed(event, entries, values):
                        raise mistakes.over_limit(passed, source, read_to)
                    if isinstance(event, yaml.CollectionStartEvent):
                        entries.append(0)
                        progress.reach(read_to)
                    yield event
    except yaml.MarkedYAMLError as error:
        # The parser looks ahead through brackets, and so may meet its own limit before ours.
        if "nesting depth" in str(error.problem):
            raise mistakes.over_limit(_TOO_DEEP, source, read_to) from None
        raise mistakes.syntax(error, source, text, read_to) from None


def _node(event: yaml.NodeEvent, source: Source, text: str) -> Node:
    assert event.start_mark and event.end_mark
    start, end = event.start_mark.index, event.end_mark.index
    if event.anchor or getattr(event, "tag", None):
        raise mistakes.anchor_or_tag(source, text, start)
    if not isinstance(event, yaml.ScalarEvent):
        kind = Mapping if isinstance(event, yaml.MappingStartEvent) else Sequence
        return kind(source, start, [])
    if event.start_mark.line != event.end_mark.line and event.style not in ("|", ">"):
        mistakes.refuse_swallowing(source, text, start, end)
    if not event.style and _HASH_WITHOUT_SPACE.match(text, end):
        source.cut_short.add(start)
    # Keys and categories repeat on every line of a large set.
    return Scalar(source, start, sys.intern(event.value) if end - start < 16 else event.value)


def _limit_passed(event: yaml.NodeEvent, entries: list[int], values: int) -> str | None:
    if entries[-1] > limits.PUZZLES:
        return f"a list may hold at most {limits.PUZZLES:,} puzzles or other entries"
    if values > limits.YAML_VALUES:
        return f"a file may hold at most {limits.YAML_VALUES:,} values"
    if not isinstance(event, yaml.ScalarEvent):
        return _TOO_DEEP if len(entries) > limits.NESTING else None
    if len(event.value) > limits.VALUE_LENGTH:
        return f"a value may have at most {limits.VALUE_LENGTH} characters"
    return None
