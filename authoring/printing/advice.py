"""The steps that hold for a whole print run."""

from collections.abc import Collection

from authoring.printing.catalogue import IN_THE_BOOKLET, WAYS_TO_PLAY
from authoring.printing.instructions import Instruction


def advice(parts: Collection[str], paper: str) -> list[Instruction]:
    steps = [Instruction("actual-size", {"paper": paper})]
    for way, needed in WAYS_TO_PLAY.items():
        steps.append(Instruction(way, {"missing": [part for part in needed if part not in parts]}))
    if "booklet" in parts and any(part in parts for part in IN_THE_BOOKLET):
        steps.append(Instruction("booklet-has-all"))
    return [*steps, Instruction("measure-the-frame")]
