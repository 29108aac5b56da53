"""JSON with bytes in it, as static/common/wire.js reads and writes it."""

import base64
import json
import math
import re
from collections.abc import Mapping
from typing import Any

_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")


def encode(value: object) -> str:
    return _ENCODER.encode(value)


def decode(text: str) -> dict[str, Any]:
    """Raises ValueError for anything but an object."""
    try:
        if _SURROGATE.search(text):
            # Half an emoji is no character, and could be written to no file.
            halves = json.dumps(json.loads(text), ensure_ascii=False)
            text = halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        value = json.loads(text, object_hook=_bytes, parse_float=_finite, parse_constant=_finite)
    except (RecursionError, TypeError) as error:
        raise ValueError(error) from None
    if not isinstance(value, dict):
        raise ValueError("not an object")
    return value


def _plain(value: object) -> object:
    if isinstance(value, bytes):
        return {"$bytes": base64.b64encode(value).decode()}
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a page cannot be sent a {type(value).__name__}")


def _bytes(value: dict[str, Any]) -> object:
    return base64.b64decode(value["$bytes"], validate=True) if "$bytes" in value else value


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text} is no number")
    return number


_ENCODER = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain
)
