"""Represents a YAML file as texts, lists and mappings that know where they were typed."""

import re
from array import array
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path

from authoring.problems.problem import Problem
from authoring.puzzle.alphabet import INVISIBLE

_LONGEST_LINE_SHOWN = 1000
_WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
# Values without their places. Nothing is taken for a number or a truth value.
Plain = str | list["Plain"] | dict[str, "Plain"]


@dataclass(eq=False)
class Source:
    """A file's text, which turns positions into line numbers and problems."""

    path: Path
    text: str = field(repr=False)
    encoding: str = "utf-8"
    # Where the values start that a `#` without a space after it cuts short.
    cut_short: set[int] = field(default_factory=set)
    # Lines that were blanked out so that the rest could be read.
    blanked: set[int] = field(default_factory=set)

    @property
    def in_code_page(self) -> bool:
        """Whether the file is in an old encoding such as Windows-1252, and not in Unicode."""
        return not self.encoding.startswith(("utf-8", "utf-16", "utf-32"))

    @cached_property
    def _line_starts(self) -> "array[int]":
        # An array takes a tenth of the memory of a list, and a file may be all line ends.
        ends = (match.end() for match in re.finditer("\n", self.text))
        return array("I", chain([0], ends, [len(self.text) + 1]))

    def line_at(self, index: int) -> int:
        """Return the number of the line that a position is on, counted from 1."""
        return bisect_right(self._line_starts, min(index, len(self.text)))

    def line_span(self, line: int) -> tuple[int, int]:
        """Return where a line starts and ends, without its line end."""
        return self._line_starts[line - 1], self._line_starts[line] - 1

    def line(self, line: int) -> str:
        """Return the text of a line."""
        return self.text[slice(*self.line_span(line))]

    def problem(
        self, index: int, length: int, code: str, message: str, help: str, puzzle: int | None = None
    ) -> Problem:
        """Make a problem that points at `length` characters from a position."""
        line = self.line_at(index)
        start, end = self.line_span(line)
        shown = self.text[start : min(end, start + _LONGEST_LINE_SHOWN)]
        column = index - start + 1
        return Problem(code, message, help, str(self.path), line, column, puzzle, shown, length)


@dataclass(eq=False, slots=True)
class Node:
    """A value's place in its source."""

    source: Source
    start: int
    # Kept instead of the end, since Python shares small numbers and a large set has many nodes.
    length: int = field(default=0, kw_only=True)

    @property
    def end(self) -> int:
        """The position just after its last character, before any comment or line end."""
        return self.start + self.length

    @property
    def line(self) -> int:
        """The number of the line that it starts on."""
        return self.source.line_at(self.start)

    @property
    def rest_of_line(self) -> str:
        """What was typed from here to the end of the line, without a comment."""
        rest = self.source.text[self.start : self.source.line_span(self.line)[1]]
        return re.sub(r"\s+# .*", "", rest[:_LONGEST_LINE_SHOWN]).rstrip()


@dataclass(eq=False, slots=True)
class Scalar(Node):
    """A single value, always kept as text."""

    value: str


@dataclass(eq=False, slots=True)
class Collection(Node):
    """A list or a mapping."""

    children: list[Node]

    @property
    def in_brackets(self) -> bool:
        """Whether it is written in brackets of its own, and not just its first key."""
        shared = bool(self.children) and self.children[0].start == self.start
        return self.source.text[self.start] in "[{" and not shared


class Sequence(Collection):
    """A list."""

    __slots__ = ()


class Mapping(Collection):
    """Keys and values, in turn as its children. A repeated key is kept, for checks to see."""

    __slots__ = ()

    @property
    def pairs(self) -> list[tuple[Node, Node]]:
        """Each key with its value."""
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    def get(self, name: str) -> Node | None:
        """Return the value of the first key with this name, if there is one."""
        return next((value for key, value in self.pairs if name_of(key) == name), None)

    def key(self, name: str) -> Node | None:
        """Return the node of the first key with this name, if there is one."""
        return next((key for key in self.children[::2] if name_of(key) == name), None)


def text_of(node: Node | None) -> str | None:
    """Return a node's text; None if it is a list, a mapping or missing."""
    return node.value if isinstance(node, Scalar) else None


def visible(text: str) -> str:
    """Remove the soft hyphens and zero-width characters that come along with pasted text."""
    return text if text.isascii() else text.translate(_WITHOUT_INVISIBLE)


def name_of(key: Node) -> str | None:
    """Return a key's text without invisible characters; None if it is not a text."""
    return visible(key.value) if isinstance(key, Scalar) else None


def as_typed(node: Node) -> str:
    """Return the text that the author meant, even where YAML cuts it short or rejects it."""
    source = node.source
    if not isinstance(node, Scalar):
        return source.text[node.start : node.end]
    if node.start in source.cut_short:
        return f"{node.value} {cut_off(node)}".strip()
    if source.blanked and node.line in source.blanked:
        quotes = node.length - len(node.value)
        if quotes in (0, 2):
            return source.text[node.start + quotes // 2 : node.end - quotes // 2]
    return node.value


def cut_off(node: Node) -> str:
    """Return the rest of a value that YAML took for a comment because of a #."""
    return Node(node.source, node.end).rest_of_line.lstrip()


def plain(node: Node) -> Plain:
    """Return a node's value as ordinary texts, lists and dicts."""
    if isinstance(node, Mapping):
        return {as_typed(key): plain(value) for key, value in node.pairs}
    return (
        [plain(child) for child in node.children] if isinstance(node, Sequence) else as_typed(node)
    )


def find(node: Node, *keys: str) -> Node:
    """Return the value under a path of keys, or the deepest one on that path that exists."""
    for key in keys:
        node = (node.get(key) if isinstance(node, Mapping) else None) or node
    return node
