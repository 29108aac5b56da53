"""The wheels, to spin with a pencil and a paper clip."""

from functools import partial

from authoring.drawing.colour import WHITE
from authoring.drawing.pen import CENTRE, Pen
from authoring.printing.artwork.wheel import draw_wheel
from authoring.printing.book import draw_heading
from authoring.printing.game_contents import WheelInPlay, wheels_in_play
from authoring.printing.job import MARGIN, Page, PrintJob
from authoring.printing.ornaments import ornament
from authoring.puzzle.board import Rect
from authoring.puzzle.paper import upright


def pages(job: PrintJob) -> list[Page]:
    """A page for each wheel."""
    wheels = wheels_in_play(job.puzzle_set) or [WheelInPlay(1, "")]
    return [
        Page(upright(job.paper), partial(_draw, job, wheel), () if index else (job.label("wheel"),))
        for index, wheel in enumerate(wheels)
    ]


def _draw(job: PrintJob, wheel: WheelInPlay, pen: Pen) -> None:
    name = " · ".join(filter(None, (job.label("wheel"), wheel.name)))
    box = draw_heading(pen, upright(job.paper).inset(MARGIN), name)
    how_to_spin = box._replace(height=max(10, job.smallest) * 1.4)
    pen.text_in(how_to_spin, job.label("kit_spin"), max(10, job.smallest), colour=pen.theme.muted)
    foot = box.below(box.bottom - 34)
    room = Rect(box.left, how_to_spin.bottom, box.width, foot.top - how_to_spin.bottom)
    centre, radius = room.centre, min(room.width, room.height - 2) / 2
    draw_wheel(pen, centre, radius, job.puzzle_set, wheel.number)
    # Where the pencil stands.
    pen.circle(centre, 1.1, fill=pen.theme.text, stroke=WHITE)
    ornament(pen, WHITE).garland(foot.inset(20, 0)._replace(height=15))
    pen.heading_in(foot.below(foot.top + 18), job.title, 24, align=CENTRE)
