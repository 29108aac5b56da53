"""Runs the `spinsheet` command, for `python -m authoring`."""

from authoring.cli.main import run_as_process

if __name__ == "__main__":
    run_as_process()
