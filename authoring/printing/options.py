"""What to print, and for which printer. Light enough to load for `--help`."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from authoring.game.rules import MOST_PLAYERS
from authoring.printing.catalogue import ALL_PARTS, DEFAULT_PARTS, PARTS
from authoring.puzzle.paper import PAPERS

if TYPE_CHECKING:
    from authoring.rating.ratings import Executor

_DUPLEX_MODES = ("auto", "manual", "none")
_FLIPS = ("short", "long")
_MOST_BACK_OFFSET = 20.0


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    """Raises ValueError for anything that does not exist, or does not go together."""

    parts: Sequence[str] = ()
    # For a reprint; none means the whole set.
    sheets: Sequence[int] = ()
    # None means the set's own.
    paper: str | None = None
    duplex: str = "auto"
    flip: str = "short"
    back_offset: tuple[float, float] = (0, 0)
    decoys: bool = True
    # A built-in's name or a file's path. None means the set's own.
    theme: str | None = None
    # For the score pad and the rules.
    players: int | None = None
    # A command's processes, for the report's ratings.
    executor: "Executor | None" = None

    def __post_init__(self) -> None:
        for name in self.names:
            _expect("part", name, PARTS)
            if self.sheets and not PARTS[name].by_sheet:
                some = ", ".join(name for name, part in PARTS.items() if part.by_sheet)
                raise ValueError(f"{name} is for the whole set; single sheets go with {some}")
        _expect("paper", self.paper or "a4", PAPERS)
        _expect("duplex", self.duplex, _DUPLEX_MODES)
        _expect("flip", self.flip, _FLIPS)
        if self.players is not None and (
            type(self.players) is not int or not 1 <= self.players <= MOST_PLAYERS
        ):
            raise ValueError(f"players must be from 1 to {MOST_PLAYERS}, not {self.players!r}")
        if len(self.back_offset) != 2 or not all(
            math.isfinite(length) and abs(length) <= _MOST_BACK_OFFSET
            for length in self.back_offset
        ):
            raise ValueError(f"a back offset is two lengths of at most {_MOST_BACK_OFFSET:g} mm")

    @property
    def names(self) -> list[str]:
        """Each part once, with `all` and the defaults spelled out."""
        asked = self.parts or (["sheets"] if self.sheets else DEFAULT_PARTS)
        spelled = (name for part in asked for name in (ALL_PARTS if part == "all" else [part]))
        return list(dict.fromkeys(spelled))

    @property
    def needs_ratings(self) -> bool:
        return any(PARTS[name].needs_ratings for name in self.names)


def _expect(option: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ValueError(f"{option} must be one of {', '.join(choices)}, not {value!r}")
