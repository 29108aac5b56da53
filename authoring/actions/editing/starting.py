"""The ways to start a set: empty, ready-made, or as a copy."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from authoring.actions.editing.snapshot import Snapshot
from authoring.actions.packs import pack_text, packs
from authoring.languages.folders import ENGLISH, language_codes, language_data, language_file
from authoring.problems.problem import errors_in
from authoring.puzzle.puzzle import Draft
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.puzzles import add_puzzles
from authoring.sets.edit.settings import moved_to, set_setting
from authoring.sets.puzzle_set import FORMAT
from authoring.sets.set_file import new_document
from authoring.sets.templates.built_ins import DEFAULTS
from authoring.yaml_text.document import Document
from authoring.yaml_text.nodes import Mapping
from authoring.yaml_text.writer import block

STARTER = "starter"

# Gives the text of a new set that is to be saved at a path, or raises SpinsheetError.
SetMaker = Callable[[Path], Document]


class ReadySet(NamedTuple):
    """A pack, or the small example, that a new set can start as."""

    name: str
    title: str
    puzzle_count: int


def puzzle_languages() -> tuple[str, ...]:
    """Gives the codes of the built-in languages that puzzles can be in."""
    return tuple(language_codes())


@cache
def menu_languages() -> tuple[str, ...]:
    """Gives the codes of the editor's own translations. A variant such as de-school has none."""
    return tuple(
        code for code in language_codes() if "-" not in code and language_file(code, "editor")
    )


def default_title(language: str) -> str:
    """Gives the title that a new set in this language starts with."""
    return str(_starter(language)["title"])


def ready_sets(language: str) -> list[ReadySet]:
    """Lists a language's packs, and then its small example."""
    starter = _starter(language)
    ready = [ReadySet(pack.name, pack.title, pack.puzzles) for pack in packs(language)]
    return [*ready, ReadySet(STARTER, starter["title"], len(starter["puzzles"]))]


def empty_set(path: Path, title: str, language: str, paper: str) -> Document:
    """Makes a set with its main settings spelled out, and with no puzzles and no board yet."""
    settings = {
        "format": FORMAT,
        "title": title,
        "language": language,
        "rules": DEFAULTS["rules"],
        "paper": paper,
    }
    return new_document("\n".join([*block(settings), "", "puzzles:", ""]), path)


def ready_set(path: Path, ready: ReadySet, language: str, paper: str) -> Document:
    """Makes a set with the puzzles of a pack, or of the small example."""
    if ready.name != STARTER:
        return set_setting(new_document(pack_text(language, ready.name), path), ["paper"], paper)
    drafts = [Draft(*pair) for item in _starter(language)["puzzles"] for pair in item.items()]
    return add_puzzles(empty_set(path, ready.title, language, paper), drafts)


def titled(document: Document, path: Path, title: str) -> Document:
    """Gives a set with another path and another title."""
    return set_setting(moved_to(document, path), ["title"], title)


def in_style_of(model: Snapshot | None, document: Document) -> Document:
    """Gives a new set the rules and the theme of another, as they were typed there.

    It also gets any changes to the language, if that is the same. Nothing is taken that would
    give the new set an error.
    """
    if model is None or model.settings is None:
        return document
    keys = ["rules", "theme"]
    if _typed_pair(document, "language") == f"language: {model.settings.language.code}":
        keys.append("language")
    for key in keys:
        typed = _typed_pair(model.document, key)
        if typed and typed != _typed_pair(document, key):
            marked = set_setting(document, [key], "_")
            text = marked.text.replace(f"\n{_typed_pair(marked, key)}\n", f"\n{typed}\n", 1)
            changed = new_document(text, document.path)
            if _error_count(changed) <= _error_count(document):
                document = changed
    return document


def _typed_pair(document: Document, key: str) -> str:
    """Gives the text of a setting from its key to the end of its value; empty if there is none."""
    root = document.root
    if not isinstance(root, Mapping) or not (name := root.key(key)) or not (value := root.get(key)):
        return ""
    return document.text[name.start : value.end].rstrip()


def _error_count(document: Document) -> int:
    return len(errors_in(check_document(document, advise=False).problems))


def _starter(language: str) -> dict[str, Any]:
    return language_data(language, "starter") or language_data(ENGLISH, "starter")
