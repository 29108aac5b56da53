"""A puzzle's own picture, on the pages where the players are meant to see it."""

from authoring.drawing.pen import CENTRE, HAIR, Pen
from authoring.drawing.picture import LONGEST_SIDE_BESIDE_PUZZLE
from authoring.printing.job import PrintJob
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import Puzzle
from authoring.sets.pictures import PictureError, puzzle_picture


def draw_puzzle_picture(
    pen: Pen,
    room: Rect,
    job: PrintJob,
    puzzle: Puzzle,
    *,
    align: float = CENTRE,
    pixels: int = LONGEST_SIDE_BESIDE_PUZZLE,
) -> Rect:
    """Draw a puzzle's picture whole, as large as the room allows, and return its place.

    Raises PictureError. A preview shows an empty frame for a picture that cannot be used.
    """
    try:
        picture = puzzle_picture(job.puzzle_set, puzzle, pixels)
    except PictureError:
        if not pen.is_preview:
            raise
        picture = None
    if picture is None:
        pen.box(room, stroke=pen.theme.muted, dash=1)
        return room
    scale = min(room.width / picture.width, room.height / picture.height)
    across, down = picture.width * scale, picture.height * scale
    place = Rect(room.left + align * (room.width - across), room.centre[1] - down / 2, across, down)
    pen.picture(place, picture)
    pen.box(place, stroke=pen.theme.faint, weight=HAIR)
    return place
