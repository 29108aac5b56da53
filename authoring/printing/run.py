"""Draws a build's planned files as PDFs."""

from authoring.drawing.pdf import NoFontError, PdfPen
from authoring.printing.files import Pdf, PlannedFile
from authoring.printing.job import PrintJob
from authoring.printing.plan import plan_files
from authoring.printing.stamp import stamp_for
from authoring.problems.problem import Problem, SpinsheetError
from authoring.problems.progress import Progress
from authoring.sets.pictures import require_cover_picture


def draw_pdfs(job: PrintJob) -> list[Pdf]:
    """Draw every file of the job. Raises SpinsheetError if a part has text that no font prints."""
    pdfs, unprintable = [], {}
    for plan in plan_files(job):
        try:
            pdfs.append(_draw_pdf(plan, job))
        except NoFontError as error:
            unprintable[plan.part.name] = error
    if unprintable:
        printable = [name for name in job.options.names if name not in unprintable]
        raise SpinsheetError(
            *(_no_font(*failure, printable, job) for failure in unprintable.items())
        )
    return pdfs


def _draw_pdf(plan: PlannedFile, job: PrintJob) -> Pdf:
    if plan.part.name == "booklet":
        require_cover_picture(job.puzzle_set)
    pen = PdfPen(job.theme, title=f"{job.title}: {job.label(plan.part.label)}", flip=plan.flip)
    with Progress(f"Printing {plan.name}", len(plan.pages)) as progress:
        for index, page in enumerate(plan.pages):
            progress.reach(index)
            with pen.page(page.size, page.bookmarks):
                page.draw(pen)
        stamp = stamp_for(job, plan.part, pen.page_checksums)
        return Pdf(plan, pen.finish(keywords=stamp.keywords, note=stamp.note), stamp)


def _no_font(part: str, error: NoFontError, printable_parts: list[str], job: PrintJob) -> Problem:
    place = _place_of(error.character, job)
    message = f"the part `{part}` cannot print {place}: {error}. Nothing was written"
    remedy = "write it in Latin, Greek or Cyrillic letters"
    if printable_parts:
        flags = " ".join(f"--part {name}" for name in printable_parts)
        remedy += f", or build only the parts that do not need it: {flags}"
    path = job.puzzle_set.path
    return Problem("no-font", message, remedy, str(path) if path else None)


def _place_of(character: str, job: PrintJob) -> str:
    """Where in the set a character first appears, in words."""
    if character in job.title:
        return "the title"
    for puzzle in job.puzzles:
        for name, text in (("category", puzzle.category), ("hint", puzzle.hint)):
            if character in text:
                return f"the {name} of puzzle {puzzle.number}"
    return "some of its text"
