"""Running text, broken into lines and pages before anything is drawn."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from authoring.drawing.face import BOLD, CAP_HEIGHT
from authoring.drawing.fitting import POINT, width, wrap
from authoring.drawing.pen import CENTRE, RIGHT, Pen
from authoring.printing.book import HEADING, BookPage, PagePosition, draw_heading
from authoring.puzzle.board import Rect

_LEADING = 1.32
# A section moves whole to the next box only if it leaves at least this share of a box filled.
_FULL_ENOUGH = 0.6
_BULLET = "•"


class Passage(NamedTuple):
    """A paragraph, an item of a list, or a heading."""

    text: str
    # A number or a bullet, hanging to the left of the text.
    marker: str = ""
    heading: bool = False
    # Whether it gives something away, as a hint does.
    spoils: bool = False


class _Placed(NamedTuple):
    """A passage's lines, and how far down its box they start."""

    top: float
    passage: Passage
    lines: tuple[str, ...]


def numbered(texts: Iterable[str]) -> list[Passage]:
    """The texts as a list that counts from 1."""
    return [Passage(text, str(number)) for number, text in enumerate(texts, 1)]


def bulleted(texts: Iterable[str]) -> list[Passage]:
    """The texts as a list with bullets."""
    return [Passage(text, _BULLET) for text in texts]


def heading(text: str) -> Passage:
    """The text as a heading."""
    return Passage(text, heading=True)


def _next_heading(passages: Sequence[Passage], after: int) -> int:
    """The index of the first heading after this one, or else the end."""
    return next((n for n in range(after + 1, len(passages)) if passages[n].heading), len(passages))


class Prose:
    """Passages that flow through boxes of one size. A section is kept whole if there is room."""

    def __init__(
        self, passages: Sequence[Passage], box: Rect, size: float = 9.5, room_after: float = 0
    ) -> None:
        self._size, self._step = size, size * _LEADING * POINT
        widest = max((width(passage.marker, size, BOLD) for passage in passages), default=0)
        self._hang = max(size * 0.72, widest + 2.4)
        self.boxes: list[list[_Placed]] = [[]]
        # How far down the last box is filled.
        self.used = 0.0
        pieces = [piece for passage in passages for piece in self._pieces(passage, box)]
        passages = [passage for passage, _ in pieces]
        heights = [
            HEADING + 0.5 if passage.heading else (len(lines) + 0.4) * self._step
            for passage, lines in pieces
        ]
        for index, (passage, lines) in enumerate(pieces):
            top, needs = self.used, heights[index]
            if passage.heading:
                if self.used:
                    top += 3
                end = _next_heading(passages, index)
                needs = sum(heights[index:end])
                if end == len(passages):
                    needs += room_after
                if needs > box.height or top < box.height * _FULL_ENOUGH:
                    needs = sum(heights[index : min(index + 3, end)])
            if self.used and top + needs > box.height:
                self.boxes.append([])
                top = 0
            self.boxes[-1].append(_Placed(top, passage, lines))
            self.used = top + heights[index]

    def _pieces(self, passage: Passage, box: Rect) -> list[tuple[Passage, tuple[str, ...]]]:
        """Wrap a passage, and split it if it is taller than a box."""
        lines = wrap(passage.text, box.width - self._indent(passage), self._size)
        most = len(lines) if passage.heading else max(1, int(box.height / self._step) - 1)
        rest = passage._replace(marker=passage.marker and " ")
        return [
            (rest if at else passage, lines[at : at + most]) for at in range(0, len(lines), most)
        ]

    def draw(self, pen: Pen, box: Rect, index: int = 0) -> None:
        """Draw the passages of the box with this index."""
        for top, passage, lines in self.boxes[index]:
            if passage.heading:
                draw_heading(pen, box.below(box.top + top), passage.text)
                continue
            left, baseline = box.left + self._indent(passage), box.top + top + 0.8 * self._step
            if passage.marker.strip():
                self._draw_marker(pen, left, baseline, passage.marker)
            pen.lines(left, baseline, self._step, lines, self._size)

    def _draw_marker(self, pen: Pen, left: float, baseline: float, marker: str) -> None:
        size, theme = self._size, pen.theme
        if not marker.isdigit():
            pen.text(
                left - 2.2, baseline, marker, size, font=BOLD, align=RIGHT, colour=theme.heading
            )
            return
        middle, high = baseline - CAP_HEIGHT * size * POINT / 2, size * 0.5
        disc = Rect(left - self._hang + 0.2, middle - high / 2, self._hang - 2.2, high)
        colour = pen.panel(disc, theme.main, radius=high)
        pen.text(disc.centre[0], baseline, marker, size, font=BOLD, align=CENTRE, colour=colour)

    def book_pages(self) -> list[BookPage]:
        """A page of a book for each box, with its headings as bookmarks."""

        def draw(index: int, pen: Pen, position: PagePosition) -> None:
            self.draw(pen, position.body, index)

        return [
            BookPage(
                partial(draw, index),
                tuple(p.passage.text for p in placed if p.passage.heading),
                shows_answers=any(p.passage.spoils for p in placed),
            )
            for index, placed in enumerate(self.boxes)
        ]

    def _indent(self, passage: Passage) -> float:
        return self._hang if passage.marker else 0


def draw_prose(pen: Pen, box: Rect, passages: Sequence[Passage], size: float) -> Rect:
    """Draw passages in one box, shrunk if they do not fit, and return the rest of the box."""
    while len((prose := Prose(passages, box, size)).boxes) > 1 and size > 1:
        size -= 0.5
    prose.draw(pen, box)
    return box.below(box.top + prose.used)
