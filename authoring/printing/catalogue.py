"""The parts that can be printed. A new one is a module in `parts` with `pages(job)`, and a line."""

from typing import Literal, NamedTuple

from authoring.printing.instructions import Code


class Part(NamedTuple):
    module: str
    # The key of its printed name among a language's labels.
    label: str
    steps: tuple[Code, ...] = ("plain-paper",)
    # What its leaves are, if both sides are printed. A `card` is read both ways up, `pages` turn
    # about their long edge, a `leaf` about its short one, and a `book` is pages that may be folded.
    two_sided: Literal["card", "pages", "leaf", "book"] | None = None
    # Whether `--sheet` can pick from it.
    by_sheet: bool = False
    in_all: bool = True
    # Whether it prints the ratings and the spelling, which take seconds to work out.
    needs_ratings: bool = False


PARTS = {
    "sheets": Part("sheets", "sheets", ("card", "cut-at-marks"), "card", by_sheet=True),
    "charts": Part("charts", "charts"),
    "solutions": Part("solutions", "solutions", two_sided="pages"),
    "booklet": Part("booklet", "booklet", two_sided="book"),
    "boards": Part("boards", "boards", by_sheet=True),
    "host-cards": Part("host_cards", "host_cards", by_sheet=True),
    "worksheets": Part("worksheets", "worksheets", ("plain-paper", "ends-with-key"), by_sheet=True),
    "kit": Part("kit", "kit", ("card", "follow-first-page")),
    # These three are in the kit too.
    "wheel": Part("wheel", "wheel", ("card",), in_all=False),
    "money": Part("money", "money", in_all=False),
    "pads": Part("pads", "pads", in_all=False),
    "calibration": Part("calibration", "calibration", two_sided="card"),
    "report": Part(
        "report", "report", ("plain-paper", "shows-answers"), in_all=False, needs_ratings=True
    ),
}
DEFAULT_PARTS = ("sheets", "charts", "solutions", "booklet")
ALL_PARTS = tuple(name for name, part in PARTS.items() if part.in_all)
# Comes with the two-sided parts under `--duplex manual`.
REFEED_TEST = "duplex-test", Part("refeed", "refeed", ("plain-paper", "test-first"), "leaf")
WAYS_TO_PLAY: dict[Code, tuple[str, ...]] = {
    "with-a-frame": ("sheets", "booklet", "kit"),
    "without-a-frame": ("boards", "booklet", "host-cards"),
}
# The booklet makes these needless.
IN_THE_BOOKLET = ("charts", "solutions")
