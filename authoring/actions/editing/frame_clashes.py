"""Finds which measurements of a frame do not fit together, so that the form can mark them."""

from itertools import combinations, product
from typing import NamedTuple

from authoring.drawing.fitting import fit_in_window
from authoring.drawing.label import SMALLEST_LABEL
from authoring.puzzle.board import Board
from authoring.puzzle.paper import holds_card

_ACROSS = ("first_window.left", "pitch.across", "window.width")
_ROW = ("pitch.down", "window.height", "mark.gap", "mark.height")


class FrameClash(NamedTuple):
    """One way in which a frame is impossible."""

    kind: str
    # The measurements that it depends on, such as `card.width`.
    lengths: tuple[str, ...]


def frame_clash(board: Board, paper: str) -> FrameClash | None:
    """Gives the first thing that is wrong with a board's frame, if anything is."""
    frame, parts = board.frame, [*board.windows, *board.marks]
    card, label, window = frame.card, frame.label, frame.first_window
    if not fit_in_window("W", window.width, window.height):
        return FrameClash("small_window", ("window.width", "window.height"))
    if not label._replace(left=0, top=0).holds(SMALLEST_LABEL):
        return FrameClash("small_label", ("label.width", "label.height"))
    if len(board.windows) > len(board.rows) and window.width > frame.across:
        return FrameClash("windows", ("pitch.across", "window.width"))
    if not all(card.holds(part._replace(top=0, height=0)) for part in parts):
        return FrameClash("too_wide", ("card.width", *_ACROSS))
    if not all(map(card.holds, parts)):
        return FrameClash("too_tall", ("card.height", "first_window.top", *_ROW))
    if not card.holds(label._replace(top=0, height=0)):
        return FrameClash("label_outside", ("card.width", "label.left", "label.width"))
    if not card.holds(label):
        return FrameClash("label_outside", ("card.height", "label.top", "label.height"))
    if any(one.overlaps(other) for one, other in combinations(parts, 2)):
        return FrameClash("windows", _ROW)
    if any(map(label.overlaps, parts)):
        return FrameClash("label", ("first_window.top", "label.top", "label.height"))
    if any(frame.turned(one).overlaps(other) for one, other in product(parts, parts)):
        return FrameClash("turned", ("card.height", "first_window.top", *_ROW))
    if any(map(frame.turned(label).overlaps, [label, *parts])):
        return FrameClash("turned", ("card.height", "label.top", "label.height"))
    return None if holds_card(paper, card) else FrameClash("paper", ("card.width", "card.height"))
