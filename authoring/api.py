"""The public functions: thin calls into the same code that the commands use."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path

from authoring.actions import build as building
from authoring.actions import check as checking
from authoring.actions.show import chance_of_solving
from authoring.printing.options import PrintOptions
from authoring.problems.problem import Problem
from authoring.sets.puzzle_set import PuzzleSet

FilePath = str | PathLike[str]


def load(path: FilePath) -> PuzzleSet:
    """Read a set. Raises SpinsheetError, whose `problems` has every error, if it has any."""
    return checking.load(Path(path))


def check(path: FilePath, *, spell: bool = False) -> list[Problem]:
    """Return every error and warning in a set, from top to bottom."""
    return checking.check(Path(path), spell=spell).problems


class Written(list[Path]):
    """The paths of the PDFs, and the warnings that the command would have shown."""

    problems: list[Problem]


def build(
    source: FilePath | PuzzleSet,
    *,
    out: FilePath | None = None,
    parts: Sequence[str] = (),
    sheets: Sequence[int] = (),
    paper: str | None = None,
    duplex: str = "auto",
    flip: str = "short",
    back_offset: tuple[float, float] = (0, 0),
    decoys: bool = True,
    theme: FilePath | None = None,
    players: int | None = None,
    word_bank: bool = False,
    force: bool = False,
) -> Written:
    """Write the PDFs of a set, as `spinsheet build` does, and return their paths.

    Without `out`, they go beside the set: in `out/` for puzzles.yaml, or else in `out/NAME/`.
    """
    options = PrintOptions(
        parts=[parts] if isinstance(parts, str) else parts,
        sheets=sheets,
        paper=paper,
        duplex=duplex,
        flip=flip,
        back_offset=back_offset,
        decoys=decoys,
        theme=None if theme is None else fspath(theme),
        players=players,
        word_bank=word_bank,
    )
    source = source if isinstance(source, PuzzleSet) else Path(source)
    built = building.build(source, options, None if out is None else Path(out), force=force)
    written = Written(map(built.path, built.pdfs))
    written.problems = built.problems
    return written


def solve_chance(text: str, called: str, language: str = "en") -> float:
    """The chance, from 0 to 1, that a person solves a text once these letters have been called."""
    return chance_of_solving(text, called, language)
