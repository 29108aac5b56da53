"""`spinsheet check`."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.check import check_files, check_json, distinct_problems, passes
from authoring.cli.common import DEFAULT_SET, FormatOption, errors_as_json, print_object
from authoring.cli.watching import watch_set
from authoring.problems.problem import count
from authoring.sets.check.results import CheckResult
from authoring.terminal.output import say
from authoring.terminal.problems import show_problems, tally


def run(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="SET...",
            readable=False,
            help=f"One or more puzzle sets or templates. Default: {DEFAULT_SET}",
        ),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")] = False,
    spell: Annotated[bool, typer.Option("--spell", help="Also look for likely typos.")] = False,
    against: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="SET",
            readable=False,
            help="Warn about puzzles that are also in this other set. Repeat for more.",
        ),
    ] = None,
    watching: Annotated[
        bool, typer.Option("--watch", help="Check again each time you save the file.")
    ] = False,
    output_format: FormatOption = "text",
) -> None:
    """List each problem in a puzzle set, where it is, and how to fix it.

    Example: spinsheet check puzzles.yaml --spell
    """
    paths, against = paths or [DEFAULT_SET], against or []
    if watching:
        if len(paths) > 1:
            raise typer.BadParameter("--watch works with one file at a time")
        watch_set(
            paths[0],
            lambda checked: _show({paths[0]: checked}),
            output_format,
            spell=spell,
            against=against,
        )
    with errors_as_json(output_format, puzzles=0, sheets=0):
        results = check_files(paths, spell=spell, against=against)
    if output_format == "json":
        print_object(check_json(*results.values()))
    else:
        _show(results)
    if not all(passes(checked, strict=strict) for checked in results.values()):
        raise typer.Exit(1)


def _show(results: dict[Path, CheckResult]) -> None:
    """Print each problem once, and then a line for each file that counts its problems."""
    show_problems(distinct_problems(*results.values()), err=False)
    for path, checked in results.items():
        contents = ""
        if checked.template_kind:
            contents = f"a {checked.template_kind} template, "
        elif checked.listed:
            contents = f"{count(checked.listed, 'puzzle')} on {count(checked.sheets, 'sheet')}, "
        say(f"{path}: {contents}{tally(checked.problems)}.")
