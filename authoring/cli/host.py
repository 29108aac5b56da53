"""`spinsheet host`."""

from authoring.actions.check import load_to_play
from authoring.actions.host import hosts
from authoring.cli.common import DEFAULT_SET, PuzzlesOption, SetPath, SheetOption
from authoring.terminal.host import host


def run(path: SetPath = None, sheet: SheetOption = None, numbers: PuzzlesOption = None) -> None:
    """Look up letters and check guesses on screen, instead of in the booklet.

    Example: spinsheet host --sheet 3
    """
    host(hosts(load_to_play(path or DEFAULT_SET), sheet, numbers or ()))
