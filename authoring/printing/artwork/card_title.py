"""The set's title and edition on a card, in a place that the frame covers."""

from functools import lru_cache

from authoring.drawing.colour import Colour
from authoring.drawing.fitting import CLEARANCE, SMALLEST, fit
from authoring.drawing.pen import RIGHT, Pen
from authoring.drawing.scripts.direction import isolated
from authoring.printing.artwork.cover import edition_of
from authoring.puzzle.board import Board, Rect
from authoring.sets.puzzle_set import PuzzleSet

# Room for two lines is best; one line will do.
_HEIGHTS = (7.0, 3.6)
_NARROWEST, _SIDE_MARGIN = 45.0, 8.0
# The card may lie askew in its frame.
_GAP = 2 * CLEARANCE


def draw_card_title(pen: Pen, puzzle_set: PuzzleSet, colour: Colour) -> None:
    """Draw the title and the edition, if the set has them and the frame leaves them a place."""
    title, edition = puzzle_set.title, edition_of(puzzle_set)
    place = _covered_place(puzzle_set.board) if title or edition else None
    if place and (words := _words(title, edition, place)):
        # A new edition is no reason to print an unchanged card again.
        with pen.incidental():
            pen.text_in(place, words, SMALLEST, align=RIGHT, colour=colour)


def _words(title: str, edition: str, place: Rect) -> str:
    """Join the title and the edition; only the edition, if the title is too long to be legible."""
    both = " · ".join(map(isolated, filter(None, (title, edition))))
    return both if fit(both, place.width, place.height, SMALLEST) else edition


@lru_cache(maxsize=8)
def _covered_place(board: Board) -> Rect | None:
    """Find a strip that is clear of every opening, whichever way up the card is put in."""
    card, label = board.frame.card, board.frame.label
    upright = [opening.inset(-_GAP) for opening in (label, *board.windows, *board.marks)]
    turned = [o._replace(left=card.width - o.right, top=card.height - o.bottom) for o in upright]
    for height in _HEIGHTS:
        # Beside the label if possible.
        for top in (label.centre[1] - height / 2, *range(4, int(card.height / 2))):
            strip = Rect(_SIDE_MARGIN, top, card.width - 2 * _SIDE_MARGIN, height)
            place = _widest_gap(strip, upright + turned)
            if top >= 2 and place.width >= _NARROWEST:
                return place
    return None


def _widest_gap(strip: Rect, openings: list[Rect]) -> Rect:
    """Return the widest part of a strip that overlaps none of the openings."""
    gaps, left = [], strip.left
    for opening in sorted(filter(strip.overlaps, openings)):
        gaps.append(strip._replace(left=left, width=opening.left - left))
        left = max(left, opening.right)
    gaps.append(strip._replace(left=left, width=strip.right - left))
    return max(gaps, key=lambda gap: gap.width)
