from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.init import init, ready_set
from authoring.cli.common import DEFAULT_SET, LanguageName
from authoring.problems.shell import command_line
from authoring.terminal.output import say


def run(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", readable=False, help="Where to put it.")
    ] = Path(),
    language: LanguageName = None,
    pack: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A ready set, such as family. See: template pack"),
    ] = None,
    first_number: Annotated[
        int, typer.Option(metavar="N", help="The first puzzle's number: 97 carries on from a box.")
    ] = 1,
) -> None:
    """Write a starter set to change into your own, or a ready one to play.

    Example: spinsheet init my-game --language nb --pack family
    """
    path = folder / DEFAULT_SET
    try:
        text = ready_set(language, pack, first_number)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    init(path, text)
    if pack:
        say(f"Wrote {path}. It holds the answers, so leave it shut if you want to play. Next:")
    else:
        say(f"Wrote {path}. Put in your own puzzles, with a text editor or the first of these:")
    if folder != Path():
        say(f"  {command_line('cd', folder)}")
    if not pack:
        say("  spinsheet edit             opens it in your browser")
        say("  spinsheet check --spell    finds mistakes")
    say("  spinsheet build            writes the PDFs into the folder out")
    say("  spinsheet present          plays it on a big screen")
    say("  spinsheet play             plays a sheet here, against two bots")
