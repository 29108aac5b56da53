"""Themed drawings as SVG for the browser, and a picture of one board as a file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from authoring.disk.writing import write_files
from authoring.drawing.colour import Colour
from authoring.drawing.pen import Pen
from authoring.drawing.svg import SvgPen
from authoring.drawing.theme import Theme
from authoring.printing.artwork.cover import draw_cover
from authoring.printing.artwork.stage import SLIDE, draw_backdrop, draw_stage
from authoring.printing.artwork.wheel import draw_wheel
from authoring.printing.ornaments import ornament
from authoring.problems.problem import refusal
from authoring.puzzle.board import Rect
from authoring.sets.puzzle_set import PuzzleSet

_PIXELS_ACROSS = 1920
# Near the start of each picture that we write, so that no other is ever replaced.
_MAKER = "Made by Spinsheet"


def _svg(theme: Theme, size: Rect, draw: Callable[[Pen], None]) -> str:
    pen = SvgPen(theme, size)
    draw(pen)
    return pen.finish()


def wheel_svg(puzzle_set: PuzzleSet, wheel_round: int = 1) -> str:
    """Draw a wheel without a pointer. Its wedges run clockwise from the top."""
    size = Rect(0, 0, 200, 200)
    return _svg(
        puzzle_set.theme,
        size,
        lambda pen: draw_wheel(pen, size.centre, 100, puzzle_set, wheel_round),
    )


def cover_svg(puzzle_set: PuzzleSet) -> str:
    """Draw the booklet's cover."""
    size = Rect(0, 0, 139.7, 197.5)
    return _svg(
        puzzle_set.theme,
        size,
        lambda pen: draw_cover(pen, size.inset(7), puzzle_set, puzzle_set.sheets),
    )


def board_svg(puzzle_set: PuzzleSet, category: str, rows: tuple[str, ...]) -> str:
    """Draw a slide with a board. The rows are as the players see them."""
    return _svg(
        puzzle_set.theme, SLIDE, lambda pen: draw_stage(pen, puzzle_set.title, category, rows)
    )


def backdrop_svg(theme: Theme) -> str:
    """Draw the theme's main colour with its ornament all over it, 16 by 9."""
    return _svg(theme, SLIDE, lambda pen: draw_backdrop(pen, SLIDE))


def garland_svg(theme: Theme, background: Colour = "", length: float = 12) -> str:
    """Draw a decorative strip, `length` times as wide as it is high, for a background colour."""
    box, background = Rect(0, 0, 15 * length, 15), background or theme.fill(theme.main)
    return _svg(theme, box.inset(-1), lambda pen: ornament(pen, background).garland(box))


def write_board(path: Path, puzzle_set: PuzzleSet, category: str, rows: tuple[str, ...]) -> None:
    """Write a board's slide as PNG or SVG, by the path's ending. Raises SpinsheetError."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(200)
            if start and _MAKER.encode() not in start:
                message = "this file already exists, and Spinsheet did not make it"
                raise refusal("file-exists", message, "choose another name, or delete it", path)
    if path.suffix.lower() == ".svg":
        data = f"<!-- {_MAKER} -->\n{board_svg(puzzle_set, category, rows)}".encode()
    else:
        from authoring.drawing.pdf import PdfPen
        from authoring.drawing.png import png_of
        from authoring.drawing.scripts.typesetter import NoFontError

        pen = PdfPen(puzzle_set.theme)
        try:
            with pen.page(SLIDE):
                draw_stage(pen, puzzle_set.title, category, rows)
        except NoFontError as error:
            raise refusal(
                "no-font", str(error), f"save the picture as .svg instead, or {error.remedy}", path
            ) from None
        data = png_of(pen.finish(), _PIXELS_ACROSS, _MAKER)
    write_files({path: data})
