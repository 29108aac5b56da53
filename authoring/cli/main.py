"""The `spinsheet` command: finds the subcommand, and turns every ending into an exit status."""

import atexit
import errno
import gc
import os
import signal
import sys
import traceback
from collections import Counter
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperOption

from authoring.problems.problem import SpinsheetError
from authoring.problems.progress import listener
from authoring.terminal.output import prepare_streams, say
from authoring.terminal.problems import show_problems
from authoring.terminal.progress import ProgressLine

COMMANDS = (
    "init",
    "import",
    "check",
    "show",
    "build",
    "play",
    "replay",
    "host",
    "rate",
    "template",
    "schema",
)


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Typer would quietly take the last of an option that is given twice."""
        *_, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            single = (
                isinstance(option, TyperOption)
                and not option.multiple
                and (option.secondary_opts or not option.is_flag)
            )
            if single and times > 1 and not ctx.resilient_parsing:
                raise typer.BadParameter(
                    "it takes one value, and was given twice", ctx, param_hint=option.opts[-1]
                )
        return super().parse_args(ctx, args)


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
    """Turn a list of phrases into a spin-and-solve table game: check it, print it, play it.

    Example: spinsheet init, then spinsheet build
    """


def make_app(names: tuple[str, ...] = COMMANDS) -> typer.Typer:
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


def main() -> None:
    # By default, much of a quick run goes on looking for cycles in modules, and again at exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    prepare_streams()
    listener.set(ProgressLine())
    # So that a kill tidies up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        try:
            # Loading only the command that is asked for saves a good part of a quick one's time.
            asked = tuple(name for name in sys.argv[1:2] if name in COMMANDS)
            make_app(asked or COMMANDS)(prog_name="spinsheet", windows_expand_args=False)
        finally:
            sys.stdout.flush()
    except SpinsheetError as error:
        show_problems(error.problems)
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        sys.exit(_failure(error))


def _failure(error: Exception) -> int:
    if isinstance(error, OSError) and _output_is_broken():
        # Windows reports a closed pipe as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            say(f"error[cannot-write]: cannot write the output: {error.strerror}", err=True)
        # Or Python would complain again as it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    traceback.print_exception(error)
    say("This is a bug in Spinsheet, not a mistake of yours.", err=True)
    say("Please report it, with the lines above.", err=True)
    return 70


def _output_is_broken() -> bool:
    try:
        sys.stdout.write("\n")
        sys.stdout.flush()
    except OSError:
        return True
    return False
