import os
from pathlib import Path
from typing import Annotated

import typer

from authoring.cli.common import DEFAULT_SET, LanguageName, command_line
from authoring.disk.writing import refuse_to_overwrite, write_files
from authoring.sets.schema import schema_text
from authoring.sets.starter import SCHEMA_FILE, starter_text
from authoring.sets.templates.built_ins import DEFAULTS, is_path
from authoring.sets.templates.lookup import language_named
from authoring.terminal.output import say


def run(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", readable=False, help="Where to put it.")
    ] = Path(),
    language: LanguageName = None,
) -> None:
    """Write a starter set to change into your own.

    Example: spinsheet init my-game --language nb
    """
    code, path, schema = (
        (language or DEFAULTS["language"]).lower(),
        folder / DEFAULT_SET,
        folder / SCHEMA_FILE,
    )
    if is_path(code):
        raise typer.BadParameter(
            "start from a built-in language, then name your template in the set"
        )
    language_named(code)
    refuse_to_overwrite(path, "give another folder, as in: spinsheet init my-game")
    files = {path: starter_text(code).encode()}
    write_files(files if os.path.lexists(schema) else files | {schema: schema_text("set").encode()})
    say(f"Wrote {path}. Open it in a text editor and put in your own puzzles. Then:")
    if folder != Path():
        say(f"  {command_line('cd', folder)}")
    say("  spinsheet check --spell    finds mistakes")
    say("  spinsheet play             tries a sheet against two bots")
    say("  spinsheet build            writes the PDFs into the folder out")
