from typing import Annotated, Literal

import typer

from authoring.actions.template import KINDS, template_text, templates
from authoring.terminal.output import say, say_bytes


def run(
    kind: Annotated[
        Literal["board", "language", "rules", "theme"] | None,
        typer.Argument(metavar="KIND", help="board, language, rules or theme."),
    ] = None,
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The template to print.")
    ] = None,
) -> None:
    """List the built-in templates, or print one to copy.

    Example: spinsheet template rules classic > house-rules.yaml
    """
    if kind and name:
        say_bytes(template_text(kind, name).encode())
        return
    for each in [kind] if kind else KINDS:
        say((each, "bold"))
        for template in templates(each):
            say(f"  {template.name:<11} {template.about}")
