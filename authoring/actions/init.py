"""Starts a set in a folder, with the schema that gives text editors completion."""

import os
from pathlib import Path

from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.sets.schema import schema_text
from authoring.sets.starter import SCHEMA_FILE, starter_text
from authoring.sets.templates.built_ins import DEFAULTS, is_path
from authoring.sets.templates.lookup import language_named


def init(path: Path, language: str | None = None) -> None:
    """Never replaces a file. Raises ValueError if the language is a template of one's own."""
    code, schema = (language or DEFAULTS["language"]).lower(), path.parent / SCHEMA_FILE
    if is_path(code):
        raise ValueError("start from a built-in language, then name your template in the set")
    language_named(code)
    refuse_to_overwrite(path, "give another folder, as in: spinsheet init my-game")
    files = {path: starter_text(code).encode()}
    write_files(files if os.path.lexists(schema) else files | {schema: schema_text("set").encode()})
