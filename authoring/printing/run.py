"""A print run: the chosen parts as files for this printer, written together or not at all."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from authoring.disk.writing import write_files
from authoring.printing.catalogue import PARTS, REFEED_TEST, Part
from authoring.printing.imposition import signatures
from authoring.printing.job import Job, Page
from authoring.printing.options import Options
from authoring.printing.pdf import render, version_of_file, version_of_set
from authoring.problems.problem import Problem, SpinsheetError
from authoring.sets.puzzle_set import PuzzleSet
from authoring.sets.selection import chosen_sheets
from authoring.sets.templates.board import paper_problem

_LONGEST_SUFFIX = 100


class Printed(NamedTuple):
    part: str
    path: Path
    pages: int
    how: str


class _File(NamedTuple):
    suffix: str
    pages: list[Page]
    # The edge that a two-sided printer must flip on.
    flip: str | None
    how: str


def print_run(
    puzzle_set: PuzzleSet, options: Options, folder: Path, warnings: Sequence[Problem]
) -> tuple[list[Printed], list[Problem]]:
    """The files written, and warnings about others in the folder that no longer match."""
    paper, reprint = options.paper or puzzle_set.paper, bool(options.sheets)
    if fault := paper_problem(puzzle_set.board, paper):
        raise SpinsheetError(fault)
    job = Job(puzzle_set, chosen_sheets(puzzle_set, options.sheets), paper, options, warnings)
    parts = [(name, PARTS[name]) for name in options.names]
    if job.options.duplex == "manual" and not reprint and any(part.two_sided for _, part in parts):
        parts.insert(0, REFEED_TEST)
    version, contents, printed = version_of_set(job.puzzle_set), {}, []
    for name, part in parts:
        # Imported on demand, since the report alone brings in the whole simulation.
        pages: list[Page] = import_module(f"authoring.printing.parts.{part.module}").pages(job)
        for file in _for_the_printer(name, part, pages, job):
            path = folder / f"{name}{_sheet_numbers(job) if reprint else ''}{file.suffix}.pdf"
            title = f"{job.title}: {job.label(part.label)}"
            contents[path] = render(
                file.pages, name=path.name, title=title, version=version, flip=file.flip
            )
            printed.append(Printed(name, path, len(file.pages), file.how))
    write_files(contents)
    return printed, list(_stale(folder, version, set(contents)))


def _sheet_numbers(job: Job) -> str:
    numbers = "+".join(str(sheet.number) for sheet in job.sheets)
    if len(numbers) > _LONGEST_SUFFIX:
        numbers = f"{job.sheets[0].number}+{len(job.sheets) - 1}-more"
    return f"-{numbers}"


def _for_the_printer(name: str, part: Part, pages: list[Page], job: Job) -> list[_File]:
    if not part.two_sided or job.options.duplex == "none":
        return [_File("", pages, None, f"one-sided, {part.paper}")]
    paper = part.paper + (_folding(len(pages) // 2) if name == "booklet" else "")
    # A book's pages turn about their side edge. Cards are read both ways up, so any flip will do.
    upright_flip = "long" if name == "solutions" else "short"
    flip = (
        upright_flip if name == "solutions" and job.options.duplex == "auto" else job.options.flip
    )
    if flip != upright_flip and name not in ("sheets", "calibration"):
        pages = [page.turned() if index % 2 else page for index, page in enumerate(pages)]
    if job.options.duplex == "auto":
        return [_File("", pages, flip, f"two-sided, flip on the {flip} edge, {paper}")]
    # A last front without a back gets a blank one, so that the backs can be printed in reverse.
    backs = pages[1::2] + [Page(pages[-1].size, lambda pen: None)] * (len(pages) % 2)
    return [
        _File("-fronts", pages[::2], None, f"one-sided, {paper}"),
        _File("-backs", backs, None, "on the back of the same leaves"),
    ]


def _folding(leaves: int) -> str:
    bundles = signatures(leaves)
    if len(bundles) == 1:
        return "; fold the stack in half and staple it"
    sizes = [f"{bundles.count(size)} of {size} leaves" for size in dict.fromkeys(bundles)]
    return f"; fold and staple it in bundles, in order: {', then '.join(sizes)}"


def _stale(folder: Path, version: str, written: set[Path]) -> Iterator[Problem]:
    for path in sorted(folder.glob("*.pdf")):
        if path not in written and path.is_file() and version_of_file(path) not in (None, version):
            message = (
                "this PDF comes from another version of the set, and may not match the new ones"
            )
            yield Problem("stale-pdf", message, "delete it, or build that part again", str(path))
