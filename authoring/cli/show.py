"""`spinsheet show`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal

import typer

from authoring.actions.export_file import write_export
from authoring.actions.problems import problems_json
from authoring.actions.show import ShownPuzzles, show_phrase, show_set
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, errors_as_json
from authoring.problems.problem import count
from authoring.problems.shell import command_line
from authoring.terminal.board import board_lines
from authoring.terminal.output import Line, columns, pieces, say, say_bytes

_SPREADSHEETS = ("xlsx", "csv")
# The width of the boards in a text file, in characters.
_FILE_WIDTH = 100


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
        Literal["text", "json", "csv", "xlsx"] | None,
        typer.Option(
            "--format",
            help="Use xlsx or csv for a spreadsheet, and json for a script. "
            "Default: as the name after -o ends, or else text.",
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "-o", "--out", metavar="FILE", readable=False, help="Save the result in this file."
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Let -o replace a file that already exists.")
    ] = False,
) -> None:
    """Show how puzzles look on the board, or save them as a spreadsheet.

    Example: spinsheet show --text "A stitch in time" --called RSTLNE
    """
    common.expect_phrase_or_set(
        text, of_a_set=path or sheets or numbers, of_a_phrase=board or language
    )
    if picture is None and theme:
        raise typer.BadParameter("--theme only works with --picture")
    if picture and picture.suffix.lower() not in (".svg", ".png"):
        raise typer.BadParameter("the file's name must end in .svg or .png", param_hint="--picture")
    if picture and out:
        raise typer.BadParameter("--picture cannot be combined with -o")
    chosen_format = _chosen_format(output_format, out)
    with errors_as_json(chosen_format, puzzles=[]):
        if text is None:
            shown = show_set(
                path or DEFAULT_SET,
                sheets=sheets or (),
                numbers=numbers or (),
                called=called,
                advise=chosen_format == "json",
            )
        else:
            shown = show_phrase(text, board=board, language=language, called=called)
        if picture:
            _write_picture(picture, shown, theme)
        if out:
            write_export(out, _as_bytes(shown, chosen_format), shown.puzzle_set.path, force=force)
            say(f"Wrote {count(len(shown.puzzles), 'puzzle')} to {out}")
            if chosen_format in _SPREADSHEETS and shown.puzzle_set.path:
                back = "spinsheet", "import", out, "-o", shown.puzzle_set.path, "--update"
                say(f"To take changes back from it: {command_line(*back)}")
        elif chosen_format != "text":
            say_bytes(_as_bytes(shown, chosen_format))
        elif picture:
            say(f"Wrote {picture}")
        else:
            for line in _lines(shown, columns()):
                say(*line)


def _chosen_format(asked: str | None, out: Path | None) -> str:
    """Return the format that was asked for, or the one that the file's name ends in."""
    ending = out.suffix.lower().removeprefix(".") if out else ""
    named = ending if ending in (*_SPREADSHEETS, "json") else None
    if asked == "xlsx" and out is None:
        raise typer.BadParameter("a workbook needs a file: add -o puzzles.xlsx")
    if asked and named and asked != named:
        raise typer.BadParameter(f"a file in the format {asked} cannot be named {out}")
    return asked or named or "text"


def _as_bytes(shown: ShownPuzzles, output_format: str) -> bytes:
    """Return the puzzles as a file in one of the formats."""
    match output_format:
        case "xlsx":
            return shown.as_xlsx()
        case "csv":
            return shown.as_csv()
        case "json":
            result = {"problems": problems_json(shown.problems), "puzzles": shown.as_json()}
            return json.dumps(result).encode() + b"\n"
    lines = ("".join(text for text, _ in pieces(line)) for line in _lines(shown, _FILE_WIDTH))
    return "".join(f"{line.rstrip()}\n" for line in lines).encode()


def _write_picture(path: Path, shown: ShownPuzzles, theme: str | None) -> None:
    """Save the one chosen puzzle's board as a picture."""
    from authoring.actions.pictures import write_board
    from authoring.actions.themes import in_theme

    puzzle, *others = shown.puzzles
    if others:
        raise typer.BadParameter("--picture shows one board: choose it with --puzzle N")
    write_board(path, in_theme(shown.puzzle_set, theme), puzzle.category, shown.rows(puzzle))


def _lines(shown: ShownPuzzles, width: int) -> Iterator[Line]:
    """Yield the lines of each puzzle's board, with its solution or the chance of a solve."""
    for puzzle in shown.puzzles:
        yield [(f"Puzzle {puzzle.number}, sheet {puzzle.sheet}: {puzzle.category}", "bold")]
        rows = shown.rows(puzzle)
        yield from board_lines(rows, width, 3 * len(rows), numbers=True)
        if shown.called is None:
            yield [puzzle.solution]
        else:
            yield [f"Chance that a person solves it now: {shown.solve_chance(puzzle):.0%}"]
        yield []
