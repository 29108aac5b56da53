"""The wheel, drawn from the rules template."""

import math

from authoring.drawing.fitting import SMALLEST, fit
from authoring.drawing.pen import BLACK, DARK, LIGHT, PALE, RIGHT, THICK, WHITE, Pen, Point, arc
from authoring.game.rules import BANKRUPT, Wedge, Wheel
from authoring.printing.job import Job
from authoring.puzzle.board import Rect


def wheels_in_play(job: Job) -> list[tuple[str, Wheel]]:
    """Each wheel that a game reaches, with the rounds that it serves if there are several."""
    rules = job.puzzle_set.rules
    wheels = rules.wheels[: rules.rounds]
    if len(wheels) == 1:
        return [("", wheels[0])]
    names = [f"{job.label('round')} {number}" for number in range(1, len(wheels) + 1)]
    if len(wheels) < rules.rounds:
        names[-1] = job.label("round_onwards", round=len(wheels))
    return list(zip(names, wheels, strict=True))


def wedge_name(wedge: Wedge, job: Job) -> str:
    if isinstance(wedge, int):
        return job.puzzle_set.rules.money(wedge)
    return job.label(wedge.replace("-", "_"))


def draw_wheel(
    pen: Pen, centre: Point, radius: float, wheel: Wheel, job: Job, *, ornament: bool = False
) -> None:
    """On an ornament, a wedge with no room for its name is left blank."""
    angle, rim = 360 / len(wheel), radius * 0.96
    # As high as a wedge is wide where its text starts.
    height = min(radius * 0.2, radius * math.tan(math.radians(min(angle, 90) / 2)))
    for index, wedge in enumerate(wheel):
        fill = (WHITE, PALE)[index % 2] if isinstance(wedge, int) else LIGHT
        fill, grey = (DARK, WHITE) if wedge == BANKRUPT else (fill, BLACK)
        inner = radius * (0.6 if isinstance(wedge, int) and wedge < 10_000 else 0.45)
        box, name = Rect(inner, -height / 2, rim * 0.965 - inner, height), wedge_name(wedge, job)
        with pen.placed(*centre, turn=index * angle - 90):
            pen.shape([(0, 0), *arc((0, 0), rim, -angle / 2, angle / 2)], fill=fill, stroke=BLACK)
            if not ornament or fit(name, box.width, box.height, SMALLEST, True):
                pen.text_in(box, name, radius / 3.9, bold=True, align=RIGHT, colour=grey)
    pen.circle(centre, radius, stroke=BLACK, weight=THICK)
    pen.circle(centre, radius * 0.07, fill=WHITE, stroke=BLACK)
    pen.circle(centre, 0.8, fill=BLACK)
