"""A print run: the chosen parts as PDFs for this printer."""

from collections.abc import Iterator
from importlib import import_module
from typing import NamedTuple

from authoring.printing.catalogue import PARTS, REFEED_TEST, Part
from authoring.printing.imposition import signatures
from authoring.printing.instructions import Instruction
from authoring.printing.job import Page, PrintJob
from authoring.printing.version import keywords
from authoring.problems.progress import Progress

_LONGEST_SUFFIX = 100


class Pdf(NamedTuple):
    part: str
    name: str
    data: bytes
    pages: int
    # The sheets of paper that it takes: none, if it goes on the backs of another file's.
    paper: int
    steps: list[Instruction]


class _File(NamedTuple):
    suffix: str
    pages: list[Page]
    paper: int
    steps: list[Instruction]
    # The edge that a two-sided printer must flip on.
    flip: str | None = None


class PlannedFile(NamedTuple):
    """One PDF, before anything is drawn."""

    part: str
    name: str
    title: str
    pages: list[Page]
    paper: int
    steps: list[Instruction]
    flip: str | None


def planned(job: PrintJob) -> Iterator[PlannedFile]:
    reprint = bool(job.options.sheets)
    parts = [(name, PARTS[name]) for name in job.options.names]
    if job.options.duplex == "manual" and not reprint and any(part.two_sided for _, part in parts):
        parts.insert(0, REFEED_TEST)
    for stem, part in parts:
        pages: list[Page] = import_module(f"authoring.printing.parts.{part.module}").pages(job)
        title = f"{job.title}: {job.label(part.label)}"
        for file in _for_the_printer(part, pages, job):
            name = f"{stem}{_sheet_numbers(job) if reprint else ''}{file.suffix}.pdf"
            yield PlannedFile(stem, name, title, file.pages, file.paper, file.steps, file.flip)


def print_run(job: PrintJob) -> Iterator[Pdf]:
    # ReportLab takes as long to load as a whole `check`, and a plan does without it.
    from authoring.drawing.pdf import PdfPen

    version = keywords(job.puzzle_set)
    for plan in planned(job):
        pen = PdfPen(job.theme, title=plan.title, keywords=version, flip=plan.flip)
        with Progress(f"Printing {plan.name}", len(plan.pages)) as progress:
            for number, page in enumerate(plan.pages):
                progress.reach(number)
                with pen.page(page.size, page.bookmarks):
                    page.draw(pen)
            data = pen.finish()
        yield Pdf(plan.part, plan.name, data, len(plan.pages), plan.paper, plan.steps)


def _sheet_numbers(job: PrintJob) -> str:
    numbers = "+".join(str(sheet.number) for sheet in job.sheets)
    if len(numbers) > _LONGEST_SUFFIX:
        numbers = f"{job.sheets[0].number}+{len(job.sheets) - 1}-more"
    return f"-{numbers}"


def _for_the_printer(part: Part, pages: list[Page], job: PrintJob) -> list[_File]:
    duplex, kind, leaves = job.options.duplex, part.two_sided, -(-len(pages) // 2)
    steps = [Instruction(code) for code in part.steps]
    if kind == "book":
        steps.append(_folding(leaves) if job.folded else Instruction("staple-the-edge"))
        kind = "leaf" if job.folded else "pages"
    if not kind or duplex == "none":
        return [_File("", pages, len(pages), [Instruction("one-sided"), *steps])]
    flip = "long" if kind == "pages" and duplex == "auto" else job.options.flip
    if kind != "card" and flip != ("long" if kind == "pages" else "short"):
        pages = [page.turned() if index % 2 else page for index, page in enumerate(pages)]
    if duplex == "auto":
        return [_File("", pages, leaves, [Instruction("two-sided", {"edge": flip}), *steps], flip)]
    # A last front without a back gets a blank one, so that the backs can be printed in reverse.
    backs = pages[1::2] + [Page(pages[-1].size, lambda pen: None)] * (len(pages) % 2)
    return [
        _File("-fronts", pages[::2], leaves, [Instruction("one-sided"), *steps]),
        _File("-backs", backs, 0, [Instruction("on-the-backs")]),
    ]


def _folding(leaves: int) -> Instruction:
    bundles = signatures(leaves)
    return (
        Instruction("fold-in-bundles", {"bundles": bundles})
        if bundles[1:]
        else Instruction("fold-and-staple")
    )
