"""`spinsheet present`: runs the show in a browser."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.play import GameOptions
from authoring.cli import common, game_options, serving
from authoring.cli.common import DEFAULT_SET
from authoring.terminal.output import say


def run(
    path: common.SetPath = None,
    sheet: common.SheetOption = None,
    numbers: common.PuzzlesOption = None,
    people: game_options.People = None,
    bots: game_options.Bots = None,
    pack: game_options.PackName = None,
    language: game_options.PackLanguage = None,
    rules: game_options.RulesName = None,
    theme: common.ThemeName = None,
    seed: game_options.Seed = None,
    clock: Annotated[
        bool | None,
        typer.Option("--clock/--no-clock", help="Give each move a time limit. Default: no limit."),
    ] = None,
    save: game_options.SaveFile = None,
    force: game_options.Force = False,
    resume: game_options.ResumeFile = None,
    phones: Annotated[
        bool, typer.Option("--phones", help="Let players join with phones on the same Wi-Fi.")
    ] = False,
    address: serving.AddressOption = None,
    port: serving.PortOption = None,
    no_open: serving.NoOpenOption = False,
) -> None:
    """Run a game show on a TV or a projector.

    The host controls open in your browser. Games are saved after every move, in the out/ folder or
    in the file given with --save.

    Example: spinsheet present --rules tv --player Owls --player Foxes --phones
    """
    # Not at the top, since the server is slow to load.
    from authoring.actions.show_sets import ReadyMadeSet
    from authoring.web.server import serve
    from authoring.web.show.app import Show
    from authoring.web.show.comeback import LaunchOptions

    game_options.refuse_misplaced_pack(pack, language, path or resume)
    if resume:
        game_options.refuse_beside_resume(path, sheet, numbers, people, bots, rules, seed, save)
    seats, path = game_options.seats_named(people, bots), path or DEFAULT_SET
    source = ReadyMadeSet((language or "en").lower(), pack.lower()) if pack is not None else path
    options = GameOptions(
        seats=seats, sheet=sheet, puzzles=numbers or (), rules=rules, seed=seed, clock=clock
    )
    launch = LaunchOptions(options, theme, save, force, resume, phones)

    def announce(addresses: dict[str, str]) -> None:
        say(f"Board: {addresses['board']}")
        say(f"Host: {addresses['host']}")
        sys.stdout.flush()
        say("Keep this window open while you play. Press Ctrl-C to stop the show.", err=True)
        if not no_open:
            serving.open_browser(addresses["host"])

    serve(
        Path.cwd(),
        path,
        show=lambda runtime: Show(runtime, source, launch),
        port=port,
        address=address,
        ready=announce,
    )
