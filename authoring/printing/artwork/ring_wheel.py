"""Several wheels drawn as one, with a ring for each, where a page has room for only one wheel."""

from itertools import groupby

from authoring.drawing.colour import WHITE, mix
from authoring.drawing.face import BOLD
from authoring.drawing.pen import CENTRE, Pen, Point, arc
from authoring.game.rules import Wheel
from authoring.printing.artwork.wheel import FACE, draw_hub, draw_rim, wedge_colours
from authoring.printing.game_contents import wedge_name, wheels_in_play
from authoring.puzzle.board import Rect
from authoring.sets.puzzle_set import PuzzleSet

_MOST_RINGS, _MOST_WEDGES, _LONGEST_AMOUNT = 4, 24, 4
# Where the innermost ring begins, as a share of the radius.
_INSIDE = 0.26


def ring_wheels(puzzle_set: PuzzleSet) -> list[Wheel]:
    """The game's wheels, if it has several that can be read as rings of one; otherwise nothing."""
    rules = puzzle_set.rules
    numbers = [wheel.number for wheel in wheels_in_play(puzzle_set)]
    wheels = [rules.wheel(number) for number in numbers]
    if not 1 < len(wheels) <= _MOST_RINGS or any(any(rules.wheel_labels(n)) for n in numbers):
        return []
    if any(len(wheel) != len(wheels[0]) or len(wheel) > _MOST_WEDGES for wheel in wheels):
        return []
    amounts = (wedge for wheel in wheels for wedge in wheel if isinstance(wedge, int))
    return wheels if len(str(max(amounts))) <= _LONGEST_AMOUNT else []


def draw_ring_wheel(pen: Pen, centre: Point, radius: float, puzzle_set: PuzzleSet) -> None:
    """Draw the first wheel as the outer ring, and each later one inside it."""
    theme, wheels = pen.theme, ring_wheels(puzzle_set)
    colours = [wedge_colours(theme, wheel) for wheel in wheels]
    angle, step = 360 / len(wheels[0]), radius * (FACE - _INSIDE) / len(wheels)
    rim = draw_rim(pen, centre, radius)
    for index in range(len(wheels[0])):
        with pen.placed(*centre, turn=index * angle - 90):
            for ring, rings in _stretches([wheel[index] for wheel in wheels]):
                wedge, colour = wheels[ring][index], colours[ring][index]
                name = wedge_name(puzzle_set, wedge)
                if isinstance(wedge, int):
                    # Every second ring is paler, so that the eye can follow it round.
                    name, colour = str(wedge), mix(colour, WHITE, 0.85 if ring % 2 else 0.45)
                outer, fill = radius * FACE - ring * step, theme.fill(colour)
                inner = outer - rings * step
                outline = arc((0, 0), outer, -angle / 2, angle / 2)
                outline += arc((0, 0), inner, angle / 2, -angle / 2)
                pen.shape(outline, fill=fill, stroke=rim, weight=radius / 260)
                room = Rect(inner + 0.4, -2.2, outer - inner - 0.8, 4.4)
                write = pen.line_in if isinstance(wedge, int) else pen.text_in
                write(room, name, 8.5, font=BOLD, align=CENTRE, colour=theme.on(fill))
    draw_hub(pen, centre, radius, len(wheels[0]))


def _stretches(wedges: list[object]) -> list[tuple[int, int]]:
    """Each wedge's first ring and its number of rings. Only a word stretches over several."""
    stretches, ring = [], 0
    for wedge, run in groupby(wedges):
        length = len(list(run))
        if isinstance(wedge, int):
            stretches += [(ring + offset, 1) for offset in range(length)]
        else:
            stretches.append((ring, length))
        ring += length
    return stretches
