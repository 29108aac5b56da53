"""Christmas: fir, baubles and snow."""

import math

from authoring.drawing.colour import BLACK, WHITE, Colour, mix
from authoring.drawing.pen import Point, polar
from authoring.printing.ornaments.plain import Ornament
from authoring.printing.ornaments.stars import star
from authoring.puzzle.board import Rect

_FIR, _YOUNG_FIR = "#17603b", "#3f9460"
_HALF_TREE = (0, -30), (5, -21), (2.6, -21), (8, -12), (4.6, -12), (11, -2), (1.5, -2), (1.5, 0)


class Snow(Ornament):
    """A snowflake as the emblem, fir and baubles as the garland, and snow and trees behind."""

    def emblem(self, colour: Colour) -> None:
        for angle in range(30, 390, 60):
            self.pen.line((0, 0), polar((0, 0), 9.4, angle), colour=colour, weight=1.1, soft=True)
            fork = polar((0, 0), 5.2, angle)
            left, right = (polar(fork, 3.3, angle + side) for side in (-48, 48))
            self.pen.line(left, fork, right, colour=colour, weight=1, soft=True)

    def garland(self, box: Rect) -> None:
        needle, sag = box.height * 0.2, box.height * 0.3
        room = box.inset(needle, 0)
        for index, swag in enumerate(room.grid(max(1, round(room.width / box.height / 2.6)), 1)):
            tufts, top = max(2, int(swag.width / (needle * 0.55))), swag.top + needle
            x, low = swag.centre[0], top + sag
            ball = x, box.bottom - box.height * 0.15
            self.pen.line((x, low), ball, colour=self.theme.accent, weight=needle / 8)
            for n in range(tufts + 1):
                place = (
                    swag.left + swag.width * n / tufts,
                    top + sag * math.sin(math.pi * n / tufts),
                )
                for colour, turn in ((_FIR, 60), (_YOUNG_FIR, 32)):
                    spread = turn + self.rng.uniform(-12, 12)
                    ends = [polar(place, needle * 1.05, side * spread) for side in (-1, 1)]
                    weight = needle / 4.5
                    self.pen.line(ends[0], place, ends[1], colour=colour, weight=weight, soft=True)
            self.pen.circle(ball, box.height * 0.15, fill=self.nth(index))
            if index:
                self.pen.shape(star((swag.left, top), needle * 1.05), fill=self.theme.accent)

    def backdrop(self, area: Rect, centre: Point, radius: float) -> None:
        snow = self.theme.on(self.background)
        for place in self.scattered(area, 10.5, centre, radius + 3):
            if self.rng.random() < 0.68:
                self.pen.circle(place, self.rng.uniform(0.3, 0.7), fill=snow)
                continue
            turn, scale = self.rng.uniform(0, 60), self.rng.uniform(0.2, 0.36)
            with self.pen.placed(*place, turn=turn, scale=scale):
                self.emblem(mix(snow, self.background, 0.2))
        for side, x in ((1, area.left), (-1, area.right)):
            for across, scale, shade in ((11.5, 1, 0), (23, 0.55, 0.25)):
                with self.pen.placed(x + side * across, area.bottom, scale=scale):
                    self._tree(mix(_YOUNG_FIR, BLACK, 0.2 - shade / 2))

    def _tree(self, green: Colour) -> None:
        outline = [*_HALF_TREE, *((-x, y) for x, y in reversed(_HALF_TREE))]
        self.pen.shape(outline, fill=green, stroke=mix(green, WHITE, 0.75), weight=0.35)
        for index, place in enumerate(
            ((0.8, -23), (-2.4, -16), (3, -14), (-5, -5), (0, -8), (5, -5))
        ):
            self.pen.circle(place, 0.9, fill=WHITE if index % 2 else self.theme.accent)
        self.pen.shape(star((0, -30.5), 2.8), fill=self.theme.accent)
