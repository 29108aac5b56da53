"""Changes values in someone's YAML file, and leaves everything else as they typed it."""

from bisect import bisect_right
from collections import abc
from operator import attrgetter
from typing import cast

from authoring.problems.problem import SpinsheetError, refusal
from authoring.yaml_text.block import Block, is_block_scalar
from authoring.yaml_text.document import Document, Piece, joined
from authoring.yaml_text.flow import Flow
from authoring.yaml_text.meaning import Meaning, says
from authoring.yaml_text.nodes import (
    Collection,
    Mapping,
    Node,
    Scalar,
    Sequence,
    find,
    name_of,
    text_of,
)
from authoring.yaml_text.splice import (
    IsHeading,
    Splice,
    insertion,
    next_token,
    no_headings,
    nodes_per_entry,
)
from authoring.yaml_text.values import block_scalar_remark, scalar_splice
from authoring.yaml_text.writer import block, inline, list_item, on_one_line

Values = abc.Sequence[object]


class Edit:
    """Collects changes to different nodes of one document, which `done` makes and verifies.

    A value is a text, a number, a truth value, or a list or a dict of values.
    """

    def __init__(self, document: Document, is_heading: IsHeading = no_headings) -> None:
        if document.root is None:
            raise SpinsheetError(*document.faults)
        self._document, self._root, self._is_heading = document, document.root, is_heading
        # A last line with no end is given one while it is worked on.
        self._text = document.text.removesuffix("\n") + "\n"
        self._splices: list[Splice] = []
        self._meaning = Meaning(document.source)
        self._needing_braces: set[Mapping] = set()

    def replace(self, node: Node, value: object) -> None:
        """Give a node a new value. In a list, only the entries that differ are touched."""
        if says(node, value):
            return
        if isinstance(node, Sequence) and isinstance(value, list | tuple):
            self._update(node, value)
            return
        parent, index = self._place(node)
        self._meaning.replace(parent, index, value)
        if self._in_flow(parent):
            written = inline(value)
        elif isinstance(parent, Sequence):
            # An empty item starts right after its dash, and is about to get a space.
            start = node.start if node.length else node.start + 1
            indent = " " * (start - self._line_start(node.start))
            written = f"\n{indent}".join(line[2:] for line in list_item(value))
        elif isinstance(node, Collection) and not node.in_brackets:
            self._splices += self._block(node).splice(0, _size(node), [])
            self._splices.append(insertion(self._after_colon(node), f" {on_one_line(value)}"))
            return
        else:
            written = on_one_line(value)
        if not node.length:
            key = parent.children[index - 1] if isinstance(parent, Mapping) else None
            colon = ":" if key and self._text[next_token(self._text, key.end)] != ":" else ""
            if colon or self._text[node.start - 1] != " ":
                written = f"{colon} {written}"
        elif is_block_scalar(node):
            written += block_scalar_remark(node)
        self._splices.append(scalar_splice(node, value, written))

    def splice(
        self, node: Node, index: int, drop: int, values: Values, remarks: abc.Sequence[str] = ()
    ) -> None:
        """Replace `drop` entries of a list at an index. An empty value counts as a list.

        The remarks become comments beside the new entries, unless the list is in brackets.
        """
        if not (drop or values):
            return
        pairs = zip(values, remarks or [""] * len(values), strict=True)
        lines = [line for value, remark in pairs for line in list_item(value, remark)]
        if self._takes_a_new_block(node):
            self._start_block(node, values, lines)
        elif isinstance(node, Sequence):
            self._meaning.splice(node, index, drop, values)
            if node.in_brackets:
                written = [inline(value) for value in values]
                self._splices += self._flow(node).splice(index, drop, written)
            else:
                self._splice_block(node, index, drop, lines)
        else:
            self.replace(node, list(values))

    def takes_remarks(self, node: Node) -> bool:
        """Whether new entries in this list can have a comment beside them."""
        in_block = isinstance(node, Sequence) and not node.in_brackets
        return in_block or self._takes_a_new_block(node)

    def add_keys(self, node: Mapping, index: int, values: abc.Mapping[str, object]) -> None:
        """Insert keys with their values into a mapping, before the key at an index."""
        if not values:
            return
        self._meaning.splice(node, 2 * index, 0, [x for pair in values.items() for x in pair])
        written = [f"{inline(key)}: {inline(value)}" for key, value in values.items()]
        if node.in_brackets:
            self._splices += self._flow(node).splice(index, 0, written)
        elif self._in_flow(node):
            # In a list in brackets, one key with its value needs no braces, but two do.
            self._needing_braces.add(node)
            text = ", ".join(written)
            at, text = (node.end, f", {text}") if index else (node.start, f"{text}, ")
            self._splices.append(insertion(at, text))
        else:
            self._splice_block(node, index, 0, list(block(values)))

    def remove_key(self, node: Mapping, name: str) -> None:
        """Remove a key and its value from a mapping."""
        index = [name_of(key) for key in node.children[::2]].index(name)
        self._meaning.splice(node, 2 * index, 2, [])
        if node.in_brackets:
            self._splices += self._flow(node).splice(index, 1, [])
        else:
            self._splice_block(node, index, 1, [])

    def reorder(self, node: Sequence, order: abc.Sequence[int]) -> None:
        """Reorder a list, comments included. `order` has the old index for each new place."""
        places = list(range(len(node.children)))
        if len(order) != len(places) or set(order) != set(places):
            raise ValueError("the order must name each entry once")
        if list(order) != places:
            self._meaning.reorder(node, order)
            entries = self._flow(node) if node.in_brackets else self._block(node)
            self._splices += entries.reorder(order)

    def append(self, lines: abc.Sequence[str]) -> None:
        """Add lines at the end of the file."""
        if lines:
            self._splices.append(insertion(len(self._text), "\n".join(lines) + "\n"))

    def done(self) -> Document:
        """Make the changes, and return the new document.

        Raises SpinsheetError unless the new text, when parsed again, says exactly what was meant.
        """
        old = self._document
        if not self._splices:
            return old
        new = joined(old, self._pieces())
        if limits := [fault for fault in new.faults if fault.code == "over-limit"]:
            raise SpinsheetError(*limits)
        if (
            new.root is None
            or len(new.faults) > len(old.faults)
            or len(new.source.cut_short) > len(old.source.cut_short)
            or not self._meaning.matches(new.root, self._root)
        ):
            message = "this change would alter something else in the file, so it was not made"
            raise refusal("cannot-edit", message, "make the change in a text editor", old.path)
        return new

    def _pieces(self) -> list[Piece]:
        """Return the new text as pieces of old text and inserted text, in order."""
        opening = [insertion(node.start, "{") for node in self._needing_braces]
        closing = [insertion(node.end, "}") for node in self._needing_braces]
        pieces: list[Piece] = []
        at, size = 0, len(self._document.text)
        for splice in sorted(opening + self._splices + closing, key=attrgetter("start", "end")):
            pieces += slice(at, splice.start), *splice.pieces
            at = splice.end
        pieces.append(slice(at, len(self._text)))
        pieces = [
            piece for piece in pieces if (piece if isinstance(piece, str) else self._text[piece])
        ]
        return pieces if size == len(self._text) else _without_last_line_end(pieces, size)

    def _update(self, node: Sequence, values: Values) -> None:
        """Change a list into another, keeping the entries that both start and end with."""
        old = node.children
        if len(old) == len(values):
            for child, value in zip(old, values, strict=True):
                self.replace(child, value)
            return
        head, tail, most = 0, 0, min(len(old), len(values))
        while head < most and says(old[head], values[head]):
            head += 1
        while head + tail < most and says(old[-1 - tail], values[-1 - tail]):
            tail += 1
        if old:
            self.splice(node, head, len(old) - head - tail, values[head : len(values) - tail])
        else:
            self._meaning.splice(node, 0, 0, values)
            self._splices += self._flow(node).splice(0, 0, [inline(v) for v in values])

    def _splice_block(self, node: Collection, index: int, drop: int, lines: list[str]) -> None:
        """Splice a collection without brackets, and write [] or {} if nothing is left."""
        self._splices += self._block(node).splice(index, drop, lines)
        if drop == _size(node) and not lines:
            nothing = " []" if isinstance(node, Sequence) else " {}"
            self._splices.append(insertion(self._after_colon(node), nothing))

    def _takes_a_new_block(self, node: Node) -> bool:
        """Whether it is nothing, or `[]`, right after the colon of a key on its own line."""
        typed = self._text[node.start : node.end]
        if typed.replace(" ", "") not in ("", "[]", '""', "''") or text_of(node):
            return False
        parent, _ = self._place(node)
        in_block = isinstance(parent, Mapping) and not self._in_flow(parent)
        return in_block and not self._text[self._after_colon(node) : node.start].strip(" \t")

    def _start_block(self, node: Node, values: Values, lines: list[str]) -> None:
        """Turn an empty value into a list with dashes."""
        parent, index = self._place(node)
        self._meaning.replace(parent, index, list(values))
        self._splices.append(Splice(self._after_colon(node), node.end))
        indented = [f"  {line}" for line in lines]
        self._splices += self._block(parent).splice(index // 2 + 1, 0, indented)

    def _block(self, node: Collection) -> Block:
        return Block(self._text, node, self._is_heading)

    def _flow(self, node: Collection) -> Flow:
        return Flow(self._text, node, self._is_heading)

    def _after_colon(self, value: Node) -> int:
        """Return the position just after the colon of a value's key."""
        parent, index = self._place(value)
        return next_token(self._text, parent.children[index - 1].end) + 1

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _in_flow(self, node: Collection) -> bool:
        """Whether a collection is in brackets, its own or those of one around it."""
        return node.in_brackets or (node is not self._root and self._in_flow(self._place(node)[0]))

    def _place(self, node: Node) -> tuple[Collection, int]:
        """Return the list or mapping that contains a node, and the node's index in it."""
        parent = self._root
        while parent is not node and not isinstance(parent, Scalar):
            children = cast(Collection, parent).children
            index = bisect_right(children, node.start, key=attrgetter("start")) - 1
            if children[index] is node:
                return cast(Collection, parent), index
            parent = children[index]
        message = "this change would replace the whole file, so it was not made"
        raise refusal(
            "cannot-edit", message, "make the change in a text editor", self._document.path
        )


def with_new_ending(document: Document, key: str, drop: int, values: Values) -> Document:
    """Replace the last `drop` entries of the list under a top-level key with new ones."""
    edit, listed = Edit(document), document.root and find(document.root, key)
    assert listed and listed is not document.root
    size = len(listed.children) if isinstance(listed, Sequence) else 0
    edit.splice(listed, size - drop, drop, values)
    return edit.done()


def with_comments(document: Document, lines: abc.Sequence[str]) -> Document:
    """Return the document with these comments and blank lines added at its end."""
    edit = Edit(document)
    edit.append(lines)
    return edit.done()


def _size(node: Collection) -> int:
    """Count a collection's entries. A key with its value is one."""
    return len(node.children) // nodes_per_entry(node)


def _without_last_line_end(pieces: list[Piece], size: int) -> list[Piece]:
    """Take off the final line end that was added for editing, if it is still last."""
    kept: list[Piece] = []
    for piece in pieces:
        beyond = isinstance(piece, slice) and piece.stop > size
        kept += [slice(piece.start, size), "\n"] if isinstance(piece, slice) and beyond else [piece]
    last = kept.pop() if kept else ""
    return [*kept, last[:-1] if isinstance(last, str) else slice(last.start, last.stop - 1)]
