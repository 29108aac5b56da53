"""The options that set up a game, on any screen."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.play import seated
from authoring.actions.template import template_names
from authoring.game.rules import LARGEST_SEED
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import BOT_LEVELS, Seat


def _levels() -> list[str]:
    return list(BOT_LEVELS)


def _rules() -> list[str]:
    return template_names("rules")


def _small_enough(seed: int | None) -> int | None:
    if seed is not None and abs(seed) > LARGEST_SEED:
        raise typer.BadParameter("use a smaller number")
    return seed


People = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="NAME", help="Seat a person or a team. May be repeated."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="easy|normal|hard",
        autocompletion=_levels,
        help="Seat a bot. May be repeated.",
    ),
]
RulesName = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="R",
        autocompletion=_rules,
        help="Instead of the set's: classic, deluxe, tv, classroom, or a template file.",
    ),
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", callback=_small_enough, help="The same seed gives the same game."),
]
SaveFile = Annotated[
    Path | None,
    typer.Option("--save", metavar="FILE", readable=False, help="Save the game after every move."),
]
Force = Annotated[bool, typer.Option("--force", help="Let --save replace a file.")]
ResumeFile = Annotated[
    Path | None,
    typer.Option("--resume", metavar="FILE", readable=False, help="Carry on with a saved game."),
]


def seats_named(people: list[str] | None, bots: list[str] | None) -> tuple[Seat, ...]:
    try:
        return seated(people or (), bots or ())
    except SpinsheetError as error:
        (problem,) = error.problems
        flag = "--player" if problem.code == "bad-players" else "--bot"
        raise typer.BadParameter(f"{problem.message}; {problem.help}", param_hint=flag) from None


def refuse_beside_resume(*options: object) -> None:
    if any(option is not None for option in options):
        message = "the saved game has its own puzzles, players, rules, seed and file"
        raise typer.BadParameter(message, param_hint="--resume")
