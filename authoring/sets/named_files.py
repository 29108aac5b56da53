"""Finds the other files that a set names, its templates and pictures, and renames them."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from authoring.sets.paths import file_named
from authoring.sets.templates.built_ins import DEFAULTS, is_path
from authoring.sets.typed_item import named_values
from authoring.yaml_text.document import Document
from authoring.yaml_text.edit import Edit
from authoring.yaml_text.nodes import Mapping, Node, Sequence, name_of, text_of


class NamedFile(NamedTuple):
    """One place where a set names a file."""

    # "picture", or a kind of template.
    kind: str
    # The path as it was typed.
    name: str
    node: Node
    # The index of the puzzle whose picture it is; None for a setting.
    position: int | None = None

    @property
    def path(self) -> Path:
        """Where the file is, or should be."""
        return file_named(self.name, self.node)


def named_files(document: Document) -> list[NamedFile]:
    """Return every template file and picture that a set names, whatever errors it has."""
    files = []
    for key, value in document.root.pairs if isinstance(document.root, Mapping) else ():
        kind, name = name_of(key), text_of(value)
        if kind == "puzzles" and isinstance(value, Sequence):
            files += _pictures_of_puzzles(value)
        elif kind and name and (kind == "picture" or (kind in DEFAULTS and is_path(name))):
            files.append(NamedFile(kind, name, value))
    return files


def _pictures_of_puzzles(puzzles: Sequence) -> list[NamedFile]:
    files = []
    for index, item in enumerate(puzzles.children):
        # An item with one pair is `Category: text`, even if its category is "picture".
        if isinstance(item, Mapping) and len(item.children) > 2:
            node = named_values(item).get("picture")
            if node and (name := text_of(node)):
                files.append(NamedFile("picture", name, node, index))
    return files


def with_files_renamed(document: Document, new_name: Callable[[NamedFile], str]) -> Document:
    """Return the document with each path replaced. Raises SpinsheetError if that is unsafe."""
    changes = [(file, new_name(file)) for file in named_files(document)]
    if all(name == file.name for file, name in changes):
        return document
    edit = Edit(document)
    for file, name in changes:
        edit.replace(file.node, name)
    return edit.done()
