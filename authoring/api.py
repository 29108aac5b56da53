"""The public functions. The commands are built on the same ones."""

import math
from collections.abc import Collection, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from authoring.checks.board import paper_fault
from authoring.checks.puzzle_set import check_set
from authoring.checks.selection import chosen_sheets
from authoring.checks.templates import language_named
from authoring.files.problem import Problem, SpinsheetError
from authoring.game.puzzle_set import PuzzleSet
from authoring.playtest.chance import chance
from authoring.press.parts import (
    ALL_PARTS,
    DEFAULT_PARTS,
    DUPLEX_MODES,
    FLIPS,
    MOST_BACK_OFFSET,
    PARTS,
)
from authoring.puzzle.language import Language
from authoring.puzzle.paper import PAPERS

if TYPE_CHECKING:
    from authoring.press.run import Printed

FilePath = str | PathLike[str]


def load(path: FilePath) -> PuzzleSet:
    """Read a set. Raises SpinsheetError, whose `problems` has every error, if it has any."""
    return check_set(Path(path), advise=False).sound()


def check(path: FilePath, *, spell: bool = False) -> list[Problem]:
    """Every error and warning in a set, from top to bottom."""
    return check_set(Path(path), spell=spell).problems


def build(
    source: FilePath | PuzzleSet,
    *,
    out: FilePath = "out",
    parts: Sequence[str] = (),
    sheets: Sequence[int] = (),
    paper: str | None = None,
    duplex: str = "auto",
    flip: str = "short",
    back_offset: tuple[float, float] = (0, 0),
    decoys: bool = True,
) -> list[Path]:
    """Write the PDFs of a set, as `spinsheet build` does, and give their paths."""
    names, warnings = parts_to_print(parts, sheets), list[Problem]()
    if not isinstance(source, PuzzleSet):
        checked = check_set(Path(source), spell="report" in names)
        source, warnings = checked.sound(), checked.problems
    printed, _ = print_set(
        source, warnings, Path(out), names, sheets, paper, duplex, flip, back_offset, decoys
    )
    return [file.path for file in printed]


def solve_chance(text: str, called: str, language: str = "en") -> float:
    """The chance, from 0 to 1, that a person solves a text once these letters have been called."""
    alphabet = language_named(language)
    return chance(text, letters_in(called, alphabet), alphabet)


def letters_in(called: str, language: Language) -> frozenset[str]:
    return frozenset(language.fold(language.capitals(called))).intersection(language.letters)


def parts_to_print(parts: Sequence[str], sheets: Sequence[int]) -> list[str]:
    """Raises ValueError for parts that do not exist, or cannot be printed a sheet at a time."""
    asked = (
        [parts] if isinstance(parts, str) else parts or (["sheets"] if sheets else DEFAULT_PARTS)
    )
    names = list(
        dict.fromkeys(name for part in asked for name in (ALL_PARTS if part == "all" else [part]))
    )
    for name in names:
        _expect("part", name, PARTS)
        if sheets and not PARTS[name].by_sheet:
            some = ", ".join(name for name, part in PARTS.items() if part.by_sheet)
            raise ValueError(f"{name} is always for the whole set; single sheets go with {some}")
    return names


def print_set(
    puzzle_set: PuzzleSet,
    warnings: Sequence[Problem],
    folder: Path,
    names: Sequence[str],
    sheets: Sequence[int],
    paper: str | None,
    duplex: str,
    flip: str,
    back_offset: tuple[float, float],
    decoys: bool,
) -> "tuple[list[Printed], list[Problem]]":
    # ReportLab takes as long to load as a whole `check`.
    from authoring.press.job import Job
    from authoring.press.run import print_run

    paper = paper or puzzle_set.paper
    _expect("paper", paper, PAPERS)
    _expect("duplex", duplex, DUPLEX_MODES)
    _expect("flip", flip, FLIPS)
    expect_offset(back_offset)
    if fault := paper_fault(puzzle_set.board, paper):
        raise SpinsheetError(fault)
    chosen = chosen_sheets(puzzle_set, sheets)
    job = Job(puzzle_set, chosen, paper, duplex, flip, back_offset, decoys, warnings)
    return print_run(job, names, folder, reprint=bool(sheets))


def expect_offset(offset: Sequence[float]) -> None:
    if len(offset) != 2 or not all(math.isfinite(x) and abs(x) <= MOST_BACK_OFFSET for x in offset):
        raise ValueError(f"a back offset is two lengths of at most {MOST_BACK_OFFSET:g} mm")


def _expect(option: str, value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise ValueError(f"{option} must be one of {', '.join(choices)}, not {value!r}")
