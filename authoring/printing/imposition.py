"""Which pages share a side of paper, so that folded leaves read in order."""

from collections.abc import Sequence
from functools import partial

from authoring.drawing.pen import Pen
from authoring.printing.job import Page
from authoring.puzzle.board import Rect

# More leaves than this do not fold flat, and are too much for a household stapler.
MOST_LEAVES = 12


def bundle_sizes(leaves: int) -> list[int]:
    """The leaves in each bundle that is folded by itself, as even as can be."""
    bundles = -(-leaves // MOST_LEAVES)
    return [leaves // bundles + (index < leaves % bundles) for index in range(bundles)]


def impose(pages: Sequence[Page], paper: Rect) -> list[Page]:
    """Fronts and backs in turn, two pages on each. The number of pages is a multiple of four."""
    sides, first = [], 0
    for leaves in bundle_sizes(len(pages) // 4):
        last = first + 4 * leaves - 1
        for step in range(2 * leaves):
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
