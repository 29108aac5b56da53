"""`spinsheet show`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from authoring.actions.show import ShownPuzzles, show_phrase, show_set
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, print_json, reporting
from authoring.puzzle.puzzle import Puzzle
from authoring.terminal.board import board_lines
from authoring.terminal.output import columns, say, say_bytes


def run(
    path: common.SetPath = None,
    sheets: common.SheetsOption = None,
    numbers: common.PuzzlesOption = None,
    called: Annotated[
        str | None,
        typer.Option(
            metavar="LETTERS",
            help="Show only these letters, and the chance that someone solves it then.",
        ),
    ] = None,
    text: common.PhraseOption = None,
    board: common.BoardName = None,
    language: common.LanguageName = None,
    picture: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", readable=False, help="Save one board as a picture: .svg or .png."
        ),
    ] = None,
    theme: common.ThemeName = None,
    output_format: Annotated[
        Literal["text", "json", "csv"],
        typer.Option("--format", help="Use csv for a spreadsheet, and json for a script."),
    ] = "text",
) -> None:
    """Show how puzzles look on the board.

    Example: spinsheet show --text "A stitch in time" --called RSTLNE
    """
    common.expect_phrase_or_set(
        text, of_a_set=path or sheets or numbers, of_a_phrase=board or language
    )
    if picture is None and theme:
        raise typer.BadParameter("--theme only works with --picture")
    if picture and picture.suffix.lower() not in (".svg", ".png"):
        raise typer.BadParameter("the file's name must end in .svg or .png", param_hint="--picture")
    with reporting(output_format, puzzles=[]):
        if text is None:
            shown = show_set(
                path or DEFAULT_SET,
                sheets=sheets or (),
                numbers=numbers or (),
                called=called,
                advise=output_format == "json",
            )
        else:
            shown = show_phrase(text, board=board, language=language, called=called)
        if picture:
            _write_picture(picture, shown, theme)
        if output_format == "json":
            print_json(shown.problems, puzzles=shown.as_json())
        elif output_format == "csv":
            say_bytes(shown.as_csv())
        elif picture:
            say(f"Wrote {picture}")
        else:
            for puzzle in shown.puzzles:
                _draw(puzzle, shown)


def _write_picture(path: Path, shown: ShownPuzzles, theme: str | None) -> None:
    """Save the one chosen puzzle's board as a picture."""
    from authoring.actions.pictures import write_board
    from authoring.actions.themes import in_theme

    puzzle, *others = shown.puzzles
    if others:
        raise typer.BadParameter("--picture shows one board: choose it with --puzzle N")
    write_board(path, in_theme(shown.puzzle_set, theme), puzzle.category, shown.rows(puzzle))


def _draw(puzzle: Puzzle, shown: ShownPuzzles) -> None:
    """Print a puzzle's board, with its solution or the chance of a solve."""
    say((f"Puzzle {puzzle.number}, sheet {puzzle.sheet}: {puzzle.category}", "bold"))
    rows = shown.rows(puzzle)
    for line in board_lines(rows, columns(), 3 * len(rows), numbers=True):
        say(*line)
    if shown.called is None:
        say(puzzle.solution)
    else:
        say(f"Chance that a person solves it now: {shown.solve_chance(puzzle):.0%}")
    say()
