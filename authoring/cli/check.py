"""`spinsheet check`."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.check import check, check_json, passes
from authoring.cli.common import DEFAULT_SET, FormatOption, SetPath, print_object, reporting
from authoring.cli.watching import watch_set
from authoring.problems.problem import count
from authoring.sets.check.results import CheckResult
from authoring.terminal.output import say
from authoring.terminal.problems import show_problems, tally


def run(
    path: SetPath = None,
    strict: Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")] = False,
    spell: Annotated[bool, typer.Option("--spell", help="Also look for likely typos.")] = False,
    watching: Annotated[
        bool, typer.Option("--watch", help="Check again each time you save the file.")
    ] = False,
    output_format: FormatOption = "text",
) -> None:
    """List each problem in a puzzle set, where it is, and how to fix it.

    Example: spinsheet check puzzles.yaml --spell
    """
    path = path or DEFAULT_SET
    if watching:
        watch_set(path, lambda checked: _show(checked, path), output_format, spell=spell)
    with reporting(output_format, puzzles=0, sheets=0):
        checked = check(path, spell=spell)
    if output_format == "json":
        print_object(check_json(checked))
    else:
        _show(checked, path)
    if not passes(checked, strict=strict):
        raise typer.Exit(1)


def _show(checked: CheckResult, path: Path) -> None:
    """Print the problems, and a line that counts them."""
    show_problems(checked.problems, err=False)
    size = f"{count(checked.listed, 'puzzle')} on {count(checked.sheets, 'sheet')}, "
    say(f"{path}: {size if checked.listed else ''}{tally(checked.problems)}.")
