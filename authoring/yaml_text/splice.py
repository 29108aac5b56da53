"""A change to a stretch of text, and the lines and comments around an entry."""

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
    return False


class Splice(NamedTuple):
    start: int
    end: int
    pieces: tuple[Piece, ...] = ()


def insertion(at: int, text: str) -> Splice:
    return Splice(at, at, (text,))


def nodes_an_entry(collection: Collection) -> int:
    """An entry is an item of a list, or a key with its value."""
    return 2 if isinstance(collection, Mapping) else 1


class Entries:
    """Where the entries of a list or a mapping stand, in a text that ends with a line end."""

    def __init__(
        self, text: str, collection: Collection, is_heading: IsHeading = no_headings
    ) -> None:
        self.text, self.collection, self.is_heading = text, collection, is_heading
        self._width = nodes_an_entry(collection)
        self.count = len(collection.children) // self._width

    def first_node(self, index: int) -> Node:
        return self.collection.children[index * self._width]

    def last_node(self, index: int) -> Node:
        return self.collection.children[(index + 1) * self._width - 1]

    def end(self, index: int) -> int:
        return self.last_node(index).end

    def line_start(self, at: int) -> int:
        source = self.collection.source
        return source.line_span(source.line_at(at))[0]

    def next_line(self, at: int) -> int:
        return self.text.index("\n", at) + 1

    def starts_line(self, at: int) -> bool:
        start = self.line_start(at)
        return at == start or (self.text[start].isspace() and self.text[start:at].isspace())

    def comments_above(self, line: int, limit: int) -> int:
        """Where the comment lines start that lie right above a line, and after `limit`."""
        while line > limit and (above := self.line_start(line - 1)) >= limit:
            comment = self.text[above:line].strip()
            if not comment.startswith("#") or self.is_heading(comment):
                break
            line = above
        return line


def next_token(text: str, at: int) -> int:
    skipped = _SPACE_AND_COMMENTS.match(text, at)
    return skipped.end() if skipped else at
