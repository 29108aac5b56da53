"""What to do with a PDF, as codes: each front end says them in its own words."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

# The comments name the values that come with a code.
Code = Literal[
    "test-first",
    "one-sided",
    "two-sided",  # edge: short or long
    "on-the-backs",
    "plain-paper",
    "card",
    "card-for-pages",  # first, last: the other pages go on plain paper
    "cut-at-marks",
    "one-card-a-page",
    "fold-and-staple",
    "fold-in-bundles",  # bundles: how many sheets of paper go in each, in order
    "staple-the-edge",
    "follow-first-page",
    "shows-answers",
]


class Instruction(NamedTuple):
    """One step between a PDF and the table."""

    code: Code
    values: Mapping[str, str | int] = {}
