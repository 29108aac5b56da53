import os
import secrets
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from authoring.api import load
from authoring.cli import common
from authoring.cli.common import DEFAULT_SET, command_line
from authoring.disk.writing import refuse_to_overwrite
from authoring.play.table import RecordRefused, Table
from authoring.problems.problem import SpinsheetError, refusal
from authoring.sets.puzzle_set import BOT_LEVELS, Record, Seat
from authoring.sets.record import LARGEST_SEED, check_record, seating_problem
from authoring.sets.record_file import ResumedFile, save_record
from authoring.sets.selection import puzzles_of_a_game
from authoring.sets.shapes import tidy
from authoring.terminal import narration
from authoring.terminal.output import say, say_wrapped
from authoring.terminal.plain import play_plain

_BOT_NAMES = (
    "Ada",
    "Blaise",
    "Cog",
    "Dot",
    "Echo",
    "Fizz",
    "Gizmo",
    "Hex",
    "Ivy",
    "Jot",
    "Kit",
    "Lux",
)


def _levels() -> list[str]:
    return list(BOT_LEVELS)


def run(
    path: common.SetPath = None,
    sheet: common.SheetOption = None,
    numbers: common.PuzzlesOption = None,
    people: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="NAME", help="Seat a person. May be repeated."),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="easy|normal|hard",
            autocompletion=_levels,
            help="Seat a bot. May be repeated.",
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same game.")
    ] = None,
    clock: Annotated[
        bool | None,
        typer.Option(
            "--clock/--no-clock", help="Time the players. Default: only on the full screen."
        ),
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="A line at a time, for screen readers.")
    ] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Save the game after every move."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --save replace a file.")] = False,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="Carry on with a saved game."),
    ] = None,
) -> None:
    """Play a sheet. With no --player or --bot, it is you against two bots.

    Example: spinsheet play --sheet 2 --player Ann --player Bo --bot hard
    """
    plain = (
        plain
        or not (sys.stdin.isatty() and sys.stdout.isatty())
        or os.environ.get("TERM") == "dumb"
    )
    if resume:
        if any(each is not None for each in (path, sheet, numbers, people, bots, seed, save)):
            raise typer.BadParameter(
                "the saved game has its own puzzles, players, seed and file", param_hint="--resume"
            )
        table = _resumed(resume)
        clock = table.record.clock if clock is None else clock
    else:
        if seed is not None and abs(seed) > LARGEST_SEED:
            raise typer.BadParameter("use a smaller number", param_hint="--seed")
        seats, path = _seats(people or [], bots or []), path or DEFAULT_SET
        puzzle_set = load(path)
        if save:
            _guard(save, path, force)
        chosen = replace(
            puzzle_set, puzzles=tuple(puzzles_of_a_game(puzzle_set, sheet, numbers or ()))
        )
        record = Record(
            chosen, seats, (), secrets.randbelow(10**6) if seed is None else seed, clock
        )
        table = Table(record)
        if save:
            table.keep_with(partial(save_record, save))
    try:
        if plain:
            play_plain(table, clock=bool(clock))
        else:
            from authoring.terminal.full_screen import play_full_screen

            play_full_screen(table, clock=clock is not False)
    finally:
        _sum_up(table, resume or save)


def _seats(people: list[str], bots: list[str]) -> tuple[Seat, ...]:
    if not people and not bots:
        people, bots = ["Player"], ["normal", "normal"]
    if odd := [level for level in bots if level.lower() not in BOT_LEVELS]:
        raise typer.BadParameter(
            f"{odd[0]} is not one of {', '.join(BOT_LEVELS)}", param_hint="--bot"
        )
    seats = [Seat(tidy(name)) for name in people]
    if fault := seating_problem(
        [seat.name for seat in seats] + [f"bot {n}" for n in range(len(bots))]
    ):
        raise typer.BadParameter(f"{fault.message}; {fault.help}", param_hint="--player")
    free = [name for name in _BOT_NAMES if Seat(name) not in seats]
    return (*seats, *(Seat(name, level.lower()) for name, level in zip(free, bots, strict=False)))


def _guard(save: Path, set_path: Path, force: bool) -> None:
    if not force:
        refuse_to_overwrite(
            save, "add --force to replace it, or use --resume to carry on with a saved game"
        )
    elif os.path.exists(save) and save.samefile(set_path):  # noqa: PTH110 (Path.exists can raise)
        raise refusal(
            "file-exists", "this is the set that is being played", "save under another name", save
        )


def _resumed(path: Path) -> Table:
    checked = check_record(path)
    record = checked.record
    if record.seed is None:
        record = replace(record, seed=secrets.randbelow(10**6))
    try:
        played = Table(record)
        played.catch_up()
    except RecordRefused as refused:
        raise SpinsheetError(checked.illegal_move(refused.number, refused.reason)) from None
    played.keep_with(ResumedFile(checked.root, played.record.moves).save)
    return played


def _sum_up(table: Table, file: Path | None) -> None:
    say()
    if table.over:
        say((narration.result(table.view, table.winners), "bold"))
        for player in table.view.players:
            say(f"{player.name}: {table.view.rules.money(player.bank)}")
        say()
    for line in narration.summary(table.outcomes):
        say_wrapped(line)
    if file and not table.over:
        say(f"To carry on: {command_line('spinsheet', 'play', '--resume', file)}")
    say(f"The seed was {table.record.seed}.")
