"""Creates a new set in a folder, with the schema that text editors use for autocompletion."""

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
    """Return the text of a pack, or of the example set. Raises ValueError for a bad choice."""
    code = (language or DEFAULTS["language"]).lower()
    if is_path(code):
        raise ValueError("choose a built-in language here; you can name your own in the file later")
    if not 0 < first_number <= LAST_FIRST_NUMBER or first_number % PUZZLES_PER_SHEET != 1:
        raise ValueError("the first number must be 1, 5, 9, 13 and so on, such as 97")
    language_named(code)
    text = starter_text(code) if pack is None else pack_text(code, pack)
    if first_number == 1:
        return text
    return set_setting(new_document(text, Path()), ["first_number"], first_number).text


def init(path: Path, text: str) -> None:
    """Write a new set, and its schema if that is missing. It never replaces a file."""
    refuse_to_overwrite(path, "choose another folder, for example: spinsheet init my-game")
    files, schema = {path: text.encode()}, path.parent / SCHEMA_FILE
    write_files(files if os.path.lexists(schema) else files | {schema: schema_text("set").encode()})
