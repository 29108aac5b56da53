from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.init import init
from authoring.cli.common import DEFAULT_SET, LanguageName, command_line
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
    path = folder / DEFAULT_SET
    try:
        init(path, language)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    say(f"Wrote {path}. Open it in a text editor and put in your own puzzles. Then:")
    if folder != Path():
        say(f"  {command_line('cd', folder)}")
    say("  spinsheet check --spell    finds mistakes")
    say("  spinsheet play             tries a sheet against two bots")
    say("  spinsheet build            writes the PDFs into the folder out")
