from authoring.actions.check import load_to_play
from authoring.actions.host import hosts
from authoring.cli.common import DEFAULT_SET, PuzzlesOption, SetPath, SheetOption
from authoring.terminal.host import host


def run(path: SetPath = None, sheet: SheetOption = None, numbers: PuzzlesOption = None) -> None:
    """Stand in for the booklet at the table: look up letters, and judge guesses.

    Example: spinsheet host --sheet 3
    """
    host(hosts(load_to_play(path or DEFAULT_SET), sheet, numbers or ()))
