"""A wedding: sprigs, roses, rings and hearts."""

import math
from itertools import pairwise

from authoring.drawing.colour import WHITE, Colour, mix
from authoring.drawing.pen import Point, arc, polar
from authoring.printing.ornaments.plain import Ornament
from authoring.puzzle.board import Rect

_HEART = (
    (0, 8.5),
    (-3, 5.5, -9, 2, -9, -3),
    (-9, -8.5, -2, -9.5, 0, -4),
    (2, -9.5, 9, -8.5, 9, -3),
    (9, 2, 3, 5.5, 0, 8.5),
)
_LEAF = (0, 0), (2, -2.9, 6.5, -2.7, 10, 0), (6.5, 2.7, 2, 2.9, 0, 0)


class Leaves(Ornament):
    """A heart as the emblem, sprigs and rings as the garland, and a wreath of roses."""

    def emblem(self, colour: Colour) -> None:
        self.pen.shape(_HEART, fill=colour)

    def garland(self, box: Rect) -> None:
        (x, y), size = box.centre, box.height * 0.5
        steps = max(2, int((box.width / 2 - size * 2.6) / (size * 0.5)))
        for side in (-1, 1):
            stem = [
                (x + side * size * (1.4 + n * 0.5), y + size * 0.2 * math.sin(n * 0.55))
                for n in range(steps + 1)
            ]
            self._sprig(stem, size)
            self.pen.circle(
                (x + side * size * 0.36, y), size * 0.58, stroke=self.theme.accent, weight=size / 7
            )

    def backdrop(self, area: Rect, centre: Point, radius: float) -> None:
        for place in self.scattered(area, 15, centre, radius + 14):
            with self.pen.placed(*place, turn=self.rng.uniform(-25, 25), scale=0.14):
                self.emblem(mix(self.background, self.nth(0), 0.3))
        if not radius:
            return
        steps = int(radius / 1.7)
        for side in (-1, 1):
            stem = [polar(centre, radius + 5.5, 90 + side * 158 * n / steps) for n in range(steps)]
            self._sprig(stem, 8.5)
            for angle, size in ((11, 3.3), (52, 3), (96, 3.4), (135, 2.6)):
                self._rose(polar(centre, radius + 5.5, 90 + side * angle), size, 0.55)
        self._rose(polar(centre, radius + 4.5, 90), 4.6, 0.15)

    def _sprig(self, stem: list[Point], size: float) -> None:
        green = self.nth(1)
        self.pen.line(*stem, colour=green, weight=size / 24, soft=True)
        for n, (before, place) in enumerate(pairwise(stem), 2):
            along = math.degrees(math.atan2(place[1] - before[1], place[0] - before[0]))
            turn = along + (0 if n == len(stem) else 36 if n % 2 else -36)
            with self.pen.placed(*place, turn=turn, scale=size / 10 * (1 - 0.3 * n / len(stem))):
                self.pen.shape(_LEAF, fill=mix(green, WHITE, (0.1, 0.45, 0.28)[n % 3]))
            if n % 3 == 0:
                berry = polar(place, size * 0.45, 2 * along - turn)
                self.pen.circle(berry, size / 13, fill=self.theme.accent)

    def _rose(self, centre: Point, radius: float, paleness: float) -> None:
        petal = mix(self.nth(0), WHITE, paleness)
        for angle in range(0, 360, 60):
            self.pen.circle(polar(centre, radius * 0.52, angle), radius * 0.5, fill=petal)
        self.pen.circle(centre, radius * 0.5, fill=petal)
        for turn, share in enumerate((0.18, 0.42, 0.68)):
            fold = arc(centre, radius * share, turn * 140, turn * 140 + 250)
            self.pen.line(*fold, colour=mix(petal, WHITE, 0.7), weight=radius / 12, soft=True)
