"""Changes a set's settings, or a template file. Each function returns a new document.

A setting is named by its keys from the top, such as ("rules", "vowel_price").
"""

from collections import abc
from pathlib import Path

from authoring.problems.problem import SpinsheetError
from authoring.sets.named_files import NamedFile, with_files_renamed
from authoring.sets.paths import path_from, seen_from
from authoring.sets.set_file import editable, readable_again
from authoring.sets.templates.built_ins import DEFAULTS, is_path
from authoring.yaml_text.document import Document, parsed
from authoring.yaml_text.edit import Edit
from authoring.yaml_text.nodes import Mapping, Node, Sequence, Source, as_typed, name_of, text_of


def set_setting(document: Document, keys: abc.Sequence[str], value: object) -> Document:
    """Set a value. A template that was only named becomes a mapping that extends it."""
    document, root = editable(document)
    edit, nodes = Edit(document), _nodes_along(root, keys)
    node, missing = nodes[-1], keys[len(nodes) - 1 :]
    changes = _nested(missing, value)
    if not missing:
        edit.replace(node, value)
    elif isinstance(node, Mapping):
        if node is root and len(keys) > 1 and keys[0] in DEFAULTS:
            changes = {keys[0]: {"extends": DEFAULTS[keys[0]]} | _nested(keys[1:], value)}
        names = [name_of(key) for key in node.children[::2]]
        before_puzzles = node is root and "puzzles" in names
        edit.add_keys(node, names.index("puzzles") if before_puzzles else len(names), changes)
    elif len(nodes) == 2 and keys[0] in DEFAULTS:
        edit.replace(node, {"extends": _name_to_extend(keys[0], node)} | changes)
    else:
        edit.replace(node, changes)
    return _done(edit, keys)


def remove_setting(document: Document, keys: abc.Sequence[str]) -> Document:
    """Remove a setting, and any mapping that is left empty."""
    document, root = editable(document)
    edit, nodes = Edit(document), _nodes_along(root, keys)
    if len(nodes) <= len(keys):
        return document
    parents = [node for node in nodes[:-1] if isinstance(node, Mapping)]
    while len(parents) > 1 and len(parents[-1].pairs) == 1:
        parents.pop()
    parent, name = parents[-1], keys[len(parents) - 1]
    base = text_of(parent.get("extends")) if len(parents) == 2 and name != "extends" else None
    on_one_line = parent.line == parent.source.line_at(parent.end)
    if base and len(parent.pairs) == 2 and on_one_line:
        edit.replace(parent, base)
    else:
        edit.remove_key(parent, name)
    return _done(edit, keys)


def add_known_word(document: Document, word: str) -> Document:
    """Add a word to `known_words`, unless it is there already."""
    document, root = editable(document)
    listed = root.get("known_words")
    if not isinstance(listed, Sequence):
        lone = [as_typed(listed)] if listed and text_of(listed) != "" else []
        return set_setting(document, ["known_words"], [*lone, word])
    if word.casefold() in (as_typed(known).casefold() for known in listed.children):
        return document
    edit = Edit(document)
    if listed.children:
        edit.splice(listed, len(listed.children), 0, [word])
    else:
        edit.replace(listed, [word])
    return edit.done()


def moved_to(document: Document, path: Path) -> Document:
    """Return the document for saving at another path, with its relative paths adjusted."""
    old, _ = editable(document)
    moved = parsed(old.data, Source(path, old.text, old.source.encoding))
    if old.path.absolute().parent == path.absolute().parent:
        return moved

    def from_new_place(file: NamedFile) -> str:
        if Path(file.name.replace("\\", "/")).is_absolute():
            return file.name
        return path_in_set(path_from(old.path, file.name), path)

    return with_files_renamed(moved, from_new_place)


def path_in_set(file: Path, set_path: Path) -> str:
    """Return the path by which a set refers to a file."""
    return seen_from(set_path.parent, file)


def _nodes_along(root: Mapping, keys: abc.Sequence[str]) -> list[Node]:
    """Return the root and the value of each key in turn, as far as they exist."""
    nodes: list[Node] = [root]
    for key in keys:
        if not isinstance(nodes[-1], Mapping) or (value := nodes[-1].get(key)) is None:
            break
        nodes.append(value)
    return nodes


def _nested(keys: abc.Sequence[str], value: object) -> dict[str, object]:
    """Wrap a value in one mapping for each key."""
    return {keys[0]: _nested(keys[1:], value) if keys[1:] else value} if keys else {}


def _name_to_extend(kind: str, node: Node) -> str:
    """Return the built-in template that a node names. Raises SpinsheetError for a file."""
    name = text_of(node) or DEFAULTS[kind]
    if is_path(name):
        message = f"this setting is kept in the file {name}, which other sets may use too"
        raise SpinsheetError(
            node.source.problem(
                node.start, node.length, "cannot-edit", message, "change it in that file"
            )
        )
    return name


def _done(edit: Edit, keys: abc.Sequence[str]) -> Document:
    """Finish an edit, switching to UTF-8 if a new language has another code page."""
    return readable_again(edit.done()) if keys[0] in ("language", "code_page") else edit.done()
