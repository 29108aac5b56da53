"""A pasted or dropped list as it would stand in a set, before anything is saved."""

from pathlib import Path
from typing import NamedTuple

from authoring.actions.editing.changes import on_a_board_that_fits, split_drafts
from authoring.actions.editing.snapshot import Snapshot, snapshot_of
from authoring.actions.editing.starting import empty_set
from authoring.actions.read_list import ListRead, Offer, Overrides, read_list
from authoring.languages.folders import language_codes
from authoring.sets.edit.puzzles import add_puzzles
from authoring.yaml_text.document import Document


class Wish(NamedTuple):
    """A list, and what its owner has said about it so far."""

    content: bytes | str
    name: str
    overrides: Overrides = Overrides()
    category: str | None = None
    split_words: bool = False
    fit_board: bool = False


class Trial(NamedTuple):
    read: ListRead
    language: str
    # The set with the list's puzzles at its end, from the index `start`.
    version: Snapshot
    start: int


def try_in_new_set(wish: Wish, path: Path, language: str, paper: str) -> Trial:
    """The language is taken if the list's own cannot be told. Raises SpinsheetError."""
    read = read_list(wish.content, wish.name, wish.overrides, wish.category)
    language = read.language.code if read.language else language
    trial = _tried(wish, read, language, empty_set(path, "", language, paper), 0)
    if wish.fit_board:
        return trial._replace(version=snapshot_of(on_a_board_that_fits(trial.version)))
    return trial


def try_in_set(wish: Wish, version: Snapshot) -> Trial:
    code = version.settings.language.code if version.settings else ""
    language = code if code in language_codes() else language_codes()[0]
    overrides = wish.overrides._replace(language=language)
    read = read_list(wish.content, wish.name, overrides, wish.category)
    return _tried(wish, read, language, version.document, len(version.rows))


def with_column(offer: Offer, number: int, part: str) -> Overrides:
    """The column gets this part, and whichever had it gets the column's old one."""
    parts = {column.number: str(column.part) for column in offer.columns}
    old = parts.get(number, "")
    parts = {n: old if part and its == part else its for n, its in parts.items()} | {number: part}
    text, category, hint = (
        [str(n) for n, its in parts.items() if its == wanted]
        for wanted in ("text", "category", "hint")
    )
    return offer.overrides._replace(
        text_column="+".join(text) or next((str(n) for n in parts if not parts[n]), None),
        category_column=(*category, "none")[0],
        hint_column=(*hint, "none")[0],
    )


def _tried(wish: Wish, read: ListRead, language: str, document: Document, start: int) -> Trial:
    version = snapshot_of(add_puzzles(document, read.drafts))
    if wish.split_words:
        version = snapshot_of(add_puzzles(document, split_drafts(version)[start:]), version)
    return Trial(read, language, version, start)
