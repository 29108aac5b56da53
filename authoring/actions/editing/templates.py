"""A set's board or rules as plain values, just as they were typed, even if they have errors."""

from typing import Any

from authoring.actions.editing.snapshot import Snapshot
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.lookup import resolve
from authoring.yaml_text.nodes import Mapping, plain

# A form shows and takes no more rounds, wheels, wedges or rows than this.
MOST_ITEMS = 200


def whole_template(snapshot: Snapshot, kind: str) -> dict[str, Any]:
    """Gives the set's template of this kind, merged with any that it extends."""
    root = snapshot.document.root
    node = resolve(kind, root.get(kind) if isinstance(root, Mapping) else None, ProblemList())
    template = plain(node) if node else None
    return template if isinstance(template, dict) else {}


def text_at(template: object, dotted_key: str) -> str:
    """Gives the value under a key such as `seconds.letter` as text. Empty if there is none."""
    value = template
    for key in dotted_key.split("."):
        value = value.get(key) if isinstance(value, dict) else None
    return "" if value is None else str(value)


def items_of(value: object) -> list[Any]:
    """Gives the items of a list, and none for anything else."""
    return value[:MOST_ITEMS] if isinstance(value, list) else []
