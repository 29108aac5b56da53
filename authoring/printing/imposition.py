"""Puts a book's pages two to a side, so that the folded sheets of paper read in order."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from authoring.drawing.pen import Pen
from authoring.printing.job import Page
from authoring.puzzle.board import Rect

# More sheets of paper than this do not fold flat, and are too much for a household stapler.
_MOST_IN_BUNDLE = 12


def bundle_sizes(paper_count: int) -> list[int]:
    """Split this many sheets of paper into even bundles, each thin enough to fold."""
    bundles = -(-paper_count // _MOST_IN_BUNDLE)
    return [len(range(index, paper_count, bundles)) for index in range(bundles)]


def bundles_of_pages(total: int) -> list[range]:
    """The indexes of the pages in each bundle. The number of pages is a multiple of four."""
    ends = accumulate((4 * size for size in bundle_sizes(total // 4)), initial=0)
    return [range(start, end) for start, end in pairwise(ends)]


def impose(pages: Sequence[Page], paper: Rect) -> list[Page]:
    """Return the paper's fronts and backs in turn. The number of pages is a multiple of four."""
    sides = []
    for bundle in bundles_of_pages(len(pages)):
        for step in range(len(bundle) // 2):
            early, late = pages[bundle[step]], pages[bundle[-1 - step]]
            left, right = (early, late) if step % 2 else (late, early)
            shows_answers = left.shows_answers or right.shows_answers
            sides.append(Page(paper, partial(_draw_side, left, right), (), shows_answers))
    return sides


def _draw_side(left: Page, right: Page, pen: Pen) -> None:
    left.draw(pen)
    with pen.placed(left.size.width, 0):
        right.draw(pen)
