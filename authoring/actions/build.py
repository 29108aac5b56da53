"""Turns a set into PDFs: in memory, or written into a folder with a report of what changed."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from authoring.actions.missing_words import missing_words
from authoring.actions.output_folder import output_folder, read_stamps, write_pdfs
from authoring.actions.themes import in_theme
from authoring.printing.changes import changed_sheets, moved_puzzles, pages_to_reprint
from authoring.printing.files import Pdf
from authoring.printing.options import PrintOptions
from authoring.printing.stamp import Stamp
from authoring.problems.problem import Problem, SpinsheetError, count
from authoring.sets.check.results import CheckedDocument, CheckResult
from authoring.sets.check.whole_set import check_document, check_set
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.selection import chosen_sheets
from authoring.sets.set_file import open_document
from authoring.sets.templates.board import paper_problem

if TYPE_CHECKING:
    from authoring.printing.job import PrintJob

# Where the cards of the whole set are, for a two-sided printer and for turning the paper by hand.
_FILES_OF_ALL_SHEETS = ("sheets.pdf", "sheets-fronts.pdf")


class BuildResult(NamedTuple):
    """What a build wrote, and how that differs from what was in the folder."""

    job: "PrintJob"
    folder: Path
    pdfs: list[Pdf]
    problems: list[Problem]
    # The sheets whose card is not as in the last sheets.pdf. None if that is not known.
    changed_sheets: list[int] | None
    # For each file that replaced an earlier one, by its name.
    pages_to_reprint: dict[str, list[int]]

    def path(self, pdf: Pdf) -> Path:
        """Where one of the PDFs was written."""
        return self.folder / pdf.name

    def as_json(self) -> dict[str, object]:
        """The keys that `build --format json` has besides `problems`."""
        files = [
            {
                "part": pdf.plan.part.name,
                "path": self.path(pdf).as_posix(),
                "pages": len(pdf.plan.pages),
            }
            for pdf in self.pdfs
        ]
        return {"files": files, "changed_sheets": self.changed_sheets}


def job_for(
    puzzle_set: PuzzleSet, options: PrintOptions, checked: CheckResult | None = None
) -> "PrintJob":
    """Settle the theme, the paper and the sheets to print. Raises SpinsheetError.

    The report prints the warnings of the set's check.
    """
    from authoring.printing.job import PrintJob

    puzzle_set, paper = in_theme(puzzle_set, options.theme), options.paper or puzzle_set.paper
    if problem := paper_problem(puzzle_set.board, paper):
        raise SpinsheetError(problem)
    job = PrintJob(puzzle_set, chosen_sheets(puzzle_set, options.sheets), paper, options)
    if not options.needs_ratings:
        return job
    from authoring.actions.rate import Simulation, rate_puzzles

    rated = rate_puzzles(puzzle_set, job.puzzles, Simulation(executor=options.executor))
    warnings = checked.problems + checked.not_ignored(rated.problems) if checked else rated.problems
    causes = checked.causes if isinstance(checked, CheckedDocument) else {}
    return replace(job, warnings=warnings, causes=causes, ratings=rated.ratings)


def make_pdfs(job: "PrintJob") -> list[Pdf]:
    """Draw the job's PDFs in memory. Raises SpinsheetError."""
    # ReportLab takes as long to load as a whole `check`.
    from authoring.printing.run import draw_pdfs

    return draw_pdfs(job)


def build(
    source: Path | CheckResult | PuzzleSet,
    options: PrintOptions,
    folder: Path | None = None,
    *,
    force: bool = False,
) -> BuildResult:
    """Check a set and write its PDFs, by default in its output folder. Raises SpinsheetError."""
    if isinstance(source, Path):
        source = _check_for(options, source)
    puzzle_set = source.set_or_raise() if isinstance(source, CheckResult) else source
    checked = source if isinstance(source, CheckResult) else None
    path = puzzle_set.path
    folder = folder or (path.parent if path else Path()) / output_folder(path)

    warnings: list[Problem] = []
    puzzle_set = in_theme(puzzle_set, options.theme, warnings)
    job = job_for(puzzle_set, replace(options, theme=None), checked)
    pdfs = make_pdfs(job)
    earlier = read_stamps(folder.glob("*.pdf"))
    contents = {folder / pdf.name: pdf.data for pdf in pdfs}
    write_pdfs(contents, force=force)

    warnings += missing_words(puzzle_set.language, "labels")
    changed = None
    if last_sheets := _last_file_of_sheets(earlier):
        stamp = earlier[last_sheets]
        same_decoys = stamp.decoys == options.decoys or "sheets" not in options.names
        changed = changed_sheets(puzzle_set, stamp.cards if same_decoys else {})
        if moved := moved_puzzles(puzzle_set, stamp):
            warnings.append(_moved_warning(moved, last_sheets))
    left_over = {path: stamp for path, stamp in earlier.items() if path not in contents}
    warnings += [_stale_warning(path) for path in stale_pdfs(puzzle_set, left_over)]
    if checked:
        warnings = checked.problems + checked.not_ignored(warnings)
    reprints = pages_to_reprint(pdfs, {path.name: stamp for path, stamp in earlier.items()})
    return BuildResult(job, folder, pdfs, warnings, changed, reprints)


def _check_for(options: PrintOptions, path: Path) -> CheckResult:
    """Check a set. For the report, also check its spelling, and keep what translates a warning."""
    if options.needs_ratings:
        return check_document(open_document(path), spell=True)
    return check_set(path)


def stale_pdfs(puzzle_set: PuzzleSet, stamps: Mapping[Path, Stamp]) -> list[Path]:
    """Those of the stamped PDFs that no longer agree with the set."""
    return sorted(path for path, stamp in stamps.items() if not stamp.matches(puzzle_set))


def _last_file_of_sheets(stamps: Mapping[Path, Stamp]) -> Path | None:
    """The newest file with all the sheets, unless it is too old to say which cards it has."""
    paths = [path for path in stamps if path.name in _FILES_OF_ALL_SHEETS]
    return paths[-1] if paths and stamps[paths[-1]].cards else None


def _moved_warning(moved: Mapping[int, int], path: Path) -> Problem:
    old, new = next(iter(moved.items()))
    message = f"puzzle {old} has become puzzle {new} since the sheets were last built"
    if len(moved) > 1:
        message += f", and {count(len(moved) - 1, 'other puzzle')} moved too"
    remedy = (
        "print the changed sheets and their charts and solutions again. "
        "Or keep the numbers: fill the gap of a deleted puzzle with a new one, "
        "and add other new puzzles at the end"
    )
    return Problem("puzzles-moved", message, remedy, str(path))


def _stale_warning(path: Path) -> Problem:
    message = "this PDF is out of date: it may not match the set as it is now"
    return Problem("stale-pdf", message, "delete it, or build that part again", str(path))
