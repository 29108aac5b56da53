"""What to do with a PDF, as codes: each front end says them in its own words."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

Code = Literal[
    # For one file.
    "one-sided",
    "two-sided",  # edge: short or long
    "on-the-backs",
    "plain-paper",
    "card",
    "cut-at-marks",
    "fold-and-staple",
    "fold-in-bundles",  # bundles: the leaves in each, in order
    "staple-the-edge",
    "follow-first-page",
    "test-first",
    "shows-answers",
    "ends-with-key",
    # For the whole run.
    "actual-size",  # paper
    "with-a-frame",  # missing: the parts that this way to play still needs
    "without-a-frame",  # missing
    "booklet-has-all",
    "measure-the-frame",
]


class Instruction(NamedTuple):
    code: Code
    values: Mapping[str, Any] = MappingProxyType({})
