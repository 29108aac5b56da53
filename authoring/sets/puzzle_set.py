"""A set that has passed its checks, and a saved game played with one."""

from dataclasses import KW_ONLY, dataclass, field, fields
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
from authoring.sets.paths import path_from
from authoring.sets.templates.theme import default_theme

FORMAT = 1
BOT_LEVELS = ("easy", "normal", "hard")


@dataclass(frozen=True)
class Settings:
    """Everything in a set except its puzzles, with the templates read and checked."""

    title: str
    language: Language
    board: Board
    rules: Rules
    paper: str
    _: KW_ONLY
    theme: Theme = field(default_factory=default_theme)
    credit: str = ""
    edition: str = ""
    # For the cover. None if there is no `picture_file`, or if that cannot be used.
    picture: Picture | None = None
    picture_file: Path | None = field(default=None, compare=False)
    # The file that it was read from, if any.
    path: Path | None = field(default=None, compare=False)

    def picture_file_of(self, puzzle: Puzzle) -> Path | None:
        """Return the file of a puzzle's picture, which may be missing; None if it has none."""
        return path_from(self.path or Path(), puzzle.picture) if puzzle.picture else None

    def with_puzzles(self, puzzles: tuple[Puzzle, ...]) -> "PuzzleSet":
        """Return the set of these puzzles, which were made for these settings."""
        values = {setting.name: getattr(self, setting.name) for setting in fields(Settings)}
        return PuzzleSet(puzzles=puzzles, **values)


@dataclass(frozen=True)
class PuzzleSet(Settings):
    """A set's settings and its puzzles, each numbered and placed on the board."""

    puzzles: tuple[Puzzle, ...]

    @cached_property
    def sheets(self) -> tuple[Sheet, ...]:
        """The puzzles in groups of four, as they are printed."""
        return deal(self.puzzles)

    def __repr__(self) -> str:
        return f"<PuzzleSet {self.title!r} of {len(self.puzzles)} puzzles>"


class Seat(NamedTuple):
    """A player or team. `bot` is the level of a computer player."""

    name: str
    bot: str | None = None


@dataclass(frozen=True)
class GameRecord:
    """A saved game: its puzzles and rules, its players, and every move so far."""

    puzzle_set: PuzzleSet
    seats: tuple[Seat, ...]
    moves: tuple[str, ...] = ()
    seed: int | None = None
    clock: bool | None = None
