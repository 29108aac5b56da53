"""Lists the built-in templates, and gives each as a file to copy."""

from typing import NamedTuple

from authoring.sets.templates.built_ins import FOLDERS, built_in_names, built_in_path, built_in_text
from authoring.sets.templates.lookup import built_in_named

KINDS = tuple(FOLDERS)


class BuiltIn(NamedTuple):
    """A built-in template, as it is listed."""

    name: str
    # The comment on its first line.
    about: str


def template_names(kind: str) -> list[str]:
    """Return the names of the built-in templates of a kind, the default first."""
    return list(built_in_names(kind))


def templates(kind: str) -> list[BuiltIn]:
    """List the built-in templates of a kind, each with its description."""
    return [BuiltIn(name, _about(kind, name)) for name in built_in_names(kind)]


def template_text(kind: str, name: str) -> str:
    """Return a built-in template's file. Raises SpinsheetError for an unknown name."""
    built_in_named(kind, name)
    return built_in_text(kind, name.lower())


def _about(kind: str, name: str) -> str:
    """Return a template's description, which is the comment on its first line."""
    text = built_in_path(kind, name).read_text(encoding="utf-8")
    return text.partition("\n")[0].removeprefix("# ")
