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
    """None if there is no such language or file. A variant has those of the language it varies."""
    paths = (folder / f"{name}.yaml" for folder in language_folders(code))
    return next((path for path in paths if path.is_file()), None)


def language_folders(code: str) -> list[Path]:
    """Its own; and for a variant such as de-school, that of de."""
    codes = dict.fromkeys([code, code.partition("-")[0]] if code in language_codes() else [])
    return [templates_folder() / "languages" / each for each in codes]


def own_name(code: str) -> str:
    """What a built-in language calls itself, which can stand in a sentence of any language."""
    return str(language_data(code, "name")["name"])


def code_with_word_list(word_list: str) -> str:
    """The built-in language that uses one of wordfreq's lists; nothing if none does."""
    if word_list in language_codes():
        return word_list
    using = (c for c in language_codes() if language_data(c, "language")["word_list"] == word_list)
    return next(using, "")


def language_data(code: str, name: str) -> dict[str, Any]:
    """A file's content with every value as text. It is shared, so never change it."""
    # A user may type any code, and those must not pile up in the cache.
    return _content(code, name) if code in language_codes() else {}


@cache
def _content(code: str, name: str) -> dict[str, Any]:
    path = language_file(code, name)
    return read_data(path) if path else {}


def read_data(path: Path) -> dict[str, Any]:
    data: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)
    return data
