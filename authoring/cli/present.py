import sys
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.play import GameOptions, guard_save_file
from authoring.cli import common, game_options, serving
from authoring.cli.common import DEFAULT_SET
from authoring.terminal.output import say


def run(
    path: common.SetPath = None,
    sheet: common.SheetOption = None,
    numbers: common.PuzzlesOption = None,
    people: game_options.People = None,
    bots: game_options.Bots = None,
    rules: game_options.RulesName = None,
    theme: common.ThemeName = None,
    seed: game_options.Seed = None,
    clock: Annotated[
        bool | None, typer.Option("--clock/--no-clock", help="Time the players. Default: no.")
    ] = None,
    save: game_options.SaveFile = None,
    force: game_options.Force = False,
    resume: game_options.ResumeFile = None,
    phones: Annotated[
        bool, typer.Option("--phones", help="Let phones on this network join the game.")
    ] = False,
    address: serving.AddressOption = None,
    port: serving.PortOption = None,
    no_open: serving.NoOpenOption = False,
) -> None:
    """Run a game show on a big screen. Every move is saved: without --save, in the folder out.

    Example: spinsheet present --rules tv --player Owls --player Foxes --phones
    """
    # Not at the top, since the server is slow to load.
    from authoring.web.server import serve
    from authoring.web.show.app import Show
    from authoring.web.show.state import LaunchOptions

    if resume:
        game_options.refuse_beside_resume(path, sheet, numbers, people, bots, rules, seed, save)
    seats, path = game_options.seats_named(people, bots), path or DEFAULT_SET
    if save:
        guard_save_file(save, path, force=force)
    choices = GameOptions(
        seats=seats, sheet=sheet, puzzles=numbers or (), rules=rules, seed=seed, clock=clock
    )
    opening = LaunchOptions(choices, theme, save, resume, phones)

    def ready(addresses: dict[str, str]) -> None:
        say(f"Board: {addresses['board']}")
        say(f"Host: {addresses['host']}")
        sys.stdout.flush()
        say("Leave this window open while you play. Ctrl-C stops the show.", err=True)
        if not no_open:
            serving.open_browser(addresses["host"])

    serve(
        Path.cwd(),
        path,
        show=lambda carrier: Show(carrier, path, opening),
        port=port,
        address=address,
        ready=ready,
    )
