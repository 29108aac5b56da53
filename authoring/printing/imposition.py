"""Puts a book's pages two to a side, so that the folded sheets of paper read in order."""

from collections.abc import Sequence
from functools import partial

from authoring.drawing.pen import Pen
from authoring.printing.job import Page
from authoring.puzzle.board import Rect

# More sheets of paper than this do not fold flat, and are too much for a household stapler.
_MOST_IN_BUNDLE = 12


def bundle_sizes(paper_count: int) -> list[int]:
    """Split this many sheets of paper into even bundles, each thin enough to fold."""
    bundles = -(-paper_count // _MOST_IN_BUNDLE)
    return [len(range(index, paper_count, bundles)) for index in range(bundles)]


def impose(pages: Sequence[Page], paper: Rect) -> list[Page]:
    """Return the paper's fronts and backs in turn. The number of pages is a multiple of four."""
    sides, first = [], 0
    for paper_count in bundle_sizes(len(pages) // 4):
        last = first + 4 * paper_count - 1
        for step in range(2 * paper_count):
            early, late = pages[first + step], pages[last - step]
            left, right = (early, late) if step % 2 else (late, early)
            shows_answers = left.shows_answers is not False or right.shows_answers is not False
            sides.append(Page(paper, partial(_draw_side, left, right), shows_answers=shows_answers))
        first = last + 1
    return sides


def _draw_side(left: Page, right: Page, pen: Pen) -> None:
    left.draw(pen)
    with pen.placed(left.size.width, 0):
        right.draw(pen)
