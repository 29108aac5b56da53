from typing import Annotated

import typer

from authoring.bots.rating import GAMES, SEED, Rating, by_sheet, mean_difficulty, rate, remarks
from authoring.cli.common import (
    DEFAULT_SET,
    FormatOption,
    SetPath,
    SheetsOption,
    print_json,
    reporting,
)
from authoring.sets.check import check_set
from authoring.sets.selection import chosen_puzzles
from authoring.sets.templates.lookup import classic_rules
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.problems import show_problems


def run(
    path: SetPath = None,
    sheets: SheetsOption = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Rounds played on each puzzle.")
    ] = GAMES,
    seed: Annotated[
        int, typer.Option(metavar="N", help="The same seed gives the same figures.")
    ] = SEED,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=256, help="Processes. Default: one a core."),
    ] = None,
    output_format: FormatOption = "text",
) -> None:
    """Rate how hard each puzzle is for people, by simulated play.

    Example: spinsheet rate --sheet 1
    """
    with reporting(output_format, puzzles=[], sheets=[]):
        checked = check_set(path or DEFAULT_SET)
        puzzles = chosen_puzzles(checked.set_or_raise(), sheets or ())
        ratings = rate(
            puzzles,
            checked.set_or_raise().language.lexicon,
            classic_rules(),
            games=games,
            seed=seed,
            jobs=jobs or 0,
        )
    problems, groups = checked.problems + checked.not_ignored(remarks(ratings)), by_sheet(ratings)
    if output_format == "json":
        rated_sheets = [
            {"sheet": n, "difficulty": mean_difficulty(its)} for n, its in groups.items()
        ]
        print_json(problems, puzzles=[_as_json(rating) for rating in ratings], sheets=rated_sheets)
        return
    say(("Puzzle  Difficulty      Turns  Open", "dim"))
    for sheet, its in groups.items():
        say((f"Sheet {sheet}: difficulty {mean_difficulty(its)}", "bold"))
        for puzzle, difficulty, turns, share in its:
            bar = ("█" * round(difficulty / 10)).ljust(10, "·")
            say(
                f"{puzzle.number:>6} {difficulty:>4} ",
                (bar, "cyan"),
                f" {turns:>6.1f} {share:>5.0%}  {puzzle.text}",
            )
    say()
    show_problems(problems, err=False)
    say_wrapped(
        "Difficulty is the percentile among puzzles aired on television, so 50 is an ordinary one. "
        "Open is how much showed when it was solved."
    )


def _as_json(rating: Rating) -> dict[str, float]:
    return {
        "number": rating.puzzle.number,
        "difficulty": rating.difficulty,
        "turns": round(rating.turns, 2),
        "open_at_solve": round(rating.open_at_solve, 3),
    }
