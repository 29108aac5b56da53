"""`spinsheet replay`."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.replay import Replay, replay
from authoring.cli.common import FormatOption, errors_as_json, print_json
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems


def run(
    records: Annotated[
        list[Path],
        typer.Argument(metavar="RECORD...", readable=False, help="The files of saved games."),
    ],
    output_format: FormatOption = "text",
) -> None:
    """Replay saved games move by move.

    Example: spinsheet replay game.yaml
    """
    games, problems = [], []
    with errors_as_json(output_format, games=[]):
        for replayed in map(replay, records):
            games.append(replayed.as_json())
            problems += replayed.problems
            if output_format == "text":
                _tell(replayed)
                show_problems(replayed.problems)
    if output_format == "json":
        print_json(problems, games=games)
    if problems:
        raise typer.Exit(1)


def _tell(replayed: Replay) -> None:
    """Print a game's moves and its result."""
    if replayed.transcript is None:
        return
    opening, moves, ending = replayed.story()
    say((str(replayed.file), "bold"))
    for sentence in opening:
        say(" " * 6, sentence)
    for number, sentences in enumerate(moves, 1):
        say(f"{number:>4}. ", sentences)
    for line in ending:
        say_wrapped(line)
    say()
