"""`--watch`: a command's work, done again whenever the set or one of its templates is saved."""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

import typer

from authoring.actions.check import check_on_every_save
from authoring.problems.problem import SpinsheetError
from authoring.sets.check.results import CheckResult
from authoring.terminal.output import say
from authoring.terminal.problems import show_problems


def watch_set(
    path: Path,
    work: Callable[[CheckResult], None],
    output_format: str,
    *,
    spell: bool = False,
    against: Sequence[Path] = (),
) -> NoReturn:
    """Do the work now and after each save. Its errors are shown, and the watch continues."""
    if output_format == "json":
        raise typer.BadParameter("--watch cannot be combined with --format json")
    again = False

    def work_once(checked: CheckResult) -> None:
        nonlocal again
        if again:
            # So that problems which have been fixed are not taken for new ones.
            say(err=True)
            say((f"─── Saved at {time.strftime('%H:%M:%S')} ───", "bold"), err=True)
        again = True
        try:
            work(checked)
        except SpinsheetError as error:
            show_problems(error.problems)
        sys.stdout.flush()
        say("Watching for changes. Press Ctrl-C to stop.", err=True)

    check_on_every_save(path, work_once, spell=spell, against=against)
