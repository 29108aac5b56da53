"""A television studio: rays and stars."""

import math

from authoring.drawing.colour import WHITE, Colour, mix
from authoring.drawing.pen import Outline, Point, polar
from authoring.printing.ornaments.plain import Ornament
from authoring.puzzle.board import Rect


def star(centre: Point, radius: float, turn: float = 0, points: int = 5) -> Outline:
    """The outline of a star."""
    waist = 0.47 if points == 5 else 0.28
    return [
        polar(centre, radius * (waist if n % 2 else 1), turn - 90 + n * 180 / points)
        for n in range(2 * points)
    ]


class Stars(Ornament):
    """A star as the emblem, a row of stars as the garland, and rays as the backdrop."""

    def emblem(self, colour: Colour) -> None:
        self.pen.shape(star((0, 0.6), 9), fill=colour, stroke=colour, weight=1)

    def garland(self, box: Rect) -> None:
        step = box.height * 0.85
        each_side = int((box.width / step - 1) / 2)
        for n in range(-each_side, each_side + 1):
            far = abs(n) / max(each_side, 1)
            radius = box.height * (0.42 if n == 0 else (0.17 if n % 2 else 0.33) * (1 - far / 4))
            centre = box.centre[0] + n * step, box.centre[1] + box.height * (far**2 * 0.2)
            colour = self.nth(abs(n)) if n else self.theme.accent
            self.pen.shape(
                star(centre, radius, n * 9), fill=colour, stroke=colour, weight=radius / 8
            )

    def backdrop(self, area: Rect, centre: Point, radius: float) -> None:
        reach, ray = math.hypot(area.width, area.height), mix(self.background, WHITE, 0.1)
        with self.pen.clipped(area):
            for angle in range(0, 360, 18):
                ends = (polar(centre, reach, angle + side) for side in (-4.5, 4.5))
                self.pen.shape([centre, *ends], fill=ray)
        for index, place in enumerate(self.scattered(area, 17, centre, radius + 4)):
            colour = self.theme.accent if index % 2 else WHITE
            self.pen.shape(star(place, self.rng.uniform(1.2, 2.8), points=4), fill=colour)
