"""`spinsheet template`."""

from typing import Annotated, Literal

import typer

from authoring.actions.packs import packs
from authoring.actions.template import KINDS, template_text, templates
from authoring.problems.shell import command_line
from authoring.terminal.output import say, say_bytes


def run(
    kind: Annotated[
        Literal["board", "language", "rules", "theme", "pack"] | None,
        typer.Argument(metavar="KIND", help="board, language, rules, theme or pack."),
    ] = None,
    name: Annotated[
        str | None, typer.Argument(metavar="NAME", help="The template to print.")
    ] = None,
) -> None:
    """List the built-in templates and packs, or print a template to change.

    Example: spinsheet template rules classic > house-rules.yaml
    """
    if kind == "pack" and name:
        command = command_line("spinsheet", "init", "--pack", name)
        raise typer.BadParameter(
            f"printing a pack would show its answers; to use it, run: {command}"
        )
    if kind and name:
        say_bytes(template_text(kind, name).encode())
        return
    for listed in [kind] if kind else KINDS:
        say((listed, "bold"))
        if listed == "pack":
            _list_packs()
        else:
            _list_templates(listed)
    if kind is None:
        say(("pack", "bold"))
        say("  Ready-made sets in every language. To list them: spinsheet template pack")


def _list_templates(kind: str) -> None:
    for template in templates(kind):
        say(f"  {template.name:<11} {template.about}")


def _list_packs() -> None:
    for language, name, title, puzzles in packs():
        say(f"  {language:<10} {name:<10} {puzzles:>3} puzzles  {title}")
    say("To use one: spinsheet init --language en --pack family")
