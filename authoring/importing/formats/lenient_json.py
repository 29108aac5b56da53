"""JSON as people write it by hand: with comments, trailing commas, single quotes and bare keys."""

import re

_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_LENIENT = re.compile(
    r'"(?:[^"\\]++|\\.)*+"?'
    r"|'(?P<single>(?:[^'\\\n]++|\\.)*+)'"
    rf"|(?P<blank>{_COMMENT}|,(?=(?:\s++|//[^\n]*+|/\*[^*]{{0,500}}\*/)*+[\]}}])|;(?=\s*+\Z))"
    r"|(?<!\w)(?P<key>\w++)(?= *+:)"
)


def strict_json(text: str) -> str:
    """Every line stays where it is, so that a mistake that remains is found in its place."""
    return _LENIENT.sub(_strict, text)


def _strict(found: re.Match[str]) -> str:
    if found["blank"]:
        return re.sub(r"[^\n]", " ", found[0])
    if found["key"]:
        return f'"{found[0]}"'
    if found["single"] is None:
        return found[0]
    quotes = {"\\'": "'", '"': '\\"'}
    return '"' + re.sub(r'\\.|"', lambda m: quotes.get(m[0], m[0]), found["single"]) + '"'
