"""The one description of each printed part, and of the parts that each way to play needs."""

from typing import Literal, NamedTuple

from authoring.printing.instructions import Code


class Part(NamedTuple):
    """Something that can be printed. To add one, write its module in `parts` and list it here."""

    # As `--part` and the file are named.
    name: str
    # The key of its printed name in labels.yaml.
    label: str
    # The module in `parts`, and its function that takes a PrintJob and returns the pages.
    module: str
    function: str = "pages"
    # Such a part can be printed for chosen sheets, and goes out of date when a puzzle changes.
    depends_on_puzzles: bool = True
    # These two hold for every page that does not say otherwise.
    shows_answers: bool = False
    on_card: bool = False
    # How its two sides belong together. A `card` is read both ways up, `pages` turn about their
    # long edge and a `leaf` about its short one, and a `book` is pages that may be folded.
    two_sided: Literal["card", "pages", "leaf", "book"] | None = None
    # What to do with it once it is printed.
    finishing: tuple[Code, ...] = ()
    # Its answer key, which is always a file of its own, so that the part can be handed out.
    key: "Part | None" = None
    in_all: bool = True
    # Whether it prints the ratings and the spelling check, which take seconds to work out.
    needs_ratings: bool = False


_WORKSHEETS_KEY = Part(
    "worksheets-key",
    "answer_key",
    "worksheets",
    "key_pages",
    shows_answers=True,
    finishing=("shows-answers",),
)
_CODEBREAKERS_KEY = _WORKSHEETS_KEY._replace(name="codebreakers-key", module="codebreakers")
_PARTS = (
    Part("quick", "quick", "quick"),
    Part(
        "sheets",
        "sheets",
        "sheets",
        shows_answers=True,
        on_card=True,
        two_sided="card",
        finishing=("cut-at-marks",),
    ),
    Part("charts", "charts", "charts", shows_answers=True),
    Part("solutions", "solutions", "solutions", shows_answers=True, two_sided="pages"),
    Part("booklet", "booklet", "booklet", shows_answers=True, two_sided="book"),
    Part("lookup", "lookup", "lookup"),
    Part("boards", "boards", "boards"),
    Part("host-cards", "host_cards", "host_cards", shows_answers=True),
    Part("worksheets", "worksheets", "worksheets", key=_WORKSHEETS_KEY),
    Part("codebreakers", "codebreakers", "codebreakers", key=_CODEBREAKERS_KEY),
    Part("kit", "kit", "kit", depends_on_puzzles=False, finishing=("follow-first-page",)),
    # `all` leaves these three out because the kit contains them.
    Part("wheel", "wheel", "wheel", depends_on_puzzles=False, in_all=False),
    Part("money", "money", "money", depends_on_puzzles=False, in_all=False),
    Part("pads", "pads", "pads", depends_on_puzzles=False, in_all=False),
    Part("calibration", "calibration", "calibration", depends_on_puzzles=False, two_sided="card"),
    Part(
        "report",
        "report",
        "report",
        shows_answers=True,
        finishing=("shows-answers",),
        in_all=False,
        needs_ratings=True,
    ),
)
PARTS = {part.name: part for part in _PARTS}
DEFAULT_PARTS = ("sheets", "charts", "solutions", "booklet")
ALL_PARTS = tuple(part.name for part in _PARTS if part.in_all)
# Nobody asks for this one: it comes with the two-sided parts under `--duplex manual`.
DUPLEX_TEST = Part(
    "duplex-test", "refeed", "duplex_test", depends_on_puzzles=False, two_sided="leaf"
)
# Everything that must be printed for each way to play, for `build`'s advice and for the editor.
WAYS_TO_PLAY = {
    "tonight": ("quick",),
    "frameless": ("boards", "booklet", "wheel", "pads"),
    "refill": ("sheets", "booklet"),
    "whole": ("sheets", "booklet", "kit"),
    "worksheets": ("worksheets",),
}
# The booklet contains these, so whoever prints it does not need them.
IN_THE_BOOKLET = ("charts", "solutions")
