"""A set's theme as a page gets it. static/common/theme.js applies it."""

from typing import TypedDict

from authoring.drawing.theme import ROLES, Theme


class Swatch(TypedDict):
    """A colour, and the colour for text that stands on it."""

    colour: str
    on: str


class ThemeView(TypedDict):
    """The colours by role and in the palette, and the style of the decorations and headings."""

    roles: dict[str, Swatch]
    palette: list[Swatch]
    lettering: str
    ornament: str
    light_ground: bool
    large_print: bool


def theme_view(theme: Theme) -> ThemeView:
    """Return what a page needs to draw in this theme."""

    def swatch(colour: str) -> Swatch:
        return {"colour": colour, "on": theme.on(colour)}

    return {
        "roles": {role: swatch(getattr(theme, role)) for role in ROLES},
        "palette": [swatch(colour) for colour in theme.palette],
        "lettering": theme.lettering,
        "ornament": theme.ornament,
        "light_ground": theme.on(theme.main) == theme.text,
        "large_print": theme.text_scale > 1,
    }
