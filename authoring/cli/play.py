"""`spinsheet play`."""

import os
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.autosave import Autosave, unfinished_game
from authoring.actions.check import load_to_play
from authoring.actions.play import GameOptions, SeatedGame, guard_save_file, new_game, saved_game
from authoring.cli import common, game_options
from authoring.cli.common import DEFAULT_SET
from authoring.play.session import Session
from authoring.problems.shell import command_line
from authoring.terminal.output import is_terminal, say, say_wrapped
from authoring.terminal.plain import PLAIN_PACE, play_plain
from authoring.terminal.problems import show_problems

_GAMES_FOLDER = Path("out")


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
            "--clock/--no-clock",
            help="Give each move a time limit. Default: yes, but not with --plain.",
        ),
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Show the game as lines of text, for screen readers.")
    ] = False,
    save: game_options.SaveFile = None,
    force: game_options.Force = False,
    resume: game_options.ResumeFile = None,
) -> None:
    """Play a game in the terminal.

    Without --player or --bot, you play against two computer players. An unfinished game is saved
    in the out/ folder.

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
        game = new_game(puzzle_set, choices, save, overwrite=force)
    show_problems(game.notices)
    earlier = None if resume else unfinished_game(_GAMES_FOLDER)
    with closing(Autosave(game, _GAMES_FOLDER)) as autosave:
        _play(game, autosave, earlier, clock=clock, plain=plain)


def _play(
    game: SeatedGame, autosave: Autosave, earlier: Path | None, *, clock: bool | None, plain: bool
) -> None:
    """Play on the screen that suits the terminal. `earlier` is an unfinished game to mention."""
    has_screen = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    if plain or not has_screen or os.environ.get("TERM") == "dumb":
        play, pace, timed = play_plain, PLAIN_PACE, bool(clock)
    else:
        # Not at the top, since Textual is slow to load.
        from authoring.terminal.full_screen import pace_for, play_full_screen

        play, pace = play_full_screen, pace_for(game.transcript.record.seats)
        timed = clock is not False
    session = Session(game.transcript, time.monotonic(), clock=timed, pace=pace, save=autosave.save)
    notice = ""
    if earlier:
        notice = session.narrator.say("unfinished_game", command=_resume_command(earlier))
    try:
        play(session, notice)
    finally:
        show_problems(autosave.warnings)
        _show_summary(session, autosave.path)


def _resume_command(file: Path) -> str:
    return command_line("spinsheet", "play", "--resume", file)


def _show_summary(session: Session, file: Path | None) -> None:
    """Print the result or how to continue, and how each round went."""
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
        show_problems([moment.unsaved])
    if file and os.path.lexists(file) and not moment.over:
        say(narrator.say("to_carry_on", command=_resume_command(file)))
    say(narrator.say("seed", seed=session.record.seed))
