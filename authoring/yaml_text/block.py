"""Edits a list with dashes, or a mapping with one key on each line."""

import re
from collections.abc import Sequence

from authoring.yaml_text.nodes import Collection, Mapping, Node
from authoring.yaml_text.splice import Entries, Splice, insertion, next_token

_COMMENT_LINE = re.compile(r"( *)#.*\n")
_TO_THE_NEXT_TEXT = re.compile(r"(?:[ \t]*\n)*( *)(#?)")


class Block(Entries):
    """Works out the text changes for a list or mapping that is written without brackets."""

    def splice(self, index: int, drop: int, lines: Sequence[str]) -> list[Splice]:
        """Replace `drop` entries at an index with new lines.

        A comment on a line of its own stays, even if the entry below it goes.
        """
        first, indent = self._mark(0), " " * self._column
        if index == 0 and not self.starts_line(first):
            return self._after_a_dash(drop, [f"{line}\n{indent}" for line in lines])
        if drop or (index == 0 and isinstance(self.collection, Mapping)):
            # Above a file's first key, a comment is about the whole file.
            at = self.line_start(self._mark(index))
        else:
            at = self._bottom(index - 1) if index else self._top(0)
        splices = [insertion(at, "".join(f"{indent}{line}\n" for line in lines))]
        exposed = not lines and index > 0 and _ends_in_block_scalar(self.last_node(index - 1))
        for entry in range(index, index + drop):
            splices.append(gone := self._lines(entry))
            if exposed and (excess := self._excess_indent(gone.end)):
                splices.append(Splice(excess.start, excess.stop))
        return splices

    def reorder(self, order: Sequence[int]) -> list[Splice]:
        """Put the entries in a new order, each with its comments.

        Blank lines, and comments that touch no entry, stay where they are.
        """
        chunks = [slice(self._top(entry), self._bottom(entry)) for entry in range(self.count)]
        end = chunks[-1].stop
        end = excess.stop + 1 if (excess := self._excess_indent(end)) else end
        gap_ends = [chunk.start for chunk in chunks[1:]] + [end]
        pieces, exposed = [], False
        for place, gap_end, index in zip(chunks, gap_ends, order, strict=True):
            for piece in chunks[index], slice(place.stop, gap_end):
                if exposed and (excess := self._excess_indent(piece.start, piece.stop)):
                    pieces += [slice(piece.start, excess.start), slice(excess.stop, piece.stop)]
                else:
                    pieces.append(piece)
                if piece is chunks[index]:
                    exposed = _ends_in_block_scalar(self.last_node(index))
                elif self.text[piece].strip():
                    exposed = False
        return [Splice(chunks[0].start, end, tuple(pieces))]

    def _after_a_dash(self, drop: int, lines: list[str]) -> list[Splice]:
        """Splice at the first key of a list's item, which shares its line with the dash."""
        start, splices = self._mark(0), [self._lines(entry) for entry in range(1, drop)]
        end = self.end(0) if drop else start
        if drop == 1 < self.count and self.text[end : self._mark(1)].isspace():
            end = self._mark(1)
        return [Splice(start, end, tuple(lines)), *splices]

    @property
    def _column(self) -> int:
        """How far the entries are indented."""
        return self.collection.start - self.line_start(self.collection.start)

    def _mark(self, index: int) -> int:
        """Return the position of an entry's dash or key."""
        return next_token(self.text, self.end(index - 1)) if index else self.collection.start

    def _lines(self, index: int) -> Splice:
        """Return the splice that deletes an entry's lines."""
        return Splice(self.line_start(self._mark(index)), self.next_line(self.end(index)))

    def _top(self, index: int) -> int:
        """Return where an entry starts, counting the comments right above it."""
        limit = self._bottom(index - 1) if index else 0
        return self.comments_above(self.line_start(self._mark(index)), limit)

    def _bottom(self, index: int) -> int:
        """Return where an entry ends, counting the further indented comments below it."""
        at = self.next_line(self.end(index))
        while (line := _COMMENT_LINE.match(self.text, at)) and len(line[1]) > self._column:
            if self.is_heading(line[0].strip()):
                break
            at = line.end()
        return at

    def _excess_indent(self, start: int, stop: int | None = None) -> slice | None:
        """Find the spaces that would make the next comment part of a `|` text above it."""
        match = _TO_THE_NEXT_TEXT.match(self.text, start, len(self.text) if stop is None else stop)
        if match and match[2] and len(match[1]) > self._column:
            return slice(match.start(1) + self._column, match.end(1))
        return None


def _ends_in_block_scalar(node: Node) -> bool:
    while isinstance(node, Collection) and node.children:
        node = node.children[-1]
    return is_block_scalar(node)


def is_block_scalar(node: Node) -> bool:
    """Whether a node is a text of several lines that starts with `|` or `>`."""
    source = node.source
    return bool(node.length) and source.text[node.start] in "|>" and node.line not in source.blanked
