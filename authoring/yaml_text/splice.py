"""Describes a change to a stretch of text, and finds the lines and comments around an entry."""

import re
from collections.abc import Callable
from typing import NamedTuple

from authoring.puzzle.alphabet import INVISIBLE
from authoring.yaml_text.document import Piece
from authoring.yaml_text.nodes import Collection, Mapping, Node

_SPACE_AND_COMMENTS = re.compile(rf"(?:[\s{INVISIBLE}]+|#.*)*")
# Whether a comment is about a place in a list, and not about the entry that stands there now.
IsHeading = Callable[[str], bool]


def no_headings(comment: str) -> bool:
    """Treat no comment as a heading. This is the default `IsHeading`."""
    return False


class Splice(NamedTuple):
    """Replaces the text from `start` to `end` with some pieces."""

    start: int
    end: int
    pieces: tuple[Piece, ...] = ()


def insertion(at: int, text: str) -> Splice:
    """Return the splice that inserts a text at a position."""
    return Splice(at, at, (text,))


def nodes_per_entry(collection: Collection) -> int:
    """Return how many children make one entry: a list's item, or a key with its value."""
    return 2 if isinstance(collection, Mapping) else 1


class Entries:
    """Locates the entries of a list or a mapping, in a text that ends with a line end."""

    def __init__(
        self, text: str, collection: Collection, is_heading: IsHeading = no_headings
    ) -> None:
        self.text, self.collection, self.is_heading = text, collection, is_heading
        self._width = nodes_per_entry(collection)
        self.count = len(collection.children) // self._width

    def first_node(self, index: int) -> Node:
        """Return an entry's key, or the item itself in a list."""
        return self.collection.children[index * self._width]

    def last_node(self, index: int) -> Node:
        """Return an entry's value, or the item itself in a list."""
        return self.collection.children[(index + 1) * self._width - 1]

    def end(self, index: int) -> int:
        """Return the position just after an entry."""
        return self.last_node(index).end

    def line_start(self, at: int) -> int:
        """Return where the line with this position starts."""
        source = self.collection.source
        return source.line_span(source.line_at(at))[0]

    def next_line(self, at: int) -> int:
        """Return where the line after this position starts."""
        return self.text.index("\n", at) + 1

    def starts_line(self, at: int) -> bool:
        """Whether only spaces come before this position on its line."""
        start = self.line_start(at)
        return at == start or (self.text[start].isspace() and self.text[start:at].isspace())

    def comments_above(self, line: int, limit: int) -> int:
        """Return where the comments right above a line start, but not before `limit`."""
        while line > limit and (above := self.line_start(line - 1)) >= limit:
            comment = self.text[above:line].strip()
            if not comment.startswith("#") or self.is_heading(comment):
                break
            line = above
        return line


def next_token(text: str, at: int) -> int:
    """Return the first position from `at` that is neither white space nor a comment."""
    skipped = _SPACE_AND_COMMENTS.match(text, at)
    return skipped.end() if skipped else at
