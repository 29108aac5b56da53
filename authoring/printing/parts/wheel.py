"""A page for each wheel."""

from functools import partial

from authoring.drawing.colour import WHITE
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.artwork.wheel import draw_wheel
from authoring.printing.book import draw_heading
from authoring.printing.game_contents import WheelInPlay, wheels_in_play
from authoring.printing.job import Page, PrintJob
from authoring.printing.ornaments import ornament
from authoring.puzzle.paper import upright


def pages(job: PrintJob) -> list[Page]:
    wheels = wheels_in_play(job.puzzle_set) or [WheelInPlay(1, "")]
    return [
        Page(upright(job.paper), partial(_draw, job, wheel), () if index else (job.label("wheel"),))
        for index, wheel in enumerate(wheels)
    ]


def _draw(job: PrintJob, wheel: WheelInPlay, pen: Pen) -> None:
    name = " · ".join(filter(None, (job.label("wheel"), wheel.name)))
    box = draw_heading(pen, upright(job.paper).inset(12), name)
    foot, radius = box.below(box.bottom - 40), box.width / 2
    centre = box.centre[0], (box.top + foot.top) / 2
    draw_wheel(pen, centre, radius, job.puzzle_set, wheel.number)
    # Where the pencil stands.
    pen.circle(centre, 1.1, fill=pen.theme.text, stroke=WHITE)
    ornament(pen, WHITE).garland(foot.inset(20, 0)._replace(height=15))
    pen.heading_in(foot.below(foot.top + 18), job.title, 24, align=CENTRE)
