"""Writes one value over another, in the style of the old one."""

import re

from authoring.yaml_text.nodes import Node, Scalar, cut_off
from authoring.yaml_text.splice import Splice
from authoring.yaml_text.writer import quoted, scalar

# After a text without quotes, these would be misread.
_CRAMPED = re.compile(r"#|[ \t]+#(?![ \t])|:\S")
_REMARK = re.compile(r"\S*([ \t]+#.*)")


def scalar_splice(node: Node, value: object, written: str) -> Splice:
    """Return the splice that replaces a value, keeping the author's choice of quotes.

    `written` is the value as it would be written in a new file.
    """
    text, end = node.source.text, node.end
    if isinstance(value, str):
        if node.start in node.source.cut_short and (lost := cut_off(node)) in value:
            end = text.index(lost, end) + len(lost)
        quote = text[node.start] if node.length and text[node.start] in "'\"" else ""
        # Quotes that the old text did not need are the author's taste.
        by_choice = quote and isinstance(node, Scalar) and scalar(node.value) == node.value
        if by_choice or _CRAMPED.match(text, end):
            lead = written[: len(written) - len(written.lstrip(": "))]
            single = quote == "'" and value.isprintable()
            written = lead + ("'" + value.replace("'", "''") + "'" if single else quoted(value))
    return Splice(node.start, end, (written,))


def block_scalar_remark(node: Node) -> str:
    """Return the comment beside a `|` or `>`, which is kept when its text is replaced."""
    match = _REMARK.match(node.source.text, node.start)
    return match[1] if match else ""
