"""What to print, and for which printer. This module loads quickly, because `--help` needs it."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from authoring.game.rules import MOST_PLAYERS
from authoring.printing.catalogue import ALL_PARTS, DEFAULT_PARTS, PARTS
from authoring.problems.executor import Executor
from authoring.puzzle.paper import PAPERS

DUPLEX_MODES = ("auto", "manual", "none")
FLIPS = ("short", "long")
MOST_BACK_OFFSET = 20.0


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """The choices for one build. Raises ValueError for one that is unknown or impossible."""

    parts: Sequence[str] = ()
    # The numbers of the sheets to print. Empty means the whole set.
    sheets: Sequence[int] = ()
    # None means the set's own.
    paper: str | None = None
    duplex: str = "auto"
    flip: str = "short"
    back_offset: tuple[float, float] = (0, 0)
    decoys: bool = True
    # Whether the kit includes play money.
    money: bool = True
    # Whether each worksheet lists its answers, shuffled.
    word_bank: bool = False
    # A built-in theme's name or a file's path. None means the set's own.
    theme: str | None = None
    # For the score pad and the rules.
    players: int | None = None
    # Runs the report's ratings in parallel.
    executor: Executor | None = None
    # Draws the parts in parallel.
    drawing_executor: Executor | None = None

    def __post_init__(self) -> None:
        for name in self.names:
            _expect_one_of("part", name, PARTS)
        if self.sheets and not any(PARTS[name].depends_on_puzzles for name in self.names):
            raise ValueError(
                f"sheets cannot be chosen for {' or '.join(self.names)}, which has no puzzles in it"
            )
        _expect_one_of("paper", self.paper or "a4", PAPERS)
        _expect_one_of("duplex", self.duplex, DUPLEX_MODES)
        _expect_one_of("flip", self.flip, FLIPS)
        if self.players is not None and (
            type(self.players) is not int or not 1 <= self.players <= MOST_PLAYERS
        ):
            raise ValueError(f"players must be from 1 to {MOST_PLAYERS}, not {self.players!r}")
        if len(self.back_offset) != 2 or not all(
            math.isfinite(length) and abs(length) <= MOST_BACK_OFFSET for length in self.back_offset
        ):
            raise ValueError(
                f"the back offset must be two lengths of at most {MOST_BACK_OFFSET:g} mm"
            )

    @property
    def names(self) -> list[str]:
        """The names of the parts to print, each once, with `all` and the defaults spelled out."""
        asked = self.parts or (["sheets"] if self.sheets else DEFAULT_PARTS)
        names = (name for part in asked for name in (ALL_PARTS if part == "all" else [part]))
        return list(dict.fromkeys(names))

    @property
    def needs_ratings(self) -> bool:
        """Whether the puzzles must be rated and spell-checked before printing."""
        return any(PARTS[name].needs_ratings for name in self.names)


def _expect_one_of(option: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ValueError(f"{option} must be one of {', '.join(choices)}, not {value!r}")
