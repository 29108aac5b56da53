"""Draws a build's planned files as PDFs."""

from dataclasses import replace
from functools import partial

from authoring.drawing.pdf import PdfPen
from authoring.drawing.scripts.typesetter import NoFontError
from authoring.printing.catalogue import Part
from authoring.printing.files import Pdf, PlannedFile
from authoring.printing.job import PrintJob
from authoring.printing.plan import parts_to_print, plan_part
from authoring.printing.stamp import stamp_for
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import Progress
from authoring.sets.pictures import PictureError


def draw_pdfs(job: PrintJob) -> list[Pdf]:
    """Draw every file of the job. Raises SpinsheetError if a part lacks a font or a picture."""
    parts = list(parts_to_print(job))
    each = job.options.drawing_executor or map
    pdfs, failures = list[Pdf](), dict[str, Problem]()
    for part, drawn in zip(parts, each(partial(_draw_part, job=job), parts), strict=True):
        if isinstance(drawn, Problem):
            failures[part.name] = drawn
        else:
            pdfs += drawn
    if failures:
        printable = [name for name in job.options.names if name not in failures]
        raise SpinsheetError(*(_refusal(*failure, printable, job) for failure in failures.items()))
    return pdfs


def _draw_part(part: Part, job: PrintJob) -> list[Pdf] | Problem:
    """Return one part's PDFs, or the reason that it cannot be printed."""
    try:
        return [_draw_pdf(plan, job) for plan in plan_part(part, job)]
    except NoFontError as error:
        return Problem("no-font", f"{_place_of(error.character, job)}: {error}", error.remedy)
    except PictureError as error:
        return error.problems[0]


def _draw_pdf(plan: PlannedFile, job: PrintJob) -> Pdf:
    pen = PdfPen(job.theme, title=f"{job.title}: {job.label(plan.part.label)}", flip=plan.flip)
    with Progress(f"Printing {plan.name}", len(plan.pages)) as progress:
        for index, page in enumerate(plan.pages):
            progress.reach(index)
            with pen.page(page.size, page.bookmarks):
                page.draw(pen)
        stamp = stamp_for(job, plan.part, pen.page_checksums)
        data = pen.finish(keywords=stamp.keywords, note=stamp.note)
        return Pdf(plan.without_drawings(), data, stamp)


def _refusal(part: str, problem: Problem, printable_parts: list[str], job: PrintJob) -> Problem:
    """Say why a part cannot be printed, and which others can."""
    message = f"the part `{part}` cannot print {problem.message}. Nothing was written"
    remedy = problem.help
    if printable_parts:
        flags = " ".join(f"--part {name}" for name in printable_parts)
        remedy += f"; or build only the parts that do not need it: {flags}"
    path = job.puzzle_set.path
    return replace(problem, message=message, help=remedy, file=str(path) if path else None)


def _place_of(character: str, job: PrintJob) -> str:
    """Where in the set a character first appears, in words."""
    settings = job.puzzle_set
    for name, text in (
        ("title", job.title),
        ("credit", settings.credit),
        ("edition", settings.edition),
    ):
        if character in text:
            return f"the {name}"
    for puzzle in job.puzzles:
        for name, text in (("category", puzzle.category), ("hint", puzzle.hint)):
            if character in text:
                return f"the {name} of puzzle {puzzle.number}"
    return "some of its text"
