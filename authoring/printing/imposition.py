"""Puts a book's pages two to a side, so that the folded sheets of paper read in order."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate, pairwise

from authoring.drawing.colour import PALE
from authoring.drawing.pen import Pen
from authoring.printing.job import MARGIN, Page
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
            sides.append(_side(left, right, paper))
    return sides


def _side(left: Page, right: Page, paper: Rect) -> Page:
    """One side of a sheet of paper, with two pages on it."""
    side = Page(paper, partial(_draw_side, left, right))
    if left.shows_answers == right.shows_answers:
        return side._replace(shows_answers=left.shows_answers)
    half = 0 if left.shows_answers else 1
    left, right = (_covered(page) if page.shows_answers else page for page in (left, right))
    preview = Page(paper, partial(_draw_side, left, right), covered_half=half)
    return side._replace(shows_answers=True, without_answers=preview)


def _covered(page: Page) -> Page:
    """A grey panel in the place of a page."""
    return Page(page.size, lambda pen: pen.box(page.size.inset(MARGIN), fill=PALE, radius=3))


def _draw_side(left: Page, right: Page, pen: Pen) -> None:
    left.draw(pen)
    with pen.placed(left.size.width, 0):
        right.draw(pen)
