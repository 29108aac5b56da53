"""What `build` wrote, and how to get it from the printer to the table."""

from authoring.actions.build import Built, Instruction
from authoring.problems.problem import count
from authoring.terminal.output import say, say_wrapped

_SENTENCES = {
    "one-sided": "one-sided",
    "two-sided": "two-sided, flip on the {edge} edge",
    "on-the-backs": "on the back of the same leaves",
    "plain-paper": "plain paper",
    "card": "card of 160 g/m² or more",
    "cut-at-marks": "cut at the corner marks",
    "fold-and-staple": "fold the stack in half and staple it",
    "fold-in-bundles": "fold and staple it in bundles, in order: {bundles}",
    "staple-the-edge": "staple it down the left edge",
    "follow-first-page": "its first page says how to put it together",
    "test-first": "print this test first",
    "shows-answers": "it shows every answer",
    "ends-with-key": "it ends with the answer key, so hand out only the pages before that",
    "actual-size": 'Print on {paper} at actual size (100%), never "fit to page".',
    "with-a-frame": (
        "With a frame: print the sheets and the booklet, and the kit if you have no frame{missing}."
    ),
    "without-a-frame": (
        "Without a frame: print the boards, and the booklet or the host cards{missing}."
    ),
    "booklet-has-all": (
        "The booklet holds the charts and the solutions, so you need not print those too."
    ),
    "measure-the-frame": (
        "The built-in boards fit the frame in Spinsheet's kit, which needs card of 160 g/m² or "
        "more, as the sheets do. For a plastic frame, measure it first with --part calibration."
    ),
}


def show_built(built: Built, *, advise: bool = True) -> None:
    """The advice, then the files: the paper that they take is the last thing on the screen."""
    if advise:
        for step in built.printing.steps:
            say_wrapped(_sentence(step))
        say()
    for pdf in built.printing.pdfs:
        paper = f" on {count(pdf.paper, 'sheet')} of paper" if pdf.paper else ""
        say((str(built.path(pdf)), "bold"), f"  {count(pdf.pages, 'page')}{paper}")
        if advise:
            say_wrapped("; ".join(map(_sentence, pdf.steps)), "    ")


def _sentence(step: Instruction) -> str:
    words = {**step.values, "paper": step.values.get("paper", "").capitalize()}
    if bundles := step.values.get("bundles"):
        sizes = (f"{bundles.count(size)} of {size} leaves" for size in dict.fromkeys(bundles))
        words["bundles"] = ", then ".join(sizes)
    flags = " ".join(f"--part {part}" for part in step.values.get("missing", ()))
    return _SENTENCES[step.code].format_map(words | {"missing": flags and f" (build with {flags})"})
