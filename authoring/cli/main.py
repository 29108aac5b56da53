"""The entry point of the `spinsheet` command. It imports nothing until Ctrl-C is handled."""

import atexit
import gc
import os
import sys

COMMANDS = (
    "edit",
    "init",
    "import",
    "check",
    "show",
    "find",
    "build",
    "present",
    "play",
    "replay",
    "host",
    "rate",
    "arrange",
    "share",
    "template",
    "schema",
)


def run_as_process() -> None:
    """Run `main`, and then end the process without the time that Python takes to free objects."""
    status = 1

    def exit_without_freeing_objects() -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)

    # It is registered first, so it runs last: after all other threads and exit handlers.
    atexit.register(exit_without_freeing_objects)
    try:
        main()
        status = 0
    except SystemExit as ended:
        status = int(ended.code or 0)
        raise


def main() -> None:
    """Run the subcommand that the arguments name."""
    # By default, much of a run goes on looking for cycles in lasting objects.
    gc.set_threshold(300_000)
    try:
        from authoring.cli.interrupts import exit_on_interrupt

        exit_on_interrupt()

        from typer.main import get_command

        from authoring.cli.app import make_app
        from authoring.cli.endings import run_command

        # Loading only the command that is asked for saves a good part of a quick one's time.
        asked = tuple(name for name in sys.argv[1:2] if name in COMMANDS)
        command = get_command(make_app(asked or COMMANDS))
        # Typer's --install-completion would lower PowerShell's execution policy.
        command.params = [param for param in command.params if param.name != "install_completion"]
        run_command(command)
    except KeyboardInterrupt:
        sys.exit(130)
