"""A set as PDFs: in memory, or written into a folder together or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from authoring.actions.check import CheckResult
from authoring.actions.missing_words import missing_words
from authoring.actions.themes import in_theme
from authoring.disk.writing import write_files
from authoring.printing.advice import advice
from authoring.printing.catalogue import PARTS
from authoring.printing.instructions import Instruction
from authoring.printing.options import PrintOptions
from authoring.printing.version import version_of_file, versions_of_set
from authoring.problems.problem import Problem, SpinsheetError
from authoring.sets.check.whole_set import check_set
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.selection import chosen_sheets
from authoring.sets.templates.board import paper_problem

if TYPE_CHECKING:
    from authoring.printing.job import PrintJob
    from authoring.printing.run import Pdf
    from authoring.rating.ratings import Rating

__all__ = [
    "PARTS",
    "Built",
    "Instruction",
    "PrintOptions",
    "PrintResult",
    "build",
    "job_for",
    "make_pdfs",
    "not_ours",
]


class PrintResult(NamedTuple):
    pdfs: list["Pdf"]
    # For the whole run; each PDF has its own as well.
    steps: list[Instruction]
    # About a theme that the options name.
    warnings: list[Problem]


class Built(NamedTuple):
    folder: Path
    printing: PrintResult
    problems: list[Problem]

    def path(self, pdf: "Pdf") -> Path:
        return self.folder / pdf.name

    def as_json(self) -> list[dict[str, object]]:
        return [
            {"part": pdf.part, "path": self.path(pdf).as_posix(), "pages": pdf.pages}
            for pdf in self.printing.pdfs
        ]


def job_for(
    puzzle_set: PuzzleSet, options: PrintOptions, warnings: Sequence[Problem] = ()
) -> "PrintJob":
    """The warnings are for the report. Raises SpinsheetError."""
    from authoring.printing.job import PrintJob

    puzzle_set, paper = in_theme(puzzle_set, options.theme), options.paper or puzzle_set.paper
    if fault := paper_problem(puzzle_set.board, paper):
        raise SpinsheetError(fault)
    sheets = chosen_sheets(puzzle_set, options.sheets)
    ratings, remarks = _rate(puzzle_set, options) if options.needs_ratings else ([], [])
    return PrintJob(puzzle_set, sheets, paper, options, [*warnings, *remarks], ratings)


def make_pdfs(
    puzzle_set: PuzzleSet, options: PrintOptions, warnings: Sequence[Problem] = ()
) -> PrintResult:
    """Writes nothing. Raises SpinsheetError."""
    from authoring.printing.run import print_run

    its_warnings: list[Problem] = []
    puzzle_set = in_theme(puzzle_set, options.theme, its_warnings)
    job = job_for(puzzle_set, replace(options, theme=None), warnings)
    return PrintResult(list(print_run(job)), advice(options.names, job.paper), its_warnings)


def build(
    source: Path | CheckResult | PuzzleSet,
    options: PrintOptions,
    folder: Path,
    *,
    force: bool = False,
) -> Built:
    """Raises SpinsheetError."""
    if isinstance(source, Path):
        source = check_set(source, spell=options.needs_ratings)
    checked = source if isinstance(source, CheckResult) else None
    puzzle_set = source.set_or_raise() if isinstance(source, CheckResult) else source
    warnings = checked.problems if checked else []
    printing = make_pdfs(puzzle_set, options, warnings)
    contents = {folder / pdf.name: pdf.data for pdf in printing.pdfs}
    if not force and (foreign := [p for path in contents for p in not_ours(path)]):
        raise SpinsheetError(*foreign)
    write_files(contents)
    others = sorted(set(folder.glob("*.pdf")) - contents.keys())
    later = [
        *printing.warnings,
        *missing_words(puzzle_set.language, "labels"),
        *_stale(puzzle_set, others),
    ]
    return Built(folder, printing, warnings + (checked.not_ignored(later) if checked else later))


def _rate(puzzle_set: PuzzleSet, options: PrintOptions) -> tuple[list["Rating"], list[Problem]]:
    from authoring.actions.rate import Simulation, rate_puzzles

    rated = rate_puzzles(puzzle_set, puzzle_set.puzzles, Simulation(executor=options.executor))
    return rated.ratings, rated.problems


def not_ours(path: Path) -> Iterator[Problem]:
    # What cannot be read cannot be backed up either, and the writing says so.
    with suppress(OSError):
        if path.is_file() and path.stat().st_size and version_of_file(path) is None:
            message = "this file exists already, and Spinsheet did not make it. Nothing was written"
            remedy = "move it, choose another folder with -o, or add --force to replace it"
            yield Problem("file-exists", message, remedy, str(path))


def _stale(puzzle_set: PuzzleSet, paths: Sequence[Path]) -> Iterator[Problem]:
    current = versions_of_set(puzzle_set) if paths else set()
    message = "this PDF comes from another version of the set, and may not match the new ones"
    for path in paths:
        with suppress(OSError):
            if path.is_file() and version_of_file(path) not in (None, *current):
                yield Problem(
                    "stale-pdf", message, "delete it, or build that part again", str(path)
                )
