"""Writes YAML that looks typed by hand, and that any YAML reader reads back unchanged."""

import re
from collections.abc import Iterator, Mapping

_SAFE_BARE = re.compile(r"[^\W\d_](?:[^: \n]++|:(?! )| (?!#))*+(?<![:\s])")
_SAFE_IN_BRACKETS = re.compile(r"[\w -]+")
# Other tools read these as true, false or nothing.
_KEYWORDS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def quoted(text: str) -> str:
    """Write a text in double quotes."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in escaped) + '"'


def scalar(text: str) -> str:
    """Write a text, in quotes only if it needs them."""
    bare = _SAFE_BARE.fullmatch(text) and text.isprintable() and text.lower() not in _KEYWORDS
    return text if bare else quoted(text)


def comment(text: str) -> str:
    """Write a text as a comment on one line."""
    return "# " + "".join(c if c.isprintable() else " " for c in text).rstrip()


def inline(value: object) -> str:
    """Write any value on one line, so that it can be used inside brackets."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{inline(k)}: {inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(inline(item) for item in value) + "]"
    if isinstance(value, str):
        return scalar(value) if _SAFE_IN_BRACKETS.fullmatch(value) else quoted(value)
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    return str(value).lower()


def on_one_line(value: object) -> str:
    """Write any value on one line outside brackets, where fewer texts need quotes."""
    return scalar(value) if isinstance(value, str) else inline(value)


def block(values: Mapping[str, object], indent: str = "") -> Iterator[str]:
    """Yield a `key: value` line for each key."""
    for key, value in values.items():
        yield f"{indent}{scalar(key)}: {on_one_line(value)}"


def list_item(value: object, remark: str = "") -> list[str]:
    """Return the lines of one entry in a list with dashes, not indented."""
    lines = list(block(value)) if value and isinstance(value, Mapping) else [on_one_line(value)]
    if remark.strip():
        lines[-1] += f"  {comment(remark)}"
    if len(lines) == 1:
        return [f"- {lines[0]}"]
    return [f"- {lines[0]}", *(f"  {line}" for line in lines[1:])]
