"""The subcommands, gathered into one Typer application."""

import glob
import sys
from collections import Counter
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from authoring.terminal.output import say


class _Command(TyperCommand):
    """A subcommand that refuses a repeated option, and expands wildcards on Windows."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse the arguments. Left to itself, Typer would take the last of a repeated option."""
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            single = (
                isinstance(option, TyperOption)
                and not option.multiple
                and (option.secondary_opts or not option.is_flag)
            )
            if single and times > 1 and not ctx.resilient_parsing:
                raise typer.BadParameter(
                    "it was given twice, but can only be used once", ctx, param_hint=option.opts[-1]
                )
        # The wildcards in a pattern of `find` stand for letters, not for files.
        takes_files = any(param.nargs == -1 and param.name != "pattern" for param in self.params)
        if sys.platform == "win32" and takes_files:
            args = [match for word in args for match in _files_matching(word)]
        return super().parse_args(ctx, args)


def _files_matching(word: str) -> list[str]:
    """Expand a wildcard, as in `replay *.yaml`, which the shells of Windows do not."""
    return sorted(glob.glob(word.replace("[", "[[]"))) or [word]  # noqa: PTH207 (it may be absolute)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"spinsheet {version('spinsheet')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Turn a list of phrases into a spin-and-solve word game to print or to play on screen.

    To start, run `spinsheet edit`, which opens the editor in your browser.
    """


def make_app(names: tuple[str, ...]) -> typer.Typer:
    """Build the application with these subcommands, importing only their modules."""
    app = typer.Typer(
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback()(_root)
    for name in names:
        module = import_module(f"authoring.cli.{'import_' if name == 'import' else name}")
        app.command(name, cls=_Command, short_help=module.run.__doc__.partition("\n")[0])(
            module.run
        )
    return app
