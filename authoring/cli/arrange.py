"""`spinsheet arrange`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.arrange import Arrangement, arrange_file
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, errors_as_json, print_object
from authoring.problems.problem import count
from authoring.problems.shell import command_line
from authoring.rating.defaults import SEED
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems


def run(
    path: common.SetPath = None,
    *,
    target: Annotated[
        Path,
        typer.Option(
            "-o", "--out", metavar="SET", readable=False, help="The file to write the new order to."
        ),
    ],
    force: Annotated[
        bool,
        typer.Option("--force", help="Replace that file if it exists. It may be the set itself."),
    ] = False,
    from_sheet: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="Start at this sheet, and keep the earlier ones as they are."
        ),
    ] = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help="Use a different number for a different order.")
    ] = SEED,
    output_format: common.FormatOption = "text",
) -> None:
    """Balance the sheets by difficulty and category, without showing answers.

    Example: spinsheet arrange puzzles.yaml -o even.yaml
    """
    with errors_as_json(output_format, moved=0, sheets=[]):
        result = arrange_file(
            path or DEFAULT_SET, target, force=force, from_sheet=from_sheet, seed=seed
        )
    if output_format == "json":
        print_object(result.as_json())
    else:
        show_problems(result.problems)
        _show(result, target)


def _show(result: Arrangement, target: Path) -> None:
    """Print what the new order has changed."""
    total = count(len(result.order), "puzzle")
    say((f"{target}: {result.moved:,} of {total} got a new number.", "bold"))
    first, last = min(result.after), max(result.after)
    if first == last:
        say(f"Sheet {first} has difficulty {result.after[first]}, and goes from easy to hard.")
    else:
        earlier = f" (before: {_span(result.before)})" if result.moved else ""
        say(f"Sheets {first} to {last} have difficulty {_span(result.after)}{earlier}.")
        say("Each sheet goes from easy to hard.")
    if result.doubled:
        where = count(result.doubled, "sheet")
        say_wrapped(f"A category appears twice on {where}, because there are too few others.")
    if result.moved:
        say_wrapped(f"If you have printed sheet {first} or a later one, print them again.")
        say("Next: ", (command_line("spinsheet", "build", target), "bold"))


def _span(difficulties: Mapping[int, int]) -> str:
    """Write the range of the sheets' difficulties, as in "48 to 51"."""
    least, most = min(difficulties.values()), max(difficulties.values())
    return f"{least} to {most}" if least < most else str(least)
