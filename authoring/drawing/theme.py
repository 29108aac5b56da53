"""How a game looks, on paper and on a screen."""

from dataclasses import dataclass

from authoring.drawing.colour import WHITE, Colour, contrast, mix
from authoring.drawing.face import BOLD, SERIF, Font, face

ROLES = ("text", "muted", "heading", "main", "accent", "tint", "tile", "blank")
ORNAMENTS = ("none", "stars", "confetti", "leaves", "snow")
LETTERINGS = {"sans": BOLD, "serif": SERIF}


@dataclass(frozen=True)
class Theme:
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

    def on(self, ground: Colour) -> Colour:
        """For words on any colour: white or `text`, whichever reads better."""
        return max(self.text, WHITE, key=lambda colour: contrast(colour, ground))

    def fill(self, colour: Colour) -> Colour:
        """What a large area of this colour is printed in."""
        return WHITE if self.outlines else colour

    def nth(self, index: int) -> Colour:
        return self.palette[index % len(self.palette)]

    def showing_on(self, ground: Colour) -> list[Colour]:
        """The colours that an ornament can use on this one."""
        return [c for c in self.palette if contrast(c, ground) >= 2] or [self.on(ground)]

    @property
    def faint(self) -> Colour:
        """For the lines of a table."""
        return mix(self.heading, WHITE, 0.68)

    def font_for(self, heading: str) -> Font:
        font = LETTERINGS[self.lettering]
        return font if all(character in face(font).widths for character in heading) else BOLD

    def as_template(self) -> dict[str, object]:
        """In a template's own keys."""
        colours = {role: getattr(self, role) for role in ROLES} | {"palette": list(self.palette)}
        return {
            "colours": colours,
            "ornament": self.ornament,
            "lettering": self.lettering,
            "outlines": self.outlines,
            "text_scale": self.text_scale,
        }

    def for_screens(self) -> dict[str, object]:
        """The template, and under `on` the colour for words on each of the others."""
        on = {role: self.on(getattr(self, role)) for role in ROLES}
        return self.as_template() | {"on": on | {"palette": list(map(self.on, self.palette))}}
