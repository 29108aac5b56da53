"""Starts a set in a folder, with the schema that gives text editors completion."""

import os
from pathlib import Path

from authoring.actions.packs import pack_text
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.puzzle.puzzle import PUZZLES_PER_SHEET
from authoring.sets.edit.settings import set_setting
from authoring.sets.edit.starter import SCHEMA_FILE, starter_text
from authoring.sets.schema import schema_text
from authoring.sets.set_file import new_document
from authoring.sets.settings import LAST_FIRST_NUMBER
from authoring.sets.templates.built_ins import DEFAULTS, is_path
from authoring.sets.templates.lookup import language_named


def ready_set(language: str | None = None, pack: str | None = None, first_number: int = 1) -> str:
    """The text of a pack, or else of the starter. Raises ValueError for what cannot be."""
    code = (language or DEFAULTS["language"]).lower()
    if is_path(code):
        raise ValueError("start from a built-in language, then name your template in the set")
    if not 0 < first_number <= LAST_FIRST_NUMBER or first_number % PUZZLES_PER_SHEET != 1:
        raise ValueError("the first number is one more than a multiple of 4, such as 97")
    language_named(code)
    text = starter_text(code) if pack is None else pack_text(code, pack)
    if first_number == 1:
        return text
    return set_setting(new_document(text, Path()), ["first_number"], first_number).text


def init(path: Path, text: str) -> None:
    """Never replaces a file."""
    refuse_to_overwrite(path, "give another folder, as in: spinsheet init my-game")
    files, schema = {path: text.encode()}, path.parent / SCHEMA_FILE
    write_files(files if os.path.lexists(schema) else files | {schema: schema_text("set").encode()})
