"""Lists and reads the built-in templates, and merges a user's changes into one."""

from functools import cache
from pathlib import Path
from textwrap import indent

from authoring.disk.templates import templates_folder
from authoring.languages.folders import language_codes, language_file
from authoring.languages.phrasebook import SCREEN_CHAPTERS
from authoring.yaml_text.nodes import Mapping, Node, text_of
from authoring.yaml_text.reader import parse, read_source

FOLDERS = {"board": "boards", "language": "languages", "rules": "rules", "theme": "themes"}
DEFAULTS = {"board": "classic", "language": "en", "rules": "classic", "theme": "bright"}


@cache
def built_in_names(kind: str) -> tuple[str, ...]:
    """Return the names of one kind of template: the default, then the others in order."""
    if kind == "language":
        return language_codes()
    names = [path.stem for path in (templates_folder() / FOLDERS[kind]).glob("*.yaml")]
    return tuple(sorted(names, key=lambda name: (name != DEFAULTS[kind], name)))


def built_in_path(kind: str, name: str) -> Path:
    """Return the file of a built-in template."""
    folder = templates_folder() / FOLDERS[kind]
    return folder / name / "language.yaml" if kind == "language" else folder / f"{name}.yaml"


def built_in_text(kind: str, name: str) -> str:
    """Return a template as one file to copy. A language's phrases are gathered into it."""
    text = built_in_path(kind, name).read_text(encoding="utf-8")
    if kind == "language":
        text += _chapter_text(name, "labels")
        words = "".join(_chapter_text(name, chapter) for chapter in SCREEN_CHAPTERS)
        text += words and f"words:\n{indent(words, '  ')}"
    return text


def _chapter_text(code: str, chapter: str) -> str:
    """Return one chapter of a language's phrases, indented under its name."""
    path = language_file(code, chapter)
    return f"{chapter}:\n{indent(path.read_text(encoding='utf-8'), '  ')}" if path else ""


@cache
def built_in(kind: str, name: str) -> Mapping:
    """Return a built-in template, parsed."""
    root, _ = parse(read_source(built_in_path(kind, name)))
    assert isinstance(root, Mapping)
    return root


def is_path(reference: str) -> bool:
    """Whether a setting names a template file, and not a built-in template."""
    return reference.lower().endswith((".yaml", ".yml"))


def merge(base: Mapping, changes: Mapping, without: tuple[str, ...] = ()) -> Mapping:
    """Apply changes to a template. Mappings merge at every depth; other values replace."""
    changed = {text_of(key) for key in changes.children[::2]}
    children: list[Node] = []
    for key, value in base.pairs:
        if text_of(key) not in changed and text_of(key) not in without:
            children += key, value
    for key, value in changes.pairs:
        inherited = base.get(text_of(key) or "")
        if isinstance(value, Mapping) and isinstance(inherited, Mapping):
            value = merge(inherited, value)
        children += key, value
    return Mapping(changes.source, changes.start, children)
