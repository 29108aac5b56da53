"""A set's board or rules as plain values, just as they were typed, even if they have errors."""

import re
from typing import Any

from authoring.actions.editing.snapshot import Snapshot
from authoring.sets.problem_list import ProblemList
from authoring.sets.templates.lookup import resolve
from authoring.yaml_text.nodes import Mapping, Plain, plain

# A form shows and takes no more rounds, wheels, wedges or rows than this.
MOST_ITEMS = 200
# Only a number that is written back exactly as it was typed.
_NUMBER = re.compile(r"(0|[1-9][0-9]{0,8})(\.[0-9]{0,5}[1-9])?")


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


def to_write(typed: Plain) -> object:
    """Gives a value that was read as texts with its numbers and switches, to write it again."""
    if isinstance(typed, dict):
        return {key: to_write(value) for key, value in typed.items()}
    if isinstance(typed, list):
        return [to_write(item) for item in typed]
    if _NUMBER.fullmatch(typed):
        return float(typed) if "." in typed else int(typed)
    return {"true": True, "false": False}.get(typed, typed)


def items_of(value: object) -> list[Any]:
    """Gives the items of a list, and none for anything else."""
    return value[:MOST_ITEMS] if isinstance(value, list) else []
