"""What a file should say after an edit, kept apart from how that is written."""

from collections import abc

from authoring.yaml_text.block import is_block_scalar
from authoring.yaml_text.nodes import Collection, Mapping, Node, Scalar, Sequence, Source
from authoring.yaml_text.writer import inline


class Meaning:
    def __init__(self, source: Source) -> None:
        self._source = source
        # For each changed list or mapping: what stands where each child stood, and at the end.
        self._places: dict[Node, list[list[Node]]] = {}

    def replace(self, parent: Collection, index: int, value: object) -> None:
        self._places_in(parent)[index][-1] = _as_node(value, self._source)

    def splice(self, parent: Collection, index: int, drop: int, new: abc.Iterable[object]) -> None:
        places = self._places_in(parent)
        places[index : index + drop] = [[] for _ in range(drop)]
        places[index][:0] = [_as_node(value, self._source) for value in new]

    def reorder(self, parent: Collection, order: abc.Sequence[int]) -> None:
        self._places[parent] = [[parent.children[index] for index in order]]

    def is_said_by(self, new: Node, old: Node) -> bool:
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
        return len(new.children) == len(meant) and all(map(self.is_said_by, new.children, meant))

    def _places_in(self, parent: Collection) -> list[list[Node]]:
        if parent not in self._places:
            self._places[parent] = [[child] for child in parent.children] + [[]]
        return self._places[parent]


def says(node: Node, value: object) -> bool:
    return Meaning(node.source).is_said_by(node, _as_node(value, node.source))


def _as_node(value: object, source: Source) -> Node:
    if isinstance(value, abc.Mapping):
        return Mapping(source, 0, [_as_node(x, source) for pair in value.items() for x in pair])
    if isinstance(value, list | tuple):
        return Sequence(source, 0, [_as_node(each, source) for each in value])
    return Scalar(source, 0, value if isinstance(value, str) else inline(value))
