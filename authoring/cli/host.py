from authoring.api import load
from authoring.cli.common import DEFAULT_SET, SetPath, SheetOption
from authoring.sets.selection import chosen_sheets, puzzles_of_a_game
from authoring.terminal.host import host


def run(path: SetPath = None, sheet: SheetOption = None) -> None:
    """Stand in for the booklet at the table: look up letters, and judge guesses.

    Example: spinsheet host --sheet 3
    """
    puzzle_set = load(path or DEFAULT_SET)
    game = puzzles_of_a_game(puzzle_set, sheet)
    sheets = chosen_sheets(puzzle_set, [puzzle.sheet for puzzle in game])
    # The whole sheet, even if a game has fewer rounds, since the host can stop at any time.
    puzzles = max(game, list(sheets[0].puzzles), key=len)
    host(puzzles, {each.number: each.code for each in sheets})
