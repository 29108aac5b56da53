"""Reads YAML from the parser's events, so that text stays text and keeps its position."""

import re
import sys
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml
from yaml import ScalarEvent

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
_TOO_MANY = f"a list may have at most {limits.PUZZLES:,} puzzles or other entries"
_TOO_LARGE = f"a file may have at most {limits.YAML_VALUES:,} values"
_TOO_LONG = f"a value may have at most {limits.VALUE_LENGTH} characters"
_COLLECTIONS: dict[type, type[Collection]] = {
    yaml.MappingStartEvent: Mapping,
    yaml.SequenceStartEvent: Sequence,
}


def read_source(path: Path) -> Source:
    """Read and decode a file that is known to be Unicode, such as a built-in template."""
    return source_of(read_bytes(path), path)


def source_of(data: bytes, path: Path, code_page: str = "latin-1") -> Source:
    """Decode a file's bytes as Unicode, or else in the code page.

    The default, Latin-1, reads any bytes, which is enough to find the file's real code page.
    """
    encoding = encoding_of(data, path) or code_page
    return Source(path, decode(data, encoding, path), encoding)


def parse(source: Source) -> tuple[Node, list[Problem]]:
    """Return the file's content, and the faults on lines that had to be skipped to read it.

    Raises SpinsheetError if a fault hides the rest of the file.
    """
    text, problems = mistakes.without_unprintables(source)
    for _ in range(min(_MOST_TRIES, 2 + _CHARACTERS_TO_RETRY // (len(text) + 1))):
        try:
            root = _compose(source, text)
        except YamlMistake as fault:
            problems.append(fault.problem)
            if fault.repaired is None or fault.repaired == text:
                break
            source.blanked.add(fault.problem.line or 0)
            text = fault.repaired
        else:
            if root is None:
                remedy = "add some puzzles, or create an example set with `spinsheet init`"
                raise refusal("empty-file", "the file is empty", remedy, source.path)
            return root, problems
    raise SpinsheetError(*problems)


def _compose(source: Source, text: str) -> Node | None:
    """Build the nodes of a text; None if it is empty. Raises YamlMistake at the first fault."""
    if 2 * text.count(":") + text.count(",") + text.count("-") > _VALUES_WORTH_COUNTING:
        # Once without keeping anything, so that a file past a limit never fills the memory.
        deque(_events(source, text), maxlen=0)
    documents = Sequence(source, 0, [])
    open_nodes: list[Collection] = [documents]
    add, start = documents.children.append, 0
    for event in _events(source, text):
        event_type = type(event)
        if event_type is ScalarEvent:
            # A mapping starts where its first key does, and one number serves them both.
            at = event.start_mark.index
            add(_scalar(event, start if at == start else at, source, text))
            continue
        if kind := _COLLECTIONS.get(event_type):
            start = event.start_mark.index
            if event.anchor or event.tag:
                raise mistakes.anchor_or_tag(source, text, start)
            add(node := kind(source, start, []))
            open_nodes.append(node)
        else:
            node, end = open_nodes.pop(), event.end_mark.index
            # With no closing bracket, the parser's mark lies after any comments that follow.
            if end == event.start_mark.index or not node.in_brackets:
                last = node.children[-1]
                end = last.start + last.length
            node.length = end - node.start
        add = open_nodes[-1].children.append
    filled = [d for d in documents.children if not isinstance(d, Scalar) or d.value]
    if len(filled) > 1:
        message, remedy = "a second YAML document starts here", "remove the line with ---"
        raise YamlMistake(source.problem(filled[1].start, 1, "yaml-syntax", message, remedy))
    return filled[0] if filled else None


def _events(source: Source, text: str) -> Iterator[Any]:
    """Yield each text and each start and end of a collection, and enforce the size limits."""
    # The entries so far in the list or mapping that is open, and in those around it.
    entries, around, values, last = 0, [], 0, None
    most_entries, most_values, longest = limits.PUZZLES, limits.YAML_VALUES, limits.VALUE_LENGTH
    next_event: Callable[[], Any] = yaml.CBaseLoader(text).get_event
    try:
        with Progress("Reading", len(text)) as progress:
            while event := next_event():
                kind = type(event)
                if kind is ScalarEvent or kind in _COLLECTIONS:
                    entries, values, last = entries + 1, values + 1, event
                    if entries > most_entries or values > most_values:
                        limit = _TOO_MANY if entries > most_entries else _TOO_LARGE
                        raise mistakes.over_limit(limit, source, _start(last))
                    if kind is not ScalarEvent:
                        around.append(entries)
                        entries = 0
                        if len(around) > limits.NESTING:
                            raise mistakes.over_limit(_TOO_DEEP, source, _start(last))
                        progress.reach(event.start_mark.index)
                    elif len(event.value) > longest:
                        raise mistakes.over_limit(_TOO_LONG, source, _start(last))
                elif isinstance(event, yaml.CollectionEndEvent):
                    entries = around.pop()
                elif kind is yaml.AliasEvent:
                    raise mistakes.anchor_or_tag(source, text, _start(event))
                else:
                    continue
                yield event
    except yaml.MarkedYAMLError as error:
        # The parser looks ahead through brackets, and so may meet its own limit before ours.
        if "nesting depth" in str(error.problem):
            raise mistakes.over_limit(_TOO_DEEP, source, _start(last)) from None
        raise mistakes.syntax(error, source, text, _start(last)) from None


def _start(event: Any) -> int:
    return int(event.start_mark.index) if event else 0


def _scalar(event: Any, start: int, source: Source, text: str) -> Scalar:
    """Make the node for one text, and note if a # cuts it short."""
    end, style = event.end_mark.index, event.style
    if event.anchor or event.tag:
        raise mistakes.anchor_or_tag(source, text, start)
    if style in ("|", ">"):
        # Blank lines after it are its own only if it asks to keep them.
        typed = text[start:end]
        end = start + len(typed.removesuffix("\n") if "+" in typed[:3] else typed.rstrip("\n"))
    elif event.start_mark.line != event.end_mark.line:
        mistakes.refuse_swallowing(source, text, start, end)
    if not style and _HASH_WITHOUT_SPACE.match(text, end):
        source.cut_short.add(start)
    # Keys and categories repeat on every line of a large set.
    value = sys.intern(event.value) if end - start < 16 else event.value
    return Scalar(source, start, value, length=end - start)
