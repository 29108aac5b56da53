"""The built-in templates: which there are, and each as a file to copy."""

from typing import NamedTuple

from authoring.sets.templates.built_ins import FOLDERS, built_in_names, built_in_path, built_in_text
from authoring.sets.templates.lookup import built_in_named

KINDS = tuple(FOLDERS)


class BuiltIn(NamedTuple):
    name: str
    # The comment on its first line.
    about: str


def template_names(kind: str) -> list[str]:
    """The default first."""
    return list(built_in_names(kind))


def templates(kind: str) -> list[BuiltIn]:
    return [BuiltIn(name, _about(kind, name)) for name in built_in_names(kind)]


def template_text(kind: str, name: str) -> str:
    """Raises SpinsheetError, with the likely name, if there is none."""
    built_in_named(kind, name)
    return built_in_text(kind, name.lower())


def _about(kind: str, name: str) -> str:
    text = built_in_path(kind, name).read_text(encoding="utf-8")
    return text.partition("\n")[0].removeprefix("# ")
