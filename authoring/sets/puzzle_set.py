"""A set that has passed its checks, and the record of a game on one."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from authoring.drawing.picture import Picture
from authoring.drawing.theme import Theme
from authoring.game.rules import Rules
from authoring.languages.language import Language
from authoring.puzzle.board import Board
from authoring.puzzle.puzzle import Puzzle
from authoring.puzzle.sheet import Sheet, deal
from authoring.sets.templates.theme import default_theme

FORMAT = 1
BOT_LEVELS = ("easy", "normal", "hard")


@dataclass(frozen=True)
class PuzzleSet:
    title: str
    language: Language
    board: Board
    rules: Rules
    paper: str
    puzzles: tuple[Puzzle, ...]
    theme: Theme = field(default_factory=default_theme)
    picture: Picture | None = None
    picture_file: Path | None = field(default=None, compare=False)
    # The file that it was read from, if any.
    path: Path | None = field(default=None, compare=False)

    @cached_property
    def sheets(self) -> tuple[Sheet, ...]:
        return deal(self.puzzles)

    def __repr__(self) -> str:
        return f"<PuzzleSet {self.title!r} of {len(self.puzzles)} puzzles>"


class Seat(NamedTuple):
    name: str
    bot: str | None = None


@dataclass(frozen=True)
class GameRecord:
    puzzle_set: PuzzleSet
    seats: tuple[Seat, ...]
    moves: tuple[str, ...] = ()
    seed: int | None = None
    clock: bool | None = None
