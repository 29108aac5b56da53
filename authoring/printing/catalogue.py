"""The parts that can be printed. A new one is a module with `pages(job)` and a line here."""

from typing import NamedTuple


class Part(NamedTuple):
    module: str
    # The key of its printed name among a language's labels.
    label: str
    two_sided: bool
    paper: str
    # Whether `--sheet` can pick from it.
    by_sheet: bool = False


_CARD = "card of 160 g/m² or more"
PARTS = {
    "sheets": Part("sheets", "sheets", True, f"{_CARD}; cut at the corner marks", by_sheet=True),
    "charts": Part("charts", "charts", False, "plain paper"),
    "solutions": Part("solutions", "solutions", True, "plain paper"),
    "booklet": Part("booklet", "booklet", True, "plain paper"),
    "boards": Part("boards", "boards", False, "plain paper", by_sheet=True),
    "host-cards": Part("host_cards", "host_cards", False, "plain paper", by_sheet=True),
    "kit": Part("kit", "kit", False, f"{_CARD}; its first page says how to put it together"),
    "calibration": Part("calibration", "calibration", True, "plain paper"),
    "report": Part("report", "report", False, "plain paper; it shows every answer"),
}
DEFAULT_PARTS = ("sheets", "charts", "solutions", "booklet")
ALL_PARTS = tuple(name for name in PARTS if name != "report")
# Comes with the two-sided parts under `--duplex manual`.
REFEED_TEST = "duplex-test", Part("refeed", "refeed", True, "plain paper; print this test first")
