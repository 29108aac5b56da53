"""JSON that can also hold bytes, as static/common/wire.js reads and writes it."""

import base64
import dataclasses
import json
import math
import re
from collections.abc import Mapping
from typing import Any

from authoring.web.parsing import Message

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def encode(value: object) -> str:
    """Return the value as JSON. A dataclass becomes an object."""
    return _ENCODER.encode(value)


def decode(text: str) -> dict[str, object]:
    """Read a JSON object. Raises ValueError for anything else."""
    try:
        if _SURROGATE.search(text):
            # Half an emoji is no character, and could be written to no file.
            halves = json.dumps(json.loads(text), ensure_ascii=False)
            text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        value = json.loads(
            text,
            object_hook=_restore_bytes,
            parse_float=_finite_number,
            parse_constant=_finite_number,
        )
    except (RecursionError, TypeError) as error:
        raise ValueError(error) from None
    if not isinstance(value, dict):
        raise ValueError("not an object")
    return value


def _as_json(value: object) -> object:
    """Convert what the json module cannot write by itself."""
    if isinstance(value, bytes):
        return {"$bytes": base64.b64encode(value).decode()}
    if isinstance(value, Mapping):
        return dict(value)
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return {"do": value.tag(), **fields} if isinstance(value, Message) else fields
    raise TypeError(f"a page cannot be sent a {type(value).__name__}")


def _restore_bytes(value: dict[str, Any]) -> object:
    return base64.b64decode(value["$bytes"], validate=True) if "$bytes" in value else value


def _finite_number(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is not a finite number")
    return number


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_as_json
)
