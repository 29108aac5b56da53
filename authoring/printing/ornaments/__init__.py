"""What a theme is decorated with. A new one is a file here, named below and in drawing/theme.py."""

from authoring.drawing.colour import Colour
from authoring.drawing.pen import Pen, Point
from authoring.printing.ornaments.confetti import Confetti
from authoring.printing.ornaments.leaves import Leaves
from authoring.printing.ornaments.plain import Ornament
from authoring.printing.ornaments.snow import Snow
from authoring.printing.ornaments.stars import Stars

_KINDS = {"none": Ornament, "stars": Stars, "confetti": Confetti, "leaves": Leaves, "snow": Snow}


def ornament(pen: Pen, background: Colour) -> Ornament:
    """The theme's ornament, in colours that show on this background."""
    return _KINDS[pen.theme.ornament](pen, background)


def draw_emblem(pen: Pen, centre: Point, radius: float, colour: Colour) -> None:
    """Draw the theme's small symbol, such as a star or a heart."""
    with pen.placed(*centre, scale=radius / 10):
        ornament(pen, colour).emblem(colour)
