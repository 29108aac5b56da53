"""Mixes and compares colours, each written as #rrggbb."""

from functools import lru_cache

Colour = str

BLACK, MID, LIGHT, PALE, WHITE = "#000000", "#8c8c8c", "#c7c7c7", "#ebebeb", "#ffffff"


def channels(colour: Colour) -> tuple[float, ...]:
    """Return red, green and blue, each from 0 to 1."""
    return tuple(byte / 255 for byte in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=1024)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """Blend a colour with this share of another, from 0 to 1."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()


def as_dark_as(colour: Colour, grey: float) -> Colour:
    """Lighten or darken a colour until it prints as this grey: 0 is black and 1 is white."""
    red, green, blue = channels(colour)
    own = 0.3 * red + 0.59 * green + 0.11 * blue
    if own < grey:
        return mix(colour, WHITE, (grey - own) / (1 - own))
    return mix(colour, BLACK, 1 - grey / own) if own else colour


@lru_cache(maxsize=1024)
def contrast(one: Colour, other: Colour) -> float:
    """Return WCAG's contrast ratio of two colours, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
