from typing import Annotated

import typer

from authoring.cli.common import DEFAULT_SET, FormatOption, SetPath, print_json, reporting
from authoring.problems.problem import count, errors_in
from authoring.sets.check import check_set
from authoring.terminal.output import say
from authoring.terminal.problems import show_problems, tally


def run(
    path: SetPath = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    spell: Annotated[bool, typer.Option("--spell", help="Also look for likely typos.")] = False,
    output_format: FormatOption = "text",
) -> None:
    """Report every problem in a set, each with its place and its remedy.

    Example: spinsheet check puzzles.yaml --spell
    """
    path = path or DEFAULT_SET
    with reporting(output_format, puzzles=0, sheets=0):
        checked = check_set(path, spell=spell)
    if output_format == "json":
        print_json(checked.problems, puzzles=checked.listed, sheets=checked.sheets)
    else:
        show_problems(checked.problems, err=False)
        size = f"{count(checked.listed, 'puzzle')} on {count(checked.sheets, 'sheet')}, "
        say(f"{path}: {size if checked.listed else ''}{tally(checked.problems)}.")
    if errors_in(checked.problems) or (strict and checked.problems):
        raise typer.Exit(1)
