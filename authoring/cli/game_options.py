"""The options that set up a game, for both `play` and `present`."""

from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.play import make_seats
from authoring.actions.template import template_names
from authoring.game.rules import LARGEST_SEED
from authoring.problems.problem import SpinsheetError
from authoring.sets.puzzle_set import BOT_LEVELS, Seat


def _levels() -> list[str]:
    return list(BOT_LEVELS)


def _rules() -> list[str]:
    return template_names("rules")


def _small_enough(seed: int | None) -> int | None:
    """Return the seed, or refuse one that is too large as a usage error."""
    if seed is not None and abs(seed) > LARGEST_SEED:
        raise typer.BadParameter("use a smaller number")
    return seed


People = Annotated[
    list[str] | None,
    typer.Option("--player", metavar="NAME", help="Add a player or team. Repeat for more."),
]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="easy|normal|hard",
        autocompletion=_levels,
        help="Add a computer player. Repeat for more.",
    ),
]
RulesName = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="R",
        autocompletion=_rules,
        help="Play by other rules: classic, deluxe, tv, classroom, lesson, race, "
        "or your own template file.",
    ),
]
PackName = Annotated[
    str | None,
    typer.Option(
        "--pack", metavar="NAME", help="Play a ready-made set, such as family, with no file."
    ),
]
PackLanguage = Annotated[
    str | None,
    typer.Option(
        "--language", metavar="L", help="The language of --pack, such as nb. Default: en."
    ),
]
Seed = Annotated[
    int | None,
    typer.Option(
        metavar="N", callback=_small_enough, help="Use the same number to get the same spins again."
    ),
]
SaveFile = Annotated[
    Path | None,
    typer.Option(
        "--save",
        metavar="FILE",
        readable=False,
        help="Save the game in this file, instead of in the out/ folder.",
    ),
]
Force = Annotated[
    bool, typer.Option("--force", help="Let --save replace a file that already exists.")
]
ResumeFile = Annotated[
    Path | None,
    typer.Option("--resume", metavar="FILE", readable=False, help="Continue a saved game."),
]


def seats_named(people: list[str] | None, bots: list[str] | None) -> tuple[Seat, ...]:
    """Return the seats for --player and --bot, or refuse them as a usage error."""
    try:
        return make_seats(people or (), bots or ())
    except SpinsheetError as error:
        (problem,) = error.problems
        flag = "--player" if problem.code == "bad-players" else "--bot"
        raise typer.BadParameter(f"{problem.message}; {problem.help}", param_hint=flag) from None


def refuse_misplaced_pack(pack: str | None, language: str | None, file: Path | None) -> None:
    """Refuse --pack together with a set or a saved game, and --language without --pack."""
    if pack is not None and file:
        raise typer.BadParameter("--pack cannot be combined with a file or with --resume")
    if language is not None and pack is None:
        raise typer.BadParameter("--language only works with --pack; a file names its own language")


def refuse_beside_resume(*options: object) -> None:
    """Refuse if any of these options was given together with --resume."""
    if any(option is not None for option in options):
        message = "use it alone: a saved game has its own puzzles, players, rules, seed and file"
        raise typer.BadParameter(message, param_hint="--resume")
