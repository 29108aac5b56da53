"""Draws one board for a slide or an invitation. It is given only the letters that may be seen."""

from authoring.drawing.colour import BLACK, mix
from authoring.drawing.face import BOLD
from authoring.drawing.pen import CENTRE, THICK, Pen
from authoring.printing.artwork.cover import draw_sign
from authoring.printing.artwork.tiles import grid_places
from authoring.printing.ornaments import draw_emblem, ornament
from authoring.puzzle.board import Rect
from authoring.puzzle.puzzle import HIDDEN

SLIDE = Rect(0, 0, 320, 180)


def draw_backdrop(pen: Pen, area: Rect) -> None:
    """Fill an area with the theme's main colour and its ornament."""
    background = pen.theme.fill(pen.theme.main)
    pen.box(area, fill=background)
    with pen.placed(area.left, area.top, scale=1.4):
        scene = Rect(0, 0, area.width / 1.4, area.height / 1.4)
        ornament(pen, background).backdrop(scene, scene.centre, 0)


def draw_stage(pen: Pen, title: str, category: str, rows: tuple[str, ...]) -> None:
    """Draw a whole slide: the title, the board and the category."""
    theme = pen.theme
    background = theme.fill(theme.main)
    draw_backdrop(pen, SLIDE)
    top = Rect(4, 3, SLIDE.width - 8, 21)
    if title:
        plate = top.inset(90, 0)
        for left in (top.left, plate.right + 3):
            ornament(pen, background).garland(Rect(left, top.top + 2, 87, 16))
        ink = theme.heading if theme.on(background) == theme.text else theme.on(background)
        pen.heading_in(plate, title, 36, align=CENTRE, colour=ink)
    else:
        ornament(pen, background).garland(top)
    _draw_board(pen, Rect(16, 32, SLIDE.width - 32, 110), rows)
    draw_sign(pen, Rect(70, 152, SLIDE.width - 140, 22), category, 32)


def _draw_board(pen: Pen, room: Rect, rows: tuple[str, ...]) -> None:
    theme, widest = pen.theme, max(map(len, rows))
    across = min(room.width / widest, room.height / len(rows))
    down = min(across * 1.3, room.height / len(rows))
    board = Rect(*room.centre, 0, 0).inset(-across * widest / 2, -down * len(rows) / 2)
    dark = theme.on(theme.main) != theme.text
    wall = theme.fill(mix(theme.main, BLACK, 0.4) if dark else theme.heading)
    rim = theme.text if theme.outlines else theme.accent
    pen.box(board.inset(-3.5), fill=wall, stroke=rim, weight=1.6, radius=5)
    for character, (column, row) in zip("".join(rows), grid_places(rows), strict=True):
        cell = Rect(board.left + column * across, board.top + row * down, across, down)
        tile = cell.inset(across * 0.045)
        if character == " " and theme.outlines:
            pen.box(tile, stroke=theme.faint, radius=across / 12)
        elif character == " ":
            pen.box(tile, fill=theme.blank, radius=across / 12)
            draw_emblem(pen, tile.centre, across / 5, mix(theme.blank, wall, 0.4))
        else:
            stroke = theme.text if theme.outlines else None
            pen.box(tile, fill=theme.tile, stroke=stroke, weight=THICK, radius=across / 12)
            if character != HIDDEN:
                pen.text_in(tile, character, across * 2.1, font=BOLD, align=CENTRE)
