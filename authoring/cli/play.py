import os
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.check import load_to_play
from authoring.actions.play import GameOptions, guard_save_file, new_game, saved_game
from authoring.cli import common, game_options
from authoring.cli.common import DEFAULT_SET, command_line
from authoring.play.session import Session
from authoring.terminal.output import is_terminal, say, say_wrapped
from authoring.terminal.plain import PLAIN_PACE, play_plain
from authoring.terminal.problems import show_problems


def run(
    path: common.SetPath = None,
    sheet: common.SheetOption = None,
    numbers: common.PuzzlesOption = None,
    people: game_options.People = None,
    bots: game_options.Bots = None,
    rules: game_options.RulesName = None,
    seed: game_options.Seed = None,
    clock: Annotated[
        bool | None,
        typer.Option(
            "--clock/--no-clock", help="Time the players. Default: only on the full screen."
        ),
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="A line at a time, for screen readers.")
    ] = False,
    save: game_options.SaveFile = None,
    force: game_options.Force = False,
    resume: game_options.ResumeFile = None,
) -> None:
    """Play a sheet. With no --player or --bot, it is you against two bots.

    Example: spinsheet play --sheet 2 --player Ann --player Bo --bot hard
    """
    if resume:
        game_options.refuse_beside_resume(path, sheet, numbers, people, bots, rules, seed, save)
        game = saved_game(resume)
        clock = game.transcript.record.clock if clock is None else clock
    else:
        seats, path = game_options.seats_named(people, bots), path or DEFAULT_SET
        puzzle_set = load_to_play(path)
        if save:
            guard_save_file(save, path, force=force)
        choices = GameOptions(
            seats=seats, sheet=sheet, puzzles=numbers or (), rules=rules, seed=seed, clock=clock
        )
        game = new_game(puzzle_set, choices, save)
    show_problems(game.notices)
    on_a_screen = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    if plain or not on_a_screen or os.environ.get("TERM") == "dumb":
        session, play = game.session(time.monotonic(), PLAIN_PACE, clock=bool(clock)), play_plain
    else:
        # Not at the top, since Textual is slow to load.
        from authoring.terminal.full_screen import pace_for, play_full_screen

        pace, play = pace_for(game.transcript.record.seats), play_full_screen
        session = game.session(time.monotonic(), pace, clock=clock is not False)
    try:
        play(session)
    finally:
        show_problems(game.warnings())
        _sum_up(session, game.file)


def _sum_up(session: Session, file: Path | None) -> None:
    moment, narrator = session.moment(time.monotonic()), session.narrator
    say()
    if moment.over:
        say((narrator.result(moment.view.players, moment.winners), "bold"))
        for player in moment.view.players:
            say(f"{player.name}: {narrator.money(player.bank)}")
        say()
    for line in narrator.summary(moment.outcomes):
        say_wrapped(line)
    if moment.unsaved:
        say_wrapped(narrator.say("not_saved", file=file), err=True)
    if file and not moment.over:
        say(
            narrator.say("to_carry_on", command=command_line("spinsheet", "play", "--resume", file))
        )
    say(narrator.say("seed", seed=session.record.seed))
