"""`spinsheet play`."""

import os
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from authoring.actions.autosave import Autosave, unfinished_game
from authoring.actions.check import load_to_play
from authoring.actions.packs import first_pack, read_pack
from authoring.actions.play import GameOptions, SeatedGame, guard_save_file, new_game, saved_game
from authoring.actions.playtest import next_sheet, rating_sentence
from authoring.cli import common, game_options
from authoring.cli.common import DEFAULT_SET
from authoring.play.session import Session
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.problems.shell import command_line
from authoring.sets.puzzle_set import PuzzleSet
from authoring.terminal.keyboard import read_line
from authoring.terminal.output import is_terminal, say, say_wrapped
from authoring.terminal.plain import PLAIN_PACE, play_plain
from authoring.terminal.problems import show_problems

_GAMES_FOLDER = Path("out")


def run(
    path: common.SetPath = None,
    pack: game_options.PackName = None,
    language: game_options.PackLanguage = None,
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
    in the out/ folder. After a game on your own set, each result is shown beside the puzzle's
    rating.

    Example: spinsheet play --sheet 2 --player Ann --player Bo --bot hard
    """
    game_options.refuse_misplaced_pack(pack, language, path or resume)
    puzzle_set = None
    if resume:
        game_options.refuse_beside_resume(path, sheet, numbers, people, bots, rules, seed, save)
        game = saved_game(resume)
        clock = game.transcript.record.clock if clock is None else clock
    else:
        seats = game_options.seats_named(people, bots)
        puzzle_set, pack = _puzzles_to_play(path, pack, language)
        if save:
            guard_save_file(save, path or DEFAULT_SET, force=force)
        choices = GameOptions(
            seats=seats, sheet=sheet, puzzles=numbers or (), rules=rules, seed=seed, clock=clock
        )
        game = new_game(puzzle_set, choices, save, overwrite=force)
    show_problems(game.notices)
    earlier = None if resume else unfinished_game(_GAMES_FOLDER)
    with closing(Autosave(game, _GAMES_FOLDER)) as autosave:
        session = _play(
            game, autosave, earlier, clock=clock, plain=plain, with_ratings=pack is None
        )
    moment = session.moment(time.monotonic())
    if puzzle_set and moment.over and (following := next_sheet(puzzle_set, moment.outcomes)):
        options: dict[str, Sequence[object]] = {
            "--pack": [pack],
            "--language": [language],
            "--sheet": [following],
            "--player": people or [],
            "--bot": bots or [],
            "--rules": [rules],
        }
        command = _play_command(path, options, clock=clock, plain=plain)
        say(session.narrator.say("to_play_next_sheet", command=command))


def _play_command(
    path: Path | None, options: Mapping[str, Sequence[object]], *, clock: bool | None, plain: bool
) -> str:
    """Return a `play` command with each option's values, leaving out those that are None."""
    words: list[object] = [path] if path else []
    for flag, values in options.items():
        for value in values:
            if value is not None:
                words += [flag, value]
    if clock is not None:
        words.append("--clock" if clock else "--no-clock")
    if plain:
        words.append("--plain")
    return command_line("spinsheet", "play", *words)


def _puzzles_to_play(
    path: Path | None, pack: str | None, language: str | None
) -> tuple[PuzzleSet, str | None]:
    """Read the set or the pack, and return it with the pack's name if it is one."""
    if pack is None:
        try:
            return load_to_play(path or DEFAULT_SET), None
        except SpinsheetError as error:
            if path or os.path.lexists(DEFAULT_SET):
                raise
            pack = _offer_a_pack(error.problems[0])
    return read_pack(language, pack), pack


def _offer_a_pack(missing: Problem) -> str:
    """Ask someone with no set whether to play a ready-made one, and return its name.

    Raises SpinsheetError, which gives the command, if they say no or cannot be asked.
    """
    pack = first_pack()
    if is_terminal(sys.stdin) and is_terminal(sys.stdout):
        say_wrapped(f"There is no {DEFAULT_SET} in this folder.")
        answer = read_line(f"Play the ready-made {pack} set instead? [Y/n] ")
        if answer is not None and answer.strip().lower() in ("", "y", "yes"):
            return pack
    remedy = f"{missing.help} (to play a ready-made set: `spinsheet play --pack {pack}`)"
    raise refusal(missing.code, missing.message, remedy, DEFAULT_SET)


def _play(
    game: SeatedGame,
    autosave: Autosave,
    earlier: Path | None,
    *,
    clock: bool | None,
    plain: bool,
    with_ratings: bool,
) -> Session:
    """Play on the screen that suits the terminal. `earlier` is an unfinished game to mention."""
    has_screen = is_terminal(sys.stdin) and is_terminal(sys.stdout)
    if plain or not has_screen or os.environ.get("TERM") == "dumb":
        play, pace, timed = play_plain, PLAIN_PACE, bool(clock)
    else:
        # Not at the top, since Textual is slow to load.
        from authoring.terminal.full_screen import MOST_SEATS, pace_for, play_full_screen

        if (seats := len(game.transcript.record.seats)) > MOST_SEATS:
            message = f"there are {seats} players, but the full screen has room for {MOST_SEATS}"
            raise refusal("bad-players", message, "add --plain, or use `spinsheet present`")
        play, pace = play_full_screen, pace_for(game.transcript.record.seats)
        timed = clock is not False
    session = Session(game.transcript, time.monotonic(), clock=timed, pace=pace, save=autosave.save)
    notice = ""
    if earlier:
        notice = session.narrator.say("unfinished_game", command=_resume_command(earlier))
    try:
        play(session, notice)
    except BaseException:
        # Rating takes a moment, and whoever presses Ctrl-C wants to leave now.
        with_ratings = False
        raise
    finally:
        show_problems(autosave.warnings)
        _show_summary(session, autosave.path, with_ratings=with_ratings)
    return session


def _resume_command(file: Path) -> str:
    return command_line("spinsheet", "play", "--resume", file)


def _show_summary(session: Session, file: Path | None, *, with_ratings: bool) -> None:
    """Print the result or how to continue, and how each round went."""
    moment, narrator = session.moment(time.monotonic()), session.narrator
    say()
    if moment.over:
        say((narrator.result(moment.view.players, moment.winners), "bold"))
    # A game with a round for every puzzle is often left before its end.
    if moment.over or (moment.view.rules.repeat and moment.outcomes):
        for player in moment.view.players:
            say(f"{player.name}: {narrator.money(player.bank)}")
        for line in narrator.prize_list(moment.view.players):
            say_wrapped(line)
        say()
    for outcome, line in zip(moment.outcomes, narrator.summary(moment.outcomes), strict=True):
        say_wrapped(line)
        if with_ratings:
            say_wrapped(rating_sentence(outcome, session.record.puzzle_set, narrator), "    ")
    if moment.unsaved:
        show_problems([moment.unsaved])
    if file and os.path.lexists(file) and not moment.over:
        say(narrator.say("to_carry_on", command=_resume_command(file)))
    say(narrator.say("seed", seed=session.record.seed))
