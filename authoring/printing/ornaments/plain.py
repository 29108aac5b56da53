"""What every ornament can draw. This one is as plain as can be."""

import math
import random
from collections.abc import Iterator

from authoring.drawing.colour import Colour
from authoring.drawing.pen import Pen, Point
from authoring.puzzle.board import Rect


class Ornament:
    def __init__(self, pen: Pen, ground: Colour) -> None:
        self.pen, self.theme, self.ground = pen, pen.theme, ground
        self.dice = random.Random(7)

    def nth(self, index: int) -> Colour:
        colours = self.theme.showing_on(self.ground)
        return colours[index % len(colours)]

    def emblem(self, colour: Colour) -> None:
        """A small sign, within 10 mm of the origin."""
        self.pen.shape([(0, -8), (6, 0), (0, 8), (-6, 0)], fill=colour)

    def garland(self, box: Rect) -> None:
        """Across a box that is much wider than it is high."""
        (x, y), gap, colour = box.centre, box.height * 0.5, self.theme.on(self.ground)
        for side in (-1, 1):
            self.pen.line((x + side * gap, y), (x + side * box.width * 0.4, y), colour=colour)
        with self.pen.placed(x, y, scale=box.height / 40):
            self.emblem(colour)

    def backdrop(self, area: Rect, centre: Point, radius: float) -> None:
        """All over an area, behind something round, if that has a radius."""

    def strewn(self, area: Rect, step: float, centre: Point, radius: float) -> Iterator[Point]:
        """Places about a step apart, outside a circle and below the garland."""
        room = area.below(area.top + 15).inset(step / 5)
        for cell in room.grid(max(1, round(room.width / step)), max(1, round(room.height / step))):
            x, y = (middle + self.dice.uniform(-0.3, 0.3) * step for middle in cell.centre)
            if math.dist((x, y), centre) > radius:
                yield x, y
