"""Starts a new game, or resumes a saved one."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from authoring.actions.missing_words import missing_words
from authoring.actions.replay import illegal_move, read_saved_game
from authoring.disk.writing import refuse_to_overwrite
from authoring.play.clocks import Pace
from authoring.play.session import Session
from authoring.play.transcript import Transcript
from authoring.problems.problem import Problem, SpinsheetError, refusal
from authoring.sets.puzzle_set import BOT_LEVELS, GameRecord, PuzzleSet, Seat
from authoring.sets.records.file import RecordFile, ResumedFile
from authoring.sets.records.reader import seating_problem
from authoring.sets.selection import puzzles_of_a_game
from authoring.sets.templates.lookup import rules_named
from authoring.sets.validators import JOINERS, tidy_name

# One for each seat, so that there are enough even if people have taken some.
_BOT_NAMES = (
    "Ada Blaise Cog Dot Echo Fizz Gizmo Hex Ivy Jot Kit Lux Milo Nova Orbit Pixel Quill Rivet "
    "Spark Tik Uno Volt Widget Xeno Yoyo Zip Atom Bolt Chip Dash Ember Flux Glim Halo Ion Jinx "
    "Kilo Loop Mica Neon"
)


@dataclass(frozen=True, kw_only=True)
class GameOptions:
    """The choices that set up a game."""

    # With none, one person plays against two bots.
    seats: Sequence[Seat] = ()
    sheet: int | None = None
    puzzles: Sequence[int] = ()
    # Built-in rules or a template file, instead of the set's.
    rules: str | None = None
    seed: int | None = None
    clock: bool | None = None


class SeatedGame(NamedTuple):
    """A game with its players and its file, ready for a screen."""

    transcript: Transcript
    record_file: RecordFile | None = None

    @property
    def file(self) -> Path | None:
        """Where the game is saved, if anywhere."""
        return self.record_file.path if self.record_file else None

    @property
    def save(self) -> Callable[[GameRecord], None] | None:
        """The function that saves the game. It refuses if the file has been edited."""
        return self.record_file.save if self.record_file else None

    @property
    def notices(self) -> list[Problem]:
        """Warnings to show before the game starts."""
        return missing_words(self.transcript.record.puzzle_set.language, "game")

    def claim(self) -> None:
        """Mark the game's file as in use. Raises SpinsheetError if another game is using it."""
        if self.record_file:
            self.record_file.claim()

    def release(self) -> None:
        """Give up the claim, so that another program can continue the game."""
        if self.record_file:
            self.record_file.release()

    def session(self, now: float, pace: Pace, *, clock: bool) -> Session:
        """Start a live game. Raises SpinsheetError if the file cannot be written."""
        return Session(self.transcript, now, clock=clock, pace=pace, save=self.save)


def name_as_shown(typed: str) -> str:
    """Return a typed name without control characters, but with the joiners that it needs."""
    return tidy_name("".join(c for c in typed if c.isprintable() or c in JOINERS))


def make_seats(people: Sequence[str], bots: Sequence[str]) -> tuple[Seat, ...]:
    """Return the seats for these people, and then for bots of these levels.

    Raises SpinsheetError for a bad name or level, or for too many players.
    """
    if odd := [level for level in bots if level.lower() not in BOT_LEVELS]:
        remedy = f"use one of {', '.join(BOT_LEVELS)}"
        raise SpinsheetError(Problem("bad-value", f"{odd[0]} is not a bot level", remedy))
    seats = [Seat(tidy_name(name)) for name in people]
    free = [name for name in _BOT_NAMES.split() if Seat(name) not in seats]
    free += [str(number) for number in range(len(bots))]
    seats += [Seat(name, level.lower()) for name, level in zip(free, bots, strict=False)]
    if seats and (problem := seating_problem([seat.name for seat in seats])):
        raise SpinsheetError(problem)
    return tuple(seats)


def new_game(
    puzzle_set: PuzzleSet, choices: GameOptions, file: Path | None = None, *, overwrite: bool = True
) -> SeatedGame:
    """Set up a new game. With `overwrite`, its first save may replace a file that exists."""
    language = puzzle_set.language
    if choices.rules:
        puzzle_set = replace(puzzle_set, rules=rules_named(choices.rules, language))
    puzzles = puzzles_of_a_game(puzzle_set, choices.sheet, choices.puzzles)
    seats = choices.seats or make_seats([language.phrasebook.label("player")], ["normal", "normal"])
    seed = _any_seed() if choices.seed is None else choices.seed
    record = GameRecord(
        replace(puzzle_set, puzzles=tuple(puzzles)), tuple(seats), (), seed, choices.clock
    )
    return SeatedGame(Transcript(record), RecordFile(file, replace=overwrite) if file else None)


def saved_game(file: Path) -> SeatedGame:
    """Open a saved game to continue it. Raises SpinsheetError."""
    checked = read_saved_game(file)
    record = checked.record
    transcript = Transcript(replace(record, seed=_any_seed()) if record.seed is None else record)
    if problem := illegal_move(checked, transcript):
        raise SpinsheetError(problem)
    return SeatedGame(transcript, ResumedFile(checked.root, transcript.record.moves))


def guard_save_file(file: Path, set_path: Path, *, force: bool) -> None:
    """Refuse to save over a file without `force`, and over the set even with it."""
    if not force:
        remedy = "add --force to replace it, or use --resume to continue a saved game"
        refuse_to_overwrite(file, remedy)
    elif all(map(os.path.exists, (file, set_path))) and file.samefile(set_path):
        message = "this file is the puzzle set itself, so a game cannot be saved in it"
        raise refusal("file-exists", message, "save under another name", file)


def _any_seed() -> int:
    return secrets.randbelow(10**6)
