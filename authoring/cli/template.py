from typing import Annotated, Literal

import typer

from authoring.sets.templates.built_ins import FOLDERS, built_in_names, built_in_path, built_in_text
from authoring.sets.templates.lookup import built_in_named
from authoring.terminal.output import say, say_bytes


def run(
    kind: Annotated[
        Literal["board", "language", "rules"] | None,
        typer.Argument(metavar="KIND", help="board, language or rules."),
    ] = None,
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The template to print.")
    ] = None,
) -> None:
    """List the built-in templates, or print one to copy.

    Example: spinsheet template rules classic > house-rules.yaml
    """
    if kind and name:
        built_in_named(kind, name)
        say_bytes(built_in_text(kind, name.lower()).encode())
        return
    for each in [kind] if kind else list(FOLDERS):
        say((each, "bold"))
        for template in built_in_names(each):
            about = built_in_path(each, template).read_text(encoding="utf-8").partition("\n")[0]
            say(f"  {template:<8} {about.removeprefix('# ')}")
