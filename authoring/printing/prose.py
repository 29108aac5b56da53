"""Running text, broken into lines and pages before anything is drawn."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from authoring.drawing.fitting import POINT, wrap
from authoring.drawing.pen import RIGHT, Pen
from authoring.printing.book import HEADING, BookPage, Folio, draw_heading
from authoring.puzzle.board import Rect

_LEADING = 1.32


class Passage(NamedTuple):
    text: str
    # A number or a bullet, hanging to the left of the text.
    marker: str = ""
    heading: bool = False


class _Placed(NamedTuple):
    top: float
    passage: Passage
    lines: tuple[str, ...]


def numbered(texts: Iterable[str]) -> list[Passage]:
    return [Passage(text, str(number)) for number, text in enumerate(texts, 1)]


def bulleted(texts: Iterable[str]) -> list[Passage]:
    return [Passage(text, "•") for text in texts]


def heading(text: str) -> Passage:
    return Passage(text, heading=True)


def _next_heading(passages: Sequence[Passage], after: int) -> int:
    return next((n for n in range(after + 1, len(passages)) if passages[n].heading), len(passages))


class Prose:
    """Passages set in boxes of one size. A section that would not fit starts a new box."""

    def __init__(
        self, passages: Sequence[Passage], box: Rect, size: float = 9.5, room_after: float = 0
    ) -> None:
        self._size, self._step = size, size * _LEADING * POINT
        self.boxes: list[list[_Placed]] = [[]]
        # How far down the last box is filled.
        self.used = 0.0
        wrapped = [wrap(p.text, box.width - self._indent(p), size) for p in passages]
        heights = [
            HEADING + 0.5 if passage.heading else (len(lines) + 0.4) * self._step
            for passage, lines in zip(passages, wrapped, strict=True)
        ]
        for index, (passage, lines) in enumerate(zip(passages, wrapped, strict=True)):
            top, needs = self.used, heights[index]
            if passage.heading:
                top += 3 * (self.used > 0)
                end = _next_heading(passages, index)
                needs += sum(heights[index + 1 : end]) + room_after * (end == len(passages))
            if self.used and top + needs > box.height:
                self.boxes.append([])
                top = 0
            self.boxes[-1].append(_Placed(top, passage, lines))
            self.used = top + heights[index]

    def draw(self, pen: Pen, box: Rect, index: int = 0) -> None:
        for top, passage, lines in self.boxes[index]:
            if passage.heading:
                draw_heading(pen, box.below(box.top + top), passage.text)
                continue
            left, baseline = box.left + self._indent(passage), box.top + top + 0.8 * self._step
            if passage.marker:
                pen.text(left - 2.2, baseline, passage.marker, self._size, bold=True, align=RIGHT)
            for number, line in enumerate(lines):
                pen.text(left, baseline + number * self._step, line, self._size)

    def book_pages(self) -> list[BookPage]:
        def draw(index: int, pen: Pen, folio: Folio) -> None:
            self.draw(pen, folio.body, index)

        return [
            BookPage(
                partial(draw, index), tuple(p.passage.text for p in placed if p.passage.heading)
            )
            for index, placed in enumerate(self.boxes)
        ]

    def _indent(self, passage: Passage) -> float:
        return self._size * 0.7 if passage.marker else 0


def draw_prose(pen: Pen, box: Rect, passages: Sequence[Passage], size: float) -> Rect:
    """In one box, at the largest size up to `size` that fits. Gives what is left of the box."""
    while len((prose := Prose(passages, box, size)).boxes) > 1 and size > 8:
        size -= 0.5
    prose.draw(pen, box)
    return box.below(box.top + prose.used)
