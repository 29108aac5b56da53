"""The pen on an SVG picture, which needs no other file, style sheet or script."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from authoring.drawing.colour import BLACK, Colour
from authoring.drawing.face import BOLD, REGULAR, SERIF, Font
from authoring.drawing.fitting import POINT, is_built_in, width
from authoring.drawing.pen import LEFT, Outline, Paint, Pen
from authoring.drawing.picture import Picture
from authoring.drawing.scripts.direction import is_right_to_left
from authoring.drawing.scripts.loading import typesetter
from authoring.drawing.scripts.typesetter import Bitmap, NoFontError
from authoring.drawing.theme import Theme
from authoring.puzzle.board import Rect

_FONTS = {
    REGULAR: "",
    BOLD: ' font-weight="bold"',
    SERIF: ' font-weight="bold" font-style="italic" font-family="Noto Serif, Georgia, serif"',
}
_UNITS_PER_EM = 1000


class SvgPen(Pen):
    """Draws one SVG picture."""

    is_preview = True

    def __init__(self, theme: Theme, size: Rect) -> None:
        super().__init__(theme)
        self._size = size
        self._elements: list[str] = []
        self._write = self._elements.append

    def finish(self) -> str:
        """Return the picture's source text."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{_numbers(*self._size)}" '
            f'width="{self._size.width:g}mm" height="{self._size.height:g}mm" '
            f'font-family="Noto Sans, Segoe UI, Arial, sans-serif" xml:space="preserve">\n'
            + "\n".join(self._elements)
            + "\n</svg>\n"
        )

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        *,
        font: Font = REGULAR,
        align: float = LEFT,
        colour: Colour = "",
    ) -> None:
        across = width(text, size, font)
        if not is_built_in(text) and (path := _outlines(text, font, size)):
            scale = size * POINT / _UNITS_PER_EM
            place = f"translate({_numbers(x - align * across, baseline)}) scale({scale:g})"
            self._write(
                f'<path role="img" aria-label="{escape(text)}" fill="{colour or self.theme.text}" '
                f'transform="{place}" d="{path}"/>'
            )
            return
        # A viewer may lack the font, so a line is held to its width. A single letter, or a
        # line whose width is only estimated, is held to its centre.
        style = _FONTS[font]
        if len(text) == 1 or not is_built_in(text):
            x += (0.5 - align) * across
            style += ' text-anchor="middle"'
            if is_right_to_left(text):
                style += ' direction="rtl"'
        else:
            x -= align * across
            style += f' textLength="{_numbers(across)}" lengthAdjust="spacingAndGlyphs"'
        self._write(
            f'<text x="{_numbers(x)}" y="{_numbers(baseline)}" fill="{colour or self.theme.text}" '
            f'font-size="{_numbers(size * POINT)}"{style}>{escape(text, quote=False)}</text>'
        )

    def picture(self, rect: Rect, picture: Picture) -> None:
        data = b64encode(picture.jpeg).decode()
        self._write(f'<image {_place(rect)} href="data:image/jpeg;base64,{data}"/>')

    @contextmanager
    def placed(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        self._write(
            f'<g transform="translate({_numbers(x, y)}) rotate({turn:g}) scale({scale:g})">'
        )
        yield
        self._write("</g>")

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        # A nested picture clips without an id, which could clash with another on the same page.
        self._write(f'<svg {_place(rect)} viewBox="{_numbers(*rect)}">')
        yield
        self._write("</svg>")

    def _outline(self, outline: Outline, closed: bool, paint: Paint) -> None:
        steps = "".join(("L" if len(s) == 2 else "C") + _numbers(*s) for s in outline[1:])
        if closed:
            steps += "Z"
        self._write(f'<path d="M{_numbers(*outline[0])}{steps}" {_style(paint)}/>')

    def _rectangle(self, rect: Rect, paint: Paint) -> None:
        self._write(f"<rect {_place(rect)} {_style(paint)}/>")


def _outlines(text: str, font: Font, size: float) -> str:
    """The path of a line in this computer's fonts; empty if the viewer must draw it instead."""
    try:
        contours = typesetter().draw(text, font, size, BLACK)
    except NoFontError:
        return ""
    steps = []
    for contour in () if isinstance(contours, Bitmap) else contours:
        for index, step in enumerate(contour):
            command = "C" if len(step) > 2 else "L" if index else "M"
            steps.append(command + " ".join(f"{ems * _UNITS_PER_EM:.0f}" for ems in step))
    return "".join(steps)


def _numbers(*lengths: float) -> str:
    """Write lengths for an attribute, with at most two decimals and a space between them."""
    return " ".join(f"{round(length, 2):g}" for length in lengths)


def _place(rect: Rect) -> str:
    """The attributes that give an element this position and size."""
    names = "x", "y", "width", "height"
    return " ".join(f'{name}="{_numbers(n)}"' for name, n in zip(names, rect, strict=True))


def _style(paint: Paint) -> str:
    """The attributes that fill and outline an element."""
    style = f'fill="{paint.fill or "none"}"'
    if paint.stroke is not None:
        style += f' stroke="{paint.stroke}" stroke-width="{_numbers(paint.weight)}"'
        if paint.soft:
            style += ' stroke-linecap="round" stroke-linejoin="round"'
    return style + (f' stroke-dasharray="{_numbers(paint.dash)}"' if paint.dash else "")
