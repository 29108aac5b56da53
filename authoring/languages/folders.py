"""The built-in languages. Each is a folder, whose files are read only when they are needed."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from authoring.disk.templates import templates_folder

ENGLISH = "en"


@cache
def language_codes() -> tuple[str, ...]:
    """English first, then the others in order."""
    codes = [path.parent.name for path in templates_folder().glob("languages/*/language.yaml")]
    return tuple(sorted(codes, key=lambda code: (code != ENGLISH, code)))


def language_file(code: str, name: str) -> Path | None:
    """None if there is no such language, or it has no such file."""
    path = templates_folder() / "languages" / code / f"{name}.yaml"
    return path if code in language_codes() and path.is_file() else None


def language_data(code: str, name: str) -> dict[str, Any]:
    """A file's content with every value as text. It is shared, so never change it."""
    # A user may type any code, and those must not pile up in the cache.
    return _content(code, name) if code in language_codes() else {}


@cache
def _content(code: str, name: str) -> dict[str, Any]:
    path = language_file(code, name)
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) if path else {}
