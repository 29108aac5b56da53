"""`spinsheet init`."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.init import init, ready_set
from authoring.cli.common import DEFAULT_SET, LanguageName
from authoring.problems.shell import command_line
from authoring.terminal.output import say


def run(
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", readable=False, help="The folder to create the file in."),
    ] = Path(),
    language: LanguageName = None,
    pack: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Copy a ready-made set, such as family. To list them: spinsheet template pack",
        ),
    ] = None,
    first_number: Annotated[
        int,
        typer.Option(
            metavar="N", help="Number of the first puzzle. Use 97 if your board game ends at 96."
        ),
    ] = 1,
) -> None:
    """Create an example puzzle file, or copy a ready-made pack.

    Example: spinsheet init my-game --language nb --pack family
    """
    path = folder / DEFAULT_SET
    try:
        text = ready_set(language, pack, first_number)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    init(path, text)
    if pack:
        say(f"Wrote {path}. It contains the answers, so do not open it if you want to play. Next:")
    else:
        say(f"Wrote {path}. Add your puzzles in a text editor, or run `spinsheet edit`. Next:")
    if folder != Path():
        say(f"  {command_line('cd', folder)}")
    if not pack:
        say("  spinsheet edit             opens it in your browser")
        say("  spinsheet check --spell    finds mistakes")
    say("  spinsheet build            writes PDFs to print, in the out/ folder")
    say("  spinsheet present          plays it on a big screen")
    say("  spinsheet play             plays it here, against two computer players")
