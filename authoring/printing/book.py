"""Lays out pages that are read like a book: the charts, the solutions and the booklet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from authoring.drawing.face import BOLD
from authoring.drawing.fitting import SMALLEST
from authoring.drawing.pen import CENTRE, LEFT, RIGHT, THICK, Pen
from authoring.printing.job import Page, book_scale
from authoring.printing.ornaments import draw_emblem
from authoring.puzzle.board import Rect

_INNER, _OUTER, _TOP, _FOOT = 10.0, 15.0, 9.0, 13.0
HEADING = 14.0
_MOST_TABS = 40


class PagePosition(NamedTuple):
    """A page's number and size, from which its margins follow."""

    number: int
    page: Rect

    @property
    def on_right(self) -> bool:
        """Whether it is a right-hand page."""
        return self.number % 2 == 1

    @property
    def body(self) -> Rect:
        """The area inside the margins."""
        width, height = self.page.width - _INNER - _OUTER, self.page.height - _TOP - _FOOT
        return Rect(_INNER if self.on_right else _OUTER, _TOP, width, height)


class BookPage(NamedTuple):
    """A page of a book that does not know its number yet."""

    draw: Callable[[Pen, PagePosition], None]
    bookmarks: tuple[str, ...] = ()
    numbered: bool = True


class BookSize(NamedTuple):
    """The size at which a book's pages are printed."""

    size: Rect
    text_scale: float

    @property
    def scale(self) -> float:
        """How much the pages are enlarged from the size at which they are laid out."""
        return max(book_scale(self.size), self.text_scale)

    @property
    def page(self) -> Rect:
        """The page's size before it is enlarged."""
        return Rect(0, 0, self.size.width / self.scale, self.size.height / self.scale)

    @property
    def body(self) -> Rect:
        """The area inside the margins, before it is enlarged."""
        return PagePosition(1, self.page).body

    def bind(self, book: Sequence[BookPage]) -> list[Page]:
        """Number the pages from 1, and enlarge them to the paper."""
        return [
            Page(
                self.size,
                partial(self._draw, page, PagePosition(number, self.page)),
                page.bookmarks,
            )
            for number, page in enumerate(book, 1)
        ]

    def _draw(self, page: BookPage, position: PagePosition, pen: Pen) -> None:
        with pen.placed(0, 0, scale=self.scale):
            page.draw(pen, position)
            if page.numbered:
                x, align = (
                    (position.body.right, RIGHT)
                    if position.on_right
                    else (position.body.left, LEFT)
                )
                pen.text(
                    x,
                    position.page.bottom - 7.5,
                    str(position.number),
                    SMALLEST,
                    align=align,
                    colour=pen.theme.muted,
                )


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
    tab = Rect(position.page.right - 13.4 if position.on_right else 6.6, top, 6.8, height)
    colour = pen.panel(tab, pen.theme.nth(index))
    pen.text_in(tab, name, 11, font=BOLD, align=CENTRE, colour=colour)
