"""Tells what `build` wrote, how to print it, and what has changed since the last build."""

from collections.abc import Iterator

from authoring.actions.build import BuildResult
from authoring.printing.catalogue import IN_THE_BOOKLET, WAYS_TO_PLAY
from authoring.printing.frame_work import frame_work
from authoring.printing.instructions import Code
from authoring.printing.number_ranges import number_ranges
from authoring.problems.problem import count
from authoring.terminal.output import say, say_wrapped

_STEPS: dict[Code, str] = {
    "test-first": "Print this test before the other files.",
    "one-sided": "Print on one side.",
    "two-sided": "Print on both sides, and flip on the {edge} edge.",
    "on-the-backs": "Put the printed fronts back in the printer, and print this on their backs.",
    "plain-paper": "Use plain paper.",
    "card": "Use card of 160 g/m² or more.",
    "card-for-pages": (
        "Use card of 160 g/m² or more for pages {first}-{last}, and plain paper for the rest."
    ),
    "cut-at-marks": "Cut at the corner marks.",
    "one-card-a-page": (
        "Each sheet becomes two cards with two puzzles each: where the rules say to turn the "
        "sheet over, take its second card."
    ),
    "fold-and-staple": "Fold the stack in half without looking through it, and staple it.",
    "fold-in-bundles": (
        "Fold and staple it in bundles, with this many sheets of paper in each: {bundles}."
    ),
    "staple-the-edge": "Staple it down the left edge.",
    "follow-first-page": "The first page says how to put it together.",
    "shows-answers": "It shows the answers, so keep it away from the players.",
}
_WAYS = {
    "tonight": "Play tonight, on three pages with a pencil and a paper clip",
    "frameless": "Without a frame",
    "refill": "With a frame that you already have",
    "whole": "With a frame that you make (about {minutes} minutes with a craft knife)",
    "worksheets": "For a class to solve with pencils",
}


def show_build(built: BuildResult, *, advise: bool = True) -> None:
    """Print general advice, then each file with its steps, then what must be printed again."""
    if advise:
        for sentence in _advice(built):
            say_wrapped(sentence)
        say()
    for pdf in built.pdfs:
        plan = pdf.plan
        stock = ((plan.card, "card"), (plan.paper, "paper"))
        used = " and ".join(f"{count(total, 'sheet')} of {kind}" for total, kind in stock if total)
        size = count(len(plan.pages), "page") + (f" on {used}" if used else "")
        say((str(built.path(pdf)), "bold"), f"  {size}")
        if advise:
            steps = (_STEPS[step.code].format_map(step.values) for step in plan.steps)
            say_wrapped(" ".join(steps), "    ")
    if changes := list(_changes(built)):
        say()
        for sentence in changes:
            say_wrapped(sentence)


def _advice(built: BuildResult) -> Iterator[str]:
    """Sentences on the print size, and on which parts each way to play needs."""
    job, parts = built.job, built.job.options.names
    yield f'Print on {job.paper.capitalize()} at actual size (100%), never "fit to page".'
    has_chosen = job.options.parts or job.options.sheets
    if not has_chosen or "all" in job.options.parts:
        yield "You only need the parts for the way that you want to play:"
        minutes = frame_work(job.puzzle_set.board).minutes
        for way, needed in WAYS_TO_PLAY.items():
            opening = _WAYS[way].format(minutes=minutes)
            flags = " ".join(f"--part {part}" for part in needed)
            yield f"- {opening}: {flags}"
    if "booklet" in parts and any(part in parts for part in IN_THE_BOOKLET):
        yield "The booklet contains the charts and the solutions, so you need not print those too."
    if "sheets" in parts:
        yield (
            "The built-in boards fit the frame in Spinsheet's kit. For the frame of a game that "
            "you own, measure it first with --part calibration."
        )


def _changes(built: BuildResult) -> Iterator[str]:
    """Sentences that name the changed sheets, and each file's pages to print again."""
    if sheets := built.changed_sheets:
        noun = "sheet" if len(sheets) == 1 else "sheets"
        numbers = number_ranges(sheets, "-")
        yield f"Changed or new since the sheets were last built: {noun} {numbers}."
    if not any(built.pages_to_reprint.values()):
        if built.pages_to_reprint:
            yield "No page has changed in the files that were built before."
        return
    yield "If you printed the last build, print these pages again:"
    for pdf in built.pdfs:
        if pages := built.pages_to_reprint.get(pdf.name):
            everything = len(pages) == len(pdf.plan.pages)
            yield f"- {pdf.name}: {'all' if everything else number_ranges(pages, '-')}"
