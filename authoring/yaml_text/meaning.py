"""Tracks the values that a file should have after an edit, so that the edit can be verified."""

from collections import abc

from authoring.yaml_text.block import is_block_scalar
from authoring.yaml_text.nodes import Collection, Mapping, Node, Scalar, Sequence, Source
from authoring.yaml_text.writer import inline


class Meaning:
    """The intended changes to a document's values, regardless of how they are written."""

    def __init__(self, source: Source) -> None:
        self._source = source
        # For each changed list or mapping: what stands where each child stood, and at the end.
        self._places: dict[Node, list[list[Node]]] = {}

    def replace(self, parent: Collection, index: int, value: object) -> None:
        """Note that one child of a collection gets a new value."""
        self._places_in(parent)[index][-1] = _as_node(value, self._source)

    def splice(self, parent: Collection, index: int, drop: int, new: abc.Iterable[object]) -> None:
        """Note that `drop` children at an index are replaced with new values."""
        places = self._places_in(parent)
        places[index : index + drop] = [[] for _ in range(drop)]
        places[index][:0] = [_as_node(value, self._source) for value in new]

    def reorder(self, parent: Collection, order: abc.Sequence[int]) -> None:
        """Note that a collection's children get a new order."""
        self._places[parent] = [[parent.children[index] for index in order]]

    def matches(self, new: Node, old: Node) -> bool:
        """Whether a new node has the values of an old one, with the noted changes."""
        if isinstance(new, Scalar) and isinstance(old, Scalar):
            # The line ends that close a block scalar depend on what follows it.
            return new.value == old.value or (
                bool(old.length)
                and is_block_scalar(new)
                and new.value.rstrip() == old.value.rstrip()
            )
        if not (isinstance(new, Collection) and isinstance(old, type(new))):
            return False
        places = self._places.get(old)
        meant = old.children if places is None else [node for place in places for node in place]
        return len(new.children) == len(meant) and all(map(self.matches, new.children, meant))

    def _places_in(self, parent: Collection) -> list[list[Node]]:
        """Return the nodes meant to stand in each child's place, and in one more after the last."""
        if parent not in self._places:
            self._places[parent] = [[child] for child in parent.children] + [[]]
        return self._places[parent]


def says(node: Node, value: object) -> bool:
    """Whether a node already has this value."""
    return Meaning(node.source).matches(node, _as_node(value, node.source))


def _as_node(value: object, source: Source) -> Node:
    if isinstance(value, abc.Mapping):
        return Mapping(source, 0, [_as_node(x, source) for pair in value.items() for x in pair])
    if isinstance(value, list | tuple):
        return Sequence(source, 0, [_as_node(item, source) for item in value])
    return Scalar(source, 0, value if isinstance(value, str) else inline(value))
