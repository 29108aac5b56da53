"""The steps that hold for a whole print run."""

from collections.abc import Collection

from authoring.printing.catalogue import IN_THE_BOOKLET, WAYS_TO_PLAY
from authoring.printing.instructions import Step


def advice(parts: Collection[str], paper: str) -> list[Step]:
    steps = [Step("actual-size", {"paper": paper})]
    for way, needed in WAYS_TO_PLAY.items():
        steps.append(Step(way, {"missing": [part for part in needed if part not in parts]}))
    if "booklet" in parts and any(part in parts for part in IN_THE_BOOKLET):
        steps.append(Step("booklet-has-all"))
    return [*steps, Step("measure-the-frame")]
