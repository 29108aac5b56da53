"""`spinsheet rate`."""

from itertools import groupby
from typing import Annotated

import typer

from authoring.actions.rate import RatingReport, Simulation, rate_phrase, rate_set
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, errors_as_json, print_object
from authoring.cli.workers import Workers
from authoring.rating.defaults import GAMES, SEED
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems

# Fewer rounds than this are over before another process has started.
_WORTH_A_PROCESS = 1000


def run(
    path: common.SetPath = None,
    sheets: common.SheetsOption = None,
    numbers: common.PuzzlesOption = None,
    text: common.PhraseOption = None,
    board: common.BoardName = None,
    language: common.LanguageName = None,
    games: Annotated[
        int,
        typer.Option(
            metavar="N",
            parser=common.whole_number(1, 100_000),
            help="Number of rounds to simulate for each puzzle.",
        ),
    ] = GAMES,
    seed: Annotated[
        int, typer.Option(metavar="N", help="Use the same number to get the same simulated rounds.")
    ] = SEED,
    jobs: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            parser=common.whole_number(1, 256),
            help="Number of parallel processes. Default: one per CPU core.",
        ),
    ] = None,
    output_format: common.FormatOption = "text",
) -> None:
    """Rate how hard each puzzle and each sheet is (shows the answers).

    Example: spinsheet rate --sheet 1, or spinsheet rate --text "A stitch in time"
    """
    common.expect_phrase_or_set(
        text, of_a_set=path or sheets or numbers, of_a_phrase=board or language
    )
    simulation = Simulation(games, seed, Workers(jobs, least=max(_WORTH_A_PROCESS // games, 1)))
    with errors_as_json(output_format, puzzles=[], sheets=[]):
        if text is None:
            rated = rate_set(
                path or DEFAULT_SET, simulation, sheets=sheets or (), numbers=numbers or ()
            )
        else:
            rated = rate_phrase(text, simulation, board=board, language=language)
    if output_format == "json":
        print_object(rated.as_json())
    else:
        _show(rated, on_sheets=text is None)


def _show(rated: RatingReport, *, on_sheets: bool) -> None:
    """Print the ratings as a table, with the warnings and a key below it."""
    say(("Puzzle  Difficulty      Turns  Open", "dim"))
    for sheet, on_sheet in groupby(rated.ratings, lambda rating: rating.puzzle.sheet):
        if on_sheets:
            mean = f": difficulty {rated.sheets[sheet]}" if sheet in rated.sheets else ""
            say((f"Sheet {sheet}{mean}", "bold"))
        for puzzle, difficulty, turns, share in on_sheet:
            bar = ("█" * round(difficulty / 10)).ljust(10, "·")
            say(
                f"{puzzle.number:>6} {difficulty:>4} ",
                (bar, "cyan"),
                f" {turns:>6.1f} {share:>5.0%}  {puzzle.solution}",
            )
    say()
    show_problems(rated.problems, err=False)
    say_wrapped(
        "Difficulty goes from 0 to 100, where 50 is an average puzzle on television. "
        "Turns is how many turns a simulated round took. "
        "Open is how much of the puzzle was showing when it was solved."
    )
    if rated.is_rough:
        say_wrapped(
            "This language has no word list, so the difficulty is based only on the letters. "
            "Compare these puzzles with each other, not with those of other languages."
        )
