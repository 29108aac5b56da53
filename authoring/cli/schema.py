"""`spinsheet schema`."""

from typing import Annotated, Literal

import typer

from authoring.sets.schema import schema_text
from authoring.terminal.output import say_bytes


def run(
    kind: Annotated[
        Literal["set", "record", "board", "language", "rules", "theme"],
        typer.Argument(metavar="KIND", help="set, record, board, language, rules or theme."),
    ] = "set",
) -> None:
    """Print a JSON Schema for autocompletion in text editors.

    Example: spinsheet schema > puzzles.schema.json
    """
    say_bytes(schema_text(kind).encode())
