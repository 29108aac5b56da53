"""A party: bunting, balloons and confetti."""

import math

from authoring.drawing.colour import WHITE, Colour, mix
from authoring.drawing.pen import Point
from authoring.printing.ornaments.plain import Ornament
from authoring.puzzle.board import Rect

_BALLOON = (
    (0, 5),
    (-3, 4.6, -6, 0.6, -6, -3.4),
    (-6, -7.4, -3.2, -10, 0, -10),
    (3.2, -10, 6, -7.4, 6, -3.4),
    (6, 0.6, 3, 4.6, 0, 5),
    (1.3, 6.6),
    (-1.3, 6.6),
)
_STREAMER = (-3.5, 0), (-2.4, -2.6, -1.1, -2.6, 0, 0), (1.1, 2.6, 2.4, 2.6, 3.5, 0)


class Confetti(Ornament):
    """A balloon as the emblem, bunting as the garland, and confetti as the backdrop."""

    def emblem(self, colour: Colour) -> None:
        self.pen.shape(_BALLOON, fill=colour)
        self.pen.line((0, 6), (-1.5, 8, 1.5, 8.5, 0, 10), colour=colour, weight=0.6, soft=True)

    def garland(self, box: Rect) -> None:
        flag, sag = box.height * 0.62, box.height * 0.33
        swags = max(1, round(box.width / (flag * 6.5)))
        index = 0
        for swag in box.grid(swags, 1):
            flags = max(1, int(swag.width / (flag * 0.95)))
            for n in range(flags):
                along = (n + 0.5) / flags
                x, y = swag.left + along * swag.width, swag.top + 4 * sag * along * (1 - along)
                turn = math.degrees(math.atan(4 * sag * (1 - 2 * along) / swag.width))
                with self.pen.placed(x, y, turn=turn, scale=flag / 10):
                    self.pen.shape([(-4.2, 0), (4.2, 0), (0, 10)], fill=self.nth(index))
                index += 1
            low, third = swag.top + sag * 4 / 3, swag.width / 3
            string = swag.left + third, low, swag.right - third, low, swag.right, swag.top
            colour = self.theme.on(self.background)
            self.pen.line((swag.left, swag.top), string, colour=colour, weight=flag / 25, soft=True)

    def backdrop(self, area: Rect, centre: Point, radius: float) -> None:
        for index, place in enumerate(self.scattered(area, 9.5, centre, radius + 2)):
            colour, kind = self.nth(index), self.rng.randrange(4)
            with self.pen.placed(*place, turn=self.rng.uniform(0, 180), scale=0.8):
                if kind == 0:
                    self.pen.line(*_STREAMER, colour=colour, weight=0.8, soft=True)
                elif kind == 1:
                    self.pen.box(Rect(-1.6, -0.7, 3.2, 1.4), fill=colour)
                else:
                    self.pen.circle((0, 0), 0.4 * kind, fill=colour)
        for side, x in ((1, area.left), (-1, area.right)):
            for index, (across, up, turn) in enumerate(((9, 36, -6), (19, 15, 10), (8.5, 19, -8))):
                place = x + side * across, area.bottom - up
                with self.pen.placed(*place, turn=side * turn, scale=1.05):
                    self._balloon(self.nth(index + 2 + side), min(up - 2, 22) / 1.05)

    def _balloon(self, colour: Colour, string: float) -> None:
        curl = -2.5, string * 0.6, 2.5, string * 0.8, 0, string
        self.pen.line((0, 6), curl, colour=self.theme.on(self.background))
        self.pen.shape(_BALLOON, fill=colour)
        shine = (-4, -4), (-4, -6, -3, -7.4, -1.6, -7.9)
        self.pen.line(*shine, colour=mix(colour, WHITE, 0.7), weight=0.9, soft=True)
