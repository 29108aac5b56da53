"""Lays out pages that are read like a book: the charts, the solutions and the booklet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import CENTRE, LEFT, RIGHT, THICK, Pen
from authoring.printing.job import MARGIN, Page, book_scale
from authoring.printing.ornaments import draw_emblem
from authoring.puzzle.board import Rect

_INNER = 9.0
# A tab's width, and the room that it takes beside the body.
_TAB, _BESIDE_TAB = 6.2, 7.5
# Under the body, for the page's number.
_FOOT = 4.5
HEADING = 14.0
_MOST_TABS = 40


class PagePosition(NamedTuple):
    """Where a page is in its book, from which its margins follow."""

    number: int
    # All that is far enough from the paper's edge to be printed.
    printable: Rect
    # The area for the page's content: without the tabs, the page's number and the binding.
    body: Rect
    # Whether the outer edge is on the right.
    on_right: bool


class BookPage(NamedTuple):
    """A page of a book that does not know its number yet."""

    draw: Callable[[Pen, PagePosition], None]
    bookmarks: tuple[str, ...] = ()
    numbered: bool = True
    shows_answers: bool = False


class BookSize(NamedTuple):
    """The size at which a book's pages are printed, and whether they face each other."""

    size: Rect
    text_scale: float
    two_sided: bool
    folded: bool = False

    @property
    def scale(self) -> float:
        """How much the pages are enlarged from the size at which they are laid out."""
        return max(book_scale(self.size), self.text_scale)

    @property
    def body(self) -> Rect:
        """The area for a page's content, before it is enlarged."""
        return self._position(1).body

    def bind(self, book: Sequence[BookPage]) -> list[Page]:
        """Number the pages from 1, and enlarge them to the paper."""
        return [
            Page(self.size, partial(self._draw, page, number), page.bookmarks, page.shows_answers)
            for number, page in enumerate(book, 1)
        ]

    def _position(self, number: int) -> PagePosition:
        page = Rect(0, 0, self.size.width / self.scale, self.size.height / self.scale)
        margin = MARGIN / self.scale
        printable = page.inset(margin)
        # Only a fold can do without the margin, since it is no edge of the paper.
        inner = _INNER if self.folded else max(_INNER, margin)
        outer = margin + _BESIDE_TAB
        on_right = number % 2 == 1 or not self.two_sided
        width, height = page.width - inner - outer, printable.height - _FOOT
        body = Rect(inner if on_right else outer, printable.top, width, height)
        return PagePosition(number, printable, body, on_right)

    def _draw(self, page: BookPage, number: int, pen: Pen) -> None:
        position = self._position(number)
        body, baseline = position.body, position.printable.bottom
        with pen.placed(0, 0, scale=self.scale):
            page.draw(pen, position)
            if page.numbered:
                x, align = (body.right, RIGHT) if position.on_right else (body.left, LEFT)
                pen.text(x, baseline, str(number), SMALLEST, align=align, colour=pen.theme.muted)


def draw_heading(pen: Pen, box: Rect, title: str, aside: str = "", size: float = 16) -> Rect:
    """Draw an underlined heading at the top of a box, and return the rest of the box."""
    theme, line = pen.theme, box._replace(height=HEADING - 2.5)
    end = line.right if theme.outlines else line.right - 6
    words = line._replace(width=end - line.left)
    if aside:
        words, right = words.grid(2, 1)
        right = Rect(right.left + 2, right.top + 2, right.width - 2, right.height - 2.8)
        pen.text_in(right, aside, SMALLEST, align=RIGHT, colour=theme.muted)
    pen.heading_in(words, title, size)
    colour = theme.heading if theme.outlines else theme.accent
    pen.line((box.left, line.bottom), (end, line.bottom), weight=THICK, colour=colour, soft=True)
    if not theme.outlines:
        draw_emblem(pen, (line.right - 2.2, line.bottom), 2.2, colour)
    return box.below(box.top + HEADING)


def draw_tab(pen: Pen, position: PagePosition, name: str, index: int, total: int) -> None:
    """Draw a thumb-index tab at the outer edge, at a height that follows its index."""
    body, slots = position.body, min(total, _MOST_TABS)
    height = min(6.4, body.height / slots - 0.2)
    top = body.top + index % slots * (body.height - height) / max(slots - 1, 1)
    left = position.printable.right - _TAB if position.on_right else position.printable.left
    tab = Rect(left, top, _TAB, height)
    colour = pen.panel(tab, pen.theme.nth(index))
    pen.text_in(tab, name, 11, font=BOLD, align=CENTRE, colour=colour)
