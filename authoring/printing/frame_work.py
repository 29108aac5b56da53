"""An estimate of the work of making the kit's frame, so that nobody starts it unawares."""

from typing import NamedTuple

from authoring.puzzle.board import Board

# The two sides of a flap and the four sides of the slit below it.
_CUTS_PER_FLAP = 6
# Six cuts against a ruler, then scoring and folding.
_MINUTES_PER_FLAP = 2
# The notches, the label, the spacers, the cover sheet and the gluing.
_OTHER_MINUTES = 25


class FrameWork(NamedTuple):
    """How many flaps a frame has, the knife cuts that they take, and roughly how long it all is."""

    flaps: int
    cuts: int
    minutes: int


def frame_work(board: Board) -> FrameWork:
    """Estimate the work for this board, to the nearest ten minutes."""
    flaps = sum(board.rows)
    minutes = round(_OTHER_MINUTES + _MINUTES_PER_FLAP * flaps, -1)
    return FrameWork(flaps, _CUTS_PER_FLAP * flaps, minutes)
