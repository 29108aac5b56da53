"""The ready-made sets. People want to play them, so nothing here shows an answer."""

from pathlib import Path
from typing import NamedTuple

from authoring.languages.folders import ENGLISH, language_codes, language_folders
from authoring.problems.problem import refusal, suggest
from authoring.sets.check.whole_set import check_document
from authoring.sets.edit.settings import set_setting
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.set_file import new_document, open_document
from authoring.sets.typed_item import typed_draft
from authoring.yaml_text.nodes import Collection, find, text_of

_FIRST = "family"


class Pack(NamedTuple):
    """A ready-made set, as it is listed."""

    language: str
    name: str
    title: str
    puzzles: int


def packs(language: str | None = None) -> list[Pack]:
    """List the packs of one built-in language, or of them all."""
    codes = language_codes() if language is None else [language]
    return [_described(code, name, path) for code in codes for name, path in _paths(code).items()]


def pack_text(language: str, name: str) -> str:
    """Return a pack as the text of a set. Raises SpinsheetError if there is no such pack."""
    paths = _paths(language)
    if (path := paths.get(name.lower())) is None:
        elsewhere = next((code for code in language_codes() if name.lower() in _paths(code)), None)
        remedy = f"it exists with --language {elsewhere}" if elsewhere else suggest(name, paths)
        raise refusal("unknown-template", f"there is no pack called {name} in {language}", remedy)
    document = new_document(path.read_text(encoding="utf-8"), path)
    return set_setting(document, ["language"], language).text


def read_pack(language: str | None, name: str) -> PuzzleSet:
    """Read a pack as a set, with no file. Raises SpinsheetError if there is no such pack."""
    code = (language or ENGLISH).lower()
    if code not in language_codes():
        message = f"there is no built-in language called {language}"
        raise refusal("unknown-template", message, suggest(code, language_codes()))
    document = new_document(pack_text(code, name), Path(f"{name}.yaml"))
    return check_document(document, advise=False).set_or_raise()


def first_pack() -> str:
    """Return the name of the pack to offer to someone who has no set."""
    return next(iter(_paths(ENGLISH)))


def is_from_packs(puzzle_set: PuzzleSet) -> bool:
    """Whether most of a set's puzzles are from the packs, so that its owner may not know them."""
    if puzzle_set.language.code not in language_codes():
        return False
    ready = set()
    for path in _paths(puzzle_set.language.code).values():
        root = open_document(path).root
        assert root
        puzzles = find(root, "puzzles")
        assert isinstance(puzzles, Collection)
        ready |= {typed_draft(item)[:2] for item in puzzles.children}
    from_packs = sum(puzzle.draft[:2] in ready for puzzle in puzzle_set.puzzles)
    return 2 * from_packs > len(puzzle_set.puzzles)


def _paths(code: str) -> dict[str, Path]:
    """Return a language's pack files by name, with the family packs first."""
    paths = [path for folder in language_folders(code) for path in folder.glob("packs/*.yaml")]
    paths.sort(key=lambda path: (not path.stem.startswith(_FIRST), path.stem))
    return {path.stem: path for path in paths}


def _described(code: str, name: str, path: Path) -> Pack:
    """Read a pack's title, and count its puzzles."""
    root = open_document(path).root
    assert root
    puzzles = find(root, "puzzles")
    assert isinstance(puzzles, Collection)
    return Pack(code, name, text_of(find(root, "title")) or name, len(puzzles.children))
