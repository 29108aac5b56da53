"""The built-in templates, and how a user's changes merge into one."""

from functools import cache
from pathlib import Path

from authoring.disk.templates import templates_folder
from authoring.yaml_text.nodes import Mapping, Node, text_of
from authoring.yaml_text.reader import parse, read_source

FOLDERS = {"board": "boards", "language": "languages", "rules": "rules"}
DEFAULTS = {"board": "classic", "language": "en", "rules": "classic"}


@cache
def built_in_names(kind: str) -> tuple[str, ...]:
    """The default first, then the others by name."""
    names = [path.stem for path in (templates_folder() / FOLDERS[kind]).glob("*.yaml")]
    return tuple(sorted(names, key=lambda name: (name != DEFAULTS[kind], name)))


def built_in_path(kind: str, name: str) -> Path:
    return templates_folder() / FOLDERS[kind] / f"{name}.yaml"


@cache
def built_in(kind: str, name: str) -> Mapping:
    root, _ = parse(read_source(built_in_path(kind, name)))
    assert isinstance(root, Mapping)
    return root


def is_path(reference: str) -> bool:
    return reference.lower().endswith((".yaml", ".yml"))


def merge(base: Mapping, changes: Mapping, without: tuple[str, ...] = ()) -> Mapping:
    """Mappings merge key by key at every depth; lists and single values replace."""
    changed = {text_of(key) for key in changes.children[::2]}
    children: list[Node] = []
    for key, value in base.pairs:
        if text_of(key) not in changed and text_of(key) not in without:
            children += key, value
    for key, value in changes.pairs:
        inherited = base.get(text_of(key) or "")
        if isinstance(value, Mapping) and isinstance(inherited, Mapping):
            value = merge(inherited, value)
        children += key, value
    return Mapping(changes.source, changes.start, children)
