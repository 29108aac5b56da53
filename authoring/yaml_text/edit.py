"""Changes to someone's YAML file that leave all else in it as they typed it."""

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
    nodes_an_entry,
)
from authoring.yaml_text.values import block_scalar_remark, scalar_splice
from authoring.yaml_text.writer import block, inline, list_item, on_one_line

Values = abc.Sequence[object]


class Edit:
    """Changes to different nodes of one document, which `done` makes and then verifies.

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
        self._to_brace: set[Mapping] = set()

    def replace(self, node: Node, value: object) -> None:
        """Of a list, only the entries that differ are touched."""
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
            indent = " " * (node.start + (not node.length) - self._line_start(node.start))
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
            written = colon + " " * bool(colon or self._text[node.start - 1] != " ") + written
        elif is_block_scalar(node):
            written += block_scalar_remark(node)
        self._splices.append(scalar_splice(node, value, written))

    def splice(
        self, node: Node, index: int, drop: int, values: Values, remarks: abc.Sequence[str] = ()
    ) -> None:
        """Take entries out of a list and put others there. An empty value counts as a list.

        The remarks stand beside the new entries, unless the list is in brackets.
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
        in_block = isinstance(node, Sequence) and not node.in_brackets
        return in_block or self._takes_a_new_block(node)

    def add_keys(self, node: Mapping, index: int, values: abc.Mapping[str, object]) -> None:
        if not values:
            return
        self._meaning.splice(node, 2 * index, 0, [x for pair in values.items() for x in pair])
        written = [f"{inline(key)}: {inline(value)}" for key, value in values.items()]
        if node.in_brackets:
            self._splices += self._flow(node).splice(index, 0, written)
        elif self._in_flow(node):
            # In a list in brackets, one key with its value needs no braces, but two do.
            self._to_brace.add(node)
            text = ", ".join(written)
            at, text = (node.end, f", {text}") if index else (node.start, f"{text}, ")
            self._splices.append(insertion(at, text))
        else:
            self._splice_block(node, index, 0, list(block(values)))

    def remove_key(self, node: Mapping, name: str) -> None:
        index = [name_of(key) for key in node.children[::2]].index(name)
        self._meaning.splice(node, 2 * index, 2, [])
        if node.in_brackets:
            self._splices += self._flow(node).splice(index, 1, [])
        else:
            self._splice_block(node, index, 1, [])

    def reorder(self, node: Sequence, order: abc.Sequence[int]) -> None:
        """`order` has the old index of the entry for each place. Comments go with their entries."""
        places = list(range(len(node.children)))
        if len(order) != len(places) or set(order) != set(places):
            raise ValueError("the order must name each entry once")
        if list(order) != places:
            self._meaning.reorder(node, order)
            entries = self._flow(node) if node.in_brackets else self._block(node)
            self._splices += entries.reorder(order)

    def append(self, lines: abc.Sequence[str]) -> None:
        if lines:
            self._splices.append(insertion(len(self._text), "\n".join(lines) + "\n"))

    def done(self) -> Document:
        """Raises SpinsheetError unless the new text, read afresh, says just what was meant."""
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
            or not self._meaning.is_said_by(new.root, self._root)
        ):
            message = "this change would alter something else in the file, so it was not made"
            raise refusal("cannot-edit", message, "make it in a text editor", old.path)
        return new

    def _pieces(self) -> list[Piece]:
        opening = [insertion(node.start, "{") for node in self._to_brace]
        closing = [insertion(node.end, "}") for node in self._to_brace]
        pieces: list[Piece] = []
        at, size = 0, len(self._document.text)
        for splice in sorted(opening + self._splices + closing, key=attrgetter("start", "end")):
            pieces += slice(at, splice.start), *splice.pieces
            at = splice.end
        pieces.append(slice(at, len(self._text)))
        pieces = [each for each in pieces if (each if isinstance(each, str) else self._text[each])]
        return pieces if size == len(self._text) else _without_last_line_end(pieces, size)

    def _update(self, node: Sequence, values: Values) -> None:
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
        parent, index = self._place(value)
        return next_token(self._text, parent.children[index - 1].end) + 1

    def _line_start(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _in_flow(self, node: Collection) -> bool:
        return node.in_brackets or (node is not self._root and self._in_flow(self._place(node)[0]))

    def _place(self, node: Node) -> tuple[Collection, int]:
        """The list or mapping that holds a node, and its index among the children."""
        parent = self._root
        while parent is not node and not isinstance(parent, Scalar):
            children = cast(Collection, parent).children
            index = bisect_right(children, node.start, key=attrgetter("start")) - 1
            if children[index] is node:
                return cast(Collection, parent), index
            parent = children[index]
        message = "this change would leave nothing of the file, so it was not made"
        raise refusal("cannot-edit", message, "make it in a text editor", self._document.path)


def with_new_ending(document: Document, key: str, drop: int, values: Values) -> Document:
    """A list at the top of the file, with its last entries taken off and others put on."""
    edit, listed = Edit(document), document.root and find(document.root, key)
    assert listed and listed is not document.root
    size = len(listed.children) if isinstance(listed, Sequence) else 0
    edit.splice(listed, size - drop, drop, values)
    return edit.done()


def with_comments(document: Document, lines: abc.Sequence[str]) -> Document:
    """With these comments and blank lines at the end of the file."""
    edit = Edit(document)
    edit.append(lines)
    return edit.done()


def _size(node: Collection) -> int:
    return len(node.children) // nodes_an_entry(node)


def _without_last_line_end(pieces: list[Piece], size: int) -> list[Piece]:
    """The line that was given an end keeps it if it is no longer the last."""
    kept: list[Piece] = []
    for piece in pieces:
        beyond = isinstance(piece, slice) and piece.stop > size
        kept += [slice(piece.start, size), "\n"] if isinstance(piece, slice) and beyond else [piece]
    last = kept.pop() if kept else ""
    return [*kept, last[:-1] if isinstance(last, str) else slice(last.start, last.stop - 1)]
