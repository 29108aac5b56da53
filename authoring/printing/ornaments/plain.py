"""The base class of the ornaments, which is also the plainest one."""

import math
import random
from collections.abc import Iterator

from authoring.drawing.colour import Colour
from authoring.drawing.pen import Pen, Point
from authoring.puzzle.board import Rect


class Ornament:
    """Draws a theme's decorations on a background colour."""

    def __init__(self, pen: Pen, background: Colour) -> None:
        self.pen, self.theme, self.background = pen, pen.theme, background
        self.rng = random.Random(7)

    def nth(self, index: int) -> Colour:
        """One of the palette's colours that show on the background."""
        colours = self.theme.showing_on(self.background)
        return colours[index % len(colours)]

    def emblem(self, colour: Colour) -> None:
        """Draw a small symbol within 10 mm of the origin."""
        self.pen.shape([(0, -8), (6, 0), (0, 8), (-6, 0)], fill=colour)

    def garland(self, box: Rect) -> None:
        """Draw a decorative strip across a wide, low box."""
        (x, y), gap, colour = box.centre, box.height * 0.5, self.theme.on(self.background)
        for side in (-1, 1):
            self.pen.line((x + side * gap, y), (x + side * box.width * 0.4, y), colour=colour)
        with self.pen.placed(x, y, scale=box.height / 40):
            self.emblem(colour)

    def backdrop(self, area: Rect, centre: Point, radius: float) -> None:
        """Decorate an area, around a circle that is kept free if it has a radius."""

    def scattered(self, area: Rect, step: float, centre: Point, radius: float) -> Iterator[Point]:
        """Yield random points about a step apart, outside a circle and below the garland."""
        room = area.below(area.top + 15).inset(step / 5)
        for cell in room.grid(max(1, round(room.width / step)), max(1, round(room.height / step))):
            x, y = (middle + self.rng.uniform(-0.3, 0.3) * step for middle in cell.centre)
            if math.dist((x, y), centre) > radius:
                yield x, y
