"""Adds to a list in someone's YAML file, leaving what they typed as it is."""

import re
from collections.abc import Iterable

from authoring.yaml_text.nodes import Mapping, Sequence, find
from authoring.yaml_text.writer import inline

_IN_BRACKETS = re.compile(
    r"""\[(?:(?<=[\[,])\s*(?:"(?:\\.|[^"\\])*"|'(?:''|[^'])*')|\s\#[^\n]*|[^\]])*\]"""
)


def extend_list(root: Mapping, key: str, items: Iterable[str], drop: int = 0) -> str | None:
    """The file's text with the list's last `drop` entries taken off and new item lines put on.

    None if the list is written in brackets with entries, where lines cannot be added.
    """
    source, name, old = root.source, root.key(key), root.get(key)
    if name is None or old is None or source.text[root.start] == "{":
        return None
    lines = source.text.split("\n")
    indent = " " * (name.start - source.line_span(name.line)[0])
    if isinstance(old, Sequence) and old.children:
        if source.text[old.start] == "[":
            return None
        indent = " " * (len(lines[old.line - 1]) - len(lines[old.line - 1].lstrip()))
        later = [other.line - 1 for other in root.children[::2] if other.start > old.start]
        end = min(later, default=len(lines))
        while lines[end - 1].strip() in ("", "...", "---") or lines[end - 1].lstrip()[0] == "#":
            end -= 1
        start = old.children[-drop].line - 1 if drop else end
    else:
        indent += "  "
        lines[old.line - 1] = lines[old.line - 1].replace(" []", "", 1)
        start = end = old.line
    lines[start:end] = [indent + item for item in items]
    return "\n".join(lines).rstrip("\n") + "\n"


def replace_list(root: Mapping, key: str, items: Iterable[str]) -> str:
    """The file's text with a list of texts in brackets written anew."""
    text, start = root.source.text, find(root, key).start
    old = _IN_BRACKETS.match(text, start)
    return text[:start] + inline(list(items)) + text[old.end() if old else start :]
