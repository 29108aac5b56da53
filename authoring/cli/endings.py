"""Runs a command, and turns every way that it can end into an exit status."""

import errno
import os
import sys
from collections.abc import Callable

from authoring.cli.interrupts import INTERRUPTED, caused_by_interrupt, interrupts_as_exceptions
from authoring.problems.problem import SpinsheetError
from authoring.problems.progress import reported_to
from authoring.terminal.output import prepare_streams, say
from authoring.terminal.problems import show_problems
from authoring.terminal.progress import ProgressLine


def run_command(command: Callable[..., object]) -> None:
    """Run the command. Problems exit with 1, Ctrl-C with 130, and a bug with 70."""
    prepare_streams()
    try:
        with interrupts_as_exceptions(), reported_to(ProgressLine()):
            try:
                # On Windows, Typer would take even a quoted "game[1].yaml" for a pattern.
                command(prog_name="spinsheet", windows_expand_args=False)
            finally:
                sys.stdout.flush()
    except SpinsheetError as error:
        show_problems(error.problems)
        sys.exit(1)
    except Exception as error:
        sys.exit(INTERRUPTED if caused_by_interrupt(error) else _failure(error))


def _failure(error: Exception) -> int:
    """Report an unexpected exception, and return the exit status for it."""
    if isinstance(error, OSError) and _output_is_broken():
        # Windows reports a closed pipe as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            say(f"error[cannot-write]: cannot write the output: {error.strerror}", err=True)
        # Or Python would complain again as it closes the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    import traceback

    traceback.print_exception(error)
    say("This is a bug in Spinsheet, not a mistake of yours.", err=True)
    say("Please report it, with the lines above.", err=True)
    return 70


def _output_is_broken() -> bool:
    """Tell whether standard output can no longer be written, as when a pipe has closed."""
    try:
        sys.stdout.write("\n")
        sys.stdout.flush()
    except OSError:
        return True
    return False
