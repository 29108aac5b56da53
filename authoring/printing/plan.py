"""Plans a build: which files it makes, their pages, and how to print each. Nothing is drawn yet."""

from collections.abc import Iterator
from importlib import import_module

from authoring.printing.catalogue import DUPLEX_TEST, PARTS, Part
from authoring.printing.files import PlannedFile
from authoring.printing.imposition import bundle_sizes
from authoring.printing.instructions import Instruction
from authoring.printing.job import Page, PrintJob

_LONGEST_SUFFIX = 100


def plan_files(job: PrintJob) -> Iterator[PlannedFile]:
    """Lay out every file of the job, in the order to print them."""
    for part in parts_to_print(job):
        yield from plan_part(part, job)


def plan_part(part: Part, job: PrintJob) -> list[PlannedFile]:
    """Lay out one part's files."""
    module = import_module(f"authoring.printing.parts.{part.module}")
    return _files_for_printer(part, getattr(module, part.function)(job), job)


def parts_to_print(job: PrintJob) -> Iterator[Part]:
    """The chosen parts, each followed by its key, after the two-sided test if that is needed."""
    options = job.options
    parts = [PARTS[name] for name in options.names]
    reprints_cards = options.sheets and options.names == ["sheets"]
    if options.duplex == "manual" and not reprints_cards and any(p.two_sided for p in parts):
        yield DUPLEX_TEST
    for part in parts:
        yield part
        if part.key:
            yield part.key


def _file_stem(part: Part, job: PrintJob) -> str:
    """The part's name, with the numbers of the chosen sheets: booklet-3+4."""
    if not (job.options.sheets and part.depends_on_puzzles):
        return part.name
    numbers = "+".join(str(sheet.number) for sheet in job.sheets)
    if len(numbers) > _LONGEST_SUFFIX:
        numbers = f"{job.sheets[0].number}+{len(job.sheets) - 1}-more"
    return f"{part.name}-{numbers}"


def _files_for_printer(part: Part, pages: list[Page], job: PrintJob) -> list[PlannedFile]:
    """One file, or one of fronts and one of backs where the user turns the paper."""
    stem, duplex = _file_stem(part, job), job.options.duplex
    two_sided = bool(part.two_sided) and duplex != "none"
    fronts = pages[::2] if two_sided else pages
    on_card = [n for n, page in enumerate(fronts, 1) if part.on_card or page.on_card]
    paper, card = len(fronts) - len(on_card), len(on_card)
    stock, finishing = _stock_step(on_card, len(fronts)), _finishing_steps(part, len(fronts), job)
    one_sided = [Instruction("one-sided"), stock]
    if not two_sided:
        return [PlannedFile(part, f"{stem}.pdf", pages, one_sided + finishing, paper, card)]
    flip, pages = _oriented(part, pages, job)
    if duplex == "auto":
        steps = [Instruction("two-sided", {"edge": flip}), stock, *finishing]
        return [PlannedFile(part, f"{stem}.pdf", pages, steps, paper, card, flip)]
    if part is DUPLEX_TEST:
        one_sided.insert(0, Instruction("test-first"))
    backs = pages[1::2]
    if len(backs) < len(fronts):
        # Without a blank last back, the backs could not be printed in reverse order.
        backs.append(Page(pages[-1].size, lambda pen: None, shows_answers=False))
    return [
        PlannedFile(part, f"{stem}-fronts.pdf", fronts, one_sided, paper, card),
        PlannedFile(part, f"{stem}-backs.pdf", backs, [Instruction("on-the-backs"), *finishing]),
    ]


def _oriented(part: Part, pages: list[Page], job: PrintJob) -> tuple[str, list[Page]]:
    """The edge to flip on, and the pages with their backs turned to come out the right way up."""
    upright = part.two_sided == "pages" or (part.two_sided == "book" and not job.folded)
    flip = "long" if upright and job.options.duplex == "auto" else job.options.flip
    if part.two_sided == "card" or flip == ("long" if upright else "short"):
        return flip, pages
    return flip, [page.turned() if index % 2 else page for index, page in enumerate(pages)]


def _stock_step(pages_on_card: list[int], total: int) -> Instruction:
    """Whether to load plain paper or card. A part's pages on card follow each other."""
    if not pages_on_card:
        return Instruction("plain-paper")
    if len(pages_on_card) == total:
        return Instruction("card")
    return Instruction("card-for-pages", {"first": pages_on_card[0], "last": pages_on_card[-1]})


def _finishing_steps(part: Part, paper: int, job: PrintJob) -> list[Instruction]:
    """What to do once every side is printed, on this many sheets of paper."""
    steps = [Instruction(code) for code in part.finishing]
    if part.name == "sheets" and job.options.duplex == "none":
        steps.append(Instruction("one-card-a-page"))
    if part.two_sided != "book":
        return steps
    if not job.folded:
        return [*steps, Instruction("staple-the-edge")]
    bundles = bundle_sizes(paper)
    if len(bundles) == 1:
        return [*steps, Instruction("fold-and-staple")]
    return [*steps, Instruction("fold-in-bundles", {"bundles": ", ".join(map(str, bundles))})]
