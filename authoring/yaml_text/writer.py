"""Writes YAML that looks typed, and that any YAML reader gives back as the same text."""

import re
from collections.abc import Iterator, Mapping

_SAFE_BARE = re.compile(r"[^\W\d_](?:(?!: | #).)*(?<![:\s])")
_SAFE_IN_BRACKETS = re.compile(r"[\w -]+")
# Other tools read these as true, false or nothing.
_KEYWORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped) + '"'


def scalar(text: str) -> str:
    bare = _SAFE_BARE.fullmatch(text) and text.isprintable() and text.lower() not in _KEYWORDS
    return text if bare else quoted(text)


def comment(text: str) -> str:
    return "# " + "".join(c if c.isprintable() else " " for c in text).rstrip()


def inline(value: object) -> str:
    """Any value on one line."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(inline(each) for each in value) + "]"
    if isinstance(value, str):
        return scalar(value) if _SAFE_IN_BRACKETS.fullmatch(value) else quoted(value)
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    return str(value).lower()


def on_one_line(value: object) -> str:
    """Outside brackets, where fewer texts need quotes."""
    return scalar(value) if isinstance(value, str) else inline(value)


def block(values: Mapping[str, object], indent: str = "") -> Iterator[str]:
    for key, value in values.items():
        yield f"{indent}{scalar(key)}: {on_one_line(value)}"


def list_item(value: object, remark: str = "") -> list[str]:
    """The lines of one entry in a list with dashes, not indented."""
    lines = list(block(value)) if value and isinstance(value, Mapping) else [on_one_line(value)]
    if remark.strip():
        lines[-1] += f"  {comment(remark)}"
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]
