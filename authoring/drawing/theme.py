"""How a game looks, on paper and on a screen."""

from dataclasses import dataclass

from authoring.drawing.colour import WHITE, Colour, contrast, mix
from authoring.drawing.face import BOLD, SERIF, Font, face

ROLES = ("text", "muted", "heading", "main", "accent", "tint", "tile", "blank")
ORNAMENTS = ("none", "stars", "confetti", "leaves", "snow")
LETTERINGS = {"sans": BOLD, "serif": SERIF}


@dataclass(frozen=True)
class Theme:
    """The colours, ornament and lettering of a game. docs/templates.md explains each field."""

    text: Colour
    muted: Colour
    heading: Colour
    main: Colour
    accent: Colour
    tint: Colour
    tile: Colour
    blank: Colour
    palette: tuple[Colour, ...]
    ornament: str
    lettering: str
    outlines: bool
    text_scale: float

    def on(self, background: Colour) -> Colour:
        """The colour for text on a background: white or `text`, whichever reads better."""
        return max(self.text, WHITE, key=lambda colour: contrast(colour, background))

    def fill(self, colour: Colour) -> Colour:
        """The colour to print a large area in: white if the theme saves ink."""
        return WHITE if self.outlines else colour

    def nth(self, index: int) -> Colour:
        """A colour of the palette, which repeats."""
        return self.palette[index % len(self.palette)]

    def showing_on(self, background: Colour) -> list[Colour]:
        """The palette's colours that stand out against a background."""
        return [c for c in self.palette if contrast(c, background) >= 2] or [self.on(background)]

    @property
    def faint(self) -> Colour:
        """A pale colour for the lines of a table."""
        return mix(self.heading, WHITE, 0.68)

    def font_for(self, heading: str) -> Font:
        """The theme's heading font, or the bold one if that lacks a character of this heading."""
        font = LETTERINGS[self.lettering]
        return font if all(map(face(font).has, heading)) else BOLD

    def as_template(self) -> dict[str, object]:
        """The theme as the keys and values of a template."""
        colours = {role: getattr(self, role) for role in ROLES} | {"palette": list(self.palette)}
        return {
            "colours": colours,
            "ornament": self.ornament,
            "lettering": self.lettering,
            "outlines": self.outlines,
            "text_scale": self.text_scale,
        }
