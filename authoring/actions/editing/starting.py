"""The ways to start a set: empty, ready-made, as a copy, or from a set's own file."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from authoring.actions.packs import pack_text, packs
from authoring.languages.folders import ENGLISH, language_data, language_file
from authoring.languages.folders import language_codes as language_codes
from authoring.puzzle.puzzle import Draft
from authoring.sets.edit.puzzles import add_puzzles
from authoring.sets.edit.settings import moved_to, set_setting
from authoring.sets.puzzle_set import FORMAT
from authoring.sets.set_file import new_document
from authoring.yaml_text.document import Document
from authoring.yaml_text.writer import block

STARTER = "starter"


class Ready(NamedTuple):
    name: str
    title: str
    puzzles: int


@cache
def languages_with(chapter: str) -> tuple[str, ...]:
    """A second alphabet for a language is not another language to read in."""
    return tuple(c for c in language_codes() if "-" not in c and language_file(c, chapter))


def usual_title(language: str) -> str:
    return str(_starter(language)["title"])


def ready_sets(language: str) -> list[Ready]:
    starter = _starter(language)
    found = [Ready(pack.name, pack.title, pack.puzzles) for pack in packs(language)]
    return [*found, Ready(STARTER, starter["title"], len(starter["puzzles"]))]


def empty_set(path: Path, title: str, language: str, paper: str) -> Document:
    head = {"format": FORMAT, "title": title, "language": language, "board": "classic"}
    lines = [*block(head | {"rules": "classic", "paper": paper}), "", "puzzles:", ""]
    return new_document("\n".join(lines), path)


def ready_set(path: Path, ready: Ready, language: str, paper: str) -> Document:
    if ready.name != STARTER:
        return set_setting(new_document(pack_text(language, ready.name), path), ["paper"], paper)
    drafts = [Draft(*pair) for item in _starter(language)["puzzles"] for pair in item.items()]
    return add_puzzles(empty_set(path, ready.title, language, paper), drafts)


def titled(document: Document, path: Path, title: str) -> Document:
    return set_setting(moved_to(document, path), ["title"], title)


def _starter(language: str) -> dict[str, Any]:
    return language_data(language, "starter") or language_data(ENGLISH, "starter")
