"""Flows short sections of text through columns, in the largest type that fits."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from authoring.drawing.fitting import POINT, SMALLEST, type_sizes
from authoring.drawing.pen import Pen
from authoring.printing.ornaments import draw_emblem
from authoring.printing.prose import Passage, Prose
from authoring.puzzle.board import Rect

# In ems: the height of a section's heading, and the space above it.
_HEADING, _ABOVE_HEADING = 1.9, 0.35
_ENDLESS = 10_000.0


class Section(NamedTuple):
    """A heading, and the passages under it."""

    title: str
    passages: list[Passage]


class _Block(NamedTuple):
    """Passages that stay together, with their place. Only a section's first block has a title."""

    title: str
    prose: Prose
    box: Rect
    column: int


def _pieces(section: Section) -> list[Section]:
    """Split a section wherever a column may end. A list stays with its opening sentence."""
    pieces: list[Section] = []
    for passage in section.passages:
        if pieces and passage.marker and not pieces[-1].passages[0].marker:
            pieces[-1].passages.append(passage)
        else:
            pieces.append(Section("" if pieces else section.title, [passage]))
    return pieces


class Columns:
    """Sections laid out in columns, which may differ in size."""

    def __init__(
        self,
        sections: Sequence[Section],
        columns: Sequence[Rect],
        largest: float,
        smallest: float = SMALLEST,
    ) -> None:
        """To keep the type from going below `smallest`, a section may span two columns."""
        pieces = [piece for section in sections for piece in _pieces(section)]
        for self.size in type_sizes(largest):
            self._blocks = self._flow(sections, columns)
            if not self._blocks and self.size < smallest + 1:
                self._blocks = self._flow(pieces, columns)
            if self._blocks:
                break

    def _flow(self, sections: Sequence[Section], columns: Sequence[Rect]) -> list[_Block]:
        """Place every section whole, or return nothing if they do not all fit."""
        blocks, waiting, em = [], list(sections), self.size * POINT
        for index, column in enumerate(columns):
            top = column.top
            while waiting:
                title, passages = waiting[0]
                if title and top > column.top:
                    top += _ABOVE_HEADING * em
                box = column.below(top + _HEADING * em if title else top)
                prose = Prose(passages, box._replace(height=_ENDLESS), self.size)
                # `used` includes the space after the last passage.
                if prose.used - em / 2 > box.height:
                    break
                blocks.append(_Block(title, prose, box, index))
                top = box.top + prose.used
                waiting.pop(0)
        return [] if waiting else blocks

    @property
    def bottom(self) -> float:
        """Where the last section ends."""
        last = self._blocks[-1]
        return last.box.top + last.prose.used

    def draw(self, pen: Pen, columns: Container[int] | None = None) -> None:
        """Draw the columns with these indexes, or else all of them."""
        theme, em = pen.theme, self.size * POINT
        for title, prose, box, column in self._blocks:
            if columns is not None and column not in columns:
                continue
            if title:
                line = Rect(box.left, box.top - _HEADING * em, box.width, _HEADING * em * 0.9)
                colour = theme.heading if theme.outlines else theme.accent
                draw_emblem(pen, (line.left + 0.6 * em, line.centre[1]), 0.6 * em, colour)
                words = line._replace(left=line.left + 1.6 * em, width=line.width - 1.6 * em)
                pen.heading_in(words, title, self.size * 1.3)
            prose.draw(pen, box)
