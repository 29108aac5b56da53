"""Reads the built-in languages. Each is a folder, whose files are read only when needed."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from authoring.disk.templates import templates_folder

ENGLISH = "en"


@cache
def language_codes() -> tuple[str, ...]:
    """Return the codes of the built-in languages: English, then the others in order."""
    codes = [path.parent.name for path in templates_folder().glob("languages/*/language.yaml")]
    return tuple(sorted(codes, key=lambda code: (code != ENGLISH, code)))


def language_file(code: str, name: str) -> Path | None:
    """Find one of a language's files; None if it has none. A variant may use its base's."""
    paths = (folder / f"{name}.yaml" for folder in language_folders(code))
    return next((path for path in paths if path.is_file()), None)


def language_folders(code: str) -> list[Path]:
    """Return a language's folder, and for a variant such as de-school also that of de."""
    codes = dict.fromkeys([code, code.partition("-")[0]] if code in language_codes() else [])
    return [templates_folder() / "languages" / name for name in codes]


def own_name(code: str) -> str:
    """Return what a built-in language calls itself, such as Deutsch."""
    return str(language_data(code, "name")["name"])


def code_with_word_list(word_list: str) -> str:
    """Return the built-in language that uses one of wordfreq's lists; "" if none does."""
    if word_list in language_codes():
        return word_list
    using = (c for c in language_codes() if language_data(c, "language")["word_list"] == word_list)
    return next(using, "")


def language_data(code: str, name: str) -> dict[str, Any]:
    """Return a language's file with every value as text. It is shared, so never change it."""
    # A user may type any code, and those must not pile up in the cache.
    return _content(code, name) if code in language_codes() else {}


@cache
def _content(code: str, name: str) -> dict[str, Any]:
    path = language_file(code, name)
    return read_data(path) if path else {}


def read_data(path: Path) -> dict[str, Any]:
    """Parse one built-in YAML file. The browser version replaces this function."""
    data: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return data
